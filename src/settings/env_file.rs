//! The `.env` file. Values are literal, so a Windows path or a password with `$` reads as typed;
//! the dotenv crates treat both as shell syntax.

use std::{collections::HashMap, env, fs, io::ErrorKind, iter};

use anyhow::{Context, Result, bail};
use clap::{Arg, Args, Command};

use super::Settings;

#[derive(Default)]
pub struct EnvFile(HashMap<String, String>);

impl EnvFile {
    /// Reads `.env` in the working directory, if there is one.
    pub fn read() -> Result<Self> {
        match fs::read(".env") {
            Ok(bytes) => Self::parse(&encoding_rs::UTF_8.decode(&bytes).0),
            // A Python virtual environment often has this name.
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::IsADirectory) => {
                Ok(Self::default())
            }
            Err(error) => Err(error).context("cannot read .env"),
        }
    }

    fn parse(text: &str) -> Result<Self> {
        let mut values = HashMap::new();
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let mut numbered = lines.iter().zip(1..);
        while let Some((line, number)) = numbered.next() {
            if is_blank_or_comment(line) {
                continue;
            }
            match parse_assignment(line.strip_prefix("export ").unwrap_or(line)) {
                Ok((name, value)) => {
                    values.insert(name.to_owned(), value.to_owned());
                }
                Err(error) if is_meant_for_us(line) => {
                    return Err(error.context(format!(".env line {number}")));
                }
                // Another program's line, in that program's syntax.
                Err(_) => {
                    let continuation = continuation_lines(line, &lines[number..]).unwrap_or(0);
                    numbered.by_ref().take(continuation).for_each(drop);
                }
            }
        }
        Ok(Self(values))
    }

    /// Makes this file the setting's fallback, and an empty value the same as none.
    pub fn supply(&self, setting: Arg) -> Arg {
        let Some(name) = setting.get_env().and_then(|name| name.to_str()) else {
            return setting;
        };
        let name: &'static str = name.to_owned().leak();
        // With the variable as its placeholder, help and errors name both it and the flag.
        let setting = setting.value_name(name).hide_env(true);
        if env::var_os(name).is_some_and(|value| !value.to_string_lossy().trim().is_empty()) {
            return setting;
        }
        let setting = setting.env(None);
        match self.0.get(name).filter(|value| !value.is_empty()) {
            Some(value) => setting
                .default_value(&*value.clone().leak())
                .hide_default_value(true),
            None => setting,
        }
    }
}

fn parse_assignment(line: &str) -> Result<(&str, &str)> {
    let Some((name, value)) = line
        .split_once('=')
        .filter(|(name, _)| name.trim().chars().all(is_name_character))
    else {
        bail!("it is neither NAME=value nor a # comment");
    };
    let name = name.trim();
    if has_our_prefix(name) && !is_setting(name) {
        bail!("{name} is not a setting; `cardroom help serve` lists them");
    }
    Ok((name, unquote(value).context(name.to_owned())?))
}

/// Whether a line tries to give one of our settings, in whatever syntax.
fn is_meant_for_us(line: &str) -> bool {
    // UTF-16 without its byte order mark reads as letters between NULs.
    let line = line.replace('\0', "").replace(": ", "=");
    let before_value = line.split(['=', '#']).next().unwrap_or_default();
    let mut words = before_value.split(|c| !is_name_character(c));
    words.any(|word| has_our_prefix(word) || is_setting(&word.to_uppercase()))
}

/// How many of the `following` lines belong to a quoted value that `line` opens. A quote that is
/// never closed at the end of a line has none, so a stray one hides no setting.
fn continuation_lines(line: &str, following: &[&str]) -> Option<usize> {
    let (quote, opened) = opening_quote(line.split_once('=')?.1)?;
    let mut lines = iter::once(&opened).chain(following).enumerate();
    lines.find_map(|(index, line)| {
        let unescaped = line.replace(r"\\", "").replace(&format!(r"\{quote}"), "");
        let (_, after) = unescaped.split_once(quote)?;
        Some(if is_blank_or_comment(after) { index } else { 0 })
    })
}

fn is_blank_or_comment(text: &str) -> bool {
    text.is_empty() || text.trim_start().starts_with('#')
}

fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || "_.-".contains(c)
}

fn has_our_prefix(name: &str) -> bool {
    name.to_uppercase().starts_with("CARDROOM")
}

fn is_setting(name: &str) -> bool {
    let settings = Settings::augment_args(Command::default());
    let mut variables = settings.get_arguments().filter_map(Arg::get_env);
    variables.any(|variable| variable == name)
}

/// The quote that starts a value, and the text after it.
fn opening_quote(value: &str) -> Option<(char, &str)> {
    let after = |quote| Some((quote, value.trim().strip_prefix(quote)?));
    after('"').or(after('\''))
}

/// The value without its quotes or its trailing comment.
fn unquote(value: &str) -> Result<&str> {
    let Some((quote, opened)) = opening_quote(value) else {
        return Ok(value.split(" #").next().unwrap_or_default().trim());
    };
    match opened.split_once(quote) {
        Some((inside, after)) if is_blank_or_comment(after) => Ok(inside),
        Some(_) => {
            bail!("text follows the closing quote; put one pair of quotes around the whole value")
        }
        None => bail!("the value has no closing quote"),
    }
}
