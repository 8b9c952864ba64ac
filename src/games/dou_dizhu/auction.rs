//! Bidding for the landlord's seat, in both styles.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::{Choice, SEATS, Stage};

pub const MAX_BID: u8 = 3;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
#[schema(as = DouDizhuBidding)]
pub enum Bidding {
    #[default]
    Points,
    Rob,
}

#[skip_serializing_none]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = DouDizhuBid)]
pub struct Bid {
    #[schema(value_type = i32)]
    pub seat: usize,
    #[serde(rename = "type")]
    pub kind: BidType,
    pub points: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = DouDizhuBidType)]
pub enum BidType {
    Bid,
    Call,
    Rob,
    Pass,
}

impl Bid {
    fn choice(self) -> Choice {
        match self.kind {
            BidType::Bid => Choice::Bid(self.points.unwrap_or_default()),
            BidType::Call => Choice::Call,
            BidType::Rob => Choice::Rob,
            BidType::Pass => Choice::Pass,
        }
    }
}

/// One deal's bidding. Whose turn it is and who has won both follow from the bids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Auction {
    pub first_bidder: usize,
    pub bids: Vec<Bid>,
}

impl Auction {
    pub fn choices(&self) -> Vec<(usize, Choice)> {
        self.bids
            .iter()
            .map(|bid| (bid.seat, bid.choice()))
            .collect()
    }

    /// The next seat to speak, or `None` once the bidding is over.
    pub fn next_bidder(&self) -> Option<usize> {
        match self.bids.len() {
            _ if self.highest() == MAX_BID => None,
            spoken @ ..SEATS => Some((self.first_bidder + spoken) % SEATS),
            // After a rob, the caller has the last word.
            SEATS if self.robs() > 0 => self.raises().next().map(|call| call.seat),
            _ => None,
        }
    }

    /// What the next bidder is asked.
    pub fn stage(&self, style: Bidding) -> Stage {
        match (style, self.leader()) {
            (Bidding::Points, _) => Stage::Bid {
                highest: self.highest(),
            },
            (Bidding::Rob, None) => Stage::Call,
            (Bidding::Rob, Some(_)) => Stage::Rob,
        }
    }

    /// The seat that is landlord if nobody raises again.
    pub fn leader(&self) -> Option<usize> {
        self.raises().last().map(|bid| bid.seat)
    }

    pub fn multiplier(&self) -> i64 {
        i64::from(self.highest().max(1)) << self.robs()
    }

    pub fn highest(&self) -> u8 {
        self.bids
            .iter()
            .filter_map(|bid| bid.points)
            .max()
            .unwrap_or(0)
    }

    fn robs(&self) -> usize {
        self.raises().filter(|bid| bid.kind == BidType::Rob).count()
    }

    fn raises(&self) -> impl Iterator<Item = &Bid> {
        self.bids.iter().filter(|bid| bid.kind != BidType::Pass)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs the words from seat 1 on, and gives the landlord and the multiplier.
    fn outcome(words: &str) -> (Option<usize>, i64) {
        let mut auction = Auction {
            first_bidder: 1,
            bids: Vec::new(),
        };
        for word in words.split(' ') {
            let seat = auction.next_bidder().expect("the bidding ended early");
            let kind = match word {
                "pass" => BidType::Pass,
                "call" => BidType::Call,
                "rob" => BidType::Rob,
                _ => BidType::Bid,
            };
            auction.bids.push(Bid {
                seat,
                kind,
                points: word.parse().ok(),
            });
        }
        assert_eq!(
            auction.next_bidder(),
            None,
            "the bidding goes on after {words}"
        );
        (auction.leader(), auction.multiplier())
    }

    #[test]
    fn the_highest_bid_wins_and_three_ends_it() {
        assert_eq!(outcome("3"), (Some(1), 3));
        assert_eq!(outcome("1 2 pass"), (Some(2), 2));
        assert_eq!(outcome("pass pass 1"), (Some(0), 1));
        assert_eq!(outcome("pass pass pass"), (None, 1));
    }

    #[test]
    fn the_last_to_call_or_rob_wins() {
        assert_eq!(outcome("call pass pass"), (Some(1), 1));
        assert_eq!(outcome("pass pass call"), (Some(0), 1));
        assert_eq!(outcome("pass call rob pass"), (Some(0), 2));
        assert_eq!(outcome("pass call rob rob"), (Some(2), 4));
        assert_eq!(outcome("call rob rob rob"), (Some(1), 8));
    }
}
