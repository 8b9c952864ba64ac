//! A room: friends who play hand after hand, with a running score. Each of its tables starts its
//! log with the room as it then stood, so a hand replays on its own.

use std::{collections::HashSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{BotLevel, Seats, check_range, seat::is_default};
use crate::error::{Result, refuse};

/// A room that goes on ends here too.
pub const MAX_HANDS: u32 = 1_000;
const TURN_SECONDS: RangeInclusive<u32> = 5..=600;
/// Those who sit in it, have played a hand in it or have been removed from it.
const MAX_PEOPLE: usize = 30;

/// A room, as a table's log holds it.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = LoggedRoom)]
pub struct Room {
    /// The id of its first session, in which it is absent.
    pub id: Option<Uuid>,
    pub hands: Option<u32>,
    pub turn_seconds: Option<u32>,
    pub bot_level: BotLevel,
    /// Those played at earlier tables.
    pub hands_before: u32,
    pub hands_played: u32,
    pub scores: Vec<RunningScore>,
    pub removed: Vec<Uuid>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub closed: bool,
}

/// One player's, or that of the bots who have had one seat.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RunningScore {
    pub player_id: Option<Uuid>,
    #[schema(value_type = Option<i32>)]
    pub bot_seat: Option<usize>,
    pub points: i64,
    pub hands: u32,
    pub won: u32,
    /// The number of the latest hand played.
    pub last_hand: u32,
}

/// What one hand came to for one seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Points {
    pub seat: usize,
    pub points: i64,
    pub won: bool,
}

impl Room {
    pub fn new(hands: Option<u32>, turn_seconds: Option<u32>, bot_level: BotLevel) -> Result<Self> {
        check_range("hands", hands.unwrap_or(1), 1..=MAX_HANDS)?;
        let mut room = Self {
            id: None,
            hands,
            turn_seconds: None,
            bot_level,
            hands_before: 0,
            hands_played: 0,
            scores: Vec::new(),
            removed: Vec::new(),
            closed: false,
        };
        room.set_clock(turn_seconds)?;
        Ok(room)
    }

    /// As it goes on from the session `from` to a new table.
    pub fn moved_on(&self, from: Uuid) -> Self {
        Self {
            id: self.id.or(Some(from)),
            hands_before: self.hands_played,
            ..self.clone()
        }
    }

    /// A new room with the same settings, which a player opens once this one is over.
    pub fn again_for(&self, player_id: Uuid) -> Result<Self> {
        self.check_not_removed(player_id)?;
        Ok(Self {
            removed: self.removed.clone(),
            ..Self::new(self.hands, self.turn_seconds, self.bot_level)?
        })
    }

    pub fn last_hand(&self) -> u32 {
        self.hands.unwrap_or(MAX_HANDS)
    }

    pub(super) fn set_clock(&mut self, turn_seconds: Option<u32>) -> Result<()> {
        if let Some(seconds) = turn_seconds {
            check_range("turn_seconds", seconds, TURN_SECONDS)?;
            self.turn_seconds = Some(seconds);
        }
        Ok(())
    }

    pub fn people(&self) -> impl Iterator<Item = Uuid> {
        let players = self.scores.iter().filter_map(|score| score.player_id);
        let only_removed = self.removed.iter().filter(|id| !self.has_scored(**id));
        players.chain(only_removed.copied())
    }

    /// Those who have played a hand at this table, whether or not they still have a seat.
    pub fn played_here(&self) -> impl Iterator<Item = Uuid> {
        let here = self
            .scores
            .iter()
            .filter(|score| score.last_hand > self.hands_before);
        here.filter_map(|score| score.player_id)
    }

    fn has_scored(&self, player_id: Uuid) -> bool {
        self.scores
            .iter()
            .any(|score| score.player_id == Some(player_id))
    }

    fn check_not_removed(&self, player_id: Uuid) -> Result<()> {
        if self.removed.contains(&player_id) {
            refuse!(NotEligible, "the host has removed you from this room");
        }
        Ok(())
    }

    pub(super) fn check_welcome(&self, player_id: Uuid, seats: &Seats) -> Result<()> {
        self.check_not_removed(player_id)?;
        let people: HashSet<Uuid> = self.people().chain(seats.player_ids()).collect();
        if !people.contains(&player_id) && people.len() >= MAX_PEOPLE {
            refuse!(
                LimitReached,
                "a room has at most {MAX_PEOPLE} people over its life: open another"
            );
        }
        Ok(())
    }

    /// The sums saturate, since a replay's file may hold any scores.
    pub(super) fn add_hand(&mut self, number: u32, seats: &Seats, results: &[Points]) {
        self.hands_played = number;
        for result in results {
            let player_id = seats.get(result.seat).and_then(|seat| seat.player_id());
            let bot_seat = player_id.is_none().then_some(result.seat);
            let is_theirs =
                |score: &RunningScore| (score.player_id, score.bot_seat) == (player_id, bot_seat);
            let place = self.scores.iter().position(is_theirs).unwrap_or_else(|| {
                self.scores.push(RunningScore {
                    player_id,
                    bot_seat,
                    ..RunningScore::default()
                });
                self.scores.len() - 1
            });
            let score = &mut self.scores[place];
            score.points = score.points.saturating_add(result.points);
            score.hands = score.hands.saturating_add(1);
            score.won = score.won.saturating_add(result.won.into());
            score.last_hand = number;
        }
    }
}
