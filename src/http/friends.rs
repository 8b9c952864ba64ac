//! Friends, and the two ways of finding them: by code and from a recent table.

use actix_web::{HttpRequest, HttpResponse, delete, get, post, put, web};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{
    App,
    auth::{Caller, account_gone},
    extract::Body,
    page::{Limit, PageQuery, page},
    problem::problems,
    query::Query,
};
use crate::{
    error::{Result, refuse},
    short_code::ShortCode,
    social::{
        self, Acquaintance, Relation,
        friend_codes::{self, FriendCode},
        friends::{self, KnownBy},
        recent::{self, RecentPlayer},
    },
    work::Reader,
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(list_friends)
        .service(add_friend_by_code)
        .service(add_friend)
        .service(remove_friend)
        .service(get_friend_code)
        .service(retire_friend_code)
        .service(list_recent_players);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct OtherPath {
    /// The other player's id
    pub player_id: Uuid,
}

page!(
    /// A page of other players, the latest added first.
    pub AcquaintancePage of Acquaintance
);

impl AcquaintancePage {
    pub async fn read(
        app: &App,
        caller: Caller,
        kinds: Vec<Relation>,
        page: &PageQuery,
    ) -> Result<web::Json<Self>> {
        let db = app.db.clone();
        let read = async move { social::list(&db, caller.id, &kinds).await };
        let all = app.long_reads.run(Reader::Player(caller.id), read).await?;
        Self::of(all, page).map(web::Json)
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct FriendQuery {
    /// Only `friend`, `incoming` or `outgoing`. Without it, all three are listed.
    status: Option<Relation>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

/// List my friends and requests
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(FriendQuery),
    responses((status = 200, description = "A page of them", body = AcquaintancePage)),
)]
#[get("/v1/me/friends")]
async fn list_friends(
    app: web::Data<App>,
    caller: Caller,
    Query(query): Query<FriendQuery>,
) -> Result<web::Json<AcquaintancePage>> {
    let FriendQuery {
        status,
        limit,
        cursor,
    } = query;
    let kinds = Vec::from_iter(
        Relation::FRIENDLY
            .into_iter()
            .filter(|kind| status.is_none_or(|wanted| wanted == *kind)),
    );
    if kinds.is_empty() {
        refuse!(
            InvalidRequest,
            "status: it is `friend`, `incoming` or `outgoing`"
        );
    }
    AcquaintancePage::read(&app, caller, kinds, &PageQuery { limit, cursor }).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"friend_code": "W4HN7CXE"})))]
struct FriendRequest {
    /// In any case. Spaces and dashes are ignored.
    #[schema(value_type = String)]
    friend_code: ShortCode,
}

problems!(AddErrors: NotFound, NotEligible, LimitReached);

/// Ask to be friends, by a code
///
/// If that player has asked too, the two are friends. Asking again changes nothing.
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    request_body = FriendRequest,
    responses((status = 200, description = "The friend, or the request", body = Acquaintance), AddErrors),
)]
#[post("/v1/me/friends")]
async fn add_friend_by_code(
    app: web::Data<App>,
    caller: Caller,
    request: HttpRequest,
    Body(body): Body<FriendRequest>,
) -> Result<web::Json<Acquaintance>> {
    app.limits.check_invite(&request, caller.id)?;
    let other_id = friend_codes::owner(&app.db, &body.friend_code).await?;
    friends::add(&app.db, caller.id, other_id, KnownBy::Code)
        .await
        .map(web::Json)
}

/// Accept a request, or ask a player from a recent table
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(OtherPath),
    responses((status = 200, description = "The friend, or the request", body = Acquaintance), AddErrors),
)]
#[put("/v1/me/friends/{player_id}")]
async fn add_friend(
    app: web::Data<App>,
    caller: Caller,
    path: web::Path<OtherPath>,
) -> Result<web::Json<Acquaintance>> {
    app.limits.check_approach(caller.id)?;
    friends::add(&app.db, caller.id, path.player_id, KnownBy::Id)
        .await
        .map(web::Json)
}

problems!(pub RemoveErrors: NotFound);

/// Remove a friend, decline a request or take one back
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(OtherPath),
    responses((status = 204, description = "The two are not friends"), RemoveErrors),
)]
#[delete("/v1/me/friends/{player_id}")]
async fn remove_friend(
    app: web::Data<App>,
    caller: Caller,
    path: web::Path<OtherPath>,
) -> Result<HttpResponse> {
    friends::remove(&app.db, caller.id, path.player_id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Get my friend code
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    responses((status = 200, description = "The code", body = FriendCode)),
)]
#[get("/v1/me/friend-code")]
async fn get_friend_code(app: web::Data<App>, caller: Caller) -> Result<web::Json<FriendCode>> {
    friend_codes::get(&app.db, caller.id)
        .await
        .map(web::Json)
        .map_err(account_gone)
}

/// Retire my friend code
///
/// It stops working, and the next read gives a new one. Friends and requests stay.
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    responses((status = 204, description = "The code no longer works")),
)]
#[delete("/v1/me/friend-code")]
async fn retire_friend_code(app: web::Data<App>, caller: Caller) -> Result<HttpResponse> {
    friend_codes::retire(&app.db, caller.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

page!(
    /// A page of the people at the caller's latest 100 tables, the latest first.
    RecentPlayerPage of RecentPlayer
);

/// List the players at my recent tables
#[utoipa::path(
    tag = "friends",
    security(("token" = [])),
    params(PageQuery),
    responses((status = 200, description = "A page of them", body = RecentPlayerPage)),
)]
#[get("/v1/me/recent-players")]
async fn list_recent_players(
    app: web::Data<App>,
    caller: Caller,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<RecentPlayerPage>> {
    let db = app.db.clone();
    let read = async move { recent::players(&db, caller.id).await };
    let all = app.long_reads.run(Reader::Player(caller.id), read).await?;
    RecentPlayerPage::of(all, &page).map(web::Json)
}
