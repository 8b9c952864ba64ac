//! A tournament as its row holds it.

use chrono::{DateTime, Days, TimeDelta, Utc};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use sqlx::{PgExecutor, types::Json};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    catalog::{GameKind, GameOptions},
    engine::{BotLevel, GameLimits, Ranking},
    error::{Code, Error, Result},
    json::Raw,
};

/// What the operator has set.
#[derive(Serialize, Deserialize)]
pub struct Format {
    pub name: String,
    pub game: GameKind,
    pub options: Raw,
    pub bots: Vec<BotLevel>,
    pub starts_at: DateTime<Utc>,
    pub ends_at: DateTime<Utc>,
    pub grace_seconds: u32,
    /// Absent in a season, which has a `season_board`.
    pub games: Option<u32>,
    pub season_board: Option<i32>,
    pub counts_by_opening: bool,
    pub rounds: Option<u32>,
    pub bankroll: Option<u32>,
    pub entry_fee: i64,
    pub prizes: Vec<Prize>,
    pub repeat: Option<Repeat>,
    pub held: bool,
}

/// What each player whose rank is in this range wins.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Prize {
    pub from_rank: u32,
    pub to_rank: u32,
    pub chips: i64,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentRepeat)]
pub enum Repeat {
    Daily = 1,
    Weekly = 7,
}

impl Repeat {
    /// The same local time, one period later. Where the clocks skip or repeat it, a whole period later.
    pub fn after(self, instant: DateTime<Utc>, zone: Tz) -> DateTime<Utc> {
        let local = instant
            .with_timezone(&zone)
            .checked_add_days(Days::new(self as u64));
        local.map_or(instant + TimeDelta::days(self as i64), |local| {
            local.to_utc()
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Stage {
    Open,
    Closed,
    Paying,
    Settled,
    Refunding,
    Cancelled,
}

#[derive(Deserialize)]
pub struct Entrant {
    pub games_opened: u32,
    pub open_session: Option<Uuid>,
    pub disqualified: bool,
    pub rank: Option<u32>,
    pub prize: Option<i64>,
}

#[derive(sqlx::FromRow)]
pub struct StoredTournament {
    pub id: Uuid,
    pub number: i32,
    pub stage: Stage,
    pub next_id: Option<Uuid>,
    #[sqlx(json)]
    pub format: Format,
    #[sqlx(json)]
    pub limits: GameLimits,
    /// The player's row, if one was asked for and they have one.
    pub entrant: Option<Json<Entrant>>,
}

/// A query for [`StoredTournament`]s. `$1` is a player or null, and `$2` is [`known_games`].
macro_rules! select_tournaments {
    ($rest:literal) => {
        concat!(
            "select id, number, stage, next_id, to_json(t) as format, limits,
                (select to_json(e) from entrants e where tournament_id = id and player_id = $1) as entrant
            from tournaments t where game = any ($2) and ",
            $rest
        )
    };
}
pub(super) use select_tournaments;

/// A newer build may have made a tournament of a game that this one lacks.
pub fn known_games() -> Vec<&'static str> {
    GameKind::all().map(|game| game.name).collect()
}

impl StoredTournament {
    pub async fn read(db: impl PgExecutor<'_>, id: Uuid, player_id: Option<Uuid>) -> Result<Self> {
        let query = sqlx::query_as(select_tournaments!("id = $3"));
        let found = query
            .bind(player_id)
            .bind(known_games())
            .bind(id)
            .fetch_optional(db)
            .await?;
        found.ok_or_else(|| Code::NotFound.because("there is no tournament with this id"))
    }
}

impl Format {
    pub fn options(&self) -> GameOptions {
        GameOptions {
            game: self.game,
            options: self.options.clone(),
        }
    }

    pub fn closes_at(&self) -> DateTime<Utc> {
        self.ends_at + TimeDelta::seconds(self.grace_seconds.into())
    }

    pub fn ranking(&self) -> Ranking {
        match self.game.keeps_bests() {
            true => Ranking::Best,
            false => Ranking::Winnings,
        }
    }
}

/// What one of the SQL functions refused with.
#[derive(Clone, Copy, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Objection {
    NotOpen,
    NotEntered,
    OffBoards,
    TooFewChips,
}

impl From<Objection> for Error {
    fn from(objection: Objection) -> Self {
        match objection {
            Objection::NotOpen => {
                Code::TournamentNotOpen.because("it is too late for that in this tournament")
            }
            Objection::NotEntered => {
                Code::NotEntered.because("the player has not entered this tournament")
            }
            Objection::OffBoards => Code::NotEligible.because(
                "the policy's `boards_for` keeps you off the standings: register or verify first",
            ),
            Objection::TooFewChips => {
                Code::InsufficientChips.because("you have less than the entry fee")
            }
        }
    }
}
