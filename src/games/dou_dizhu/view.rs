//! What each viewer sees of a game.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::{
    DouDizhu, Options, Phase, PlayKind, SEATS,
    auction::Bid,
    cardplay::{Cardplay, ranks},
    working::WorkedScore,
};
use crate::{
    cards::{Card, CardSet, Rank},
    engine::Viewer,
};

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = DouDizhuView)]
pub struct View {
    phase: Phase,
    #[serde(flatten)]
    options: Options,
    /// The caller's cards, lowest first. Absent for a spectator.
    #[schema(value_type = Option<Vec<String>>)]
    hand: Option<Vec<Card>>,
    card_counts: [SeatCount; SEATS],
    /// The seats that have sent `ready`. Bots need not.
    #[schema(value_type = Vec<i32>)]
    ready: Vec<usize>,
    /// The seats that doubled, once all three have chosen.
    #[schema(value_type = Vec<i32>)]
    doubled: Vec<usize>,
    /// This deal's bidding, in order.
    bids: Vec<Bid>,
    /// Each seat's latest turn, oldest first. A pass has no cards.
    last_turns: Vec<SeatCards>,
    #[schema(value_type = Option<i32>)]
    landlord: Option<usize>,
    /// Shown once the landlord has taken it.
    #[schema(value_type = Option<Vec<String>>)]
    kitty: Option<Vec<Card>>,
    /// The bid, doubled for each rob, bomb and rocket and for a spring.
    multiplier: i64,
    /// The play to beat. Absent on a lead.
    last_play: Option<LastPlay>,
    /// The card counter: of each rank, the cards neither played nor in the caller's hand.
    unseen: Vec<RankCount>,
    /// Every seat's cards, at the end and in a replay.
    hands: Option<[SeatCards; SEATS]>,
    result: Option<WorkedScore>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
struct SeatCount {
    #[schema(value_type = i32)]
    seat: usize,
    #[schema(value_type = i32)]
    count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
struct SeatCards {
    #[schema(value_type = i32)]
    seat: usize,
    #[schema(value_type = Vec<String>)]
    cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
struct LastPlay {
    #[schema(value_type = i32)]
    seat: usize,
    #[schema(value_type = Vec<String>)]
    cards: Vec<Card>,
    kind: PlayKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
struct RankCount {
    /// `3` to `9`, `T`, `J`, `Q`, `K`, `A`, `2`, `BJ` or `RJ`.
    rank: &'static str,
    count: u8,
}

impl View {
    pub(super) fn new(game: &DouDizhu, viewer: Viewer) -> Self {
        let cardplay = game.cardplay.as_ref();
        let hand = viewer.seat().map(|seat| game.hands[seat]);
        let all_open = viewer == Viewer::Replay || game.phase == Phase::Finished;
        let kitty_open = cardplay.is_some() || (all_open && game.phase != Phase::Ready);
        let seen =
            hand.unwrap_or_default() | cardplay.map(Cardplay::played_cards).unwrap_or_default();
        let unseen = ranks(CardSet::ALL - seen);
        let seat_cards = |seat: usize, cards: CardSet| SeatCards {
            seat,
            cards: cards.to_vec(),
        };
        let latest_turns = cardplay
            .into_iter()
            .flat_map(|play| play.turns().rev().take(SEATS));
        let mut last_turns: Vec<_> = latest_turns
            .map(|turn| seat_cards(turn.seat, turn.cards))
            .collect();
        last_turns.reverse();
        Self {
            phase: game.phase,
            options: game.options,
            hand: hand.map(CardSet::to_vec),
            card_counts: std::array::from_fn(|seat| SeatCount {
                seat,
                count: game.hands[seat].len(),
            }),
            ready: (0..SEATS)
                .filter(|seat| game.ready[*seat].is_some())
                .collect(),
            doubled: game.doublers().collect(),
            bids: game.auction.bids.clone(),
            last_turns,
            landlord: cardplay.map(|play| play.landlord),
            kitty: kitty_open.then(|| game.kitty.to_vec()),
            multiplier: game.multiplier(),
            last_play: cardplay
                .and_then(Cardplay::to_beat)
                .map(|(turn, play)| LastPlay {
                    seat: turn.seat,
                    cards: turn.cards.to_vec(),
                    kind: play.kind(),
                }),
            unseen: Rank::all()
                .map(|rank| RankCount {
                    rank: rank.name(),
                    count: unseen.count(rank),
                })
                .collect(),
            hands: all_open.then(|| std::array::from_fn(|seat| seat_cards(seat, game.hands[seat]))),
            result: WorkedScore::of(game, viewer),
        }
    }
}
