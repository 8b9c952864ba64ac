//! What a player's balance and a table's terms let them stake.

use chrono_tz::Tz;
use uuid::Uuid;

use super::store::{Effects, SignedIn};
use crate::{
    calendar::Day,
    clock,
    engine::{HighStakes, Terms},
    error::{Code, Result, refuse},
    wallet::{Movement, Reason},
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
    if let Some(HighStakes {
        over_chips,
        assurance,
    }) = high_stakes(caller.id, terms, effects)
        && caller.day.assurance < Some(assurance)
    {
        refuse!(
            NotEligible,
            "staking over {over_chips} chips needs {}",
            assurance.needs()
        );
    }
    if let Some(limit) = terms.house_winnings_a_day
        && stakes_of(caller.id, effects).any(|stake| stake.reason == Reason::Bet)
        && caller.day.winnings_left(limit) == 0
    {
        let now = clock::now();
        let until_tomorrow = Day::at(now, timezone).plus(1).starts_at() - now;
        return Err(Code::DailyLimitReached
            .because(format!(
                "you have won today's limit of {limit} chips; a new table of your own is unranked"
            ))
            .retry_after(until_tomorrow.to_std().unwrap_or_default()));
    }
    Ok(())
}

/// The table's rule for high stakes, if what the player stakes comes under it.
pub fn high_stakes(player_id: Uuid, terms: &Terms, effects: &Effects) -> Option<HighStakes> {
    terms.high_stakes.filter(|rule| {
        stakes_of(player_id, effects).any(|stake| stake.in_play > rule.over_chips.into())
    })
}

fn stakes_of(player_id: Uuid, effects: &Effects) -> impl Iterator<Item = &Movement> {
    let movements = effects.movements.iter();
    movements.filter(move |movement| movement.player_id == player_id && movement.in_play > 0)
}
