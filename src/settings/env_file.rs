//! The `.env` file. Values are literal, so a Windows path or a password with `$` reads as typed;
//! the dotenv crates treat both as shell syntax.

use std::{collections::HashMap, env, fs, io::ErrorKind};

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
        for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            let line = line.trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let assignment = line.strip_prefix("export ").unwrap_or(line);
            let (name, value) =
                parse_assignment(assignment).with_context(|| format!(".env line {number}"))?;
            values.insert(name.to_owned(), value.to_owned());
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
    let is_name = |name: &str| {
        name.chars()
            .all(|c| c.is_alphanumeric() || "_.-".contains(c))
    };
    let Some((name, value)) = line
        .split_once('=')
        .filter(|(name, _)| is_name(name.trim()))
    else {
        bail!("it is neither NAME=value nor a # comment");
    };
    let name = name.trim();
    // The file may hold other programs' variables too.
    if name.to_uppercase().starts_with("CARDROOM") && !is_setting(name) {
        bail!("{name} is not a setting; `cardroom help serve` lists them");
    }
    Ok((name, unquote(value).context(name.to_owned())?))
}

fn is_setting(name: &str) -> bool {
    let settings = Settings::augment_args(Command::default());
    let mut variables = settings.get_arguments().filter_map(Arg::get_env);
    variables.any(|variable| variable == name)
}

/// The value without its quotes or its trailing comment.
fn unquote(value: &str) -> Result<&str> {
    let trimmed = value.trim();
    let Some(quote @ ('"' | '\'')) = trimmed.chars().next() else {
        return Ok(value.split(" #").next().unwrap_or_default().trim());
    };
    match trimmed[1..].split_once(quote) {
        Some((inside, after)) if after.is_empty() || after.trim_start().starts_with('#') => {
            Ok(inside)
        }
        Some(_) => {
            bail!("text follows the closing quote; put one pair of quotes around the whole value")
        }
        None => bail!("the value has no closing quote"),
    }
}
