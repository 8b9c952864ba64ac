//! The totals as an operator reads them.

use std::collections::BTreeMap;

use chrono::{NaiveDate, TimeDelta};
use chrono_tz::Tz;
use serde::Serialize;
use serde_with::skip_serializing_none;
use sqlx::PgPool;
use utoipa::ToSchema;

use super::counting::{Count, Span, counted_until};
use crate::{calendar::Day, clock, db, engine::Time, error::Result};

/// A read counts what the background has not reached, unless that is longer or has more rows than this.
const LONGEST_TAIL: TimeDelta = TimeDelta::seconds(30);
const MOST_TAIL_ROWS: i64 = 1_000;

/// Players, games and chips by day.
#[derive(Serialize, ToSchema)]
pub struct Totals {
    /// Oldest first, ending with today.
    days: Vec<DayTotals>,
    timezone: String,
    /// Now on a quiet server, and about 20 seconds ago on a busy one. It is earlier while an older
    /// database's past is being counted.
    #[schema(value_type = String, format = DateTime)]
    counted_until: Time,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct DayTotals {
    date: NaiveDate,
    /// Those who signed up, staked or claimed chips, or finished a game.
    active_players: i64,
    new_players: i64,
    /// Of this day's new players, those who were active on the next. Absent until that day begins.
    returned_next_day: Option<i64>,
    /// The same for the seventh day after this.
    returned_after_week: Option<i64>,
    games: Vec<GameCount>,
    chips: Vec<ChipFlow>,
    /// All players' chips at the end of the day, those in play too.
    supply: i64,
}

#[derive(Serialize, ToSchema)]
struct GameCount {
    game: String,
    /// Finished games, or rounds where a session has many.
    count: i64,
}

#[derive(Serialize, ToSchema)]
struct ChipFlow {
    /// A ledger's `reason`, or the name of a game for what the house lost or won at it.
    cause: String,
    made: i64,
    destroyed: i64,
}

pub async fn read(db: &PgPool, days: u32, zone: Tz) -> Result<Totals> {
    let now = clock::now();
    let today = Day::at(now, zone);
    let first = today.plus(1 - i64::from(days));
    let mut snapshot = db
        .begin_with("begin isolation level repeatable read read only")
        .await?;
    // The days before the first are summed into the one just before it.
    let stored = sqlx::query_as(
        "select greatest(day, $1::date - 1), name, sum(amount)::bigint from daily_totals group by 1, 2",
    );
    let mut counts: Vec<Count> = stored.bind(first.date).fetch_all(&mut *snapshot).await?;
    let mut since = counted_until(&mut snapshot).await?;
    while since < now && now - since < LONGEST_TAIL {
        let span = Span::next(&mut snapshot, since, now, MOST_TAIL_ROWS, zone).await?;
        let tail = span.query::<Count>(db::sql!(
            "select * from cardroom.totals_between($1, $2, $3, $4)"
        ));
        counts.extend(tail.fetch_all(&mut *snapshot).await?);
        since = span.until;
        if span.is_full {
            break;
        }
    }
    snapshot.commit().await?;

    let mut by_day = BTreeMap::<NaiveDate, Amounts>::new();
    for (day, name, amount) in counts {
        // A change of time zone can leave a day that is now tomorrow.
        let amounts = by_day
            .entry(day.clamp(first.plus(-1).date, today.date))
            .or_default();
        *amounts.0.entry(name).or_default() += amount;
    }
    let mut supply = 0;
    let mut days = Vec::from_iter((-1..i64::from(days)).map(|offset| {
        let date = first.plus(offset).date;
        let totals = by_day
            .remove(&date)
            .unwrap_or_default()
            .totals(date, today.date, supply);
        supply = totals.supply;
        totals
    }));
    days.remove(0);
    Ok(Totals {
        days,
        timezone: zone.name().into(),
        counted_until: since.into(),
    })
}

/// One day's rows of `daily_totals`, by name.
#[derive(Default)]
struct Amounts(BTreeMap<String, i64>);

impl Amounts {
    fn of(&self, name: &str) -> i64 {
        self.0.get(name).copied().unwrap_or_default()
    }

    fn under(&self, prefix: &str) -> impl Iterator<Item = &str> {
        self.0
            .keys()
            .filter_map(move |name| name.strip_prefix(prefix))
    }

    fn totals(&self, date: NaiveDate, today: NaiveDate, supply_before: i64) -> DayTotals {
        let returned = |days| {
            ((today - date).num_days() >= days).then(|| self.of(&format!("returned:{days}")))
        };
        let played = |game: &str| GameCount {
            game: game.into(),
            count: self.of(&format!("games:{game}")),
        };
        let flow = |cause: &str| ChipFlow {
            cause: cause.into(),
            made: self.of(&format!("made:{cause}")),
            destroyed: self.of(&format!("destroyed:{cause}")),
        };
        let causes = std::collections::BTreeSet::from_iter(
            self.under("made:").chain(self.under("destroyed:")),
        );
        let chips = Vec::from_iter(causes.into_iter().map(flow));
        DayTotals {
            date,
            active_players: self.of("active"),
            new_players: self.of("new"),
            returned_next_day: returned(1),
            returned_after_week: returned(7),
            games: self.under("games:").map(played).collect(),
            supply: supply_before
                + chips
                    .iter()
                    .map(|flow| flow.made - flow.destroyed)
                    .sum::<i64>(),
            chips,
        }
    }
}
