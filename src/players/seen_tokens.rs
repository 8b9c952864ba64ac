//! The tokens that this instance has lately issued or found good. It grants nothing: it only tells
//! which requests may have a made-up token, before the database is asked.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::TokenHash;

const SLOTS: usize = 1 << 18;

/// A token may push another out, which is then unseen until its next request has been admitted.
static FINGERPRINTS: [AtomicU32; SLOTS] = [const { AtomicU32::new(0) }; SLOTS];

impl TokenHash {
    pub fn was_seen_good(self) -> bool {
        let (slot, fingerprint) = self.place();
        slot.load(Relaxed) == fingerprint
    }

    pub(super) fn note_good(self) {
        let (slot, fingerprint) = self.place();
        slot.store(fingerprint, Relaxed);
    }

    fn place(self) -> (&'static AtomicU32, u32) {
        let word = |index: usize| u32::from_le_bytes(self.0.as_chunks().0[index]);
        (&FINGERPRINTS[word(0) as usize % SLOTS], word(1) | 1)
    }
}
