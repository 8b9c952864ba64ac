//! What the server is told of the game, beside its rules.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    MAX_MOVES, Memory, Options, SIDES,
    policy::MemoryPolicy,
    results::{self, MemoryStatistics},
    strategy::PerfectRecall,
};
use crate::{
    engine::{Board, Bounds, Game, GameSettings, OwnSql, Strategy},
    error::Result,
};

#[derive(Serialize, ToSchema)]
pub struct MemoryInfo {
    defaults: Options,
    /// Of `rows` and of `cols`. Their product must be even.
    side: Bounds,
    max_moves: u32,
}

impl Game for Memory {
    const TITLE: &str = "Memory";
    const BOARDS: &[Board] = results::BOARDS;
    const OWN_SQL: Option<OwnSql> = Some(results::OWN_SQL);

    type Request = Options;
    type Info = MemoryInfo;
    type Statistics = MemoryStatistics;
    type Policy = MemoryPolicy;

    fn options_for(request: Options, _: &GameSettings, _is_public: bool) -> Result<Options> {
        Ok(request)
    }

    fn board_for(options: &Options) -> Option<&'static Board> {
        results::board_at((options.rows, options.cols))
    }

    fn info(_: &GameSettings, _: &MemoryPolicy) -> MemoryInfo {
        MemoryInfo {
            defaults: Options::default(),
            side: SIDES.into(),
            max_moves: MAX_MOVES,
        }
    }

    fn strategy() -> Option<Box<dyn Strategy>> {
        Some(Box::<PerfectRecall>::default())
    }
}
