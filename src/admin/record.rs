//! The record of the admin routes' uses. It holds ids, and never a player's name or a search's text.

use serde::Serialize;
use serde_with::skip_serializing_none;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    ActionKind,
    keys::{ADMIN_TOKEN_NAME, KeyHolder},
};
use crate::{clock, engine::Time, error::Result, players::check_text, request_keys::Answer};

const MAX_REASON_CHARS: usize = 200;

/// One use of an admin route.
#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct AdminAction {
    pub id: Uuid,
    #[schema(value_type = String, format = DateTime)]
    at: Time,
    /// Text, since a newer instance may record what this one has no name for.
    #[schema(value_type = ActionKind)]
    action: String,
    /// The name of the key that was used, or `CARDROOM_ADMIN_TOKEN`, or `command line`.
    key: String,
    key_id: Option<Uuid>,
    player_id: Option<Uuid>,
    session_id: Option<Uuid>,
    tournament_id: Option<Uuid>,
    /// The report, webhook or key that was acted on.
    target_id: Option<Uuid>,
    amount: Option<i64>,
    /// The operator's own words. They are erased when the player is deleted.
    reason: Option<String>,
    /// `ok`, `replayed` or an error code. Absent if the request was cut off before its end.
    outcome: Option<String>,
}

/// Someone who has shown a key.
pub struct Operator {
    pub db: PgPool,
    pub key: KeyHolder,
}

/// A use of an admin route that is about to happen.
#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub action: ActionKind,
    pub player_id: Option<Uuid>,
    pub session_id: Option<Uuid>,
    pub tournament_id: Option<Uuid>,
    pub target_id: Option<Uuid>,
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
            target_id: None,
            amount: None,
            reason: None,
        }
    }

    pub fn on_player(action: ActionKind, id: Uuid) -> Self {
        Self {
            player_id: Some(id),
            ..Self::of(action)
        }
    }

    pub fn on_session(action: ActionKind, id: Uuid) -> Self {
        Self {
            session_id: Some(id),
            ..Self::of(action)
        }
    }

    pub fn on_tournament(action: ActionKind, id: Uuid) -> Self {
        Self {
            tournament_id: Some(id),
            ..Self::of(action)
        }
    }

    pub fn on_target(action: ActionKind, id: Uuid) -> Self {
        Self {
            target_id: Some(id),
            ..Self::of(action)
        }
    }

    pub fn because(self, reason: &'a Option<String>) -> Self {
        Self {
            reason: reason.as_deref(),
            ..self
        }
    }

    /// Records the use, does the work if the key's scopes allow it, and adds how it ended.
    pub async fn record<T>(
        self,
        by: &Operator,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        self.record_with(by, work, |_| ("ok", None)).await
    }

    /// As [`Self::record`], for work under an idempotency key.
    pub async fn record_once<T>(
        self,
        by: &Operator,
        work: impl Future<Output = Result<Answer<T>>>,
    ) -> Result<Answer<T>> {
        self.record_with(by, work, |answer| {
            (if answer.replayed { "replayed" } else { "ok" }, None)
        })
        .await
    }

    /// As [`Self::record`]. `describe` gives a success's outcome, and its player if that is news.
    pub async fn record_with<T>(
        self,
        by: &Operator,
        work: impl Future<Output = Result<T>>,
        describe: impl FnOnce(&T) -> (&'static str, Option<Uuid>),
    ) -> Result<T> {
        let id = self.begin(by).await?;
        let result = match by.key.require(self.action.scope()) {
            Ok(()) => work.await,
            Err(refusal) => Err(refusal),
        };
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
            .execute(&by.db)
            .await
        {
            tracing::warn!(%error, %id, "could not record an admin action's outcome");
        }
        result
    }

    async fn begin(self, by: &Operator) -> Result<Uuid> {
        let reason = self.reason.map(str::trim);
        if let Some(reason) = reason {
            check_text("`reason`", reason, MAX_REASON_CHARS)?;
        }
        let id = clock::next_id();
        // A reason may name the player. The lock orders it before or after their deletion.
        sqlx::query(
            "with details as (
                insert into admin_action_details (action_id, tournament_id, target_id, key_id, key_name)
                values ($1, $7, $8, $9, $10)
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
        .bind(self.target_id)
        .bind(by.key.id)
        .bind(&by.key.name)
        .execute(&by.db)
        .await?;
        Ok(id)
    }
}

pub struct ActionFilter {
    pub player_id: Option<Uuid>,
    pub kinds: Option<Vec<ActionKind>>,
    pub before: Option<Uuid>,
}

/// Up to `count` actions, newest first.
pub async fn list_actions(
    db: &PgPool,
    filter: ActionFilter,
    count: i64,
) -> Result<Vec<AdminAction>> {
    // Each reads ranges of an index of its own.
    let source = match (filter.player_id, &filter.kinds) {
        (Some(_), _) => "(select * from admin_actions where player_id = $3 and action = any (coalesce($4, array[action])))",
        (None, Some(_)) => {
            "unnest($4::text[]) kind, lateral (
                select * from admin_actions where action = kind and id < $1 order by id desc limit $2
            )"
        }
        (None, None) => "admin_actions",
    };
    let sql = format!(
        "select *, coalesce(key_name, '{ADMIN_TOKEN_NAME}') as key
         from {source} actions left join admin_action_details on action_id = id
         where id < $1 order by id desc limit $2"
    );
    let actions = sqlx::query_as(sqlx::AssertSqlSafe(sql))
        .bind(filter.before.unwrap_or(Uuid::max()))
        .bind(count)
        .bind(filter.player_id)
        .bind(filter.kinds);
    Ok(actions.fetch_all(db).await?)
}
