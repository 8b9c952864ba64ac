//! Hands an action to the seating, the room, autoplay or the game, and counts a seat's timeouts.

use super::{hosting, seating};
use crate::{
    engine::{Action, Input, Source, Status, Step, TableEvent, any_rules::AnyRules},
    error::{Result, refuse},
};

const TIMEOUTS_UNTIL_ABSENT: u8 = 2;

pub fn run(game: &mut dyn AnyRules, input: &Input, step: &mut Step) -> Result<()> {
    if input.source == Source::Timeout {
        step.emit(input.seat, TableEvent::TimedOut);
    }
    match (&input.action, input.seat) {
        (Action::Cancel { reason }, _) => step.cancel(*reason),
        (Action::Start, _) => seating::start(game, step)?,
        (Action::OpenRoom { room }, _) => {
            *step.room = Some(room.clone());
            step.emit(None, TableEvent::RoomOpened);
        }
        (_, None) => refuse!(NotSeated, "that action needs a seat"),
        (
            &Action::Join {
                player_id,
                bot,
                buy_in,
            },
            Some(seat),
        ) => {
            seating::join(game, seat, seating::newcomer(player_id, bot, buy_in)?, step)?;
        }
        (Action::Leave, Some(seat)) => seating::leave(game, seat, step)?,
        (
            Action::SetRoom { .. }
            | Action::RemovePlayer { .. }
            | Action::ReadmitPlayer { .. }
            | Action::CloseRoom,
            Some(host),
        ) => hosting::run(game, host, &input.action, step)?,
        (Action::Autoplay { .. }, _) if !game.has_bots() => {
            refuse!(InvalidRequest, "this game has no bots, and so no autoplay")
        }
        (Action::Autoplay { .. }, _) if step.terms.tournament.is_some() => {
            refuse!(InvalidRequest, "a tournament has no autoplay")
        }
        (Action::Autoplay { .. }, _) if game.is_seating() => {
            refuse!(WrongPhase, "the deal waits for every player's `ready`")
        }
        _ if step.status() == Status::Waiting && !game.is_seating() => {
            refuse!(WrongPhase, "the table is still waiting for players")
        }
        (Action::Autoplay { enabled }, Some(seat)) => {
            seating::set_autoplay(seat, *enabled, step);
            count_timeouts(game, seat, input.source, step)?;
        }
        (Action::Move(made), Some(seat)) => {
            game.apply(seat, made, step)?;
            count_timeouts(game, seat, input.source, step)?;
        }
    }
    Ok(())
}

/// A player who keeps timing out is put on autoplay or, in a game without bots, taken to have left.
fn count_timeouts(
    game: &mut dyn AnyRules,
    seat: usize,
    source: Source,
    step: &mut Step,
) -> Result<()> {
    let timeouts = &mut step.seat(seat).timeouts_in_a_row;
    *timeouts = match source {
        Source::Timeout => timeouts.saturating_add(1),
        _ => 0,
    };
    if *timeouts >= TIMEOUTS_UNTIL_ABSENT && !step.status().is_over() {
        match game.has_bots() {
            true => seating::set_autoplay(seat, true, step),
            false => seating::leave(game, seat, step)?,
        }
    }
    Ok(())
}
