//! Players' reports of a player or a game, and an operator's work through them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use sqlx::{AssertSqlSafe, PgConnection, PgPool};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    clock, db,
    engine::Time,
    error::{Code, Result, refuse},
    feed::{FeedData, FeedType, NewEvent},
    players::{self, check_text},
    request_keys::{self, Answer, RequestKey},
    sessions,
};

const MAX_REPORTS_A_DAY: i64 = 20;
const MAX_COMMENT_CHARS: usize = 500;

/// What a report is about.
#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum ReportCategory {
    Cheating,
    Collusion,
    Stalling,
    Name,
    #[default]
    Other,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum ReportStatus {
    Open,
    Upheld,
    Dismissed,
}

/// It names a player, a session, or a player at a session.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({
    "player_id": "0b1f6c52-5d0e-4b53-9a43-6f1f0c2a7e11", "category": "collusion", "comment": "Passed on every turn",
})))]
pub struct ReportRequest {
    player_id: Option<Uuid>,
    session_id: Option<Uuid>,
    category: Option<ReportCategory>,
    /// Only operators see it.
    #[schema(max_length = 500)]
    comment: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(examples(json!({"id": "019cad9e-41c0-7d3a-8f6e-2b5c9d0a4e77"})))]
pub struct SentReport {
    id: Uuid,
}

/// A report, as an operator sees it. Its texts are erased when either player is deleted.
#[skip_serializing_none]
#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({
    "id": "019cad9e-41c0-7d3a-8f6e-2b5c9d0a4e77", "created_at": "2026-03-02T08:15:00.480Z", "status": "open",
    "category": "collusion", "comment": "Passed on every turn",
    "reporter_id": "7c9e6679-7425-40de-944b-e07fc1f90ae7", "reporter_name": "小明",
    "player_id": "0b1f6c52-5d0e-4b53-9a43-6f1f0c2a7e11", "player_name": "Guest 4821", "reported_name": "Guest 4821",
})))]
pub struct Report {
    pub id: Uuid,
    #[schema(value_type = String, format = DateTime)]
    created_at: Time,
    status: ReportStatus,
    category: ReportCategory,
    comment: Option<String>,
    reporter_id: Uuid,
    reporter_name: String,
    player_id: Option<Uuid>,
    player_name: Option<String>,
    /// The reported player's name when the report was made.
    reported_name: Option<String>,
    session_id: Option<Uuid>,
    #[schema(value_type = Option<String>, format = DateTime)]
    closed_at: Option<Time>,
    /// The name of the key that closed it.
    closed_by: Option<String>,
}

const SELECT_REPORTS: &str = "
    select r.*, (select name from players where id = reporter_id) as reporter_name,
        (select name from players where id = player_id) as player_name
    from reports r";

/// A report that repeats one of the reporter's open ones is that one, with any new comment.
pub async fn send(
    db: &PgPool,
    reporter_id: Uuid,
    request: &ReportRequest,
    key: Option<RequestKey>,
) -> Result<Answer<SentReport>> {
    let comment = request
        .comment
        .as_ref()
        .map(|typed| Vec::from_iter(typed.split_whitespace()).join(" "));
    let comment = comment.filter(|comment| !comment.is_empty());
    if let Some(comment) = &comment {
        check_text("`comment`", comment, MAX_COMMENT_CHARS)?;
    }
    match (request.player_id, request.session_id) {
        (None, None) => refuse!(InvalidRequest, "send `player_id`, `session_id` or both"),
        (Some(reported), _) if reported == reporter_id => {
            refuse!(InvalidRequest, "player_id: that is you")
        }
        _ => {}
    }
    let mut tx = db.begin().await?;
    // In order of id. Neither account can then be deleted before the texts are there to be erased.
    // The reporter's lock also lines up their requests.
    let mut accounts = Vec::from_iter(request.player_id.into_iter().chain([reporter_id]));
    accounts.sort();
    for id in accounts {
        match id == reporter_id {
            true => players::lock(&mut tx, id).await.map(drop)?,
            false => players::keep_from_deletion(&mut tx, id).await?,
        }
    }
    let answer = request_keys::once(&mut tx, reporter_id, key, async |tx| {
        check_session(tx, request).await?;
        store(tx, reporter_id, request, comment)
            .await
            .map(|id| SentReport { id })
    })
    .await?;
    tx.commit().await?;
    Ok(answer)
}

