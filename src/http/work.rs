//! Bounds the requests being worked on, in number and in time. A request that is only waiting for
//! its client or for another player is parked, and counts towards neither.

use std::{
    cell::Cell,
    pin::pin,
    rc::Rc,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use tokio::time::{Instant, timeout_at};

use crate::{
    db,
    error::{Error, Result},
};

static OPEN: AtomicU32 = AtomicU32::new(0);
static IN_FLIGHT: AtomicU32 = AtomicU32::new(0);

tokio::task_local! {
    static CURRENT: Rc<Work>;
}

struct Work {
    max_in_flight: u32,
    /// `None` while parked.
    deadline: Cell<Option<Instant>>,
}

impl Work {
    fn begin(max_in_flight: u32) -> Self {
        OPEN.fetch_add(1, Relaxed);
        let work = Self {
            max_in_flight,
            deadline: Cell::new(None),
        };
        work.resume();
        work
    }

    fn resume(&self) {
        if self
            .deadline
            .replace(Some(Instant::now() + db::DEADLINE))
            .is_none()
        {
            IN_FLIGHT.fetch_add(1, Relaxed);
        }
    }

    fn park(&self) {
        if self.deadline.take().is_some() {
            IN_FLIGHT.fetch_sub(1, Relaxed);
        }
    }

    fn check_capacity(&self) -> Result<()> {
        if in_flight() > self.max_in_flight {
            metrics::counter!("cardroom_requests_shed_total").increment(1);
            return Err(Error::unavailable("the server is overloaded; try again"));
        }
        Ok(())
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        self.park();
        OPEN.fetch_sub(1, Relaxed);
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

/// Runs a request's handler, unless too many are running, and gives up on it at the deadline.
pub async fn bounded<T>(max_in_flight: u32, handler: impl Future<Output = T>) -> Result<T> {
    let work = Rc::new(Work::begin(max_in_flight));
    work.check_capacity()?;
    let mut handler = pin!(CURRENT.scope(Rc::clone(&work), handler));
    loop {
        let look_again = work
            .deadline
            .get()
            .unwrap_or_else(|| Instant::now() + db::DEADLINE);
        if let Ok(output) = timeout_at(look_again, &mut handler).await {
            return Ok(output);
        }
        if work
            .deadline
            .get()
            .is_some_and(|deadline| deadline <= Instant::now())
        {
            return Err(db::timed_out().into());
        }
    }
}

/// Waits without counting as work. The wait needs its own limit; the deadline restarts after it.
pub async fn parked<T>(wait: impl Future<Output = T>) -> T {
    struct Resume;
    impl Drop for Resume {
        fn drop(&mut self) {
            let _ = CURRENT.try_with(|work| work.resume());
        }
    }

    let _ = CURRENT.try_with(|work| work.park());
    let _resume = Resume;
    wait.await
}

/// Sheds a request that was admitted, but parked before its work began.
pub fn check_capacity() -> Result<()> {
    CURRENT
        .try_with(|work| work.check_capacity())
        .unwrap_or(Ok(()))
}
