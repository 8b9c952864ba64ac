//! Routes that read sessions: now, on the next change, in a list, or as a replay or a review.

use actix_web::{HttpRequest, HttpResponse, get, http::header::ContentType, web};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{SessionPath, examples};
use crate::{
    catalog::GameKind,
    engine::Status,
    error::{Error, Result},
    http::App,
    http::{
        auth::{Bearer, Visitor},
        compression::Coding,
        page::{Limit, decode_cursor, page},
        problem::problems,
        query::{Query, Wait},
    },
    players::TokenHash,
    sessions::{HistoryFilter, HistoryRow, Replay, Review, Session},
};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct SessionQuery {
    /// Include the events after this version.
    pub after_version: Option<u32>,
    /// Hold the answer for up to this many seconds, until the version passes `after_version`.
    #[serde(default)]
    #[param(value_type = Option<u32>, maximum = 30)]
    wait: Wait,
}

problems!(SessionErrors: NotFound, SessionDeleted);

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
    Query(query): Query<SessionQuery>,
) -> Result<web::Json<Session>> {
    query.read(&app, path.id, Some(token)).await.map(web::Json)
}

impl SessionQuery {
    /// With no token, as an operator sees it.
    pub async fn read(&self, app: &App, id: Uuid, token: Option<TokenHash>) -> Result<Session> {
        let (followers, wait) = (&app.sessions.followers, self.wait.checked()?);
        match wait.is_zero() {
            true => followers.read(id, token, self.after_version).await,
            false => {
                followers
                    .follow(id, token, self.after_version)
                    .long_poll(wait)
                    .await
            }
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct HistoryQuery {
    /// `waiting` and `active` find the sessions that the player can resume.
    #[param(inline)]
    status: Option<Status>,
    #[param(inline)]
    game: Option<GameKind>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    pub limit: Limit,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

impl HistoryQuery {
    pub fn filter(&self) -> Result<HistoryFilter> {
        let before = self.cursor.as_deref().map(decode_cursor).transpose()?;
        Ok(HistoryFilter {
            status: self.status,
            game: self.game,
            before,
        })
    }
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
    Query(query): Query<HistoryQuery>,
) -> Result<web::Json<SessionPage>> {
    let (filter, limit) = (query.filter()?, query.limit);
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

page!(
    /// A page of light rows, newest first.
    HistoryPage of HistoryRow
);

/// List my sessions as light rows
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(HistoryQuery),
    responses((status = 200, description = "A page of rows", body = HistoryPage)),
)]
#[get("/v1/me/history")]
pub async fn list_my_history(
    app: web::Data<App>,
    Bearer(token): Bearer,
    Query(query): Query<HistoryQuery>,
) -> Result<web::Json<HistoryPage>> {
    let (filter, limit) = (query.filter()?, query.limit);
    let mut listed = app
        .sessions
        .history
        .rows(token, filter, limit.rows_to_fetch())
        .await?;
    let next_cursor = limit.cut(&mut listed, |(id, _)| *id);
    let items = listed.into_iter().filter_map(|(_, row)| row).collect();
    Ok(web::Json(HistoryPage { items, next_cursor }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ReplayQuery {
    /// The version that `session` shows. The default is the end.
    at_version: Option<u32>,
}

problems!(ReplayErrors: NotFound, SessionDeleted, SessionNotFinished);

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
    let visitor = Visitor::of(&request)
        .await
        .unwrap_or_else(|_| Visitor::stranger(&request));
    replay(&app, &request, visitor, path.id, query).await
}

pub async fn replay(
    app: &App,
    request: &HttpRequest,
    visitor: Visitor,
    id: Uuid,
    query: ReplayQuery,
) -> Result<HttpResponse> {
    let (replays, coding) = (app.sessions.replays.clone(), Coding::accepted_by(request));
    let read = async move {
        let replay = replays.read(id, query.at_version).await?;
        let encode = move || serde_json::to_vec(&replay).map(|json| coding.encode(json));
        web::block(encode)
            .await
            .map_err(Error::internal)?
            .map_err(Error::internal)
    };
    let body = app.long_reads.run(visitor.reader, read).await?;
    Ok(coding.respond(HttpResponse::Ok().content_type(ContentType::json()), body))
}

/// Review a finished game
///
/// Each move is judged by what its seat could see. Asking again gives the same answer.
#[utoipa::path(
    tag = "sessions",
    security(("token" = [])),
    params(SessionPath),
    responses((status = 200, description = "The review", body = Review), ReplayErrors),
)]
#[get("/v1/sessions/{id}/review")]
pub async fn get_review(
    app: web::Data<App>,
    Bearer(token): Bearer,
    path: web::Path<SessionPath>,
) -> Result<HttpResponse> {
    app.sessions
        .reviews
        .for_player(path.id, token)
        .await
        .map(|review| respond_with(&review))
}

pub fn respond_with(review: &str) -> HttpResponse {
    HttpResponse::Ok()
        .content_type(ContentType::json())
        .body(review.to_owned())
}
