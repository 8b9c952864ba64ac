//! The moves that a player can make.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use strum::{EnumDiscriminants, IntoStaticStr};
use utoipa::ToSchema;

use crate::{cards::ClientSeed, json::unless_zero};

#[skip_serializing_none]
#[derive(Serialize, Deserialize, ToSchema, EnumDiscriminants)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum_discriminants(name(MoveType), derive(IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "snake_case"))]
pub enum Move {
    Bet {
        /// From the view's `min_bet` to its `max_bet`.
        amount: i64,
        /// If given, the bet is refused in any other round.
        #[serde(default, deserialize_with = "unless_zero")]
        round: Option<u32>,
        /// Up to 64 bytes that go into the shuffle.
        #[schema(value_type = Option<String>)]
        client_seed: Option<ClientSeed>,
    },
    Pass,
}
