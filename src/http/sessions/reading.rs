//! Routes that read sessions: now, on the next change, in a list, or as a replay.

use std::time::Duration;

use actix_web::{HttpRequest, HttpResponse, get, http::header::ContentType, web};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{SessionPath, examples};
use crate::{
    catalog::GameKind,
    engine::Status,
    error::{Error, Result, refuse},
    http::App,
    http::{
        auth::{self, Bearer, Caller},
        compression::Coding,
        page::{Limit, decode_cursor},
        problem::problems,
        query::Query,
    },
    sessions::{HistoryFilter, Replay, Session},
};

const MAX_WAIT_SECONDS: u32 = 30;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct SessionQuery {
    /// Include the events after this version.
    after_version: Option<u32>,
    /// Hold the answer for up to this many seconds, until the version passes `after_version`.
    #[param(maximum = 30)]
    wait: Option<u32>,
}

problems!(SessionErrors: NotFound);

/// Get a session, or wait for it to change
///
/// A caller with no seat is a spectator. A wait also ends when the session has a `rematch_id`.
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(SessionPath, SessionQuery),
    responses(
        (status = 200, description = "The session, changed or not", body = Session, example = examples::session),
        SessionErrors,
    ),
)]
#[get("/v1/sessions/{id}")]
pub async fn get_session(
    app: web::Data<App>,
    Bearer(token): Bearer,
    path: web::Path<SessionPath>,
    Query(SessionQuery {
        after_version,
        wait,
    }): Query<SessionQuery>,
) -> Result<web::Json<Session>> {
    let wait = match wait.unwrap_or(0) {
        0 => {
            return app
                .sessions
                .followers
                .read(path.id, token, after_version)
                .await
                .map(web::Json);
        }
        seconds @ ..=MAX_WAIT_SECONDS => Duration::from_secs(seconds.into()),
        seconds => refuse!(
            InvalidRequest,
            "`wait` is at most {MAX_WAIT_SECONDS} seconds, not {seconds}"
        ),
    };
    let mut follower = app.sessions.followers.follow(path.id, token, after_version);
    follower.long_poll(wait).await.map(web::Json)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct HistoryQuery {
    /// `waiting` and `active` find the sessions that the caller can resume.
    #[param(inline)]
    status: Option<Status>,
    #[param(inline)]
    game: Option<GameKind>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

/// A page of sessions, newest first.
#[derive(Serialize, ToSchema)]
struct SessionPage {
    items: Vec<Session>,
    /// Present when older sessions follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// List my sessions
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(HistoryQuery),
    responses((status = 200, description = "A page of sessions", body = SessionPage, example = examples::session_page)),
)]
#[get("/v1/me/sessions")]
pub async fn list_my_sessions(
    app: web::Data<App>,
    Bearer(token): Bearer,
    Query(HistoryQuery {
        status,
        game,
        limit,
        cursor,
    }): Query<HistoryQuery>,
) -> Result<web::Json<SessionPage>> {
    let before = cursor.as_deref().map(decode_cursor).transpose()?;
    let filter = HistoryFilter {
        status,
        game,
        before,
    };
    let mut listed = app
        .sessions
        .history
        .page(token, filter, limit.rows_to_fetch())
        .await?;
    let next_cursor = limit.cut(&mut listed, |(id, _)| *id);
    let items = listed
        .into_iter()
        .filter_map(|(_, session)| session)
        .collect();
    Ok(web::Json(SessionPage { items, next_cursor }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ReplayQuery {
    /// The version that `session` shows. The default is the end.
    at_version: Option<u32>,
}

problems!(ReplayErrors: NotFound, SessionNotFinished);

/// Replay a session
///
/// The session must be over, but a live one of many rounds gives those that are settled.
#[utoipa::path(
    tag = "sessions",
    params(SessionPath, ReplayQuery),
    responses(
        (status = 200, description = "The replay", body = Replay, example = examples::replay),
        ReplayErrors,
    ),
)]
#[get("/v1/sessions/{id}/replay")]
pub async fn get_replay(
    app: web::Data<App>,
    request: HttpRequest,
    path: web::Path<SessionPath>,
    Query(query): Query<ReplayQuery>,
) -> Result<HttpResponse> {
    // A good token only keeps its player apart from others at the same address.
    let caller = Caller::if_signed_in(&request).await.unwrap_or_default();
    let (replays, coding) = (app.sessions.replays.clone(), Coding::accepted_by(&request));
    let read = async move {
        let replay = replays.read(path.id, query.at_version).await?;
        let encode = move || serde_json::to_vec(&replay).map(|json| coding.encode(json));
        web::block(encode)
            .await
            .map_err(Error::internal)?
            .map_err(Error::internal)
    };
    let body = app
        .long_reads
        .run(auth::reader(&request, caller), read)
        .await?;
    Ok(coding.respond(HttpResponse::Ok().content_type(ContentType::json()), body))
}
