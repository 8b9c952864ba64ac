//! What the server is told of the game, beside its rules.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    MAX_MOVES, Memory, Options, SEATS, SIDES,
    policy::MemoryPolicy,
    results::{self, MemoryStatistics},
    strategy::PerfectRecall,
};
use crate::{
    engine::{Board, Bounds, Game, GameSettings, OwnSql, Reviewer, Strategy},
    error::{Result, refuse},
};

#[derive(Serialize, ToSchema)]
pub struct MemoryInfo {
    defaults: Options,
    /// Of `rows` and of `cols`. Their product must be even.
    side: Bounds,
    seats: Bounds,
    max_moves: u32,
}

impl Game for Memory {
    const TITLE: &str = "Memory";
    const BOARDS: &[Board] = results::BOARDS;
    const OWN_SQL: Option<OwnSql> = Some(results::OWN_SQL);
    const REVIEWER: Option<Reviewer> = Some(Reviewer::of::<Self>());

    type Request = Options;
    type Info = MemoryInfo;
    type Statistics = MemoryStatistics;
    type Policy = MemoryPolicy;

    /// One seat is written as none, as it was before there could be more.
    fn options_for(request: Options, _: &GameSettings, is_shared: bool) -> Result<Options> {
        let seats = request.seats.or(is_shared.then_some(*SEATS.end()));
        Ok(Options {
            seats: seats.filter(|seats| *seats != 1),
            ..request
        })
    }

    fn check_public(_: &Options, _: &MemoryPolicy) -> Result<()> {
        refuse!(
            InvalidRequest,
            "Memory has no public tables: create a session or a room"
        )
    }

    fn board_for(options: &Options) -> Option<&'static Board> {
        results::board_at((options.rows, options.cols)).filter(|_| options.seats.is_none())
    }

    fn info(_: &GameSettings, _: &MemoryPolicy) -> MemoryInfo {
        MemoryInfo {
            defaults: Options::default(),
            side: SIDES.into(),
            seats: SEATS.into(),
            max_moves: MAX_MOVES,
        }
    }

    fn strategy() -> Option<Box<dyn Strategy>> {
        Some(Box::<PerfectRecall>::default())
    }
}
