//! The trait through which a game tells the server all that is not its rules.

use clap::{Arg, ArgMatches};
use serde::{Serialize, de::DeserializeOwned};
use utoipa::ToSchema;

use super::{Board, GamePolicy, Outcome, Ranking, Reviewer, Rules, Strategy};
use crate::error::Result;

/// The values of every game's [`Game::settings`].
pub type GameSettings = ArgMatches;

pub trait Game: Rules {
    /// Its name for people.
    const TITLE: &str;

    /// At most one ranks winnings, and one ratings.
    const BOARDS: &[Board];

    /// Whether `GET /v1/me/tally` sums its results for the day.
    const IS_TALLIED: bool = false;

    /// Paths in its view, such as `hands[].odds`, that were added after a release. `verify` does
    /// not look for them in a replay, since one saved by that release lacks them.
    const ADDED_TO_VIEW: &[&str] = &[];

    const OWN_SQL: Option<OwnSql> = None;
    /// `Some(Reviewer::of::<Self>())`, for a game that is [`Reviewed`](super::Reviewed).
    const REVIEWER: Option<Reviewer> = None;

    /// What a request for a table holds under the game's name. Every field needs a default.
    type Request: DeserializeOwned + ToSchema;
    /// Its entry in `GET /v1/games`.
    type Info: Serialize + ToSchema;
    /// Its part of a profile. Its fields are any of `played`, `won`, `net`, the outcomes' counters
    /// and an optional `rating`. A number that has not been counted yet is 0.
    type Statistics: Serialize + DeserializeOwned + ToSchema;
    type Policy: GamePolicy;

    /// The options that a request stands for. `is_shared` is true in matchmaking and for a room.
    fn options_for(
        request: Self::Request,
        settings: &GameSettings,
        is_shared: bool,
    ) -> Result<Self::Options>;

    fn info(settings: &GameSettings, policy: &Self::Policy) -> Self::Info;

    /// Refuses options that matchmaking does not take.
    fn check_public(_options: &Self::Options, _policy: &Self::Policy) -> Result<()> {
        Ok(())
    }

    /// The board that ranked play with these options counts on, and so a season too.
    fn board_for(_options: &Self::Options) -> Option<&'static Board> {
        let mut boards = Self::BOARDS.iter();
        boards.find(|board| board.ranking == Ranking::Winnings)
    }

    /// Refuses options that the operator has switched off, for a rematch too.
    fn check_switched_on(_options: &Self::Options, _settings: &GameSettings) -> Result<()> {
        Ok(())
    }

    /// The operator's settings that are this game's own.
    fn settings() -> Vec<Arg> {
        Vec::new()
    }

    fn commands() -> Vec<GameCommand> {
        Vec::new()
    }

    /// How `cardroom bench` plays it. With none, it sends the first hint.
    fn strategy() -> Option<Box<dyn Strategy>> {
        None
    }
}

/// For statistics that a game keeps in columns or tables of its own. Counters need none of this.
pub struct OwnSql {
    /// The function, in the game's `functions` folder, that is given each outcome as it settles.
    pub record: &'static str,
    /// Whether the function has any use for an outcome. Calling it is a cost in every settlement.
    pub records: fn(&Outcome) -> bool,
    /// The function that takes a session out again, given its id, once its results are voided.
    pub uncount: &'static str,
    /// A query for a JSON object to add to the statistics of the player `$1`.
    pub statistics: Option<fn() -> String>,
    /// Checks for `cardroom audit`, by name. Each query gives a sentence for each mismatch.
    pub checks: &'static [(&'static str, &'static str)],
}

/// A command of `cardroom`.
pub struct GameCommand {
    pub usage: clap::Command,
    pub run: fn(&ArgMatches) -> anyhow::Result<()>,
}
