//! What a commit writes beyond a session's own rows, in the form that `apply_claimed` takes.

use std::collections::BTreeSet;

use chrono_tz::Tz;
use serde::Serialize;
use serde_with::skip_serializing_none;
use uuid::Uuid;

use super::claim::Claim;
use crate::{
    catalog::GameKind,
    engine::{ChipMove, Effect, Progress, Status, Time},
    leaderboards::{Played, ResultRow},
    policy::DayCount,
    request_keys::RequestKey,
    sessions::stored::{StoredSession, revision},
    short_code::ShortCode,
    wallet::{Movement, Reason},
};

#[derive(Default, Serialize)]
pub struct Effects {
    /// Those whom it touches. Each has a claim.
    #[serde(skip)]
    players: BTreeSet<Uuid>,
    /// These two are the busiest, and go as typed rows. The rest goes as JSON.
    #[serde(skip)]
    pub movements: Vec<Movement>,
    #[serde(skip)]
    pub outcomes: Vec<ResultRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    seats: Vec<SeatChange>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    keys: Vec<SessionKey>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rematches: Vec<Rematch>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    counts: Vec<DayCount>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tournament_games: Vec<TournamentGame>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    endings: Vec<EndingWanted>,
}

#[derive(Clone, Serialize)]
struct EndingWanted {
    session_id: Uuid,
}

/// An entrant's game that opens or ends. One that scores has a `key`, as a board's entry does.
#[skip_serializing_none]
#[derive(Clone, Serialize)]
pub struct TournamentGame {
    session_id: Uuid,
    player_id: Uuid,
    tournament_id: Uuid,
    number: u32,
    at: Time,
    opens: bool,
    key: Option<i64>,
    score: Option<u32>,
}

#[derive(Clone, Serialize)]
pub struct SeatChange {
    pub session_id: Uuid,
    pub player_id: Uuid,
    /// Whether the player can still play there. `None` frees the seat.
    pub open: Option<bool>,
    #[serde(flatten)]
    pub filing: Option<Filing>,
}

/// Where history's filters look for a seat, once its session has ended.
#[derive(Clone, Copy, Serialize)]
pub struct Filing {
    pub game: GameKind,
    pub ended_as: Status,
}

/// The idempotency key of a request for a seat. A repeat is shown the events after `version`.
#[derive(Clone, Serialize)]
pub struct SessionKey {
    pub session_id: Uuid,
    pub player_id: Uuid,
    #[serde(flatten)]
    pub key: RequestKey,
    pub version: u32,
}

#[derive(Clone, Serialize)]
struct Rematch {
    session_id: Uuid,
    follows: Uuid,
    /// The invite code of a room, whose next hand this is.
    takes_code: Option<ShortCode>,
    #[serde(skip)]
    replaces: Option<Uuid>,
    #[serde(skip)]
    followed_revision: u32,
}

impl Effects {
    /// Adds what the rules asked for.
    pub fn add(
        &mut self,
        effect: Effect,
        session_id: Uuid,
        game: GameKind,
        at: Time,
        timezone: Tz,
    ) {
        let at = at.utc();
        match effect {
            Effect::Chips { player_id, chips } => {
                let (reason, amount, in_play) = match chips {
                    ChipMove::BuyIn(chips) => (Reason::BuyIn, -chips, chips),
                    ChipMove::Bet(chips) => (Reason::Bet, -chips, chips),
                    ChipMove::Refund(chips) => (Reason::Refund, chips, -chips),
                    ChipMove::Payout { escrow, net } => (Reason::Payout, escrow + net, -escrow),
                    ChipMove::Fee(chips) => (Reason::Fee, -chips, 0),
                };
                let session_id = Some(session_id);
                self.players.insert(player_id);
                self.movements.push(Movement {
                    player_id,
                    amount,
                    in_play,
                    reason,
                    session_id,
                    at,
                });
            }
            Effect::Outcome {
                player_id,
                round,
                ranked,
                outcome,
                sources,
            } => {
                let played = Played {
                    session_id,
                    game,
                    ranked,
                    round,
                    player_id,
                    at,
                };
                self.players.insert(player_id);
                let row = ResultRow::new(played, outcome, timezone);
                self.outcomes.push(row.with_sources(sources));
            }
            Effect::Tournament {
                player_id,
                terms,
                progress,
            } => {
                let (key, score) = match progress {
                    Progress::Opened | Progress::Forfeited => (None, None),
                    Progress::ChipsLeft(chips) => (Some(-chips), None),
                    Progress::Attempted(attempt) => (Some(attempt.key()), Some(attempt.score)),
                };
                self.players.insert(player_id);
                self.tournament_games.push(TournamentGame {
                    session_id,
                    player_id,
                    tournament_id: terms.id,
                    number: terms.number,
                    at: at.into(),
                    opens: progress == Progress::Opened,
                    key,
                    score,
                });
            }
        }
    }

