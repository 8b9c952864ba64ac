//! Work that takes a core for a good part of a second, such as a review. It has one thread for every
//! two cores, at a low priority, and is charged to whoever asks for it.

use std::{num::NonZero, sync::Arc, thread, time::Duration};

use tokio::{
    sync::{Semaphore, oneshot},
    time::timeout,
};

use super::{Lines, Reader, parked};
use crate::error::{Code, Error, Result};

/// The longest wait behind the asker's own work.
const OWN_PATIENCE: Duration = Duration::from_secs(2);
/// The longest wait behind everyone's, and then for the work itself.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Computations {
    askers: Lines,
    threads: Arc<Semaphore>,
}

impl Default for Computations {
    fn default() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            askers: Lines::new(1),
            threads: Arc::new(Semaphore::new(cores.div_ceil(2))),
        }
    }
}

impl Computations {
    /// Once begun, `job` runs to its end even if the request is dropped.
    pub async fn run<T: Send + 'static>(
        &self,
        asker: Reader,
        job: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let line = self.askers.of(asker);
        let busy = |_| Error::unavailable("too many reviews are being worked out; try again");
        parked(async {
            let turn = timeout(OWN_PATIENCE, line.turn()).await.map_err(|_| {
                Code::RateLimited
                    .because("too many reviews: ask for one at a time")
                    .retry_after(line.rest_due())
            })?;
            let thread = timeout(PATIENCE, self.threads.clone().acquire_owned())
                .await
                .map_err(busy)?;
            let (held, (answer, answered)) = ((turn.charged(), thread), oneshot::channel());
            let work = move || {
                #[cfg(target_os = "linux")]
                make_way();
                let outcome = job();
                drop(held);
                let _ = answer.send(outcome);
            };
            thread::Builder::new()
                .name("computation".into())
                .spawn(work)
                .map_err(Error::internal)?;
            timeout(PATIENCE, answered)
                .await
                .map_err(busy)?
                .map_err(Error::internal)?
        })
        .await
    }
}

/// About `nice 10`. Unlike the bots' thinkers it has nothing to fall back on, so it must not starve.
#[cfg(target_os = "linux")]
fn make_way() {
    use thread_priority::{
        NormalThreadSchedulePolicy::Batch, ThreadExt, ThreadPriority, ThreadSchedulePolicy,
    };
    const OF_99: u8 = 23;
    let priority = OF_99
        .try_into()
        .map_or(ThreadPriority::Min, ThreadPriority::Crossplatform);
    let _ =
        thread::current().set_priority_and_policy(ThreadSchedulePolicy::Normal(Batch), priority);
}
