//! What the server is told of the game, beside its rules.

use clap::Arg;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    MAX_ROUNDS, Options, SEATS, SanGong, Variant, policy::SanGongPolicy, strategy::LeastBet,
};
use crate::{
    choices,
    engine::{Board, Bounds, Game, GameSettings, Ranking, Reviewer, Strategy},
    error::{Result, refuse},
};

const VARIANTS_SETTING: &str = "san-gong-rules";

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SanGongRequest {
    rules: Option<Variant>,
    /// 1 to 6. The default is 1, and 6 in matchmaking and in a room.
    seats: Option<u8>,
}

#[derive(Serialize, ToSchema)]
pub struct SanGongInfo {
    defaults: Options,
    rules: Vec<Variant>,
    seats: Bounds,
    bet: Bounds,
    max_rounds: u32,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct SanGongStatistics {
    /// Rounds with a bet.
    played: i64,
    won: i64,
    /// Net chips.
    net: i64,
}

impl Game for SanGong {
    const TITLE: &str = "San Gong";
    const BOARDS: &[Board] = &[Board::new("san_gong_winnings", 4, Ranking::Winnings)];
    const IS_TALLIED: bool = true;
    const REVIEWER: Option<Reviewer> = Some(Reviewer::of::<Self>());

    type Request = SanGongRequest;
    type Info = SanGongInfo;
    type Statistics = SanGongStatistics;
    type Policy = SanGongPolicy;

    fn options_for(
        request: SanGongRequest,
        settings: &GameSettings,
        is_shared: bool,
    ) -> Result<Options> {
        let usual = defaults(settings, is_shared);
        Ok(Options {
            rules: request.rules.unwrap_or(usual.rules),
            seats: request.seats.unwrap_or(usual.seats),
        })
    }

    fn info(settings: &GameSettings, policy: &SanGongPolicy) -> SanGongInfo {
        SanGongInfo {
            defaults: defaults(settings, false),
            rules: variants(settings),
            seats: SEATS.into(),
            bet: policy.bet(),
            max_rounds: MAX_ROUNDS,
        }
    }

    fn check_switched_on(options: &Options, settings: &GameSettings) -> Result<()> {
        if !variants(settings).contains(&options.rules) {
            refuse!(
                InvalidRequest,
                "San Gong's `{}` rules are switched off on this server",
                options.rules
            );
        }
        Ok(())
    }

    fn settings() -> Vec<Arg> {
        let variants = choices::setting::<Variant>(VARIANTS_SETTING, "CARDROOM_SAN_GONG_RULES");
        vec![
            variants
                .help("The San Gong rules on offer, with commas between. The first is the default"),
        ]
    }

    fn strategy() -> Option<Box<dyn Strategy>> {
        Some(Box::new(LeastBet))
    }
}

fn variants(settings: &GameSettings) -> Vec<Variant> {
    choices::chosen(settings, VARIANTS_SETTING)
}

fn defaults(settings: &GameSettings, is_shared: bool) -> Options {
    Options {
        rules: variants(settings).first().copied().unwrap_or_default(),
        seats: *if is_shared {
            SEATS.end()
        } else {
            SEATS.start()
        },
    }
}