    pub fn change_seat(&mut self, change: SeatChange) {
        self.players.insert(change.player_id);
        self.seats.push(change);
    }

    pub fn keep_key(&mut self, key: SessionKey) {
        self.players.insert(key.player_id);
        self.keys.push(key);
    }

    pub fn count(&mut self, count: DayCount) {
        self.players.insert(count.player_id);
        self.counts.push(count);
    }

    /// Makes `session_id` the follow-up of `earlier`, in place of any that it has.
    pub fn link_rematch(&mut self, session_id: Uuid, earlier: &StoredSession) {
        self.rematches.push(Rematch {
            session_id,
            follows: earlier.id,
            takes_code: earlier
                .invite_code
                .clone()
                .filter(|_| earlier.awaits_next_hand()),
            replaces: earlier.rematch_id,
            followed_revision: revision(earlier.table.version(), true),
        });
    }

    /// Asks for the session's results in the receipt.
    pub fn report_ending(&mut self, session_id: Uuid) {
        self.endings.push(EndingWanted { session_id });
    }

    /// The least balance that covers a player's movements, in their order.
    pub fn chips_needed(&self, player_id: Uuid) -> i64 {
        let theirs = self
            .movements
            .iter()
            .filter(|movement| movement.player_id == player_id);
        theirs.rfold(0, |needed_after, movement| {
            (needed_after - movement.amount).max(0)
        })
    }

    pub(super) fn claims(&self, session_id: Uuid, invite_code: Option<&ShortCode>) -> Vec<Claim> {
        // A room's players keep their seats from hand to hand, whatever else they have opened.
        let keeps_seats = self
            .rematches
            .iter()
            .any(|rematch| rematch.takes_code.is_some());
        let claim = |&player_id: &Uuid| Claim {
            session_id,
            player_id,
            chips: self.chips_needed(player_id),
            takes_seat: !keeps_seats
                && (self.seats.iter())
                    .any(|seat| seat.player_id == player_id && seat.open == Some(true)),
            key_hashes: (self.keys.iter())
                .find_map(|kept| (kept.player_id == player_id).then(|| kept.key.hashes())),
            follows: self.rematches.first().map(|rematch| rematch.follows),
            replaces: self.rematches.first().and_then(|rematch| rematch.replaces),
            invite_code: invite_code.cloned(),
            count: self
                .counts
                .iter()
                .find(|count| count.player_id == player_id)
                .cloned(),
            tournament_game: (self.tournament_games.iter())
                .find_map(|game| game.opens.then_some((game.tournament_id, game.number))),
        };
        self.players.iter().map(claim).collect()
    }

    /// The sessions that gain a rematch, with their new revisions.
    pub(super) fn rematched(&self) -> impl Iterator<Item = (Uuid, u32)> + Clone {
        self.rematches
            .iter()
            .map(|rematch| (rematch.follows, rematch.followed_revision))
    }

    pub fn is_empty(&self) -> bool {
        self.players.is_empty()
    }

    /// The part of a batch's effects that goes as JSON, if it has any effects.
    pub(super) fn merge<'a>(batch: impl Iterator<Item = &'a Self>) -> Option<Self> {
        let mut all = Self::default();
        for one in batch {
            all.players.extend(&one.players);
            all.seats.extend_from_slice(&one.seats);
            all.keys.extend_from_slice(&one.keys);
            all.rematches.extend_from_slice(&one.rematches);
            all.counts.extend_from_slice(&one.counts);
            all.endings.extend_from_slice(&one.endings);
            all.tournament_games
                .extend_from_slice(&one.tournament_games);
        }
        (!all.is_empty()).then_some(all)
    }
}
