//! Errors on the wire, as RFC 9457 problems.

use std::{borrow::Cow, collections::BTreeMap};

use actix_web::{
    HttpResponse, ResponseError,
    http::{
        StatusCode,
        header::{RETRY_AFTER, WWW_AUTHENTICATE},
    },
};
use serde::Serialize;
use utoipa::{
    ToSchema,
    openapi::{ContentBuilder, RefOr, Response, ResponseBuilder, example::ExampleBuilder},
};
use uuid::Uuid;

use crate::error::{Ban, Code, Error};

pub const MEDIA_TYPE: &str = "application/problem+json";

/// The one table from a code to its status and meaning.
fn describe(code: Code) -> (u16, &'static str) {
    match code {
        Code::InvalidRequest => (400, "The request is malformed"),
        Code::Unauthorized => (401, "The token is missing, unknown or expired"),
        Code::InvalidCredentials => (
            401,
            "The username, the password or the proof of identity is wrong",
        ),
        Code::NotSeated => (403, "The caller has no seat at this table"),
        Code::NotHost => (403, "Only the host may do this"),
        Code::Banned => (403, "The player is banned"),
        Code::NotEligible => (
            403,
            "The policy or the operator does not let this player do this",
        ),
        Code::NameLocked => (403, "An operator has locked the player's name"),
        Code::ScopeMissing => (403, "The key lacks the scope for this"),
        Code::NotFound => (404, "There is no such thing"),
        Code::MethodNotAllowed => (405, "This path does not take this method"),
        Code::RequestTimeout => (408, "The request's body came too slowly"),
        Code::VersionConflict => (409, "The session has moved on from the expected version"),
        Code::NotYourTurn => (409, "It is another seat's turn"),
        Code::WrongPhase => (409, "The action does not fit this phase of the game"),
        Code::SessionOver => (409, "The session is over"),
        Code::SessionNotFinished => (409, "The session is not over yet"),
        Code::TableFull => (409, "The table has no free seat"),
        Code::LogFull => (409, "The session's log is full"),
        Code::UsernameTaken => (409, "The username is taken"),
        Code::AlreadyRegistered => (409, "The player already has a username"),
        Code::NotRegistered => (409, "The player is a guest, with no password"),
        Code::IdentityTaken => (409, "The outside identity belongs to another player"),
        Code::GrantNotDue => (409, "The grant is not due"),
        Code::WrongAccount => (
            409,
            "The token is not that of the player whom the request names",
        ),
        Code::DailyLimitReached => (409, "The player has won all that the house pays in a day"),
        Code::TournamentNotOpen => (
            409,
            "It is too early or too late in the tournament for this",
        ),
        Code::NotEntered => (409, "The player has not entered the tournament"),
        Code::NoGamesLeft => (409, "The player has no game left in the tournament"),
        Code::AlreadyLinked => (409, "The player has another identity at this provider"),
        Code::LastWayIn => (409, "The player would have no way left to sign in"),
        Code::NameTaken => (409, "Another key has this name"),
        Code::LimitReached => (409, "There are as many of these as there may be"),
        Code::ChipsInPlay => (409, "The chips to be taken back are at a table"),
        Code::SessionDeleted => (410, "The session is older than the retention period"),
        Code::CursorExpired => (410, "The feed cannot go on from this cursor"),
        Code::BodyTooLarge => (413, "The request's body is too large"),
        Code::CardsNotInHand => (422, "The hand does not hold these cards"),
        Code::NotAPlay => (422, "These cards are not a play"),
        Code::DoesNotBeat => (422, "The play does not beat the last one"),
        Code::MustLead => (422, "The leader may not pass"),
        Code::InvalidBid => (422, "The bid is not allowed"),
        Code::InvalidBet => (422, "The bet is not allowed"),
        Code::InsufficientChips => (422, "The player has too few chips"),
        Code::InvalidFlip => (422, "That card cannot be flipped"),
        Code::NameNotAllowed => (422, "The name holds a blocked or reserved word"),
        Code::IdempotencyKeyReused => (422, "The key was used for another request"),
        Code::RateLimited => (429, "Too many requests"),
        Code::TooManySessions => (429, "The player has too many unfinished sessions"),
        Code::Internal => (500, "The server failed"),
        Code::Unavailable => (503, "The service is unavailable for now"),
    }
}

