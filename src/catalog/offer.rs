//! The games that the operator has switched on, with the games' own settings.

use std::sync::Arc;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{ByGame, GameKind, GameOptions};
use crate::{
    choices,
    engine::GameSettings,
    error::{Result, refuse},
};

const GAMES_SETTING: &str = "games";

#[derive(Clone)]
pub struct Offer {
    games: Vec<GameKind>,
    pub(super) settings: Arc<GameSettings>,
}

/// `game` names the one game field that is present.
#[derive(Serialize, ToSchema)]
pub struct GameInfo {
    game: GameKind,
    name: &'static str,
    #[serde(flatten)]
    info: ByGame,
}

impl Offer {
    /// `policy_of` gives a game's own part of the policy.
    pub fn describe<'a>(&self, policy_of: impl Fn(GameKind) -> &'a Value) -> Result<Vec<GameInfo>> {
        let describe = |&game: &GameKind| {
            Ok(GameInfo {
                game,
                name: game.title,
                info: ByGame::one(game, (game.info)(&self.settings, policy_of(game))?),
            })
        };
        self.games.iter().map(describe).collect()
    }

    pub fn default_options(&self, game: GameKind) -> Result<GameOptions> {
        let options = (game.options_for)(Value::Object(Default::default()), &self.settings, false)?;
        Ok(GameOptions { game, options })
    }

    pub fn check_switched_on(&self, GameOptions { game, options }: &GameOptions) -> Result<()> {
        if !self.games.contains(game) {
            refuse!(InvalidRequest, "`{game}` is switched off on this server");
        }
        (game.check_switched_on)(options, &self.settings)
    }
}

impl Args for Offer {
    fn augment_args(command: Command) -> Command {
        let games = choices::setting::<GameKind>(GAMES_SETTING, "CARDROOM_GAMES");
        command
            .arg(games.help("The games that can be started, with commas between"))
            .args(GameKind::all().flat_map(|game| (game.settings)()))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Offer {
    fn from_arg_matches(given: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self {
            games: choices::chosen(given, GAMES_SETTING),
            settings: Arc::new(given.clone()),
        })
    }

    fn update_from_arg_matches(&mut self, given: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(given).map(|offer| *self = offer)
    }
}
