//! The caller's table, for what is said at it or about it.

use uuid::Uuid;

use super::store::Loaded;
use crate::{
    catalog::GameKind,
    engine::{Seating, Time},
    error::{Result, refuse},
};

pub struct Company {
    pub player_id: Uuid,
    pub seat: usize,
    pub game: GameKind,
    /// The humans who have not left.
    pub present: Vec<Uuid>,
    /// Those whom a room's host has removed.
    pub removed: Vec<Uuid>,
    pub takes_guests: bool,
    pub ended_at: Option<Time>,
}

impl Company {
    pub(super) fn of(loaded: &Loaded) -> Result<Self> {
        let (session, player_id) = (&loaded.session, loaded.caller()?.id);
        let table = &session.table;
        let present = table.seats().taken().filter(|(_, seat)| seat.is_present());
        let present: Vec<Uuid> = present.filter_map(|(_, seat)| seat.player_id()).collect();
        if !present.contains(&player_id) {
            refuse!(
                NotSeated,
                "that takes a seat at this table that has not been left"
            );
        }
        Ok(Self {
            player_id,
            seat: loaded.callers_seat()?,
            game: session.game,
            present,
            removed: table
                .room()
                .map(|room| room.removed.clone())
                .unwrap_or_default(),
            takes_guests: table.seating() == Seating::Invite && table.is_open_to_guests(),
            ended_at: session.ended_at(),
        })
    }
}
