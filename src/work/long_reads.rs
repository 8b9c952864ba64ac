//! Reads that cost far more than a move: a replay, a long run of events, a page of history or of
//! a board. They stay off the lanes, take a bounded share of the pool, and are charged to whoever
//! asks for them.

use std::{net::IpAddr, sync::Arc, time::Duration};

use tokio::{sync::Semaphore, time::timeout};
use tracing::Instrument;
use uuid::Uuid;

use super::{Lines, in_time, parked};
use crate::error::{Code, Error, Result};

/// The longest wait behind the reader's own reads, and then behind everyone's.
const PATIENCE: Duration = Duration::from_millis(500);
const POOL_SHARE_DIVISOR: usize = 4;

/// Who pays for a read.
#[derive(Clone, Copy, Hash)]
pub enum Reader {
    Player(Uuid),
    /// A player catching up at a table where they sit. That must not wait behind their replays.
    Seated(Uuid),
    Address(IpAddr),
    /// An admin key, or else the admin token.
    Operator(Option<Uuid>),
}

pub struct LongReads {
    readers: Lines,
    connections: Arc<Semaphore>,
}

impl LongReads {
    pub fn new(pool_size: u32) -> Self {
        Self {
            readers: Lines::new(1),
            connections: Arc::new(Semaphore::new(pool_size as usize / POOL_SHARE_DIVISOR)),
        }
    }

    /// `read` may use one connection at a time. Once begun it runs to its end, even if the request
    /// is dropped, since the database would go on with it anyway and somebody has to pay.
    pub async fn run<T: Send + 'static>(
        &self,
        reader: Reader,
        read: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        let line = self.readers.of(reader);
        let admission = async {
            let turn = timeout(PATIENCE, line.turn()).await.map_err(|_| {
                Code::RateLimited
                    .because("too many reads of replays, events, history or boards")
                    .retry_after(line.rest_due())
            })?;
            match timeout(PATIENCE, self.connections.clone().acquire_owned()).await {
                Ok(connection) => Ok((turn.charged(), connection)),
                Err(_) => Err(Error::unavailable(
                    "too many long reads are under way; try again",
                )),
            }
        };
        let start = async {
            let held = admission.await.inspect_err(|_| {
                metrics::counter!("cardroom_long_reads_refused_total").increment(1);
            })?;
            let read = async move {
                let _held = held;
                in_time(read).await
            };
            Ok::<_, Error>(tokio::spawn(read.in_current_span()))
        };
        parked(start).await?.await.map_err(Error::internal)?
    }
}
