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
        use sqlx::Error::{Io, PoolClosed, PoolTimedOut, Protocol, Tls};
        let state = error.as_database_error().and_then(|error| error.code());
        match (&error, state.as_deref().unwrap_or_default().as_bytes()) {
            (Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed, _)
            // The connection failed, resources ran out, the server is stopping, or it is a standby.
            | (_, [b'0', b'8', ..] | [b'5', b'3' | b'7' | b'8', ..] | b"25006" | b"25P03") => {
                note_outage(&error);
                Error::unavailable("the database is away; try again")
            }
            // A deadlock, a serialisation failure or a lock timeout.
            (_, [b'4', b'0', ..] | b"55P03") => {
                tracing::warn!(%error, "a statement lost a conflict");
                Error::unavailable("the database is busy; try again")
            }
            (_, b"22021" | b"22P05") => {
                Code::InvalidRequest.because("text may not hold the NUL character")
            }
            _ => Error::internal(error),
        }
    }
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
