//! The boards that exist, and their periods.

use std::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::{
    calendar::Day,
    catalog::GameKind,
    engine::{Board, Ranking},
};

/// One of the boards that exist. In JSON it is its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardName(&'static Board);

impl BoardName {
    pub fn all() -> impl Iterator<Item = Self> {
        let of_games = GameKind::all().flat_map(|game| game.boards);
        [&Board::CHIPS].into_iter().chain(of_games).map(Self)
    }

    pub fn periods(self) -> &'static [Period] {
        match self.ranking {
            Ranking::Chips | Ranking::Rating => &[Period::AllTime],
            Ranking::Winnings | Ranking::Best => &[Period::AllTime, Period::Daily, Period::Weekly],
        }
    }

    pub fn lower_is_better(self) -> bool {
        self.ranking == Ranking::Best
    }
}

impl Deref for BoardName {
    type Target = Board;

    fn deref(&self) -> &Board {
        self.0
    }
}

impl Serialize for BoardName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for BoardName {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let name = String::deserialize(source)?;
        Self::all().find(|board| board.name == name).ok_or_else(|| {
            let known: Vec<&str> = Self::all().map(|board| board.name).collect();
            Error::custom(format_args!(
                "there is no `{name}`: choose from `{}`",
                known.join("`, `")
            ))
        })
    }
}

impl PartialSchema for BoardName {
    fn schema() -> RefOr<Schema> {
        let text = ObjectBuilder::new().schema_type(Type::String);
        text.enum_values(Some(Self::all().map(|board| board.name)))
            .into()
    }
}

impl ToSchema for BoardName {}

/// The discriminants are those of the SQL function `board_id`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(description = "The stretch of time that a board covers, in the server's time zone.")]
pub enum Period {
    /// Since the first game.
    #[default]
    AllTime = 0,
    /// From midnight.
    Daily = 1,
    /// From Monday.
    Weekly = 2,
}

impl Period {
    /// The first day of the period that holds `day`, and the first day of the next.
    pub fn around(self, day: Day) -> Option<(Day, Day)> {
        match self {
            Self::AllTime => None,
            Self::Daily => Some((day, day.plus(1))),
            Self::Weekly => Some((day.monday(), day.monday().plus(7))),
        }
    }
}
