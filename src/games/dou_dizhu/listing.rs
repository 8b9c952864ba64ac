//! What the server is told of the game, beside its rules.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    BUY_IN_STAKES, Bidding, DouDizhu, Options, STAKES, commands,
    policy::DouDizhuPolicy,
    results::{self, DouDizhuStatistics},
    strategy::ShedLowest,
};
use crate::{
    engine::{
        Board, BotLevel, Bounds, Game, GameCommand, GameSettings, OwnSql, Reviewer, Strategy,
    },
    error::{Result, refuse},
};

#[derive(Serialize, ToSchema)]
pub struct DouDizhuInfo {
    defaults: Options,
    stake: Bounds,
    /// The stakes that matchmaking takes.
    public_stakes: Vec<i64>,
    /// A player needs `min` × `stake` chips to sit, and brings up to `max` × `stake`.
    buy_in_stakes: Bounds,
    bidding: Vec<Bidding>,
    bots: Vec<BotLevel>,
}

impl Game for DouDizhu {
    const TITLE: &str = "Dou Dizhu";
    const BOARDS: &[Board] = results::BOARDS;
    const OWN_SQL: Option<OwnSql> = Some(results::OWN_SQL);
    const REVIEWER: Option<Reviewer> = Some(Reviewer::of::<Self>());

    type Request = Options;
    type Info = DouDizhuInfo;
    type Statistics = DouDizhuStatistics;
    type Policy = DouDizhuPolicy;

    fn options_for(request: Options, _: &GameSettings, _is_shared: bool) -> Result<Options> {
        Ok(request)
    }

    fn check_public(options: &Options, policy: &DouDizhuPolicy) -> Result<()> {
        let (stakes, stake) = (&policy.public_stakes, options.stake);
        if !stakes.contains(&stake) {
            refuse!(
                InvalidRequest,
                "a public table's `stake` is one of {stakes:?}, not {stake}"
            );
        }
        Ok(())
    }

    fn info(_: &GameSettings, policy: &DouDizhuPolicy) -> DouDizhuInfo {
        DouDizhuInfo {
            defaults: Options::default(),
            stake: STAKES.into(),
            public_stakes: policy.public_stakes.clone(),
            buy_in_stakes: BUY_IN_STAKES.into(),
            bidding: vec![Bidding::Points, Bidding::Rob],
            bots: vec![BotLevel::Easy, BotLevel::Medium, BotLevel::Hard],
        }
    }

    fn commands() -> Vec<GameCommand> {
        commands::all()
    }

    fn strategy() -> Option<Box<dyn Strategy>> {
        Some(Box::new(ShedLowest))
    }
}
