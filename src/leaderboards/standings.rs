//! Reads a page of a board with its exact ranks, in one statement and so from one snapshot.
//!
//! A page is a run of the index on (board, key, player), found by its key and never by an offset.
//! Only its first key is ranked through the counts; the other ranks follow from their places.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use sqlx::{PgPool, types::Json};
use utoipa::ToSchema;
use uuid::Uuid;

use super::board::{BoardName, Period};
use crate::{db, engine::Ranking, error::Result, players::Avatar};

/// A player's place on a board.
#[derive(Debug, Serialize, ToSchema)]
pub struct LeaderboardEntry {
    /// Equal results share a rank: 1, 2, 2, 4.
    pub rank: i64,
    pub player_id: Uuid,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Avatar>)]
    pub avatar: Option<String>,
    /// Chips, a rating, or on a board of best games the moves.
    pub value: i64,
    /// On a board of best games, the time of the player's best game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elapsed_ms: Option<i64>,
    /// On a board of best games, the score of the player's best game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i32>,
    /// On a board of best games, the player's best game, which can be replayed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session_id: Option<Uuid>,
    /// In a tournament's standings, the path that lists the games behind this entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub games_url: Option<String>,
}

/// The entries of a board in one period, or of a tournament.
#[derive(Clone, Copy)]
pub struct Listing {
    number: i32,
    ranking: Ranking,
    period: Period,
    date: Option<NaiveDate>,
}

impl From<BoardPeriod> for Listing {
    fn from(
        BoardPeriod {
            board,
            period,
            date,
        }: BoardPeriod,
    ) -> Self {
        Self {
            period,
            date: Some(date),
            ..Self::all_time(board.number, board.ranking)
        }
    }
}

/// One board in the period that holds `date`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardPeriod {
    pub board: BoardName,
    pub period: Period,
    pub date: NaiveDate,
}

/// A place in a board's one full ordering: the sort key, then the player's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place(i64, Uuid);

const ABOVE_ALL: Place = Place(i64::MIN, Uuid::nil());

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    Top,
    After(Place),
    /// The page ends just above this place.
    Before(Place),
    /// The viewer is in the middle of the page. One with no entry gets the top.
    AroundViewer,
}

pub struct Standings {
    pub entries: Vec<LeaderboardEntry>,
    /// The last entry's place, when more follow it.
    pub more_after: Option<Place>,
    /// The first entry's place, when more come before it.
    pub more_before: Option<Place>,
    pub viewer: Option<LeaderboardEntry>,
    pub total: i64,
}

#[derive(Clone, Deserialize, sqlx::FromRow)]
struct Row {
    key: i64,
    player_id: Uuid,
    name: String,
    avatar: Option<String>,
    score: Option<i32>,
    session_id: Option<Uuid>,
}

/// Up to `limit` entries, best first.
pub async fn standings(
    db: &PgPool,
    listing: Listing,
    start: Start,
    limit: usize,
    viewer: Option<Uuid>,
) -> Result<Standings> {
    let Listing {
        number,
        ranking,
        period,
        date,
    } = listing;
    let Place(after_key, after_player) = match start {
        Start::After(place) => place,
        Start::Before(end) => listing.above(db, end, limit).await?.unwrap_or(ABOVE_ALL),
        Start::Top | Start::AroundViewer => ABOVE_ALL,
    };
    type Read = (Json<Vec<Row>>, Option<Json<Row>>, [i64; 4]);
    let (Json(run), viewer_row, [ahead, ahead_or_tied, ahead_of_viewer, total]): Read =
        sqlx::query_as(db::sql!(
            "select * from cardroom.read_board(cardroom.board_id($1, $2, $3), $4, $5, $6, $7, $8)"
        ))
        .bind(number)
        .bind(period as i32)
        .bind(date)
        .bind(limit as i32)
        .bind(viewer)
        .bind(start == Start::AroundViewer)
        .bind(after_key)
        .bind(after_player)
        .fetch_one(db)
        .await?;

    let shown = match start {
        Start::Before(end) => run.partition_point(|row| row.place() < end).min(limit),
        _ => run.len().min(limit),
    };
    let last = run[..shown].last().map(Row::place);
    let more_after = last.filter(|_| run.len() > shown);
    let more_before = match run[..shown].first().map(Row::place) {
        Some(_) if start == Start::Top => None,
        // The board's first tie may have begun above the page.
        Some(first) if ahead == 0 => listing.above(db, first, 0).await?.and(Some(first)),
        first => first,
    };
    let ranks = ranks(&run, ahead, ahead_or_tied);
    let page = run.into_iter().zip(ranks).take(shown);
    Ok(Standings {
        entries: page.map(|(row, rank)| row.entry(ranking, rank)).collect(),
        more_after,
        more_before,
        viewer: viewer_row.map(|Json(row)| row.entry(ranking, ahead_of_viewer + 1)),
        total,
    })
}

