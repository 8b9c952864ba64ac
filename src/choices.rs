//! Settings that switch on some of an enum's values.

use clap::{Arg, ArgAction, ArgMatches, ValueEnum};

/// A list with commas between. By default it holds every value.
pub fn setting<T: ValueEnum + Send + Sync + 'static>(
    flag: &'static str,
    variable: &'static str,
) -> Arg {
    Arg::new(flag)
        .long(flag)
        .env(variable)
        .action(ArgAction::Append)
        .value_delimiter(',')
        .value_parser(parse::<T>)
        .default_value(&*names::<T>().join(",").leak())
}

/// In the order given, and each once.
pub fn chosen<T: Copy + PartialEq + Send + Sync + 'static>(
    given: &ArgMatches,
    flag: &str,
) -> Vec<T> {
    let mut chosen = Vec::new();
    for value in given.get_many(flag).into_iter().flatten() {
        if !chosen.contains(value) {
            chosen.push(*value);
        }
    }
    chosen
}

/// In any case and with any space around it.
pub fn parse<T: ValueEnum>(text: &str) -> Result<T, String> {
    T::from_str(text.trim(), true).map_err(|_| format!("choose from {}", names::<T>().join(", ")))
}

fn names<T: ValueEnum>() -> Vec<String> {
    let values = T::value_variants().iter().filter_map(T::to_possible_value);
    values.map(|value| value.get_name().to_owned()).collect()
}
