//! Requests that take a place in a shared commit, only to be refused or found to be repeats.

use std::{hash::Hash, time::Duration};

use super::Lines;
use crate::error::{Code, Result};

/// A caller may make this many at once, and then one in each `SPACING`.
const BURST: u32 = 50;
const SPACING: Duration = Duration::from_millis(200);

pub struct FutileTries(Lines);

impl Default for FutileTries {
    fn default() -> Self {
        Self(Lines::new(1))
    }
}

impl FutileTries {
    pub fn check(&self, caller: impl Hash) -> Result<()> {
        match self.0.of(caller).owed().checked_sub(SPACING * BURST) {
            None => Ok(()),
            Some(wait) => Err(Code::RateLimited
                .because("too many requests for a seat were refused or repeated")
                .retry_after(wait)),
        }
    }

    pub fn count(&self, caller: impl Hash) {
        self.0.of(caller).owe(SPACING);
    }
}
