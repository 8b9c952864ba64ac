//! Days in the operator's time zone, on which grants and boards turn over.

use chrono::{DateTime, Datelike, NaiveDate, NaiveTime, TimeDelta, TimeZone, Utc};
use chrono_tz::Tz;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: NaiveDate,
    pub zone: Tz,
}

impl Day {
    pub fn at(instant: DateTime<Utc>, zone: Tz) -> Self {
        let date = instant.with_timezone(&zone).date_naive();
        Self { date, zone }
    }

    pub fn plus(self, days: i64) -> Self {
        let date = self.date + TimeDelta::days(days);
        Self { date, ..self }
    }

    /// The Monday that starts this day's week.
    pub fn monday(self) -> Self {
        self.plus(-i64::from(self.date.weekday().num_days_from_monday()))
    }

    /// The day's first instant. Where the clocks jump over midnight, that is when they land.
    pub fn starts_at(self) -> DateTime<Utc> {
        let mut local = self.date.and_time(NaiveTime::MIN);
        loop {
            if let Some(instant) = self.zone.from_local_datetime(&local).earliest() {
                return instant.to_utc();
            }
            local += TimeDelta::minutes(15);
        }
    }
}

#[cfg(test)]
mod tests {
    use chrono_tz::{America, Asia};

    use super::*;

    fn day(instant: &str, zone: Tz) -> Day {
        Day::at(instant.parse().unwrap(), zone)
    }

    #[test]
    fn a_day_in_shanghai_turns_at_16_00_utc() {
        let sunday = day("2026-03-01T15:59:59.999Z", Asia::Shanghai);
        let monday = day("2026-03-01T16:00:00Z", Asia::Shanghai);
        assert_eq!(sunday.plus(1), monday);
        assert_eq!(monday.monday(), monday);
        assert_eq!(sunday.monday(), monday.plus(-7));
        assert_eq!(format!("{:?}", monday.starts_at()), "2026-03-01T16:00:00Z");
    }

    #[test]
    fn days_meet_exactly_where_the_clocks_change_at_midnight() {
        for zone in [America::Santiago, America::Havana, America::New_York] {
            let first = day("2026-01-01T12:00:00Z", zone);
            for today in (0..365).map(|days| first.plus(days)) {
                let start = today.starts_at();
                assert_eq!(Day::at(start, zone), today);
                let just_before = start - TimeDelta::milliseconds(1);
                assert_eq!(Day::at(just_before, zone), today.plus(-1));
            }
        }
    }
}
