//! What a failed or unanswered statement means for the caller and for the pool.

use std::{
    io,
    sync::Mutex,
    time::{Duration, Instant},
};

use sqlx::{Connection, PgConnection};
use tokio::time::timeout;

use crate::error::{Code, Error};

/// The longest that a request waits for the database, so that its 503 comes within five seconds.
pub const DEADLINE: Duration = Duration::from_secs(4);
const PROBE_TIMEOUT: Duration = Duration::from_millis(500);
/// How long after a sign of an outage every connection is probed.
const SUSPICION: Duration = Duration::from_secs(10);

static LAST_OUTAGE: Mutex<Option<Instant>> = Mutex::new(None);

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        if is_outage(&error) {
            return Error::unavailable("the database is away; try again");
        }
        let state = error.as_database_error().and_then(|error| error.code());
        match state.as_deref().unwrap_or_default().as_bytes() {
            // A deadlock, a serialisation failure or a lock timeout.
            [b'4', b'0', ..] | b"55P03" => {
                tracing::warn!(%error, "a statement lost a conflict");
                Error::unavailable("the database is busy; try again")
            }
            b"22021" | b"22P05" => {
                Code::InvalidRequest.because("text may not hold the NUL character")
            }
            _ => Error::internal(error),
        }
    }
}

/// Whether the error is the database's absence and not the statement's fault. If so, it is noted.
pub(super) fn is_outage(error: &sqlx::Error) -> bool {
    use sqlx::Error::{Io, PoolClosed, PoolTimedOut, Protocol, Tls};
    let state = error.as_database_error().and_then(|error| error.code());
    let is_away = matches!(error, Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed)
        // The connection failed, resources ran out, the server is stopping, or it is a standby.
        || matches!(
            state.as_deref().unwrap_or_default().as_bytes(),
            [b'0', b'8', ..] | [b'5', b'3' | b'7' | b'8', ..] | b"25006" | b"25P03"
        );
    if is_away {
        note_outage(error);
    }
    is_away
}

pub(super) fn is_lock_timeout(error: &sqlx::Error) -> bool {
    error
        .as_database_error()
        .and_then(|error| error.code())
        .is_some_and(|state| state == "55P03")
}

pub(super) fn outage_since(moment: Instant) -> bool {
    LAST_OUTAGE
        .lock()
        .expect("no holder panics")
        .is_some_and(|at| at > moment)
}

/// The name of the constraint that refused a statement.
pub fn constraint(error: &sqlx::Error) -> Option<&str> {
    error.as_database_error()?.constraint()
}

/// Gives up on a database that has gone silent. Requests have this deadline already; statements
/// in background tasks need it, or they would wait for ever.
pub async fn within_deadline<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let mut work = std::pin::pin!(work);
    // Borrowed, so that the outage is noted before the work releases its connection.
    timeout(DEADLINE, &mut work)
        .await
        .unwrap_or_else(|_| Err(timed_out()))
}

/// Records that work missed the deadline. Call it before dropping that work.
pub fn timed_out() -> sqlx::Error {
    let error = io::Error::from(io::ErrorKind::TimedOut).into();
    note_outage(&error);
    error
}

fn note_outage(error: &sqlx::Error) {
    let mut last = LAST_OUTAGE.lock().expect("no holder panics");
    if last.is_none_or(|at| at.elapsed() > Duration::from_secs(1)) {
        tracing::warn!(%error, "the database is not answering");
        *last = Some(Instant::now());
    }
}

/// Pings a connection that is in doubt. On an error the pool closes it. sqlx's own ping has no
/// timeout, so each connection lost in silence would otherwise keep its place in the pool.
pub(super) async fn probe(connection: &mut PgConnection, in_doubt: bool) -> sqlx::Result<bool> {
    let last_outage = *LAST_OUTAGE.lock().expect("no holder panics");
    if in_doubt || last_outage.is_some_and(|at| at.elapsed() < SUSPICION) {
        let answer = timeout(PROBE_TIMEOUT, connection.ping()).await;
        answer.map_err(io::Error::from)??;
    }
    Ok(true)
}
