//! The time of day, by the database's clock. Instances' own clocks may disagree, and games that
//! pass between them would then be timed wrongly.

use std::{
    sync::{LazyLock, Mutex, RwLock},
    time::Instant,
};

use chrono::{DateTime, TimeDelta, Utc};
use uuid::{ContextV7, Timestamp, Uuid};

/// A smaller correction is ordinary drift, and is not logged.
const NOTABLE_CORRECTION: TimeDelta = TimeDelta::seconds(1);

/// The time of day at one instant. It runs on from there, whatever is done to the system's clock.
#[derive(Clone, Copy)]
struct Reading {
    time: DateTime<Utc>,
    taken: Instant,
}

#[expect(clippy::disallowed_methods, reason = "until the database has answered")]
static READING: LazyLock<RwLock<Reading>> = LazyLock::new(|| {
    RwLock::new(Reading {
        time: Utc::now(),
        taken: Instant::now(),
    })
});

pub fn now() -> DateTime<Utc> {
    let reading = READING.read().expect("no holder panics");
    reading.time + reading.taken.elapsed()
}

/// Follows the database, whose clock showed `shown` at some moment since `asked`.
pub fn follow(shown: DateTime<Utc>, asked: Instant) {
    let mut reading = READING.write().expect("no holder panics");
    let taken = Instant::now();
    let believed = reading.time + (taken - reading.taken);
    // Only as far as the answer proves us wrong, so that a slow answer adds no error.
    let time = believed.clamp(shown, shown + (taken - asked));
    *reading = Reading { time, taken };
    drop(reading);
    if (believed - time).abs() > NOTABLE_CORRECTION {
        let ahead_ms = (believed - time).num_milliseconds();
        tracing::warn!(
            ahead_ms,
            "this instance's clock differs from the database's, which it now follows"
        );
    }
}

/// The lowest id that can be made at or after `time`.
pub fn first_id_at(time: DateTime<Utc>) -> Uuid {
    let milliseconds = time.timestamp_micros().max(0).unsigned_abs().div_ceil(1000);
    Uuid::from_u128(u128::from(milliseconds) << 80)
}

/// An id that sorts after those that this instance made before it.
pub fn next_id() -> Uuid {
    static ORDER: Mutex<ContextV7> = Mutex::new(ContextV7::new());
    let now = now();
    Uuid::new_v7(Timestamp::from_unix(
        &ORDER,
        now.timestamp() as u64,
        now.timestamp_subsec_nanos(),
    ))
}
