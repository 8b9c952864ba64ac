//! A room, as a Session shows it.

use std::cmp::Reverse;

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::store::Loaded;
use crate::{
    engine::{BotLevel, RunningScore},
    players::{Appearance, Avatar},
};

/// The room that a table belongs to, as of this table.
#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Room)]
pub struct RoomView {
    id: Uuid,
    /// How many it plays. Absent if it goes on.
    hands: Option<u32>,
    hands_played: u32,
    /// Absent while the server's own turn clock applies.
    turn_seconds: Option<u32>,
    bot_level: BotLevel,
    /// Once it is, `scores` is the final table.
    is_over: bool,
    /// Everyone who has played a hand, best first.
    scores: Vec<RoomScore>,
    /// Those whom the host has removed.
    removed: Vec<RemovedPlayer>,
}

#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
struct RoomScore {
    /// Equal points share a rank.
    #[schema(value_type = i32)]
    rank: usize,
    player_id: Option<Uuid>,
    /// In place of `player_id`, for the bots who have had one seat.
    #[schema(value_type = Option<i32>)]
    bot_seat: Option<usize>,
    /// Empty for a deleted player.
    name: String,
    #[schema(value_type = Option<Avatar>)]
    avatar: Option<String>,
    /// Notional chips or, in a game without chips, its own points.
    points: i64,
    hands: u32,
    won: u32,
}

#[derive(Debug, Serialize, ToSchema)]
struct RemovedPlayer {
    player_id: Uuid,
    name: String,
}

impl RoomView {
    pub(super) fn of(loaded: &Loaded) -> Option<Self> {
        let table = &loaded.session.table;
        let room = table.room()?;
        let row = |score: &RunningScore| {
            let of_bot = || Appearance::of_bot(score.bot_seat.unwrap_or_default());
            let Appearance { name, avatar } = score
                .player_id
                .map_or_else(of_bot, |id| loaded.appearance_of(id));
            RoomScore {
                rank: 1 + room
                    .scores
                    .iter()
                    .filter(|other| other.points > score.points)
                    .count(),
                player_id: score.player_id,
                bot_seat: score.bot_seat,
                name,
                avatar,
                points: score.points,
                hands: score.hands,
                won: score.won,
            }
        };
        let mut scores: Vec<RoomScore> = room.scores.iter().map(row).collect();
        scores.sort_by_key(|score| Reverse(score.points));
        let removed = |&player_id: &Uuid| RemovedPlayer {
            player_id,
            name: loaded.appearance_of(player_id).name,
        };
        Some(Self {
            id: loaded.session.room_id()?,
            hands: room.hands,
            hands_played: room.hands_played,
            turn_seconds: room.turn_seconds,
            bot_level: room.bot_level,
            is_over: !table.room_goes_on(),
            scores,
            removed: room.removed.iter().map(removed).collect(),
        })
    }
}
