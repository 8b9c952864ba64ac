//! A result with its working, so that an app can show the sum without knowing the rules.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::{
    DouDizhu, PlayKind, SEATS,
    auction::BidType,
    cardplay::Cardplay,
    score::{Score, Side, due},
};
use crate::engine::Viewer;

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = DouDizhuResult)]
pub struct WorkedScore {
    #[serde(flatten)]
    score: Score,
    /// How the multiplier came about, in order. Absent in a replay.
    steps: Option<Vec<DouDizhuStep>>,
    /// What passed between the landlord and each peasant. Absent in a replay.
    payments: Option<Vec<DouDizhuPayment>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
struct DouDizhuStep {
    #[serde(rename = "type")]
    kind: DouDizhuStepType,
    /// Who made it. For a spring or an anti-spring, the landlord.
    #[schema(value_type = i32)]
    seat: usize,
    factor: i64,
    /// The product of the factors so far.
    multiplier: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum DouDizhuStepType {
    Bid,
    Call,
    /// Nobody bid in three deals, so the first bidder was made landlord.
    Forced,
    Rob,
    Bomb,
    Rocket,
    Spring,
    AntiSpring,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
struct DouDizhuPayment {
    #[schema(value_type = i32)]
    from_seat: usize,
    #[schema(value_type = i32)]
    to_seat: usize,
    /// The stake times the multiplier.
    amount: i64,
    /// Those of the two who doubled. Each doubles the amount.
    #[schema(value_type = Vec<i32>)]
    doubled_by: Vec<usize>,
    due: i64,
    /// Less than is due where a buy-in capped it.
    paid: i64,
    capped: bool,
}

impl WorkedScore {
    pub fn of(game: &DouDizhu, viewer: Viewer) -> Option<Self> {
        let (score, cardplay) = (game.score.as_ref()?, game.cardplay.as_ref()?);
        // A replay stays as release 0.1 wrote it, so that either build verifies the other's.
        let is_shown = viewer != Viewer::Replay;
        Some(Self {
            score: score.clone(),
            steps: is_shown.then(|| steps(game, cardplay, score)),
            payments: is_shown.then(|| payments(game, cardplay.landlord, score)),
        })
    }
}

fn steps(game: &DouDizhu, cardplay: &Cardplay, score: &Score) -> Vec<DouDizhuStep> {
    use DouDizhuStepType::*;
    let mut factors = Vec::new();
    for bid in &game.auction.bids {
        match bid.kind {
            // A higher bid takes the place of the one before it.
            BidType::Bid => factors = vec![(Bid, bid.seat, bid.points.map_or(1, i64::from))],
            BidType::Call => factors.push((Call, bid.seat, 1)),
            BidType::Rob => factors.push((Rob, bid.seat, 2)),
            BidType::Pass => {}
        }
    }
    if factors.is_empty() {
        factors.push((Forced, cardplay.landlord, 1));
    }
    factors.extend(
        cardplay
            .turns()
            .filter_map(|turn| match turn.play()?.kind() {
                PlayKind::Bomb => Some((Bomb, turn.seat, 2)),
                PlayKind::Rocket => Some((Rocket, turn.seat, 2)),
                _ => None,
            }),
    );
    let spring = if score.winner == Side::Landlord {
        Spring
    } else {
        AntiSpring
    };
    factors.extend(score.spring.then_some((spring, cardplay.landlord, 2)));
    let mut multiplier = 1;
    let step = |(kind, seat, factor)| {
        multiplier *= factor;
        DouDizhuStep {
            kind,
            seat,
            factor,
            multiplier,
        }
    };
    factors.into_iter().map(step).collect()
}

fn payments(game: &DouDizhu, landlord: usize, score: &Score) -> Vec<DouDizhuPayment> {
    let amount = game.options.stake * game.multiplier();
    let doubled = game.doubles.map(|choice| choice == Some(true));
    let payment = |peasant: usize| {
        let (from_seat, to_seat) = match score.winner {
            Side::Landlord => (peasant, landlord),
            Side::Peasants => (landlord, peasant),
        };
        let (due, paid) = (
            due(amount, doubled, peasant, landlord),
            score.net[peasant].net.abs(),
        );
        DouDizhuPayment {
            from_seat,
            to_seat,
            amount,
            doubled_by: game
                .doublers()
                .filter(|seat| [peasant, landlord].contains(seat))
                .collect(),
            due,
            paid,
            capped: paid < due,
        }
    };
    (0..SEATS)
        .filter(|seat| *seat != landlord)
        .map(payment)
        .collect()
}
