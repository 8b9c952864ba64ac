//! Taking and leaving seats, and starting a table. These work alike in every game.

use uuid::Uuid;

use crate::{
    engine::{
        BotLevel, CancelReason, ChipMove, Seat, Seats, Status, Step, TableEvent,
        any_rules::AnyRules, seat::Occupant,
    },
    error::{Result, refuse},
};

pub fn newcomer(player: Option<Uuid>, bot: Option<BotLevel>, buy_in: Option<i64>) -> Result<Seat> {
    match (player, bot) {
        (Some(id), None) => Ok(Seat::new(Occupant::Player(id), buy_in)),
        (None, Some(level)) => Ok(Seat::new(Occupant::Bot(level), buy_in)),
        _ => refuse!(InvalidRequest, "a join names one player or one bot"),
    }
}

pub fn join(game: &mut dyn AnyRules, number: usize, mut seat: Seat, step: &mut Step) -> Result<()> {
    check_takes(game, number, &seat, step)?;
    if seat.bot().is_some() && !game.has_bots() {
        refuse!(InvalidRequest, "this game has no bots");
    }
    if seat
        .player_id()
        .and_then(|id| step.seats.number_of(id))
        .is_some_and(|own| own != number)
    {
        refuse!(InvalidRequest, "a player has one seat at a table");
    }
    match (game.buy_in(), seat.buy_in) {
        (Some(range), Some(chips)) if chips < *range.start() => refuse!(
            InsufficientChips,
            "this table takes at least {} chips, and you have {chips}",
            range.start()
        ),
        (Some(range), Some(chips)) if range.contains(&chips) => {}
        (None, None) => {}
        _ => refuse!(InvalidRequest, "the buy-in does not fit this table"),
    }
    let buy_in = seat.buy_in;
    if let (Some(tournament), None) = (step.terms.tournament, seat.bot()) {
        seat.bankroll = buy_in.or(tournament.bankroll.map(i64::from));
    }
    step.seats.0[number] = Some(seat);
    step.emit(number, TableEvent::Joined);
    if let Some(chips) = buy_in {
        step.stake(number, chips, ChipMove::BuyIn)?;
    }
    match step.done.status {
        Status::Waiting if step.seats.vacant().next().is_none() => begin(game, step),
        Status::Waiting => Ok(()),
        _ => game.seat_latecomer(number, step),
    }
}

/// A room also takes players between hands, and gives them a seat that a bot has or that was left.
fn check_takes(game: &dyn AnyRules, number: usize, newcomer: &Seat, step: &Step) -> Result<()> {
    let guest_of_room = step.room.as_deref().zip(newcomer.player_id());
    if let Some((room, player_id)) = guest_of_room {
        room.check_welcome(player_id, step.seats)?;
    }
    let is_free = match step.seats.get(number) {
        None => number < step.seats.count(),
        Some(taken) => guest_of_room.is_some() && !taken.is_present(),
    };
    if !is_free {
        refuse!(TableFull, "the table has no free seat");
    }
    match guest_of_room {
        None if step.done.status != Status::Waiting => {
            refuse!(WrongPhase, "the table has started without its free seats")
        }
        Some(_) if !is_between_hands(game, step.done.status) => {
            refuse!(WrongPhase, "a hand is being played: join once it is over")
        }
        _ => Ok(()),
    }
}

/// Whether a room's seats and settings may change now.
pub fn is_between_hands(game: &dyn AnyRules, status: Status) -> bool {
    status == Status::Waiting || game.is_seating() || game.has_rounds()
}

pub fn can_start(game: &dyn AnyRules, seats: &Seats) -> bool {
    game.has_bots() || seats.taken().count() >= game.least_players()
}

/// Starts a table that is not full: with bots where the game has them, else with those present.
pub fn start(game: &mut dyn AnyRules, step: &mut Step) -> Result<()> {
    if step.done.status != Status::Waiting {
        refuse!(WrongPhase, "the table has already started");
    }
    if !can_start(game, step.seats) {
        refuse!(
            WrongPhase,
            "this game needs {} players to start",
            game.least_players()
        );
    }
    if !game.has_bots() {
        return begin(game, step);
    }
    let level = step
        .room
        .as_ref()
        .map_or(BotLevel::Medium, |room| room.bot_level);
    let full_buy_in = game.buy_in().map(|range| *range.end());
    for number in step.seats.vacant().collect::<Vec<_>>() {
        let bot = Seat::new(Occupant::Bot(level), full_buy_in);
        join(game, number, bot, step)?;
    }
    Ok(())
}

fn begin(game: &mut dyn AnyRules, step: &mut Step) -> Result<()> {
    step.done.status = Status::Active;
    step.emit(None, TableEvent::Started);
    step.restart_clock();
    game.start(step)
}

pub fn leave(game: &mut dyn AnyRules, number: usize, step: &mut Step) -> Result<()> {
    // Leaving a tournament's game gives it up, so that no bot can finish it and no lead is kept.
    let goes_on = step.terms.tournament.is_none();
    if step.done.status == Status::Active && !game.is_seating() && goes_on {
        walk_away(number, step);
        if !game.has_bots() {
            return game.after_leaving(step);
        }
        set_autoplay(number, true, step);
        return Ok(());
    }
    if step.seats.those(Seat::is_present).eq([number]) {
        // The last human keeps the seat, so that the session stays in their history.
        walk_away(number, step);
        step.cancel(CancelReason::Abandoned);
        return Ok(());
    }
    step.refund(number);
    step.seats.0[number] = None;
    game.vacate(number);
    step.emit(number, TableEvent::Left);
    if step.done.status == Status::Active {
        step.done.status = Status::Waiting;
        step.restart_clock();
    }
    Ok(())
}

/// Marks a seat as left. It stays the player's, with whatever it has at stake.
fn walk_away(number: usize, step: &mut Step) {
    if !std::mem::replace(&mut step.seat(number).left, true) {
        step.emit(number, TableEvent::Left);
    }
}

/// A player who has left comes back by taking the seat from autoplay.
pub fn set_autoplay(number: usize, enabled: bool, step: &mut Step) {
    let seat = step.seat(number);
    if seat.autoplay != enabled {
        seat.autoplay = enabled;
        seat.left &= enabled;
        step.emit(number, TableEvent::AutoplaySet { enabled });
    }
}
