//! One game on the list.

use std::{array, collections::BTreeMap, fmt, ops::Deref, sync::LazyLock};

use clap::{ValueEnum, builder::PossibleValue};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{Object, ObjectBuilder, RefOr, Schema, Type},
};

use crate::{
    engine::{Listed, Ranking, Schemas},
    games::LIST,
    json::Raw,
};

/// Its place in the list. Outside this process, it goes by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameKind(usize);

impl GameKind {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LIST.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|game| game.name == name)
    }

    pub fn listed(self) -> &'static Listed {
        &LIST[self.0]
    }

    pub fn schemas(self) -> &'static Schemas {
        static ALL: LazyLock<Vec<Schemas>> =
            LazyLock::new(|| LIST.iter().map(|game| (game.describe)()).collect());
        &ALL[self.0]
    }

    /// The number of its board that ranks by this.
    pub fn board(self, ranking: Ranking) -> Option<i32> {
        let board = self.boards.iter().find(|board| board.ranking == ranking);
        board.map(|board| board.number)
    }

    /// Whether a finished session has one result for each human, which an answer about it shows.
    pub fn shows_results(self) -> bool {
        self.keeps_bests() || self.seats_play_each_other
    }

    /// Whether a finished session says if it was its player's best.
    pub fn keeps_bests(self) -> bool {
        self.board(Ranking::Best).is_some()
    }
}

impl Deref for GameKind {
    type Target = Listed;

    fn deref(&self) -> &Listed {
        self.listed()
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Serialize for GameKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for GameKind {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        static NAMES: LazyLock<Vec<&str>> =
            LazyLock::new(|| LIST.iter().map(|game| game.name).collect());
        let name = String::deserialize(source)?;
        Self::named(&name).ok_or_else(|| Error::unknown_variant(&name, &NAMES))
    }
}

impl ValueEnum for GameKind {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<[GameKind; LIST.len()]> = LazyLock::new(|| array::from_fn(GameKind));
        &*ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name))
    }
}

impl PartialSchema for GameKind {
    fn schema() -> RefOr<Schema> {
        let names = Self::all().map(|game| game.name);
        let text = ObjectBuilder::new().schema_type(Type::String);
        text.enum_values(Some(names)).into()
    }
}

impl ToSchema for GameKind {}

/// Fields that are named after games. The OpenAPI document gets them from each game's [`Schemas`].
#[derive(Debug, Default, Serialize)]
pub struct ByGame(pub BTreeMap<&'static str, Raw>);

impl ByGame {
    pub fn one(game: GameKind, value: Raw) -> Self {
        Self([(game.name, value)].into())
    }
}

impl PartialSchema for ByGame {
    fn schema() -> RefOr<Schema> {
        Object::new().into()
    }
}

impl ToSchema for ByGame {}
