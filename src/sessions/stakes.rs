//! What a player's balance and a table's terms let them stake.

use chrono_tz::Tz;

use super::store::{Effects, SignedIn};
use crate::{
    calendar::Day,
    clock,
    engine::{HighStakes, Terms},
    error::{Code, Result, refuse},
    wallet::Reason,
};

/// The commit looks at the balance again, under the wallet's lock, and holds a win to the daily limit.
pub fn check(caller: &SignedIn, terms: &Terms, effects: &Effects, timezone: Tz) -> Result<()> {
    let (needed, chips) = (effects.chips_needed(caller.id), caller.chips);
    if needed > chips {
        refuse!(
            InsufficientChips,
            "that takes {needed} chips, and you have {chips}"
        );
    }
    let own = effects
        .movements
        .iter()
        .filter(|movement| movement.player_id == caller.id);
    for stake in own.filter(|movement| movement.in_play > 0) {
        if let Some(HighStakes {
            over_chips,
            assurance,
        }) = terms.high_stakes
            && stake.in_play > over_chips.into()
            && caller.day.assurance < assurance
        {
            refuse!(
                NotEligible,
                "staking over {over_chips} chips needs {}",
                assurance.needs()
            );
        }
        if let Some(limit) = terms.house_winnings_a_day
            && stake.reason == Reason::Bet
            && caller.day.winnings_left(limit) == 0
        {
            let now = clock::now();
            let until_tomorrow = Day::at(now, timezone).plus(1).starts_at() - now;
            return Err(Code::DailyLimitReached
                .because(format!("you have won today's limit of {limit} chips; a new table of your own is unranked"))
                .retry_after(until_tomorrow.to_std().unwrap_or_default()));
        }
    }
    Ok(())
}
