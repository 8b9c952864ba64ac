//! An action as a client sends it: one flat object, whose `type` says which fields count.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{Object, RefOr, Schema},
};

use uuid::Uuid;

use super::GameKind;
use crate::{
    engine::{Action, BotLevel, Field, Shape},
    error::{Result, refuse},
    json,
};

/// Its type and its fields' names are those of some game. Only the session's game can say more.
#[derive(Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub struct SentAction {
    kind: String,
    fields: Map<String, Value>,
}

/// What a player means by an action.
pub enum Intent {
    Act(Action),
    /// To start the table with these bots in its free seats.
    StartWith(BotLevel),
}

/// What a player can send at any table.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum TableAction {
    Autoplay {
        enabled: bool,
    },
    Start {
        /// At a private table, the bots that take the free seats. The default is `medium`.
        bot_level: Option<BotLevel>,
    },
    Leave,
    SetRoom {
        /// 5 to 600.
        #[serde(default, deserialize_with = "json::unless_zero")]
        turn_seconds: Option<u32>,
        /// The level of the room's bots, from now on.
        bot_level: Option<BotLevel>,
    },
    RemovePlayer {
        player_id: Uuid,
    },
    ReadmitPlayer {
        player_id: Uuid,
    },
    CloseRoom,
}

static TABLE_ACTIONS: LazyLock<Vec<Shape>> = LazyLock::new(Shape::all_of::<TableAction>);

impl SentAction {
    /// Every game's moves, and then the table's actions.
    pub fn shapes() -> impl Iterator<Item = &'static Shape> {
        let moves = GameKind::all().flat_map(|game| &game.schemas().moves);
        moves.chain(&*TABLE_ACTIONS)
    }

    pub fn read_for(&self, game: GameKind) -> Result<Intent> {
        let is_sent = |shape: &&Shape| shape.name == self.kind;
        if let Some(shape) = game.schemas().moves.iter().find(is_sent) {
            return self.read(shape, game.read_move).map(Intent::Act);
        }
        let Some(shape) = TABLE_ACTIONS.iter().find(is_sent) else {
            let own = game.schemas().moves.iter().map(|shape| shape.name.as_str());
            refuse!(
                InvalidRequest,
                "{} has no `{}`: its moves are `{}`",
                game.title,
                self.kind,
                own.collect::<Vec<_>>().join("`, `")
            );
        };
        Ok(
            match self.read(shape, |sent| TableAction::deserialize(sent))? {
                TableAction::Autoplay { enabled } => Intent::Act(Action::Autoplay { enabled }),
                TableAction::Start {
                    bot_level: Some(level),
                } => Intent::StartWith(level),
                TableAction::Start { bot_level: None } => Intent::Act(Action::Start),
                TableAction::Leave => Intent::Act(Action::Leave),
                TableAction::SetRoom {
                    turn_seconds,
                    bot_level,
                } => Intent::Act(Action::SetRoom {
                    turn_seconds,
                    bot_level,
                }),
                TableAction::RemovePlayer { player_id } => {
                    Intent::Act(Action::RemovePlayer { player_id })
                }
                TableAction::ReadmitPlayer { player_id } => {
                    Intent::Act(Action::ReadmitPlayer { player_id })
                }
                TableAction::CloseRoom => Intent::Act(Action::CloseRoom),
            },
        )
    }

    fn read<T>(&self, shape: &Shape, decode: fn(&Value) -> serde_json::Result<T>) -> Result<T> {
        let own = self.own_fields(shape)?;
        let decode_only = |fields: &[(&str, &Value)]| {
            let fields = fields.iter().map(|(name, value)| (*name, (*value).clone()));
            decode(
                &fields
                    .chain([("type", self.kind.as_str().into())])
                    .collect(),
            )
        };
        decode_only(&own).map_err(|error| {
            // serde loses the path inside a tagged enum. The field at fault fails alike on its own.
            let fails_alike = |field: &&(&str, &Value)| {
                decode_only(&[**field]).is_err_and(|alone| alone.to_string() == error.to_string())
            };
            let name = own
                .iter()
                .find(fails_alike)
                .map_or("type", |(name, _)| name);
            json::refusal(&format!("action.{name}: {error}"))
        })
    }

    /// A client that cannot omit a field sends its zero, and `""` for whatever is not text.
    fn own_fields(&self, shape: &Shape) -> Result<Vec<(&str, &Value)>> {
        let (kind, mut own) = (&self.kind, Vec::new());
        for (name, value) in &self.fields {
            match shape.fields.iter().find(|field| field.name == *name) {
                Some(field)
                    if *value == ""
                        && (!field.is_of_type("string") || field.schema["format"] == "uuid") => {}
                Some(_) => own.push((name.as_str(), value)),
                None if fields_named(name).any(|field| field.is_zero(value)) => {}
                None => refuse!(InvalidRequest, "`{kind}` takes no `{name}`"),
            }
        }
        let is_missing =
            |field: &&Field| field.is_required && own.iter().all(|(name, _)| *name != field.name);
        if let Some(missing) = shape.fields.iter().find(is_missing) {
            refuse!(InvalidRequest, "`{kind}` needs `{}`", missing.name);
        }
        Ok(own)
    }
}

fn fields_named(name: &str) -> impl Iterator<Item = &'static Field> {
    let fields = SentAction::shapes().flat_map(|shape| &shape.fields);
    fields.filter(move |field| field.name == name)
}

impl TryFrom<Map<String, Value>> for SentAction {
    type Error = String;

    fn try_from(mut fields: Map<String, Value>) -> Result<Self, String> {
        let kind = fields.remove("type").ok_or("missing field `type`")?;
        let Some(shape) = Self::shapes().find(|shape| kind == shape.name) else {
            return Err(format!("`type`: no game has an action {kind}"));
        };
        match fields
            .keys()
            .find(|name| fields_named(name).next().is_none())
        {
            Some(name) => Err(format!("unknown field `{name}`")),
            None => Ok(Self {
                kind: shape.name.clone(),
                fields,
            }),
        }
    }
}

/// The OpenAPI document gets its fields from [`SentAction::shapes`].
impl PartialSchema for SentAction {
    fn schema() -> RefOr<Schema> {
        Object::new().into()
    }
}

impl ToSchema for SentAction {
    /// Flutter has an `Action` of its own.
    fn name() -> std::borrow::Cow<'static, str> {
        "GameAction".into()
    }
}
