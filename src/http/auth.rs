//! Extractors that say who sent a request.

use actix_web::{FromRequest, HttpRequest, dev::Payload, http::header::AUTHORIZATION, web};
use futures_util::future::{LocalBoxFuture, Ready, ready};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::{
    error::{Code, Error, Result, refuse},
    http::App,
    players::{self, TokenHash},
    work::Reader,
};

/// The request's token, not yet looked up.
#[derive(Clone, Copy)]
pub struct Bearer(pub TokenHash);

impl Bearer {
    pub fn of(request: &HttpRequest) -> Result<Self> {
        let token = Self::text(request).map(TokenHash::of);
        token
            .map(Self)
            .ok_or_else(|| Code::Unauthorized.because("send `Authorization: Bearer <token>`"))
    }

    pub fn text(request: &HttpRequest) -> Option<&str> {
        let header = request.headers().get(AUTHORIZATION)?;
        let (scheme, token) = header.to_str().ok()?.split_once(' ')?;
        scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
    }
}

impl FromRequest for Bearer {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::of(request))
    }
}

/// The signed-in player. Finding them costs one query.
#[derive(Clone, Copy)]
pub struct Caller {
    pub id: Uuid,
    pub token: TokenHash,
}

impl Caller {
    /// For a route that also serves strangers. A token that is sent must be good.
    pub async fn if_signed_in(request: &HttpRequest) -> Result<Option<Self>> {
        match request.headers().get(AUTHORIZATION) {
            Some(_) => Self::extract(request).await.map(Some),
            None => Ok(None),
        }
    }
}

/// The query of a request that cannot be undone. Its route has always ignored other parameters.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct MeantPlayer {
    /// The player whom the app is showing. If the token is another's, nothing is done.
    player_id: Option<Uuid>,
}

impl MeantPlayer {
    pub fn check(&self, caller: Caller) -> Result<()> {
        if let Some(meant) = self.player_id.filter(|meant| *meant != caller.id) {
            refuse!(
                WrongAccount,
                "the token is player {}'s, not {meant}'s",
                caller.id
            );
        }
        Ok(())
    }
}

/// Whoever reads something public: a player, a stranger or an operator.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub player_id: Option<Uuid>,
    /// Who pays for a long read.
    pub reader: Reader,
}

impl Visitor {
    /// A token that is sent must be good.
    pub async fn of(request: &HttpRequest) -> Result<Self> {
        Ok(match Caller::if_signed_in(request).await? {
            Some(caller) => Self {
                player_id: Some(caller.id),
                reader: Reader::Player(caller.id),
            },
            None => Self::stranger(request),
        })
    }

    pub fn stranger(request: &HttpRequest) -> Self {
        Self {
            player_id: None,
            reader: Reader::Address(app(request).limits.client(request)),
        }
    }
}

/// For work on the caller's own account, which another device may have deleted since sign-in.
pub fn account_gone(error: Error) -> Error {
    match error.code {
        Code::NotFound => Code::Unauthorized.because("this account has been deleted"),
        _ => error,
    }
}

impl FromRequest for Caller {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let (bearer, app) = (Bearer::of(request), app(request).clone());
        Box::pin(async move {
            let Bearer(token) = bearer?;
            let id = players::authenticate(&app.db, token).await?;
            Ok(Self { id, token })
        })
    }
}

pub fn app(request: &HttpRequest) -> &web::Data<App> {
    request.app_data().expect("the server registers its App")
}
