//! What a failed or unanswered statement means for the caller and for the other connections.

use std::{
    io,
    sync::LazyLock,
    time::{Duration, Instant},
};

use tokio::{
    sync::{Notify, watch},
    time::timeout,
};

use crate::error::{Code, Error};

/// The longest that a request waits for the database, so that its 503 comes within five seconds.
pub const DEADLINE: Duration = Duration::from_secs(4);
const OUTAGE_LOG_SPACING: Duration = Duration::from_secs(1);

static LAST_OUTAGE: LazyLock<watch::Sender<Option<Instant>>> = LazyLock::new(Default::default);
/// Told when the pool has had no connection to give.
pub(super) static STARVED: Notify = Notify::const_new();

#[derive(Debug, thiserror::Error)]
#[error("no answer within {DEADLINE:?}")]
struct Overdue;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Failure {
    /// The connection broke, or the database takes no writes. Its address may lead elsewhere now.
    Outage,
    /// The deadline passed. That says nothing about other connections.
    Overdue,
    /// The pool had no connection to give.
    Starved,
    /// The database ran out of disk or memory.
    Exhausted,
    LockTimeout,
    /// A deadlock, a cancellation or a serialisation failure, as when Citus has just moved a shard.
    Conflict,
    NulInText,
    /// Anything else that the database refused. The statement rolled back.
    Refused,
    /// The driver could not send the statement or read its answer.
    Driver,
}

impl Failure {
    pub fn of(error: &sqlx::Error) -> Self {
        use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls};
        match error {
            Io(error) if error.get_ref().is_some_and(|cause| cause.is::<Overdue>()) => {
                Self::Overdue
            }
            Io(_) | Tls(_) | Protocol(_) | PoolClosed => Self::Outage,
            PoolTimedOut => Self::Starved,
            Database(error) => match error.code().unwrap_or_default().as_bytes() {
                [b'4', b'0', ..] | b"57014" => Self::Conflict,
                // The connection failed, the server is stopping or broken, or it is read-only.
                [b'0', b'8', ..] | [b'5', b'7' | b'8', ..] | b"25006" | b"25P03" => Self::Outage,
                [b'5', b'3', ..] => Self::Exhausted,
                b"55P03" => Self::LockTimeout,
                b"22021" | b"22P05" => Self::NulInText,
                _ => Self::Refused,
            },
            _ => Self::Driver,
        }
    }

    /// Whether the connection can take another statement.
    pub fn spares_connection(self) -> bool {
        !matches!(self, Self::Outage | Self::Overdue | Self::Driver)
    }

    /// Whether other work in the database was in the way. The statement rolled back, and may be run again.
    pub fn is_anothers_doing(self) -> bool {
        matches!(self, Self::LockTimeout | Self::Conflict)
    }

    /// Whether one request of a shared statement may have caused it.
    pub fn may_be_one_requests(self) -> bool {
        self.is_anothers_doing() || matches!(self, Self::NulInText | Self::Refused)
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        report(&error);
        match Failure::of(&error) {
            Failure::Outage => Error::unavailable("the database is away; try again"),
            Failure::Starved => {
                Error::unavailable("there is no free connection to the database; try again")
            }
            Failure::Exhausted => {
                tracing::error!(%error, "the database is out of disk or memory");
                Error::unavailable("the database is out of disk or memory; try again")
            }
            Failure::Overdue | Failure::LockTimeout | Failure::Conflict => {
                tracing::warn!(%error, "a statement was given up");
                Error::unavailable("the database is busy; try again")
            }
            Failure::NulInText => {
                Code::InvalidRequest.because("text may not hold the NUL character")
            }
            Failure::Refused | Failure::Driver => Error::internal(error),
        }
    }
}

/// Gives up on a statement that has gone silent. Requests have this deadline already; statements
/// in background tasks need it, or they would wait for ever.
pub async fn within_deadline<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let overdue = |_| Err(io::Error::new(io::ErrorKind::TimedOut, Overdue).into());
    let outcome = timeout(DEADLINE, work).await.unwrap_or_else(overdue);
    outcome.inspect_err(report)
}

/// Passes on a failure that concerns more than its own statement.
fn report(error: &sqlx::Error) {
    match Failure::of(error) {
        Failure::Outage => declare_outage(error),
        Failure::Starved => STARVED.notify_one(),
        _ => {}
    }
}

/// Retires every connection that is open now, since each may lead to a server that is gone or
/// is no longer the primary.
fn declare_outage(error: &sqlx::Error) {
    let previous = LAST_OUTAGE.send_replace(Some(Instant::now()));
    if previous.is_none_or(|at| at.elapsed() > OUTAGE_LOG_SPACING) {
        tracing::warn!(%error, "the database is away; opening new connections");
    }
}

pub(super) fn outage_within(span: Duration) -> bool {
    LAST_OUTAGE.borrow().is_some_and(|at| at.elapsed() < span)
}

/// For the holder of a connection outside the pool, who must then open another.
pub async fn next_outage() {
    let _ = LAST_OUTAGE.subscribe().changed().await;
}