/// The same among the viewer and their friends, who are few enough to be read whole and ranked here.
pub async fn standings_among_friends(
    db: &PgPool,
    listing: Listing,
    start: Start,
    limit: usize,
    viewer: Uuid,
) -> Result<Standings> {
    let rows: Vec<Row> = sqlx::query_as(db::sql!(include_str!("among_friends.sql")))
        .bind(listing.number)
        .bind(listing.period as i32)
        .bind(listing.date)
        .bind(viewer)
        .fetch_all(db)
        .await?;
    let own = rows.iter().position(|row| row.player_id == viewer);
    let from = |first: usize| first..rows.len().min(first + limit);
    let page = match start {
        Start::Top => from(0),
        Start::After(place) => from(rows.partition_point(|row| row.place() <= place)),
        Start::Before(place) => {
            let end = rows.partition_point(|row| row.place() < place);
            end.saturating_sub(limit)..end
        }
        Start::AroundViewer => from(
            own.unwrap_or(0)
                .saturating_sub(limit / 2)
                .min(rows.len().saturating_sub(limit)),
        ),
    };
    let entry = |row: &Row| {
        let ahead = rows.partition_point(|other| other.key < row.key);
        row.clone().entry(listing.ranking, ahead as i64 + 1)
    };
    let shown = &rows[page.clone()];
    Ok(Standings {
        entries: shown.iter().map(entry).collect(),
        more_after: shown
            .last()
            .filter(|_| page.end < rows.len())
            .map(Row::place),
        more_before: shown.first().filter(|_| page.start > 0).map(Row::place),
        viewer: own.map(|own| entry(&rows[own])),
        total: rows.len() as i64,
    })
}

impl Listing {
    pub fn all_time(number: i32, ranking: Ranking) -> Self {
        Self {
            number,
            ranking,
            period: Period::AllTime,
            date: None,
        }
    }

    /// The entry above `place`, with `between` others between them.
    async fn above(self, db: &PgPool, place: Place, between: usize) -> Result<Option<Place>> {
        let found: Option<(i64, Uuid)> = sqlx::query_as(db::sql!(
            "select key, player_id from board_entries
            where board = cardroom.board_id($1, $2, $3) and listed and (key, player_id) < ($4, $5)
            order by key desc, player_id desc
            offset $6 limit 1"
        ))
        .bind(self.number)
        .bind(self.period as i32)
        .bind(self.date)
        .bind(place.0)
        .bind(place.1)
        .bind(between as i64)
        .fetch_optional(db)
        .await?;
        Ok(found.map(|(key, player_id)| Place(key, player_id)))
    }
}

/// The first key's tie may have begun before the run. Every later tie begins inside it.
fn ranks(run: &[Row], ahead_of_first: i64, ahead_of_second: i64) -> Vec<i64> {
    let mut ranks = Vec::with_capacity(run.len());
    let mut ahead = ahead_of_first;
    for tie in run.chunk_by(|one, other| one.key == other.key) {
        let is_first = ranks.is_empty();
        ranks.extend(std::iter::repeat_n(ahead + 1, tie.len()));
        ahead = if is_first {
            ahead_of_second
        } else {
            ahead + tie.len() as i64
        };
    }
    ranks
}

impl Row {
    fn place(&self) -> Place {
        Place(self.key, self.player_id)
    }

    fn entry(self, ranking: Ranking, rank: i64) -> LeaderboardEntry {
        let (value, elapsed_ms) = ranking.read_key(self.key);
        LeaderboardEntry {
            rank,
            player_id: self.player_id,
            name: self.name,
            avatar: self.avatar,
            value,
            elapsed_ms,
            score: self.score,
            session_id: self.session_id,
            games_url: None,
        }
    }
}
