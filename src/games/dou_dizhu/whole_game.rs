//! Whole games between two levels at a real table, with bidding, springs and buy-ins.

use rand::{Rng, RngExt};

use super::{DouDizhu, Event, Options, SEATS, bots::arena::DealResult};
use crate::{
    cards::Seeds,
    engine::{Action, BotLevel, Input, Rules, Seating, Source, Table, Time},
    error::Result,
};

/// Plays one shuffle three times, with `ours` in each seat against two of `theirs`.
/// The result's points are chips.
pub fn rotate(
    ours: BotLevel,
    theirs: BotLevel,
    options: Options,
    rng: &mut impl Rng,
) -> Result<DealResult> {
    let (seeds, seed) = (Seeds::Secret(rng.random()), rng.random());
    let mut chips = [0; SEATS];
    for (seat, chips) in chips.iter_mut().enumerate() {
        let mut levels = [theirs; SEATS];
        levels[seat] = ours;
        *chips = BotTable::open(options, &seeds)?.play(levels, seed)?[seat];
    }
    Ok(DealResult::mean(&chips))
}

struct BotTable<'a> {
    table: Table,
    seeds: &'a Seeds,
    net_chips: [i64; SEATS],
}

impl<'a> BotTable<'a> {
    fn open(options: Options, seeds: &'a Seeds) -> Result<Self> {
        Ok(Self {
            table: Table::new(DouDizhu::new(options)?, Seating::Solo, false),
            seeds,
            net_chips: [0; SEATS],
        })
    }

    fn seat(&mut self, levels: [BotLevel; SEATS]) -> Result<()> {
        let buy_in = self.table.rules().buy_in().map(|range| *range.end());
        for (seat, level) in levels.into_iter().enumerate() {
            self.act(
                seat,
                Action::Join {
                    player_id: None,
                    bot: Some(level),
                    buy_in,
                },
            )?;
        }
        Ok(())
    }

    fn play(mut self, levels: [BotLevel; SEATS], seed: u64) -> Result<[i64; SEATS]> {
        self.seat(levels)?;
        while let Some((seat, level)) = self.table.bot_to_act() {
            self.act(seat, self.table.decision(seat)?.choose(level, seed)?)?;
        }
        Ok(self.net_chips)
    }

    fn act(&mut self, seat: usize, action: Action) -> Result<()> {
        let input = Input {
            at: Time::default(),
            seat: Some(seat),
            source: Source::Bot,
            action,
        };
        let applied = self.table.apply(input, self.seeds)?;
        for event in applied.into_iter().flat_map(|(entry, _)| entry.events) {
            if let (Some(seat), Some(Event::Settled { net })) = (event.seat, event.read()) {
                self.net_chips[seat] = net;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::{
        engine::{Bot, Entry, Reviewed},
        games::dou_dizhu::{Bidding, seat_bot::SeatBot},
    };

    fn options(bidding: Bidding) -> Options {
        Options {
            bidding,
            doubling: true,
            ..Options::default()
        }
    }

    #[test]
    fn the_rules_accept_every_choice_and_equals_break_even() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        for bidding in [Bidding::Points, Bidding::Rob] {
            for level in [BotLevel::Easy, BotLevel::Medium].repeat(10) {
                let result = rotate(level, level, options(bidding), rng).unwrap();
                assert!(result.wins > 0.0 && result.points == 0.0, "{result:?}");
            }
            let seeds = Seeds::Secret(rng.random());
            let table = BotTable::open(options(bidding), &seeds).unwrap();
            let chips = table.play([BotLevel::Hard; SEATS], 1).unwrap();
            assert!(
                chips.iter().sum::<i64>() == 0 && !chips.contains(&0),
                "{chips:?}"
            );
        }
    }

    /// The same game, but the other two seats have exchanged up to three cards that `seat` has not seen.
    fn with_hidden_cards_swapped(game: &DouDizhu, seat: usize) -> DouDizhu {
        let mut state = serde_json::to_value(game).unwrap();
        let shown = state["kitty"].as_u64().unwrap();
        let others = [(seat + 1) % SEATS, (seat + 2) % SEATS];
        let hands = others.map(|other| state["hands"][other].as_u64().unwrap());
        let cards = |hand: u64| {
            (0..64)
                .map(|bit| 1 << bit)
                .filter(move |card| hand & !shown & card != 0)
        };
        let pairs = cards(hands[0]).zip(cards(hands[1]).rev()).take(3);
        let swapped: u64 = pairs.map(|(low, high)| low | high).sum();
        for (other, hand) in others.into_iter().zip(hands) {
            state["hands"][other] = (hand ^ swapped).into();
        }
        serde_json::from_value(state).unwrap()
    }

    #[test]
    fn a_review_judges_a_seats_turns_the_same_when_the_hidden_cards_are_swapped() {
        let seeds = Seeds::Secret([2; 32]);
        let mut table = BotTable::open(options(Bidding::Rob), &seeds).unwrap();
        table.seat([BotLevel::Medium; SEATS]).unwrap();
        let (mut table, mut log) = (table.table, Vec::<Entry>::new());
        while table
            .game_mut::<DouDizhu>()
            .cardplay
            .as_ref()
            .is_none_or(|play| play.turns().count() < 9)
        {
            let (seat, level) = table.bot_to_act().unwrap();
            let action = table.decision(seat).unwrap().choose(level, 1).unwrap();
            let input = Input {
                at: Time::default(),
                seat: Some(seat),
                source: Source::Bot,
                action,
            };
            log.push(table.apply(input, &seeds).unwrap().unwrap().0);
        }
        let game: &DouDizhu = table.game_mut();
        let turns_of = |game: &DouDizhu, own: bool| {
            let turns = game.review(&log).turns.into_iter();
            Vec::from_iter(turns.filter(|turn| (turn.seat == 0) == own))
        };
        let swapped = with_hidden_cards_swapped(game, 0);
        assert_eq!(turns_of(&swapped, true), turns_of(game, true));
        assert_ne!(turns_of(&swapped, false), turns_of(game, false));
    }

    #[test]
    fn every_level_chooses_the_same_when_the_hidden_cards_are_swapped() {
        let seeds = Seeds::Secret([1; 32]);
        let mut table = BotTable::open(options(Bidding::Points), &seeds).unwrap();
        table.seat([BotLevel::Hard; SEATS]).unwrap();
        let mut swaps = 0;
        while let Some((seat, _)) = table.table.bot_to_act() {
            let game: &DouDizhu = table.table.game_mut();
            let swapped = with_hidden_cards_swapped(game, seat);
            swaps += usize::from(swapped != *game);
            let actions = |game| {
                [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard]
                    .map(|level| SeatBot::new(game, seat).unwrap().choose(level, 1).unwrap())
            };
            let chosen = actions(game);
            assert_eq!(actions(&swapped), chosen);
            let [.., hard] = chosen;
            table.act(seat, Action::of(&hard)).unwrap();
        }
        assert!(swaps >= 10, "only {swaps} turns had cards to swap");
    }
}
