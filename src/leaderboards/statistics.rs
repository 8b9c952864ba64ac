//! A player's public profile.

use std::sync::LazyLock;

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::{Map, Value};
use sqlx::{PgPool, types::Json};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    catalog::{ByGame, GameKind},
    db,
    engine::{Ranking, Time},
    error::{Error, Result},
    json::Raw,
    players::{self, Avatar},
};

/// What any player may know of another.
#[derive(Debug, Serialize, ToSchema)]
pub struct Profile {
    id: Uuid,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Avatar>)]
    avatar: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Time,
    statistics: Statistics,
}

/// A player's finished games.
#[derive(Debug, Serialize, ToSchema)]
pub struct Statistics {
    #[serde(flatten)]
    by_game: ByGame,
}

/// It gives an object for each game, in the order of the list.
static QUERY: LazyLock<String> = LazyLock::new(|| {
    let figures: Vec<String> = GameKind::all().map(figures_of).collect();
    db::resolve(&format!(
        "select name, (select avatar from preferences where player_id = $1), created_at, jsonb_build_array({}) from players where id = $1 and (not deleted or $2)",
        figures.join(", ")
    ))
});

fn figures_of(game: GameKind) -> String {
    let counted = format!(
        "select to_jsonb(s) || counters from statistics s where player_id = $1 and game = '{game}'"
    );
    let rating = game.board(Ranking::Rating).map(|board| {
        format!("select jsonb_build_object('rating', -key) from board_entries where player_id = $1 and board = cardroom.board_id({board})")
    });
    let own = game
        .own_sql
        .as_ref()
        .and_then(|own| Some((own.statistics?)()));
    let parts = [Some(counted), rating, own].into_iter().flatten();
    let parts: Vec<String> = parts
        .map(|part| format!("coalesce(({part}), '{{}}')"))
        .collect();
    parts.join(" || ")
}

pub async fn profile(db: &PgPool, id: Uuid) -> Result<Profile> {
    read(db, id, false).await
}

/// A deleted player's too.
pub async fn statistics(db: &PgPool, id: Uuid) -> Result<Statistics> {
    Ok(read(db, id, true).await?.statistics)
}

async fn read(db: &PgPool, id: Uuid, even_if_deleted: bool) -> Result<Profile> {
    type Row = (
        String,
        Option<String>,
        DateTime<Utc>,
        Json<Vec<Map<String, Value>>>,
    );
    let row: Option<Row> = sqlx::query_as(QUERY.as_str())
        .bind(id)
        .bind(even_if_deleted)
        .fetch_optional(db)
        .await?;
    let (name, avatar, created_at, Json(figures)) =
        row.ok_or_else(|| players::no_such_player(id))?;
    let by_game = GameKind::all()
        .zip(figures)
        .map(|(game, figures)| Ok((game.name, show(game, figures)?)));
    Ok(Profile {
        id,
        name,
        avatar,
        created_at: created_at.into(),
        statistics: Statistics {
            by_game: ByGame(by_game.collect::<Result<_>>()?),
        },
    })
}

fn show(game: GameKind, mut figures: Map<String, Value>) -> Result<Raw> {
    let fields = game.schemas().statistics_fields.iter();
    for count in fields.filter(|field| field.is_required && field.is_of_type("integer")) {
        figures.entry(&count.name).or_insert(0.into());
    }
    (game.read_statistics)(&figures.into()).map_err(Error::internal)
}
