//! The one error type. Every layer refuses with it, and `http` maps its code to a status.

use std::{borrow::Cow, time::Duration};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The stable name of a refusal. Clients switch on it, so a code is never renamed or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ErrorCode)]
pub enum Code {
    InvalidRequest,
    Unauthorized,
    InvalidCredentials,
    NotSeated,
    NotHost,
    Banned,
    NotEligible,
    NameLocked,
    ScopeMissing,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    VersionConflict,
    NotYourTurn,
    WrongPhase,
    SessionOver,
    SessionNotFinished,
    TableFull,
    LogFull,
    UsernameTaken,
    AlreadyRegistered,
    NotRegistered,
    IdentityTaken,
    GrantNotDue,
    WrongAccount,
    DailyLimitReached,
    TournamentNotOpen,
    NotEntered,
    NoGamesLeft,
    AlreadyLinked,
    LastWayIn,
    NameTaken,
    LimitReached,
    ChipsInPlay,
    CursorExpired,
    SessionDeleted,
    BodyTooLarge,
    CardsNotInHand,
    NotAPlay,
    DoesNotBeat,
    MustLead,
    InvalidBid,
    InvalidBet,
    InsufficientChips,
    InvalidFlip,
    NameNotAllowed,
    IdempotencyKeyReused,
    RateLimited,
    TooManySessions,
    Internal,
    Unavailable,
}

impl Code {
    /// An error whose `detail` names the cause. The caller reads it, so it holds no secret.
    pub fn because(self, detail: impl Into<Cow<'static, str>>) -> Error {
        Error {
            code: self,
            detail: detail.into(),
            retry_after: None,
            session_id: None,
            ban: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Error {
    pub code: Code,
    pub detail: Cow<'static, str>,
    /// Set where the refusal passes with time.
    pub retry_after: Option<Duration>,
    /// The table that had no seat for the caller, who may still watch it.
    pub session_id: Option<Uuid>,
    pub ban: Option<Box<Ban>>,
}

/// What a banned player is told.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Ban {
    /// The operator's words to the player. Show them as text.
    pub message: Option<String>,
    /// Absent for a ban with no end.
    #[schema(format = DateTime)]
    pub ends_at: Option<String>,
}

impl From<Ban> for Error {
    fn from(ban: Ban) -> Self {
        let until = ban.ends_at.iter().map(|time| format!(" until {time}"));
        let why = ban.message.iter().map(|message| format!(": {message}"));
        let detail = format!(
            "this player is banned{}",
            until.chain(why).collect::<String>()
        );
        Self {
            ban: Some(Box::new(ban)),
            ..Code::Banned.because(detail)
        }
    }
}

impl Error {
    pub fn retry_after(mut self, wait: Duration) -> Self {
        self.retry_after = Some(wait);
        self
    }

    /// A passing outage or overload.
    pub fn unavailable(detail: &'static str) -> Self {
        Code::Unavailable
            .because(detail)
            .retry_after(Duration::from_secs(1))
    }

    /// A fault of ours. The cause goes to the log and never to the caller.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "internal error");
        Code::Internal.because("the server failed; its log has the cause under this request's id")
    }
}

/// Returns early with a refusal: `refuse!(InvalidBid, "a bid is 1, 2 or 3, not {points}")`.
macro_rules! refuse {
    ($code:ident, $($detail:tt)+) => {
        return Err($crate::error::Code::$code.because(format!($($detail)+)))
    };
}
pub(crate) use refuse;
