//! The list of games. A new game is registered here, and nowhere else below the API.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Game,
    dou_dizhu::{self, DouDizhu},
    memory::{self, Memory},
    san_gong::{self, SanGong},
};
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
#[value(rename_all = "snake_case")]
pub enum GameKind {
    DouDizhu,
    SanGong,
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum GameOptions {
    DouDizhu { dou_dizhu: dou_dizhu::Options },
    SanGong { san_gong: san_gong::Options },
    Memory { memory: memory::Options },
}

impl GameOptions {
    pub fn kind(self) -> GameKind {
        match self {
            Self::DouDizhu { .. } => GameKind::DouDizhu,
            Self::SanGong { .. } => GameKind::SanGong,
            Self::Memory { .. } => GameKind::Memory,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameView {
    DouDizhu(Box<dou_dizhu::View>),
    SanGong(Box<san_gong::View>),
    Memory(Box<memory::View>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameState {
    DouDizhu(DouDizhu),
    SanGong(SanGong),
    Memory(Memory),
}

impl GameState {
    /// Sets a game up, or refuses its options.
    pub fn new(options: GameOptions) -> Result<Self> {
        Ok(match options {
            GameOptions::DouDizhu { dou_dizhu } => Self::DouDizhu(DouDizhu::new(dou_dizhu)?),
            GameOptions::SanGong { san_gong } => Self::SanGong(SanGong::new(san_gong)?),
            GameOptions::Memory { memory } => Self::Memory(Memory::new(memory)?),
        })
    }

    pub fn options(&self) -> GameOptions {
        match self {
            Self::DouDizhu(game) => GameOptions::DouDizhu {
                dou_dizhu: game.options,
            },
            Self::SanGong(game) => GameOptions::SanGong {
                san_gong: game.options,
            },
            Self::Memory(game) => GameOptions::Memory {
                memory: game.options,
            },
        }
    }

    pub fn rules(&self) -> &dyn Game {
        match self {
            Self::DouDizhu(game) => game,
            Self::SanGong(game) => game,
            Self::Memory(game) => game,
        }
    }

    pub(super) fn rules_mut(&mut self) -> &mut dyn Game {
        match self {
            Self::DouDizhu(game) => game,
            Self::SanGong(game) => game,
            Self::Memory(game) => game,
        }
    }
}
