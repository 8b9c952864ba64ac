//! Lines in which work waits behind other work of the same caller, or the same table, and so
//! behind nobody else's.
//!
//! Work that is not play can also be charged to its line. The line then rests for a multiple of
//! the time that the work took. The multiple grows with the moves under way, so a line never
//! rests on an idle instance, and gets a fortieth of the time on a saturated one.

use std::{
    collections::HashMap,
    hash::{BuildHasher, Hash, RandomState},
    num::NonZero,
    sync::{
        Arc, LazyLock, Mutex, MutexGuard,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::FutureExt;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, sleep},
};

use super::Counted;

/// The multiple for each move under way on each core.
const REST_PER_MOVE: u32 = 8;
const MAX_REST_MULTIPLE: u32 = 40;
/// A line may owe this much rest before it has to take any, so a screenful of reads never waits.
const CREDIT: Duration = Duration::from_secs(2);
/// Work may have been slow through no fault of its caller's.
const MAX_OWED: Duration = Duration::from_secs(12);
const MIN_LINES_TO_SWEEP: usize = 1024;

static MOVES: AtomicU32 = AtomicU32::new(0);
static CORES: LazyLock<u32> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get) as u32);

/// Runs a step of a change to a session. Charged work makes way for those.
/// An `async fn` would hold the step twice, and a move's future is copied several times.
pub fn as_move<T>(step: impl Future<Output = T>) -> impl Future<Output = T> {
    let under_way = Counted::by(&MOVES);
    step.inspect(|_| drop(under_way))
}

/// Whether so many moves are under way that other work gets its least share.
pub fn is_saturated() -> bool {
    rest_multiple(MOVES.load(Relaxed)) == MAX_REST_MULTIPLE
}

fn rest_multiple(moves_under_way: u32) -> u32 {
    (REST_PER_MOVE * moves_under_way / *CORES).min(MAX_REST_MULTIPLE)
}

/// A line for each key, kept while it is in use.
pub struct Lines {
    width: u32,
    hasher: RandomState,
    lines: Mutex<HashMap<u64, Line>>,
}

impl Lines {
    /// Each line lets `width` through at once.
    pub fn new(width: u32) -> Self {
        Self {
            width,
            hasher: RandomState::new(),
            lines: Mutex::new(HashMap::with_capacity(MIN_LINES_TO_SWEEP)),
        }
    }

    pub fn of(&self, key: impl Hash) -> Line {
        let key = self.hasher.hash_one(key);
        let mut lines = self.lines.lock().expect("no holder panics");
        if lines.len() == lines.capacity() {
            lines.retain(|_, line| Arc::strong_count(&line.0) > 1 || !line.owed().is_zero());
            let kept = lines.len();
            lines.reserve(kept.max(MIN_LINES_TO_SWEEP));
        }
        lines
            .entry(key)
            .or_insert_with(|| Line::new(self.width))
            .clone()
    }
}

#[derive(Clone)]
pub struct Line(Arc<Shared>);

struct Shared {
    width: u32,
    turns: Arc<Semaphore>,
    rested_at: Mutex<Instant>,
}

impl Line {
    fn new(width: u32) -> Self {
        Self(Arc::new(Shared {
            width,
            turns: Arc::new(Semaphore::new(width as usize)),
            rested_at: Mutex::new(Instant::now()),
        }))
    }

    /// First come, first served, and once the line has taken the rest that it must.
    pub async fn turn(&self) -> Ticket {
        let permit = self.0.turns.clone().acquire_owned().await;
        let turn = Ticket {
            line: self.clone(),
            charged_since: None,
            _permit: permit.expect("a line is never closed"),
        };
        let rest = self.rest_due();
        if !rest.is_zero() {
            sleep(rest).await;
        }
        turn
    }

    pub fn is_full(&self) -> bool {
        self.0.turns.available_permits() == 0
    }

    /// How long until the line lets more through.
    pub fn rest_due(&self) -> Duration {
        self.owed().saturating_sub(CREDIT)
    }

    pub(super) fn owed(&self) -> Duration {
        self.rested_at().saturating_duration_since(Instant::now())
    }

    fn rested_at(&self) -> MutexGuard<'_, Instant> {
        self.0.rested_at.lock().expect("no holder panics")
    }

    fn charge(&self, took: Duration, moves_under_way: u32) {
        self.owe(took * rest_multiple(moves_under_way) / self.0.width);
    }

    pub(super) fn owe(&self, rest: Duration) {
        let (now, mut rested_at) = (Instant::now(), self.rested_at());
        *rested_at = (now.max(*rested_at) + rest).min(now + MAX_OWED);
    }
}

/// A place at the front of a line, until it is dropped.
pub struct Ticket {
    line: Line,
    charged_since: Option<Instant>,
    _permit: OwnedSemaphorePermit,
}

impl Ticket {
    /// Charges the line for the time from now until the turn ends.
    pub fn charged(mut self) -> Self {
        self.charged_since = Some(Instant::now());
        self
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if let Some(since) = self.charged_since {
            self.line.charge(since.elapsed(), MOVES.load(Relaxed));
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    const SATURATED: u32 = 100_000;

    #[tokio::test]
    async fn a_full_line_holds_up_only_its_own_key_however_many_others_pass() {
        let lines = Lines::new(1);
        let held = lines.of("ann").turn().await;
        for other in 0..100_000 {
            assert!(lines.of(other).turn().now_or_never().is_some());
            tokio::task::yield_now().await;
        }
        assert!(lines.lines.lock().unwrap().len() < 10_000);
        assert!(lines.of("ann").is_full());
        drop(held);
        assert!(!lines.of("ann").is_full());
    }

    #[test]
    fn a_line_rests_only_for_long_work_done_while_others_play() {
        let rest_after = |took_ms, moves| {
            let line = Line::new(1);
            line.charge(Duration::from_millis(took_ms), moves);
            line.rest_due()
        };
        assert_eq!(rest_after(3_000, 0), Duration::ZERO);
        assert_eq!(rest_after(40, SATURATED), Duration::ZERO);
        assert!(!rest_after(250, SATURATED).is_zero());
        assert!(rest_after(60_000, SATURATED) <= MAX_OWED);
    }
}