async fn check_session(tx: &mut PgConnection, request: &ReportRequest) -> Result<()> {
    let Some(session_id) = request.session_id else {
        return Ok(());
    };
    let query = sqlx::query_as::<_, (String, Vec<Uuid>)>(db::sql!(
        "select status, players from cardroom.sessions_among(array[$1::uuid])"
    ));
    let Some((status, seated)) = query.bind(session_id).fetch_optional(tx).await? else {
        refuse!(NotFound, "there is no session {session_id}");
    };
    sessions::check_kept(Some(&status))?;
    if request
        .player_id
        .is_some_and(|reported| !seated.contains(&reported))
    {
        refuse!(
            InvalidRequest,
            "player_id: that player has no seat in that session"
        );
    }
    Ok(())
}

async fn store(
    tx: &mut PgConnection,
    reporter_id: Uuid,
    request: &ReportRequest,
    comment: Option<String>,
) -> Result<Uuid> {
    let new_id = clock::next_id();
    let stored = sqlx::query_as(include_str!("store_report.sql"))
        .bind(new_id)
        .bind(reporter_id)
        .bind(request.player_id)
        .bind(request.session_id)
        .bind(request.category.unwrap_or_default())
        .bind(comment)
        .bind(MAX_REPORTS_A_DAY);
    let (id, wait_seconds): (Option<Uuid>, Option<i32>) = stored.fetch_one(&mut *tx).await?;
    let Some(id) = id else {
        let refusal = Code::RateLimited.because(format!(
            "a player can send {MAX_REPORTS_A_DAY} reports in 24 hours"
        ));
        return Err(refusal.retry_after(Duration::from_secs(
            wait_seconds.unwrap_or(1).unsigned_abs().into(),
        )));
    };
    if id == new_id {
        let data = FeedData {
            report_id: Some(id),
            player_id: request.player_id,
            session_id: request.session_id,
            ..FeedData::default()
        };
        NewEvent::new(FeedType::ReportCreated, &data)
            .write(tx)
            .await?;
    }
    Ok(id)
}

pub struct ReportFilter {
    pub status: Option<ReportStatus>,
    pub player_id: Option<Uuid>,
    /// The last id of the page before.
    pub past: Option<Uuid>,
}

/// Open reports are a queue, so they come oldest first. Any other list is newest first.
pub async fn list(db: &PgPool, filter: ReportFilter, count: i64) -> Result<Vec<Report>> {
    let (order, start) = match filter.status {
        Some(ReportStatus::Open) => ("id > $1 order by id", Uuid::nil()),
        _ => ("id < $1 order by id desc", Uuid::max()),
    };
    let by_status = filter.status.map_or("", |_| "status = $3 and");
    let by_player = filter.player_id.map_or("", |_| "player_id = $4 and");
    let query = sqlx::query_as(AssertSqlSafe(format!(
        "{SELECT_REPORTS} where {by_status} {by_player} {order} limit $2"
    )));
    let query = query
        .bind(filter.past.unwrap_or(start))
        .bind(count)
        .bind(filter.status)
        .bind(filter.player_id);
    Ok(query.fetch_all(db).await?)
}

pub async fn get(db: &PgPool, id: Uuid) -> Result<Report> {
    let query = sqlx::query_as(AssertSqlSafe(format!("{SELECT_REPORTS} where id = $1")));
    let found = query.bind(id).fetch_optional(db).await?;
    found.ok_or_else(|| Code::NotFound.because(format!("there is no report {id}")))
}

/// `open` takes a verdict back.
pub async fn set_status(db: &PgPool, id: Uuid, status: ReportStatus, by: &str) -> Result<Report> {
    sqlx::query(
        "update reports set status = $2, closed_at = case when $2 <> 'open' then now() end, closed_by = case when $2 <> 'open' then $3 end
         where id = $1 and status <> $2",
    )
    .bind(id)
    .bind(status)
    .bind(by)
    .execute(db)
    .await?;
    get(db, id).await
}
