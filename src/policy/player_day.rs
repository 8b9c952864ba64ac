//! What the policy looks at in a player: their assurance, and what their day has come to.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use sqlx::{PgPool, types::Json};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Policy;
use crate::{
    calendar::Day,
    catalog::GameKind,
    db,
    engine::{Assurance, Time, limit_of},
    error::Result,
};

/// Deletes up to `$1` counts of days that are over in every time zone.
pub const SWEEP_DAILY_COUNTS: &str = "
    with swept as (
        delete from daily_counts where ctid = any(array(
            select ctid from daily_counts where day < current_date - 2 limit $1 for update skip locked
        )) returning 1
    )
    select count(*) from swept";

/// As the SQL function `player_day` gives it.
#[derive(Clone, Default, Deserialize)]
pub struct PlayerDay {
    /// `None` where it was not loaded.
    pub assurance: Option<Assurance>,
    /// Net chips from the house.
    pub house: i64,
    /// Ranked attempts, by game.
    attempts: BTreeMap<String, i64>,
}

/// One more of something that a player may do only `limit` times a day.
#[derive(Clone, Serialize)]
pub struct DayCount {
    pub session_id: Uuid,
    pub player_id: Uuid,
    day: NaiveDate,
    what: String,
    limit: u32,
}

impl DayCount {
    pub fn attempt(
        session_id: Uuid,
        player_id: Uuid,
        game: GameKind,
        day: Day,
        limit: u32,
    ) -> Self {
        Self {
            session_id,
            player_id,
            day: day.date,
            what: format!("attempts:{game}"),
            limit,
        }
    }
}

impl PlayerDay {
    pub fn of_house(house: i64) -> Self {
        Self {
            house,
            ..Self::default()
        }
    }

    pub fn winnings_left(&self, limit: u32) -> i64 {
        (i64::from(limit) - self.house).max(0)
    }

    pub fn attempts_left(&self, game: GameKind, limit: u32) -> i64 {
        (i64::from(limit) - self.attempts.get(game.name).unwrap_or(&0)).max(0)
    }
}

/// What the policy leaves the caller today.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct MyLimits {
    assurance: Assurance,
    /// Whether the caller appears on boards.
    on_boards: bool,
    /// Present when an operator has taken the caller off them.
    off_boards: Option<bool>,
    /// Whether the caller may play for high stakes.
    high_stakes: bool,
    /// What the caller can still net from the house. Absent with no limit.
    winnings_left: Option<i64>,
    /// For each game that limits them.
    attempts: Vec<AttemptsLeft>,
    /// When the next day starts.
    #[schema(value_type = String, format = DateTime)]
    resets_at: Time,
}

#[derive(Serialize, ToSchema)]
struct AttemptsLeft {
    game: GameKind,
    ranked_left: i64,
}

impl MyLimits {
    pub async fn read(db: &PgPool, policy: &Policy, player_id: Uuid, today: Day) -> Result<Self> {
        let query = sqlx::query_as(db::sql!(
            "select cardroom.player_day($1, $2), exists (select from sanctions where player_id = $1 and off_boards)"
        ));
        let (Json(day), off_boards): (Json<PlayerDay>, bool) =
            query.bind(player_id).bind(today.date).fetch_one(db).await?;
        let attempts_left = |game| {
            let ranked_left =
                day.attempts_left(game, policy.limits_of(game).ranked_attempts_a_day?);
            Some(AttemptsLeft { game, ranked_left })
        };
        let assurance = day.assurance.unwrap_or_default();
        Ok(Self {
            assurance,
            on_boards: assurance >= policy.boards_for && !off_boards,
            off_boards: off_boards.then_some(true),
            high_stakes: assurance >= policy.high_stakes_for,
            winnings_left: limit_of(policy.house_winnings_a_day)
                .map(|limit| day.winnings_left(limit)),
            attempts: GameKind::all().filter_map(attempts_left).collect(),
            resets_at: today.plus(1).starts_at().into(),
        })
    }
}
