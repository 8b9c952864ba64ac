//! Leaderboards.

use std::ops::RangeInclusive;

use actix_web::{HttpRequest, get, web};
use chrono::{Datelike, NaiveDate};
use serde::{
    Deserialize, Serialize,
    de::{IntoDeserializer, value},
};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{
    auth::{self, Caller},
    page::{Limit, PageQuery, decode_cursor, encode_cursor},
    problem::problems,
    query::Query,
};
use crate::{
    calendar::Day,
    clock,
    engine::Time,
    error::{Code, Result, refuse},
    http::App,
    leaderboards::{self, BoardName, BoardPeriod, LeaderboardEntry, Period, Place, Start},
};

const YEARS: RangeInclusive<i32> = 1970..=9000;

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(list_leaderboards).service(get_leaderboard);
}

/// Every board.
#[derive(Serialize, ToSchema)]
struct LeaderboardList {
    items: Vec<LeaderboardSummary>,
    /// Present when more boards follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
    /// The time zone in which days and weeks begin.
    timezone: String,
}

/// A board and the periods that it is kept for.
#[derive(Serialize, ToSchema)]
struct LeaderboardSummary {
    board: BoardName,
    periods: Vec<Period>,
    lower_is_better: bool,
}

/// List the boards
#[utoipa::path(
    tag = "leaderboards",
    params(PageQuery),
    responses((status = 200, description = "The boards", body = LeaderboardList)),
)]
#[get("/v1/leaderboards")]
async fn list_leaderboards(
    app: web::Data<App>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<LeaderboardList>> {
    let summary = |board: BoardName| LeaderboardSummary {
        board,
        periods: board.periods().to_vec(),
        lower_is_better: board.lower_is_better(),
    };
    let (items, next_cursor) = page.of(BoardName::all().map(summary))?;
    Ok(web::Json(LeaderboardList {
        items,
        next_cursor,
        timezone: app.settings.timezone.name().to_owned(),
    }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct BoardQuery {
    /// The default is `all_time`.
    period: Option<Period>,
    /// Any day of the period wanted, in the server's time zone. The default is today.
    date: Option<NaiveDate>,
    /// `me` centres the page on the caller, and needs a token. A caller with no entry gets the top.
    #[param(value_type = Option<String>, pattern = "^me$")]
    around: Option<Around>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
    /// The `next_cursor` or `previous_cursor` of another page.
    cursor: Option<String>,
}

/// A board, a place on it, and whether the page wanted lies above that place.
#[derive(Serialize, Deserialize)]
struct Cursor(
    BoardPeriod,
    Place,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")] bool,
);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Around {
    Me,
}

/// A page of one board in one period.
#[derive(Serialize, ToSchema)]
struct Leaderboard {
    board: BoardName,
    period: Period,
    /// How many players are on the board in this period.
    total: i64,
    /// Absent for `all_time`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    starts_at: Option<Time>,
    /// When the next period starts. Absent for `all_time`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    ends_at: Option<Time>,
    items: Vec<LeaderboardEntry>,
    /// Present when more entries follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
    /// Present when entries lie above the page.
    #[serde(skip_serializing_if = "Option::is_none")]
    previous_cursor: Option<String>,
    /// The caller's entry, if they are signed in and have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    me: Option<LeaderboardEntry>,
}

problems!(BoardErrors: NotFound);

/// Read a board
///
/// Best first, with exact ranks. Only `around` needs a token.
#[utoipa::path(
    tag = "leaderboards",
    security((), ("token" = [])),
    params(("board" = BoardName, Path, description = "The board's name"), BoardQuery),
    responses((status = 200, description = "A page of the board", body = Leaderboard), BoardErrors),
)]
#[get("/v1/leaderboards/{board}")]
async fn get_leaderboard(
    app: web::Data<App>,
    request: HttpRequest,
    name: web::Path<String>,
    Query(query): Query<BoardQuery>,
) -> Result<web::Json<Leaderboard>> {
    let board = BoardName::deserialize(name.as_str().into_deserializer())
        .map_err(|error: value::Error| Code::NotFound.because(format!("board: {error}")))?;
    let caller = Caller::if_signed_in(&request).await?;
    let viewer = caller.map(|caller| caller.id);
    if query.around.is_some() && viewer.is_none() {
        refuse!(Unauthorized, "`around=me` needs a token");
    }
    let zone = app.settings.timezone;
    let (listing, start) = query.resolve(board, Day::at(clock::now(), zone).date)?;
    let (db, limit) = (app.db.clone(), query.limit.get());
    let read = async move { leaderboards::standings(&db, listing, start, limit, viewer).await };
    let page = app
        .long_reads
        .run(auth::reader(&request, caller), read)
        .await?;
    let days = listing.period.around(Day {
        date: listing.date,
        zone,
    });
    Ok(web::Json(Leaderboard {
        board,
        period: listing.period,
        total: page.total,
        starts_at: days.map(|(first, _)| first.starts_at().into()),
        ends_at: days.map(|(_, next)| next.starts_at().into()),
        items: page.entries,
        next_cursor: page
            .more_after
            .map(|last| encode_cursor(&Cursor(listing, last, false))),
        previous_cursor: page
            .more_before
            .map(|first| encode_cursor(&Cursor(listing, first, true))),
        me: page.viewer,
    }))
}

impl BoardQuery {
    /// A cursor carries its period's date, so paging across midnight stays on one board.
    fn resolve(&self, board: BoardName, today: NaiveDate) -> Result<(BoardPeriod, Start)> {
        let period = self.period.unwrap_or_default();
        if !board.periods().contains(&period) {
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
        let date = self.date.unwrap_or(today);
        let asked = BoardPeriod {
            board,
            period,
            date,
        };
        let (listing, start) = match (&self.cursor, &self.around) {
            (Some(cursor), _) => {
                let Cursor(listing, place, is_upwards) = decode_cursor(cursor)?;
                let date = self.date.unwrap_or(listing.date);
                if listing != (BoardPeriod { date, ..asked }) {
                    refuse!(
                        InvalidRequest,
                        "cursor: it is from another board, period or date"
                    );
                }
                let start = if is_upwards {
                    Start::Before
                } else {
                    Start::After
                };
                (listing, start(place))
            }
            (None, Some(Around::Me)) => (asked, Start::AroundViewer),
            (None, None) => (asked, Start::Top),
        };
        if !YEARS.contains(&listing.date.year()) {
            let (first, last) = YEARS.into_inner();
            refuse!(InvalidRequest, "date: the year is {first} to {last}");
        }
        Ok((listing, start))
    }
}
