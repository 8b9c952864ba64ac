//! Bounds the requests being worked on: in number, in time, and for each caller. A request that is
//! only waiting, for its client, another player or its turn, is parked and does not count.

mod computations;
mod futile;
mod lines;
mod long_reads;

use std::{
    pin::pin,
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use futures_util::future::poll_immediate;
use tokio::time::{Instant, timeout, timeout_at};

pub use self::{
    computations::Computations,
    futile::FutileTries,
    lines::{Line, Lines, Ticket, as_move, is_saturated},
    long_reads::{LongReads, Reader},
};
use crate::{
    db::DEADLINE,
    error::{Error, Result},
};

static OPEN: AtomicU32 = AtomicU32::new(0);
static IN_FLIGHT: AtomicU32 = AtomicU32::new(0);

tokio::task_local! {
    static CURRENT: Arc<Work>;
}

/// Adds one to a counter for as long as it lives.
pub struct Counted(&'static AtomicU32);

impl Counted {
    fn by(counter: &'static AtomicU32) -> Self {
        counter.fetch_add(1, Relaxed);
        Self(counter)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

struct Work {
    max_in_flight: u32,
    callers_line: Option<Line>,
    progress: Mutex<Progress>,
    _open: Counted,
}

#[derive(Default)]
struct Progress {
    deadline: Option<Instant>,
    in_flight: Option<(Counted, Option<Ticket>)>,
}

impl Work {
    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().expect("no holder panics")
    }

    /// The deadline runs while the request is in its caller's line, so an outage is reported in time.
    async fn resume(&self) {
        self.progress()
            .deadline
            .get_or_insert(Instant::now() + DEADLINE);
        let turn = match &self.callers_line {
            Some(line) => Some(line.turn().await),
            None => None,
        };
        self.progress().in_flight = Some((Counted::by(&IN_FLIGHT), turn));
    }

    fn check_capacity(&self) -> Result<()> {
        if in_flight() > self.max_in_flight {
            metrics::counter!("cardroom_requests_shed_total").increment(1);
            return Err(Error::unavailable("the server is overloaded; try again"));
        }
        Ok(())
    }
}

/// The requests that have no answer yet.
pub fn open() -> u32 {
    OPEN.load(Relaxed)
}

pub fn waiting() -> u32 {
    open().saturating_sub(in_flight())
}

pub fn in_flight() -> u32 {
    IN_FLIGHT.load(Relaxed)
}

/// Runs a request's handler in its caller's turn, unless too many are running, and gives up on it
/// at the deadline.
pub async fn bounded<T>(
    max_in_flight: u32,
    callers_line: Option<Line>,
    handler: impl Future<Output = Result<T>>,
) -> Result<T> {
    let work = Arc::new(Work {
        max_in_flight,
        callers_line,
        progress: Mutex::default(),
        _open: Counted::by(&OPEN),
    });
    let admitted = async {
        work.resume().await;
        work.check_capacity()?;
        handler.await
    };
    let mut admitted = pin!(CURRENT.scope(work.clone(), admitted));
    let mut look_again = Instant::now() + DEADLINE;
    loop {
        if let Ok(outcome) = timeout_at(look_again, &mut admitted).await {
            return outcome;
        }
        let now = Instant::now();
        look_again = work.progress().deadline.unwrap_or(now + DEADLINE);
        if look_again <= now {
            return Err(overdue());
        }
    }
}

/// Gives work that runs outside any request the deadline that a request has.
pub async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(DEADLINE, work).await.map_err(|_| overdue())?
}

fn overdue() -> Error {
    metrics::counter!("cardroom_requests_overdue_total").increment(1);
    Error::unavailable("the request took too long; try again")
}

/// Waits without counting as work. The wait needs its own limit; the deadline restarts after it.
pub async fn parked<T>(wait: impl Future<Output = T>) -> T {
    step_aside(wait, |progress| *progress = Progress::default()).await
}

/// Waits for a turn without counting as work. The deadline runs on.
pub async fn queued_in(line: &Line) -> Ticket {
    queued(line.turn()).await
}

/// The same for any wait that other requests end.
pub async fn queued<T>(wait: impl Future<Output = T>) -> T {
    step_aside(wait, |progress| progress.in_flight = None).await
}

async fn step_aside<T>(wait: impl Future<Output = T>, give_up: fn(&mut Progress)) -> T {
    let mut wait = pin!(wait);
    if let Some(output) = poll_immediate(&mut wait).await {
        return output;
    }
    let Ok(work) = CURRENT.try_with(Arc::clone) else {
        return wait.await;
    };
    give_up(&mut work.progress());
    let output = wait.await;
    work.resume().await;
    output
}

/// Sheds a request that was admitted, but parked before its work began.
pub fn check_capacity() -> Result<()> {
    CURRENT
        .try_with(|work| work.check_capacity())
        .unwrap_or(Ok(()))
}
