//! The query and the answer that leaderboards and tournaments' standings share.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{
    App,
    auth::Visitor,
    page::{Limit, decode_cursor, encode_cursor},
};
use crate::{
    engine::Time,
    error::{Result, refuse},
    leaderboards::{
        self, BoardName, BoardPeriod, LeaderboardEntry, Listing, Period, Place, Standings, Start,
    },
};

const YEARS: RangeInclusive<i32> = 1970..=9000;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct BoardQuery {
    /// The default is `all_time`.
    period: Option<Period>,
    /// Any day of the period wanted, in the server's time zone. The default is today.
    date: Option<NaiveDate>,
    /// `me` centres the page on the caller, and needs a token. A caller with no entry gets the top.
    #[param(value_type = Option<String>, pattern = "^me$")]
    around: Option<Around>,
    /// `friends` ranks only the caller and their friends, and needs a token. Send it with a cursor too.
    #[param(value_type = Option<String>, pattern = "^friends$")]
    among: Option<Among>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
    /// The `next_cursor` or `previous_cursor` of another page.
    cursor: Option<String>,
}

/// What is being paged, a place on it, and whether the page wanted lies above that place.
#[derive(Serialize, Deserialize)]
struct Cursor<Paged>(
    Paged,
    Place,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")] bool,
);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Around {
    Me,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Among {
    Friends,
}

/// A page of one board in one period.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    /// A leaderboard's name, or `tournament`.
    pub board: &'static str,
    pub period: Period,
    /// Absent for a leaderboard's `all_time`.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub starts_at: Option<Time>,
    /// When the next period starts, or the tournament ends.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub ends_at: Option<Time>,
    #[serde(flatten)]
    pub page: BoardPage,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct BoardPage {
    /// How many players are on the board in this period.
    total: i64,
    items: Vec<LeaderboardEntry>,
    /// Present when more entries follow.
    next_cursor: Option<String>,
    /// Present when entries lie above the page.
    previous_cursor: Option<String>,
    /// The caller's entry, if they are signed in and have one.
    me: Option<LeaderboardEntry>,
}

impl BoardPage {
    pub fn new(standings: Standings, paged: &impl Serialize) -> Self {
        let cursor = |place, is_upwards| encode_cursor(&Cursor(paged, place, is_upwards));
        Self {
            total: standings.total,
            items: standings.entries,
            next_cursor: standings.more_after.map(|last| cursor(last, false)),
            previous_cursor: standings.more_before.map(|first| cursor(first, true)),
            me: standings.viewer,
        }
    }
}

impl BoardQuery {
    /// A cursor carries its period's date, so paging across midnight stays on one board.
    pub fn on_board(&self, board: BoardName, today: NaiveDate) -> Result<(BoardPeriod, Start)> {
        let period = self.period_among(board.periods())?;
        let (paged, start) = self.start::<BoardPeriod>()?;
        let date = self.date.or(paged.map(|paged| paged.date)).unwrap_or(today);
        let asked = BoardPeriod {
            board,
            period,
            date,
        };
        if paged.is_some_and(|paged| paged != asked) {
            refuse!(
                InvalidRequest,
                "cursor: it is from another board, period or date"
            );
        }
        if !YEARS.contains(&date.year()) {
            let (first, last) = YEARS.into_inner();
            refuse!(InvalidRequest, "date: the year is {first} to {last}");
        }
        Ok((asked, start))
    }

    pub fn in_tournament(&self, id: Uuid) -> Result<Start> {
        self.period_among(&[Period::AllTime])?;
        let (paged, start) = self.start::<Uuid>()?;
        if paged.is_some_and(|paged| paged != id) {
            refuse!(InvalidRequest, "cursor: it is from another tournament");
        }
        Ok(start)
    }

    fn period_among(&self, kept: &[Period]) -> Result<Period> {
        let period = self.period.unwrap_or_default();
        if !kept.contains(&period) {
            refuse!(
                InvalidRequest,
                "period: this board is kept for `all_time` only"
            );
        }
        if period == Period::AllTime && self.date.is_some() {
            refuse!(
                InvalidRequest,
                "date: it needs `period=daily` or `period=weekly`"
            );
        }
        Ok(period)
    }

    /// With what the cursor is from, if there is one.
    fn start<Paged: DeserializeOwned>(&self) -> Result<(Option<Paged>, Start)> {
        Ok(
            match (
                self.cursor.as_deref().map(decode_cursor).transpose()?,
                &self.around,
            ) {
                (Some(Cursor(paged, place, true)), _) => (Some(paged), Start::Before(place)),
                (Some(Cursor(paged, place, false)), _) => (Some(paged), Start::After(place)),
                (None, Some(Around::Me)) => (None, Start::AroundViewer),
                (None, None) => (None, Start::Top),
            },
        )
    }

    /// Reads the page, as a long read.
    pub async fn read(
        &self,
        app: &App,
        visitor: Visitor,
        listing: Listing,
        start: Start,
    ) -> Result<Standings> {
        let viewer = visitor.player_id;
        if self.around.is_some() && viewer.is_none() {
            refuse!(Unauthorized, "`around=me` needs a token");
        }
        let (db, limit) = (app.db.clone(), self.limit.get());
        let circle = match (&self.among, viewer) {
            (Some(Among::Friends), None) => refuse!(Unauthorized, "`among=friends` needs a token"),
            (among, _) => viewer.filter(|_| among.is_some()),
        };
        let read = async move {
            match circle {
                Some(viewer) => {
                    leaderboards::standings_among_friends(&db, listing, start, limit, viewer).await
                }
                None => leaderboards::standings(&db, listing, start, limit, viewer).await,
            }
        };
        app.long_reads.run(visitor.reader, read).await
    }
}
