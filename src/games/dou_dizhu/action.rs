//! The moves that a player can make.

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_with::skip_serializing_none;
use strum::{EnumDiscriminants, IntoStaticStr};
use utoipa::ToSchema;

use crate::cards::{Card, ClientSeed};

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumDiscriminants)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum_discriminants(name(MoveType), derive(IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "snake_case"))]
pub enum Move {
    Ready {
        /// Up to 64 bytes that go into the shuffle.
        #[schema(value_type = Option<String>)]
        client_seed: Option<ClientSeed>,
    },
    Bid {
        /// 1, 2 or 3.
        points: i64,
    },
    Call,
    Rob,
    Double,
    Play {
        /// In any order and letter case.
        #[serde(deserialize_with = "distinct")]
        #[schema(value_type = Vec<String>)]
        cards: Vec<Card>,
    },
    Pass,
}

/// Sorted, so that the same cards in another order are the same request.
fn distinct<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Card>, D::Error> {
    let mut cards = Vec::<Card>::deserialize(source)?;
    cards.sort_unstable();
    match cards.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(Error::custom(format_args!("it names {} twice", pair[0]))),
        None => Ok(cards),
    }
}
