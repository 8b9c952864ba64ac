//! The operator's routes on sessions. An operator sees a live table as any spectator does.

use actix_web::{HttpRequest, HttpResponse, get, post, web};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{PlayerPath, ReasonRequest, reader, visitor};
use crate::{
    admin::{self, ActionKind, Operator, Scope, Use},
    error::Result,
    http::{
        App, examples,
        extract::Body,
        page::page,
        problem::problems,
        query::Query,
        sessions::{
            SessionPath,
            reading::{self, HistoryQuery, ReplayQuery, SessionQuery},
        },
    },
    moderation::voids::{self, PlayerResult},
    sessions::{Replay, Review, Session},
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(admin_list_sessions)
        .service(admin_get_session)
        .service(admin_get_replay)
        .service(admin_get_review)
        .service(admin_cancel_session)
        .service(admin_void_session);
}

/// A session as a spectator sees it, and what it has come to for each human.
#[derive(Serialize, ToSchema)]
struct AdminSession {
    session: Session,
    results: Vec<PlayerResult>,
}

impl AdminSession {
    async fn of(app: &App, session: Session) -> Result<web::Json<Self>> {
        let results = voids::results_of(&app.db, &[session.id])
            .await?
            .into_values()
            .flatten()
            .collect();
        Ok(web::Json(Self { session, results }))
    }
}

page!(
    /// A page of a player's sessions, newest first.
    AdminSessionPage of AdminSession
);

/// List a player's sessions
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(PlayerPath, HistoryQuery),
    responses((status = 200, description = "A page of sessions", body = AdminSessionPage)),
)]
#[get("/v1/admin/players/{id}/sessions")]
async fn admin_list_sessions(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<PlayerPath>,
    Query(query): Query<HistoryQuery>,
) -> Result<web::Json<AdminSessionPage>> {
    let (filter, count) = (query.filter()?, query.limit.rows_to_fetch());
    let read = async {
        admin::get(&app.db, path.id).await?;
        app.sessions
            .history
            .page_of(path.id, None, reader(&operator), filter, count)
            .await
    };
    let mut listed = Use::on_player(ActionKind::ListSessions, path.id)
        .record(&operator, read)
        .await?;
    let next_cursor = query.limit.cut(&mut listed, |(id, _)| *id);
    let mut results =
        voids::results_of(&app.db, &Vec::from_iter(listed.iter().map(|(id, _)| *id))).await?;
    let with_results = |(id, session): (_, Option<Session>)| {
        Some(AdminSession {
            session: session?,
            results: results.remove(&id).unwrap_or_default(),
        })
    };
    let items = listed.into_iter().filter_map(with_results).collect();
    Ok(web::Json(AdminSessionPage { items, next_cursor }))
}

/// Open any table as a spectator, or wait for it to change
///
/// It shows no hidden card. Opening it is recorded, and following it with `after_version` is not.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(SessionPath, SessionQuery),
    responses((status = 200, description = "The session, changed or not", body = AdminSession)),
)]
#[get("/v1/admin/sessions/{id}")]
async fn admin_get_session(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<SessionPath>,
    Query(query): Query<SessionQuery>,
) -> Result<web::Json<AdminSession>> {
    let read = query.read(&app, path.id, None);
    let session = match query.after_version {
        None => {
            Use::on_session(ActionKind::WatchSession, path.id)
                .record(&operator, read)
                .await?
        }
        Some(_) => {
            operator.key.require(Scope::Read)?;
            read.await?
        }
    };
    AdminSession::of(&app, session).await
}

problems!(ReplayErrors: SessionNotFinished, SessionDeleted);

/// Replay a session
///
/// As `GET /v1/sessions/{id}/replay`.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(SessionPath, ReplayQuery),
    responses((status = 200, description = "The replay", body = Replay, example = examples::replay), ReplayErrors),
)]
#[get("/v1/admin/sessions/{id}/replay")]
async fn admin_get_replay(
    operator: Operator,
    app: web::Data<App>,
    request: HttpRequest,
    path: web::Path<SessionPath>,
    Query(query): Query<ReplayQuery>,
) -> Result<HttpResponse> {
    reading::replay(&app, &request, visitor(&operator)?, path.id, query).await
}

/// Review a finished game
///
/// As `GET /v1/sessions/{id}/review`.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(SessionPath),
    responses((status = 200, description = "The review", body = Review), ReplayErrors),
)]
#[get("/v1/admin/sessions/{id}/review")]
async fn admin_get_review(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<SessionPath>,
) -> Result<HttpResponse> {
    let review = app
        .sessions
        .reviews
        .for_operator(path.id, visitor(&operator)?.reader)
        .await?;
    Ok(reading::respond_with(&review))
}

problems!(CancelErrors: SessionOver, SessionDeleted);

/// Cancel an unfinished session
///
/// Every buy-in and every open bet is refunded. Rounds that are already settled stand.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(SessionPath),
    responses((status = 204, description = "The session is cancelled"), CancelErrors),
)]
#[post("/v1/admin/sessions/{id}/cancel")]
async fn admin_cancel_session(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<SessionPath>,
) -> Result<HttpResponse> {
    let used = Use::on_session(ActionKind::CancelSession, path.id);
    used.record(&operator, app.sessions.play.cancel(path.id))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

problems!(VoidErrors: SessionNotFinished, SessionDeleted, WrongPhase, ChipsInPlay);

/// Void a session that is over
///
/// New ledger lines undo its chips. It leaves boards, ratings, statistics and the standings of
/// tournaments that are not paid yet. This cannot be undone, and a repeat changes nothing.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(SessionPath),
    request_body = ReasonRequest,
    responses((status = 200, description = "The session, and what was moved", body = AdminSession), VoidErrors),
)]
#[post("/v1/admin/sessions/{id}/void")]
async fn admin_void_session(
    operator: Operator,
    app: web::Data<App>,
    path: web::Path<SessionPath>,
    Body(body): Body<ReasonRequest>,
) -> Result<web::Json<AdminSession>> {
    let used = Use::on_session(ActionKind::VoidSession, path.id).because(&body.reason);
    used.record(&operator, voids::void(&app.db, path.id))
        .await?;
    AdminSession::of(
        &app,
        app.sessions.followers.read(path.id, None, None).await?,
    )
    .await
}
