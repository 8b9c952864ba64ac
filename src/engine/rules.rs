//! The trait that a game's state implements.

use std::ops::RangeInclusive;

use serde::{Serialize, de::DeserializeOwned};
use strum::IntoDiscriminant;
use utoipa::ToSchema;

use super::{Bot, Bounds, CancelReason, GameEvent, Points, Seats, Step, Terms, Viewer};
use crate::{
    cards::{ClientSeed, Seeds},
    error::Result,
};

/// A game's rules. They are pure: no I/O, no clock, and no randomness but the round's seeds.
///
/// Seating, clocks, autoplay, escrow and the log are the table's work.
pub trait Rules: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Its name in the API and the database, in snake_case.
    const NAME: &str;

    /// The newest format of its stored state, moves and events. Format 1 is release 0.1's, which
    /// has no terms and only its own three games.
    const FORMAT: i16 = Terms::FORMAT;

    /// Whether chips pass between seats, and not only between each seat and the house. If so, a
    /// table that friends could rig is unranked.
    const SEATS_PLAY_EACH_OTHER: bool;

    /// In a game whose players bet each round: the limits of a bet, unless the terms give others.
    const BET: Option<Bounds> = None;

    /// Whether a session is many rounds, each dealt and settled in one step. In a room, players
    /// may then come and go at any time.
    const HAS_ROUNDS: bool = false;

    type Options: Serialize + DeserializeOwned + ToSchema;
    /// An enum, tagged by `type`. Its fields are those of the request.
    type Move: Serialize
        + DeserializeOwned
        + ToSchema
        + IntoDiscriminant<Discriminant: Into<&'static str>>;
    type Event: GameEvent;
    type View: Serialize + ToSchema;
    type Bot: Bot<Self, Self::Move>;

    /// Sets a game up, or refuses its options.
    fn new(options: Self::Options) -> Result<Self>;

    fn options(&self) -> Self::Options;

    fn seat_count(&self) -> usize;

    /// Applies a seat's move, in its turn or not. It may refuse at any point: the table then
    /// discards this copy. A move that emits no event counts as no change.
    fn apply(&mut self, seat: usize, made: Self::Move, step: &mut Step<Self::Event>) -> Result<()>;

    /// The seats that play waits for.
    fn to_act(&self, seats: &Seats) -> Vec<usize>;

    /// Exactly the types of move that are open to `seat`, whose turn it is.
    fn allowed(&self, seat: usize) -> Vec<<Self::Move as IntoDiscriminant>::Discriminant>;

    /// Builds a view from what `viewer` may know. Never copy the state and strip it.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// The latest round whose seeds may be shown, with its client seeds in seat order.
    fn revealed_round(&self, is_over: bool) -> Option<(u32, Vec<ClientSeed>)>;

    /// The oldest format that can hold this session, which its commits stamp on it. A release
    /// that knows only older ones leaves the session alone.
    fn format(&self) -> i16 {
        Self::FORMAT
    }

    /// The fewest who can start a table that has no bots.
    fn least_players(&self) -> usize {
        1
    }

    /// False where these options never move chips or boards.
    fn can_be_ranked(&self) -> bool {
        true
    }

    /// The name of what a move makes, such as a kind of play. It sees no state, so it can leak none.
    fn kind_of(_made: &Self::Move) -> Option<String> {
        None
    }

    /// Once a game that is played for points and not for chips is finished, each seat's.
    fn points(&self) -> Vec<Points> {
        Vec::new()
    }

    /// The round being played, counted from 1.
    fn round(&self) -> u32 {
        1
    }

    /// Whether the log so far can be shown although the session goes on.
    fn is_between_rounds(&self) -> bool {
        false
    }

    /// The move of a seat whose clock has run out. With none, a bot moves or else the seat leaves.
    fn default_move(&self) -> Option<Self::Move> {
        None
    }

    /// The chips that a player brings, in a game that has a buy-in.
    fn buy_in(&self) -> Option<RangeInclusive<i64>> {
        None
    }

    /// Called as the table opens. A game with bets keeps `terms.bet`. The table sees to the rest.
    fn adopt(&mut self, _terms: &Terms) {}

    /// Called whenever the table stops waiting for players.
    fn start(&mut self, _step: &mut Step<Self::Event>) -> Result<()> {
        Ok(())
    }

    /// Whether players are still getting ready. They may then move before the table is full, and
    /// one who leaves frees the seat for someone else.
    fn is_seating(&self) -> bool {
        false
    }

    /// Called as someone takes a seat at a room's table that has started. It may refuse.
    fn seat_latecomer(&mut self, _seat: usize, _step: &mut Step<Self::Event>) -> Result<()> {
        Ok(())
    }

    /// Forgets the player who has just freed `seat`.
    fn vacate(&mut self, _seat: usize) {}

    /// Called when a player has left during play and there is no bot to take over.
    fn after_leaving(&mut self, step: &mut Step<Self::Event>) -> Result<()> {
        step.cancel(CancelReason::Abandoned);
        Ok(())
    }

    /// For a replay: lays out, ahead of time, cards that the rules would lay only when needed.
    fn lay_out(&mut self, _seeds: &Seeds, _client_seeds: &[ClientSeed]) -> Result<()> {
        Ok(())
    }

    /// Adds to the view of a finished attempt whether it was the player's best.
    fn show_personal_best(_view: &mut Self::View, _is_best: bool) {}
}
