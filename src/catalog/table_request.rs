//! A request for a table, with the options of any game.

use serde::Deserialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::{ByGame, GameKind, GameOptions, Offer};
use crate::{
    engine::{BotLevel, Seating},
    error::{Result, refuse},
};

/// A game and its options. Only `game` is required.
#[derive(Deserialize, ToSchema)]
pub struct TableRequest {
    game: GameKind,
    /// The bots at a new table of a game that has them. If absent, `medium` ones take every other
    /// seat. Fewer leave seats for invited players. Not for matchmaking.
    bots: Option<Vec<BotLevel>>,
    #[serde(flatten)]
    #[schema(value_type = ByGame)]
    by_game: Map<String, Value>,
}

impl TableRequest {
    pub fn for_own_table(self, offer: &Offer) -> Result<(GameOptions, Vec<BotLevel>)> {
        let options = options(self.game, self.by_game, offer, false)?;
        let bots = match self.bots {
            Some(bots) => bots,
            None if self.game.has_bots => {
                let table = options.open_table(Seating::Solo, false)?;
                vec![BotLevel::Medium; table.seats().count() - 1]
            }
            None => Vec::new(),
        };
        Ok((options, bots))
    }

    /// A room has no bots until they are asked for.
    pub fn for_room(self, offer: &Offer) -> Result<(GameOptions, Vec<BotLevel>)> {
        let options = options(self.game, self.by_game, offer, true)?;
        if options.open_table(Seating::Invite, false)?.seats().count() == 1 {
            refuse!(
                InvalidRequest,
                "{}.seats: a room has at least two",
                self.game
            );
        }
        Ok((options, self.bots.unwrap_or_default()))
    }

    pub fn for_public_table(self, offer: &Offer) -> Result<GameOptions> {
        if self.bots.is_some_and(|bots| !bots.is_empty()) {
            refuse!(
                InvalidRequest,
                "matchmaking takes no `bots`: they fill in after the match wait"
            );
        }
        let options = options(self.game, self.by_game, offer, true)?;
        let table = options.open_table(Seating::Matchmaking, true)?;
        if table.seats().count() == 1 && !has_shared_tables(self.game, offer) {
            refuse!(
                InvalidRequest,
                "{} has one seat: create a session",
                self.game.title
            );
        }
        Ok(options)
    }
}

/// A game that can be shared may still be asked for with one seat, and then opens a solo table.
fn has_shared_tables(game: GameKind, offer: &Offer) -> bool {
    let usual = options(game, Map::new(), offer, true);
    let table = usual.and_then(|usual| usual.open_table(Seating::Matchmaking, true));
    table.is_ok_and(|table| table.seats().count() > 1)
}

fn options(
    game: GameKind,
    by_game: Map<String, Value>,
    offer: &Offer,
    is_shared: bool,
) -> Result<GameOptions> {
    let mut request = Value::Object(Map::new());
    for (name, mut given) in by_game {
        let Some(owner) = GameKind::named(&name) else {
            refuse!(
                InvalidRequest,
                "unknown field `{name}`; the game's options go under `{game}`"
            );
        };
        drop_zeros(owner, &mut given);
        if owner == game {
            request = given;
        } else if given != Value::Object(Map::new()) {
            refuse!(
                InvalidRequest,
                "`{owner}` holds options of another game than `{game}`"
            );
        }
    }
    let options = (game.options_for)(request, &offer.settings, is_shared)?;
    Ok(GameOptions { game, options })
}

/// A client that cannot omit a field sends its zero.
fn drop_zeros(game: GameKind, request: &mut Value) {
    let fields = &game.schemas().request_fields;
    if let Value::Object(given) = request {
        given.retain(|name, value| {
            !fields
                .iter()
                .any(|field| field.name == *name && field.is_zero(value))
        });
    }
}