/// An error, as RFC 9457 describes.
#[derive(Debug, Serialize, ToSchema)]
pub struct Problem {
    /// The HTTP status.
    status: u16,
    /// What the code means.
    #[schema(value_type = String)]
    title: &'static str,
    /// The cause of this occurrence, for a developer to read.
    #[schema(value_type = String)]
    detail: Cow<'static, str>,
    code: Code,
    /// How long to wait, where the refusal passes with time. The same as `Retry-After`.
    #[serde(skip_serializing_if = "Option::is_none")]
    retry_after_seconds: Option<u32>,
    /// The table that an invite code led to, when it had no seat for the caller. It can be watched.
    #[serde(skip_serializing_if = "Option::is_none")]
    session_id: Option<Uuid>,
    /// Present with `banned`.
    #[serde(skip_serializing_if = "Option::is_none")]
    ban: Option<Ban>,
}

impl From<&Error> for Problem {
    fn from(error: &Error) -> Self {
        let (status, title) = describe(error.code);
        Self {
            status,
            title,
            detail: error.detail.clone(),
            code: error.code,
            session_id: error.session_id,
            ban: error.ban.as_deref().cloned(),
            retry_after_seconds: error
                .retry_after
                .map(|wait| wait.as_secs_f64().ceil().max(1.0) as u32),
        }
    }
}

impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(describe(self.code).0).expect("the table holds HTTP statuses")
    }

    fn error_response(&self) -> HttpResponse {
        let problem = Problem::from(self);
        let mut response = HttpResponse::build(self.status_code());
        if let Some(seconds) = problem.retry_after_seconds {
            response.insert_header((RETRY_AFTER, seconds));
        }
        if self.status_code() == StatusCode::UNAUTHORIZED {
            response.insert_header((WWW_AUTHENTICATE, "Bearer"));
        }
        response.content_type(MEDIA_TYPE).json(problem)
    }
}

/// OpenAPI responses for these codes: one for each status, with an example for each code.
pub fn responses(codes: &[Code]) -> BTreeMap<String, RefOr<Response>> {
    let mut contents: BTreeMap<u16, utoipa::openapi::Content> = BTreeMap::new();
    for &code in codes {
        let (status, title) = describe(code);
        let problem = serde_json::json!(Problem::from(&code.because(title.to_lowercase())));
        let name = problem["code"].as_str().unwrap_or_default().to_owned();
        let example = ExampleBuilder::new().value(Some(problem)).build();
        let content = contents
            .entry(status)
            .or_insert_with(|| ContentBuilder::new().build());
        content.examples.insert(name, example.into());
    }
    let response = |content| {
        ResponseBuilder::new()
            .content(MEDIA_TYPE, content)
            .build()
            .into()
    };
    contents
        .into_iter()
        .map(|(status, content)| (status.to_string(), response(content)))
        .collect()
}

/// Declares a route's own error codes: `problems!(JoinErrors: NotFound, TableFull)`, then
/// `responses((status = 200, ..), JoinErrors)`. The document adds those that follow from a route's
/// shape: a bad request, a missing token, a rate limit, an outage.
macro_rules! problems {
    ($visibility:vis $name:ident: $($code:ident),+ $(,)?) => {
        $visibility struct $name;

        impl utoipa::IntoResponses for $name {
            fn responses() -> std::collections::BTreeMap<
                String,
                utoipa::openapi::RefOr<utoipa::openapi::Response>,
            > {
                $crate::http::problem::responses(&[$($crate::error::Code::$code),+])
            }
        }
    };
}
pub(crate) use problems;
