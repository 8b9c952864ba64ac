//! How a room goes from one table to the next. A hand that ends leaves a timer that is due at once,
//! so the next opens whichever instance is killed when.

use super::draft::Draft;
use crate::{
    catalog::{GameOptions, Offer},
    engine::{Action, CancelReason, Source, Status},
    error::{Error, Result},
};

/// Seats everyone who has not left where they sat before. The host sits first, and so stays host.
pub fn draft(earlier: &Draft, offer: &Offer) -> Result<Draft> {
    let (session, table) = (&earlier.loaded.session, earlier.table());
    let room = table
        .room()
        .ok_or_else(|| Error::internal("only a room has a next hand"))?;
    let mut next = earlier.open_next_hand()?;
    next.open_room(room.moved_on(session.id))?;
    let mut staying: Vec<_> = table
        .seats()
        .taken()
        .filter(|(_, seat)| !seat.left)
        .collect();
    staying.sort_by_key(|(number, _)| *number != table.host());
    for &(number, seat) in &staying {
        let join = Action::Join {
            player_id: seat.player_id(),
            bot: seat.bot(),
            buy_in: seat.buy_in,
        };
        next.apply(Some(number), Source::Server, join)?;
    }
    // A free seat is the host's to fill with a bot. Without bots, those who are there play on.
    let plays_on = !session.game.has_bots && staying.len() >= table.rules().least_players();
    if offer
        .check_switched_on(&GameOptions::of(session.game, table))
        .is_err()
    {
        next.apply(
            None,
            Source::Operator,
            Action::Cancel {
                reason: CancelReason::Operator,
            },
        )?;
    } else if plays_on && next.table().status() == Status::Waiting {
        next.apply(None, Source::Server, Action::Start)?;
    }
    // An account that was deleted between the two hands had no table to leave.
    let is_deleted = |id| earlier.loaded.appearance_of(id).name.is_empty();
    for (number, seat) in staying {
        if seat.player_id().is_some_and(is_deleted) && !next.table().status().is_over() {
            next.apply(Some(number), Source::Player, Action::Leave)?;
        }
    }
    Ok(next)
}
