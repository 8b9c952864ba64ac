//! Reads a game's state, which is stored under the game's name.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{Error, MapAccess, Visitor},
};

use crate::engine::Rules;

pub struct Named<G>(pub Box<G>);

impl<'de, G: Rules> Deserialize<'de> for Named<G> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_map(OneField(PhantomData))
    }
}

struct OneField<G>(PhantomData<G>);

impl<'de, G: Rules> Visitor<'de> for OneField<G> {
    type Value = Named<G>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a game's state under its name")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Named<G>, A::Error> {
        match fields.next_key::<&str>()? {
            Some(name) if name == G::NAME => fields.next_value().map(Named),
            _ => Err(Error::missing_field(G::NAME)),
        }
    }
}
