//! Describes a seat's knowledge to the network, as a short list of facts that hold.
//!
//! Each fact is a row of the network's first layer. Retrain after any change here.

use super::facts::{Facts, Feature, counts};
use crate::{
    cards::Rank,
    games::dou_dizhu::bots::{
        knowledge::Knowledge,
        layout::{Family, Role, Trick},
        split::{PlayBody, Split},
    },
    games::dou_dizhu::{PlayKind, Ranks},
};

const ROLES: usize = 3;
const RANKS: usize = Rank::COUNT;
const FAMILIES: usize = Family::COUNT;

const BOTH_CARDS_LEFT: Facts<3> = Facts::first([ROLES, 6, 6]);
const CARDS_LEFT: Facts<3> = BOTH_CARDS_LEFT.then([ROLES, 2, 20]);
const UNSEEN: Facts<2> = CARDS_LEFT.then([RANKS, 4]);
const POSSIBLE_BOMBS: Facts<2> = UNSEEN.then([5, 2]);
const KITTY: Facts<1> = POSSIBLE_BOMBS.then([RANKS]);
const PLAYED: Facts<3> = KITTY.then([ROLES, RANKS, 3]);
const DECLINED: Facts<3> = PLAYED.then([ROLES, 3, RANKS]);
const LAST_LEAD: Facts<3> = DECLINED.then([ROLES, 3, RANKS]);

const HELD: Facts<3> = LAST_LEAD.then([RANKS, 4, 4]);
const GROUP: Facts<3> = HELD.then([2, 4, 14]);
const ROW: Facts<3> = GROUP.then([3, 7, 4]);
const WORTH: Facts<1> = ROW.then([32]);
const SIZE: Facts<2> = WORTH.then([ROLES, 11]);
const WEAK_SOLOS_AND_PAIRS: Facts<2> = SIZE.then([6, 5]);
const RACE: Facts<3> = WEAK_SOLOS_AND_PAIRS.then([3, 8, 5]);

const LEADER: Facts<2> = RACE.then([ROLES, ROLES]);
const TRICK_KIND: Facts<3> = LEADER.then([ROLES, 2, PlayKind::ALL.len()]);
const TRICK_RANK: Facts<3> = TRICK_KIND.then([2, FAMILIES, RANKS]);
const TRICK_THREATS: Facts<3> = TRICK_RANK.then([2, FAMILIES, 12]);
const TRICK_FITS: Facts<4> = TRICK_THREATS.then([ROLES, 2, 3, 3]);
const RETAKE: Facts<3> = TRICK_FITS.then([2, FAMILIES, 4]);

pub const FEATURES: usize = RETAKE.end();

/// Adds the facts about the other seats, which are the same whatever this seat plays.
pub fn of_table(view: &Knowledge, facts: &mut Vec<Feature>) {
    let role = view.role.index();
    let others = [view.role.next(), view.role.previous()];
    let [next, previous] = others.map(|other| view.cards_left(other) - 1);
    facts.push(BOTH_CARDS_LEFT.at([role, next, previous]));
    facts.push(CARDS_LEFT.at([role, 0, next]));
    facts.push(CARDS_LEFT.at([role, 1, previous]));
    facts.extend(counts(view.unseen).map(|(rank, extra)| UNSEEN.at([rank.index(), extra])));
    facts.push(POSSIBLE_BOMBS.at([view.possible_bombs(), view.rocket_is_possible().into()]));
    if view.role != Role::Landlord {
        facts.extend(
            view.layout
                .kitty
                .cards()
                .map(|rank| KITTY.at([rank.index()])),
        );
    }
    for other in others {
        let (record, other) = (view.layout.record(other), other.index());
        facts.extend(
            counts(record.played).map(|(rank, extra)| PLAYED.at([other, rank.index(), extra])),
        );
        for (family, lowest) in record.declined.into_iter().enumerate() {
            facts.extend(lowest.map(|rank| DECLINED.at([other, family, rank.index()])));
        }
        facts.extend(
            record
                .last_lead
                .map(|lead| LAST_LEAD.at([other, Family::of(lead) as usize, lead.low().index()])),
        );
    }
}

/// Adds the facts about being left with `hand` and `trick`. With no trick, `leader` is to lead.
pub fn of_prospect(
    view: &Knowledge,
    hand: Ranks,
    split: &Split,
    trick: Option<Trick>,
    leader: Role,
    facts: &mut Vec<Feature>,
) {
    let grip = match trick {
        Some(trick) if trick.holder == view.role => {
            1 + usize::from(view.threats_to(trick.play) == 0)
        }
        _ => 0,
    };
    of_hand(view, hand, split, grip, facts);
    match trick {
        Some(trick) => of_trick(view, trick, split, facts),
        None => facts.push(LEADER.at([view.role.index(), leader.index()])),
    }
}

/// `grip` is 0 where the trick is another's, 1 where it is this seat's, and 2 if also the highest.
fn of_hand(view: &Knowledge, hand: Ranks, split: &Split, grip: usize, facts: &mut Vec<Feature>) {
    facts.extend(
        counts(hand)
            .map(|(rank, extra)| HELD.at([rank.index(), extra, view.unseen.count(rank).into()])),
    );
    let is_peasant = usize::from(view.role != Role::Landlord);
    let (mut weak, mut strong, mut weak_groups) = (0, 0, [0; 4]);
    for body in split.bodies() {
        let (threats, width) = (body.threats(view), usize::from(body.width) - 1);
        facts.push(match body.links {
            1 => GROUP.at([is_peasant, width, threats]),
            links => ROW.at([width, usize::from(links) - 2, threats]),
        });
        if threats == 0 || body.is_bomb_or_rocket() {
            strong += 1;
        } else {
            weak += 1;
            weak_groups[width] += usize::from(body.links == 1);
        }
    }
    facts.push(WORTH.at([(split.worth / 35 + 16).max(0) as usize]));
    facts.push(SIZE.at([view.role.index(), weak + strong - 1]));
    facts.push(WEAK_SOLOS_AND_PAIRS.at([weak_groups[0], weak_groups[1]]));
    facts.push(RACE.at([grip, weak, strong]));
}

fn of_trick(
    view: &Knowledge,
    Trick { play, holder }: Trick,
    split: &Split,
    facts: &mut Vec<Feature>,
) {
    let (role, is_mine) = (view.role.index(), usize::from(holder == view.role));
    let family = Family::of(play) as usize;
    facts.push(TRICK_KIND.at([role, is_mine, play.kind() as usize]));
    facts.push(TRICK_RANK.at([is_mine, family, play.low().index()]));
    facts.push(TRICK_THREATS.at([is_mine, family, view.threats_to(play)]));

    // Whether each other seat has too few cards to follow, just enough to go out, or more.
    let fit = |other| (view.cards_left(other) + 1).saturating_sub(play.ranks().len());
    facts.push(TRICK_FITS.at([
        role,
        is_mine,
        fit(view.role.next()),
        fit(view.role.previous()),
    ]));

    let same_shape =
        |body: &PlayBody| (body.width, body.links) == (play.kind().shape().width, play.links());
    let higher = split
        .bodies()
        .filter(same_shape)
        .filter(|body| body.low > play.low());
    let retake = higher.map(|body| 1 + body.threats(view)).min().unwrap_or(0);
    facts.push(RETAKE.at([is_mine, family, retake]));
}
