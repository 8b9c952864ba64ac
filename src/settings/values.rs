//! Parsers for the settings' values. Each error says what would be right.

use std::{
    ffi::OsStr,
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    path::{Path, PathBuf},
    time::Duration,
};

use chrono_tz::{TZ_VARIANTS, Tz};
use clap::{Arg, Command, builder::TypedValueParser, error::ErrorKind};
use ipnet::IpNet;

type Parsed<T> = Result<T, String>;

const MAX_SECONDS: f64 = 3600.0;
const MAX_AGE: f64 = 10_000.0;
const MIN_ADMIN_TOKEN_CHARS: usize = 16;

/// Wraps a parser so that its error names the setting but, unlike clap's own, not the value.
#[derive(Clone)]
pub struct Secret<T>(pub fn(&str) -> Parsed<T>);

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Secret<T> {
    type Value = T;

    fn parse_ref(&self, _: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<T, clap::Error> {
        self.0(value.to_string_lossy().trim()).map_err(|why| {
            let setting = arg.map(Arg::to_string).unwrap_or_default();
            let message = format!("invalid value for '{setting}': {why}\n");
            clap::Error::raw(ErrorKind::ValueValidation, message)
        })
    }
}

pub fn admin_token(text: &str) -> Parsed<String> {
    if text.len() < MIN_ADMIN_TOKEN_CHARS || !text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(format!(
            "use {MIN_ADMIN_TOKEN_CHARS} or more ASCII characters and no space, \
             such as the output of `openssl rand -hex 32`"
        ));
    }
    Ok(text.to_owned())
}

pub fn listen_address(text: &str) -> Parsed<SocketAddr> {
    let found = text.trim().to_socket_addrs().ok();
    found
        .and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6))
        .ok_or_else(|| "write an address and a port, such as 0.0.0.0:8080".into())
}

/// No shell has expanded a `~` that comes from `.env` or follows `--data-dir=`.
pub fn folder(text: &str) -> Parsed<PathBuf> {
    match Path::new(text).strip_prefix("~") {
        Ok(rest) => Ok(dirs::home_dir()
            .ok_or("this user has no home folder")?
            .join(rest)),
        Err(_) => Ok(text.into()),
    }
}

pub fn timezone(text: &str) -> Parsed<Tz> {
    let mut zones = TZ_VARIANTS.into_iter();
    zones
        .find(|zone| zone.name().eq_ignore_ascii_case(text.trim()))
        .ok_or_else(|| "write an IANA time zone, such as Asia/Shanghai".into())
}

pub fn seconds(text: &str) -> Parsed<Duration> {
    match text.trim().parse() {
        Ok(seconds @ 0.0..=MAX_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("write a number of seconds, at most {MAX_SECONDS}")),
    }
}

pub fn positive_seconds(text: &str) -> Parsed<Duration> {
    match seconds(text)? {
        Duration::ZERO => Err("write a number of seconds above 0".into()),
        duration => Ok(duration),
    }
}

/// The age at which something is done, if it ever is.
#[derive(Clone, Copy)]
pub struct Age(pub Option<Duration>);

pub fn hours(text: &str) -> Parsed<Age> {
    age(text, "hours", 3600.0)
}

pub fn days(text: &str) -> Parsed<Age> {
    age(text, "days", 86_400.0)
}

/// Refuses 0, which could mean at once or never.
fn age(text: &str, unit: &str, unit_seconds: f64) -> Parsed<Age> {
    match text.trim().parse::<f64>() {
        Ok(count) if count > 0.0 && count <= MAX_AGE => {
            Ok(Age(Some(Duration::from_secs_f64(count * unit_seconds))))
        }
        _ if text.trim().eq_ignore_ascii_case("off") => Ok(Age(None)),
        _ => Err(format!(
            "write `off`, or a number of {unit} above 0 and at most {MAX_AGE}"
        )),
    }
}

/// An origin as browsers send it: in lower case, with no path.
pub fn origin(text: &str) -> Parsed<String> {
    let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_host = |host: &str| !host.is_empty() && !host.contains(['/', '*', ' ']);
    if origin == "*"
        || origin
            .split_once("://")
            .is_some_and(|(_, host)| is_host(host))
    {
        return Ok(origin);
    }
    Err("write * or origins such as https://play.example.com, with no path or wildcard".into())
}

pub fn network(text: &str) -> Parsed<IpNet> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| "write an address or a network, such as 10.0.0.0/8".into())
}
