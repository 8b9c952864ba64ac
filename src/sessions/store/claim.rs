//! What a commit needs of each player that it touches. `check_claims` looks at these before
//! anything is written, so that a refusal fails no other request in the batch.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use uuid::Uuid;

use crate::{policy::DayCount, short_code::ShortCode};

pub const MAX_OPEN_SESSIONS: i32 = 20;

/// Every claim needs the player's wallet lock. The other fields ask for more.
#[skip_serializing_none]
#[derive(Serialize)]
pub struct Claim {
    pub session_id: Uuid,
    pub player_id: Uuid,
    /// The least balance that covers the commit's movements, in their order.
    pub chips: i64,
    pub takes_seat: bool,
    /// An idempotency key that must be unused, in both its spellings.
    pub key_hashes: Option<[Uuid; 2]>,
    /// A session whose follow-up must still be `replaces`, or else none.
    pub follows: Option<Uuid>,
    pub replaces: Option<Uuid>,
    /// A code that no session may have yet.
    pub invite_code: Option<ShortCode>,
    /// A count that must still be under its limit.
    pub count: Option<DayCount>,
    /// A tournament, and the number that the player's next game there must still have.
    pub tournament_game: Option<(Uuid, u32)>,
}

impl Claim {
    /// Opening a table takes a seat too, so this covers all that is claimed with that.
    pub fn is_for_a_seat(&self) -> bool {
        self.takes_seat || self.key_hashes.is_some() || self.follows.is_some()
    }

    /// The player, session or code that it may use something up of. Claims are checked one by one, so
    /// no two commits in a batch may share one of these.
    pub fn draws_on(&self) -> impl Iterator<Item = Uuid> {
        let asks_player = self.chips > 0 || self.is_for_a_seat();
        asks_player
            .then_some(self.player_id)
            .into_iter()
            .chain(self.follows)
            .chain(self.invite_code.as_ref().map(ShortCode::as_id))
    }
}

/// Why a claim does not hold.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unmet {
    /// Someone else holds the wallet's lock.
    Locked,
    /// Another commit came first. The next attempt sees it, and refuses if it must.
    Outdated,
    KeyUsed,
    TooManySessions,
}
