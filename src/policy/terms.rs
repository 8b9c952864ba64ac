//! Which parts of the policy a new table takes as its terms.

use super::{PlayerDay, Policy, document::HintPolicy};
use crate::{
    catalog::{GameOptions, Setup},
    engine::{Assurance, HighStakes, Seating, Terms, Unranked, limit_of},
    error::Result,
};

impl Policy {
    /// For a table that the player with this `day` opens. It is ranked if it `may_be_ranked`,
    /// unless it is theirs alone and they have reached one of the day's limits.
    pub fn setup(
        &self,
        options: GameOptions,
        seating: Seating,
        may_be_ranked: bool,
        day: &PlayerDay,
    ) -> Result<Setup> {
        let (game, limits) = (options.game, self.limits_of(options.game));
        let unranked_because = match may_be_ranked && seating == Seating::Solo {
            true => self.limit_reached(&options, day)?,
            false => None,
        };
        let ranked = may_be_ranked && unranked_because.is_none();
        let limits_hints = self.hints_among_humans == HintPolicy::Legal && seating != Seating::Solo;
        let mut terms = Terms {
            bet: limits.bet,
            least_ms_per_move: limits.least_ms_per_move.filter(|_| ranked),
            legal_hints: (limits_hints && game.has_bots).then_some(true),
            unranked_because,
            ..Terms::default()
        };
        if ranked && !game.keeps_bests() {
            terms.fee_percent =
                limit_of(self.table_fee_percent).filter(|_| game.seats_play_each_other);
            terms.house_winnings_a_day = limit_of(self.house_winnings_a_day);
            terms.high_stakes = (self.high_stakes_for > Assurance::Anyone).then_some(HighStakes {
                over_chips: self.high_stakes_over_chips,
                assurance: self.high_stakes_for,
            });
        }
        Ok(Setup {
            options,
            seating,
            ranked,
            terms,
        })
    }

    /// The day's limit on ranked tables with these options, if they have one.
    pub fn attempts_a_day(&self, options: &GameOptions) -> Result<Option<u32>> {
        Ok(match self.limits_of(options.game).ranked_attempts_a_day {
            Some(limit) => options.board()?.map(|_| limit),
            None => None,
        })
    }

    fn limit_reached(&self, options: &GameOptions, day: &PlayerDay) -> Result<Option<Unranked>> {
        let game = options.game;
        let house_limit = limit_of(self.house_winnings_a_day).filter(|_| !game.keeps_bests());
        Ok(match (house_limit, self.attempts_a_day(options)?) {
            (Some(limit), _) if day.winnings_left(limit) == 0 => Some(Unranked::DailyWinnings),
            (_, Some(limit)) if day.attempts_left(game, limit) == 0 => {
                Some(Unranked::DailyAttempts)
            }
            _ => None,
        })
    }
}
