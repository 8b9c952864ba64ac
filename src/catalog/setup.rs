//! What is fixed when a table opens.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error, ser::SerializeMap};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::{ByGame, GameKind};
use crate::{
    engine::{Board, Seating, Table, Terms},
    error::Result,
    json::{self, Raw},
};

/// In JSON, `game` names the field that holds the options.
#[derive(Clone)]
pub struct GameOptions {
    pub game: GameKind,
    pub options: Raw,
}

impl GameOptions {
    pub fn of(game: GameKind, table: &Table) -> Self {
        Self {
            game,
            options: table.rules().options(),
        }
    }

    /// The name of the queue for public tables with these options.
    pub fn queue(&self) -> String {
        json::text(self)
    }

    /// The board that ranked play with these options counts on.
    pub fn board(&self) -> Result<Option<&'static Board>> {
        (self.game.board_for)(&self.options)
    }

    /// A table with nobody at it, unless the game refuses the options.
    pub fn open_table(&self, seating: Seating, ranked: bool) -> Result<Table> {
        (self.game.open_table)(&self.options, seating, ranked)
    }
}

impl Serialize for GameOptions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(Some(2))?;
        fields.serialize_entry("game", &self.game)?;
        fields.serialize_entry(&self.game, &self.options)?;
        fields.end()
    }
}

impl<'de> Deserialize<'de> for GameOptions {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Fields {
            game: GameKind,
            #[serde(flatten)]
            others: Map<String, Value>,
        }
        let Fields { game, others } = Fields::deserialize(source)?;
        let options = others
            .get(game.name)
            .ok_or_else(|| Error::missing_field(game.name))?;
        Ok(Self {
            game,
            options: json::raw(options),
        })
    }
}

/// What is fixed when a table opens. With the seeds and the log, it gives the state again.
/// `game` names the one game field that is present.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = TableOptions)]
pub struct Setup {
    #[serde(flatten)]
    #[schema(value_type = ByGame)]
    pub options: GameOptions,
    pub seating: Seating,
    pub ranked: bool,
    #[serde(default, skip_serializing_if = "Terms::is_empty")]
    pub terms: Terms,
}

impl Setup {
    pub fn of(game: GameKind, table: &Table) -> Self {
        Self {
            options: GameOptions::of(game, table),
            seating: table.seating(),
            ranked: table.is_ranked(),
            terms: *table.terms(),
        }
    }

    /// The queue that the table fills from. An unranked rematch takes no strangers, who came for chips.
    pub fn queue(&self) -> Option<String> {
        (self.seating == Seating::Matchmaking && self.ranked).then(|| self.options.queue())
    }

    pub fn open_table(&self) -> Result<Table> {
        let table = self.options.open_table(self.seating, self.ranked)?;
        Ok(table.on_terms(self.terms))
    }
}
