//! The time that the rules are told, and that clients are sent.

use std::{fmt, ops::Add, str::FromStr, time::Duration};

use chrono::{DateTime, SecondsFormat, SubsecRound, Utc};
use serde::{Serialize, Serializer};
use serde_with::DeserializeFromStr;

/// An instant in whole milliseconds, so that it reads back from a log or a replay unchanged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, DeserializeFromStr)]
pub struct Time(DateTime<Utc>);

impl Time {
    pub fn ms_since(self, earlier: Self) -> i64 {
        (self.0 - earlier.0).num_milliseconds()
    }

    pub fn utc(self) -> DateTime<Utc> {
        self.0
    }

    /// Always with three decimals, since some decoders take only one form.
    pub fn text(self) -> String {
        self.0.to_rfc3339_opts(SecondsFormat::Millis, true)
    }
}

impl From<DateTime<Utc>> for Time {
    fn from(instant: DateTime<Utc>) -> Self {
        Self(instant.trunc_subsecs(3))
    }
}

impl FromStr for Time {
    type Err = chrono::ParseError;

    /// Every move reads several in the strict form, whose parser is much the quicker.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let time = DateTime::parse_from_rfc3339(text).or_else(|_| text.parse())?;
        Ok(time.to_utc().into())
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self::from(self.0 + span)
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strict_and_loose_forms_read_as_one_time_in_whole_milliseconds() {
        for text in [
            "2026-03-02T08:15:00.480Z",
            "2026-03-02T16:15:00.480999+08:00",
            "2026-03-02 16:15:00.48 +0800",
            "2026-03-02 08:15:00.480 UTC",
        ] {
            let time: Time = serde_json::from_value(text.into()).unwrap();
            assert_eq!(time.text(), "2026-03-02T08:15:00.480Z", "{text}");
        }
        assert!("2026-03-02T08:15:00".parse::<Time>().is_err());
    }
}
