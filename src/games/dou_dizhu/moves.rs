//! Lists the plays that a hand can make, without allocating.

use super::{Play, PlayKind, RankSet, Ranks, play::are_solo_kickers};

/// Calls `visit` once with each play from `hand` that beats `target`, or with every play where
/// there is no target.
pub fn for_each(hand: Ranks, target: Option<Play>, mut visit: impl FnMut(Play)) {
    match target {
        None => leads(hand, &mut visit),
        Some(target) => replies(hand, target, &mut visit),
    }
}

pub fn all(hand: Ranks, target: Option<Play>) -> Vec<Play> {
    let mut plays = Vec::new();
    for_each(hand, target, |play| plays.push(play));
    plays
}

pub fn can_beat(hand: Ranks, target: Play) -> bool {
    let mut found = false;
    replies(hand, target, &mut |_| found = true);
    found
}

fn leads(hand: Ranks, visit: &mut impl FnMut(Play)) {
    for kind in PlayKind::ALL {
        if kind == PlayKind::Rocket {
            rocket(hand, visit);
            continue;
        }
        let shape = kind.shape();
        for links in shape.links {
            let lows = hand.at_least(shape.width).row_starts(links);
            if lows.is_empty() {
                break;
            }
            of_shape(hand, kind, links, lows, visit);
        }
    }
}

fn replies(hand: Ranks, target: Play, visit: &mut impl FnMut(Play)) {
    let (kind, links) = (target.kind(), target.links());
    if kind == PlayKind::Rocket {
        return;
    }
    let lows = hand.at_least(kind.shape().width).row_starts(links);
    of_shape(
        hand,
        kind,
        links,
        lows & RankSet::above(target.low()),
        visit,
    );
    if kind != PlayKind::Bomb {
        of_shape(hand, PlayKind::Bomb, 1, hand.at_least(4), visit);
    }
    rocket(hand, visit);
}

fn rocket(hand: Ranks, visit: &mut impl FnMut(Play)) {
    if hand.contains(Ranks::JOKERS) {
        visit(Play::ROCKET);
    }
}

/// Visits the plays whose bodies start at each of `lows`, with every choice of kickers.
fn of_shape(hand: Ranks, kind: PlayKind, links: u8, lows: RankSet, visit: &mut impl FnMut(Play)) {
    let shape = kind.shape();
    let wanted = links * shape.kickers_per_link;
    for low in lows {
        let body = RankSet::row(low, links);
        let spare = hand - hand.within(body);
        let mut play_with = |kickers: Ranks| {
            visit(Play::new(
                kind,
                low,
                links,
                body.times(shape.width) + kickers,
            ));
        };
        match shape.kicker_width {
            0 => play_with(Ranks::EMPTY),
            1 => subsets(spare, wanted, Ranks::EMPTY, &mut |solos| {
                if are_solo_kickers(solos, body) {
                    play_with(solos);
                }
            }),
            _ => subsets(
                spare.at_least(2).times(1),
                wanted,
                Ranks::EMPTY,
                &mut |halves| {
                    play_with(halves + halves);
                },
            ),
        }
    }
}

/// Visits `taken` plus each distinct choice of `wanted` cards from `pool`.
fn subsets(mut pool: Ranks, wanted: u8, taken: Ranks, visit: &mut impl FnMut(Ranks)) {
    for rank in pool.at_least(1) {
        let card = Ranks::of(rank, 1);
        match wanted {
            1 => visit(taken + card),
            _ => subsets(pool - card, wanted - 1, taken + card, visit),
        }
        pool -= Ranks::of(rank, pool.count(rank));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::{prelude::*, sample::subsequence, test_runner::RngSeed};
    use sha2::{Digest, Sha256};

    use super::*;
    use crate::cards::Rank;

    #[test]
    fn the_play_table_has_the_known_counts_and_digest() {
        let plays = all(Ranks::DECK, None);
        let counts =
            PlayKind::ALL.map(|kind| plays.iter().filter(|play| play.kind() == kind).count());
        assert_eq!(
            counts,
            [
                15, 13, 13, 182, 156, 36, 52, 45, 21_822, 2_939, 1_326, 858, 13, 1
            ]
        );

        let mut lines: Vec<_> = plays
            .iter()
            .map(|play| {
                format!(
                    "{}\t{}\t{}\n",
                    play.ranks(),
                    play.kind(),
                    play.low().letter()
                )
            })
            .collect();
        lines.sort();
        assert_eq!(
            const_hex::encode(Sha256::digest(lines.concat())),
            "4b5965df115dfa7a5d1794097864be368721d0ced08e20d4201ac2d76f745c47"
        );
    }

    #[test]
    fn every_play_in_the_table_is_read_back_as_itself() {
        for play in all(Ranks::DECK, None) {
            assert_eq!(Play::classify(play.ranks()), Some(play));
        }
    }

    #[test]
    fn nothing_is_offered_against_the_rocket() {
        assert!(!can_beat(Ranks::DECK - Ranks::JOKERS, Play::ROCKET));
    }

    /// Up to 20 cards from a few neighbouring ranks, where planes and their near misses are common.
    fn hands() -> impl Strategy<Value = Ranks> {
        let deck: Vec<Rank> = Ranks::DECK.cards().collect();
        (0..=28usize)
            .prop_flat_map(move |start| subsequence(deck[start..start + 26].to_vec(), 1..=20))
            .prop_map(Ranks::from_iter)
    }

    fn every_part_of(hand: Ranks) -> Vec<Ranks> {
        hand.at_least(1).fold(vec![Ranks::EMPTY], |parts, rank| {
            (0..=hand.count(rank))
                .flat_map(|count| parts.iter().map(move |part| *part + Ranks::of(rank, count)))
                .collect()
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_generator_and_the_validator_agree(hand in hands(), other in hands(), pick: prop::sample::Index) {
            let valid: Vec<_> = every_part_of(hand).into_iter().filter_map(Play::classify).collect();
            let target = *pick.get(&all(other, None));
            for target in [None, Some(target)] {
                let expected: BTreeSet<_> = valid
                    .iter()
                    .filter(|play| target.is_none_or(|target| play.beats(target)))
                    .map(|play| play.ranks())
                    .collect();
                let mut generated: Vec<_> = all(hand, target).into_iter().map(Play::ranks).collect();
                generated.sort();
                prop_assert_eq!(target.is_none_or(|target| can_beat(hand, target)), !expected.is_empty());
                prop_assert_eq!(generated, Vec::from_iter(expected));
            }
        }
    }
}
