//! The record of every use of an admin route. It holds ids, and never a name or a search's text.

use chrono::{DateTime, Utc};
use serde::Serialize;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{clock, engine::Time, error::Result, players::check_text};

const MAX_REASON_CHARS: usize = 200;

/// What an operator did.
#[derive(Clone, Copy, Debug, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum ActionKind {
    FindPlayers,
    GetPlayer,
    ListLedger,
    Rename,
    Delete,
    Ban,
    Unban,
    AdjustChips,
    ExchangeIdentity,
    CancelSession,
    ListActions,
    GetPolicy,
    SetPolicy,
    CreateTournament,
    HoldTournament,
    ReleaseTournament,
    CancelTournament,
    Disqualify,
}

/// One use of an admin route.
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct AdminAction {
    pub id: Uuid,
    #[sqlx(try_from = "DateTime<Utc>")]
    #[schema(value_type = String, format = DateTime)]
    at: Time,
    /// `find_players`, `get_player`, `list_ledger`, `rename`, `delete`, `ban`, `unban`,
    /// `adjust_chips`, `exchange_identity`, `cancel_session`, `list_actions`, `get_policy`,
    /// `set_policy`, `create_tournament`, `hold_tournament`, `release_tournament`,
    /// `cancel_tournament` or `disqualify`.
    action: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    player_id: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    session_id: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament_id: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<i64>,
    /// The operator's own words. They are erased when the player is deleted.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// `ok`, `replayed` or an error code. Absent if the request was cut off before its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<String>,
}

/// A use of an admin route that is about to happen.
#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub action: ActionKind,
    pub player_id: Option<Uuid>,
    pub session_id: Option<Uuid>,
    pub tournament_id: Option<Uuid>,
    pub amount: Option<i64>,
    pub reason: Option<&'a str>,
}

impl<'a> Use<'a> {
    pub fn of(action: ActionKind) -> Self {
        Self {
            action,
            player_id: None,
            session_id: None,
            tournament_id: None,
            amount: None,
            reason: None,
        }
    }

    pub fn on_player(action: ActionKind, player_id: Uuid) -> Self {
        Self {
            player_id: Some(player_id),
            ..Self::of(action)
        }
    }

    pub fn on_tournament(action: ActionKind, id: Uuid, reason: Option<&'a str>) -> Self {
        Self {
            tournament_id: Some(id),
            reason,
            ..Self::of(action)
        }
    }

    /// Records the use, does the work, and adds how it ended.
    pub async fn record<T>(self, db: &PgPool, work: impl Future<Output = Result<T>>) -> Result<T> {
        self.record_with(db, work, |_| ("ok", None)).await
    }

    /// As [`Self::record`]. `describe` gives a success's outcome, and its player if that is news.
    pub async fn record_with<T>(
        self,
        db: &PgPool,
        work: impl Future<Output = Result<T>>,
        describe: impl FnOnce(&T) -> (&'static str, Option<Uuid>),
    ) -> Result<T> {
        let id = self.begin(db).await?;
        let result = work.await;
        let (outcome, player_id) = match result.as_ref().map(describe) {
            Ok((outcome, player_id)) => (serde_json::json!(outcome), player_id),
            Err(error) => (serde_json::json!(error.code), None),
        };
        let finished = sqlx::query(
            "update admin_actions set outcome = $2, player_id = coalesce(player_id, $3) where id = $1",
        );
        // The work is done either way, and its caller needs to hear how it went.
        if let Err(error) = finished
            .bind(id)
            .bind(outcome.as_str())
            .bind(player_id)
            .execute(db)
            .await
        {
            tracing::warn!(%error, %id, "could not record an admin action's outcome");
        }
        result
    }

    async fn begin(self, db: &PgPool) -> Result<Uuid> {
        let reason = self.reason.map(str::trim);
        if let Some(reason) = reason {
            check_text("`reason`", reason, MAX_REASON_CHARS)?;
        }
        let id = clock::next_id();
        // A reason may name the player. The lock orders it before or after their deletion.
        sqlx::query(
            "with linked as (
                insert into admin_action_tournaments select $1, $7 where $7::uuid is not null
             )
             insert into admin_actions (id, action, player_id, session_id, amount, reason)
             values ($1, $2, $3, $4, $5, case
                when (select deleted from players where id = $3 for share) then null else $6
             end)",
        )
        .bind(id)
        .bind(self.action)
        .bind(self.player_id)
        .bind(self.session_id)
        .bind(self.amount)
        .bind(reason)
        .bind(self.tournament_id)
        .execute(db)
        .await?;
        Ok(id)
    }
}

/// Up to `count` actions, newest first, from just below the id `before`.
pub async fn list_actions(
    db: &PgPool,
    player_id: Option<Uuid>,
    before: Option<Uuid>,
    count: i64,
) -> Result<Vec<AdminAction>> {
    let sql = match player_id {
        Some(_) => {
            "select * from admin_actions left join admin_action_tournaments on action_id = id
            where id < $1 and player_id = $3 order by id desc limit $2"
        }
        None => {
            "select * from admin_actions left join admin_action_tournaments on action_id = id
            where id < $1 order by id desc limit $2"
        }
    };
    let actions = sqlx::query_as(sql)
        .bind(before.unwrap_or(Uuid::max()))
        .bind(count)
        .bind(player_id);
    Ok(actions.fetch_all(db).await?)
}
