//! What a player chooses beside their name, and how they appear to others.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use sqlx::{PgExecutor, PgPool};
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::error::Result;

/// One of a fixed list, so that no picture needs moderating. An app may draw each in its own way.
#[derive(
    Clone, Copy, Serialize, Deserialize, ToSchema, EnumMessage, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Avatar {
    #[strum(message = "🐭")]
    Rat,
    #[strum(message = "🐮")]
    Ox,
    #[strum(message = "🐯")]
    Tiger,
    #[strum(message = "🐰")]
    Rabbit,
    #[strum(message = "🐲")]
    Dragon,
    #[strum(message = "🐍")]
    Snake,
    #[strum(message = "🐴")]
    Horse,
    #[strum(message = "🐐")]
    Goat,
    #[strum(message = "🐵")]
    Monkey,
    #[strum(message = "🐔")]
    Rooster,
    #[strum(message = "🐶")]
    Dog,
    #[strum(message = "🐷")]
    Pig,
    #[strum(message = "🐼")]
    Panda,
    #[strum(message = "🐱")]
    Cat,
    #[strum(message = "🦊")]
    Fox,
    #[strum(message = "🦉")]
    Owl,
}

/// The avatar is text, since a newer release may have stored one that this one lacks.
#[derive(Clone, Default, Deserialize)]
pub struct Appearance {
    /// Empty for a deleted player.
    pub name: String,
    pub avatar: Option<String>,
}

impl Appearance {
    pub fn of_bot(seat: usize) -> Self {
        Self {
            name: format!("Bot {}", seat + 1),
            avatar: None,
        }
    }
}

#[skip_serializing_none]
#[derive(Default, Serialize, ToSchema, sqlx::FromRow)]
#[schema(examples(json!({"avatar": "panda", "emotes_muted": false})))]
pub struct Preferences {
    #[schema(value_type = Option<Avatar>)]
    avatar: Option<String>,
    /// Whether everyone's emotes are kept from the player.
    emotes_muted: bool,
}

/// It replaces both. An absent `avatar` is none.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"avatar": "panda", "emotes_muted": false})))]
pub struct PreferencesRequest {
    avatar: Option<Avatar>,
    emotes_muted: Option<bool>,
}

pub async fn get(db: impl PgExecutor<'_>, id: Uuid) -> Result<Preferences> {
    let query = sqlx::query_as("select avatar, emotes_muted from preferences where player_id = $1");
    Ok(query.bind(id).fetch_optional(db).await?.unwrap_or_default())
}

pub async fn set(db: &PgPool, id: Uuid, request: &PreferencesRequest) -> Result<Preferences> {
    let mut tx = db.begin().await?;
    super::lock(&mut tx, id).await?;
    let stored = sqlx::query_as(
        "insert into preferences (player_id, avatar, emotes_muted) values ($1, $2, $3)
        on conflict (player_id) do update set avatar = $2, emotes_muted = $3
        returning avatar, emotes_muted",
    )
    .bind(id)
    .bind(request.avatar.map(<&str>::from))
    .bind(request.emotes_muted.unwrap_or_default())
    .fetch_one(&mut *tx)
    .await?;
    tx.commit().await?;
    Ok(stored)
}
