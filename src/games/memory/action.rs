//! The moves that a player can make.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use strum::{EnumDiscriminants, IntoStaticStr};
use utoipa::ToSchema;

use crate::cards::ClientSeed;

#[skip_serializing_none]
#[derive(Serialize, Deserialize, ToSchema, EnumDiscriminants)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum_discriminants(name(MoveType), derive(IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "snake_case"))]
pub enum Move {
    Flip {
        /// The card, counted from 0, row by row.
        index: i64,
        /// On the first flip of a solo game, up to 64 bytes that go into the shuffle.
        #[schema(value_type = Option<String>)]
        client_seed: Option<ClientSeed>,
    },
    Ready {
        /// Up to 64 bytes that go into the shuffle.
        #[schema(value_type = Option<String>)]
        client_seed: Option<ClientSeed>,
    },
    Pass,
}
