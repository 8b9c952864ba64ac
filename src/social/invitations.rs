//! Inviting a friend to a room or a private table.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use super::pair::{Pair, Relation};
use crate::{
    clock,
    engine::Time,
    error::{Result, refuse},
    feed::{FeedData, FeedType},
    request_keys::{self, Answer, RequestKey},
    sessions::Company,
};

const LIFETIME: Duration = Duration::from_secs(30 * 60);

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(examples(json!({"expires_at": "2026-03-02T08:45:00.480Z"})))]
pub struct SentInvitation {
    #[schema(value_type = String, format = DateTime)]
    expires_at: Time,
}

/// It takes the place of the sender's last invitation to that friend.
pub async fn send(
    db: &PgPool,
    session_id: Uuid,
    table: &Company,
    friend_id: Uuid,
    key: Option<RequestKey>,
) -> Result<Answer<SentInvitation>> {
    let mut tx = db.begin().await?;
    let pair = Pair::lock(&mut tx, table.player_id, friend_id).await?;
    let answer = request_keys::once(&mut tx, table.player_id, key, async |tx| {
        if !table.takes_guests {
            refuse!(
                WrongPhase,
                "only a room that goes on, or a private table that waits, takes guests"
            );
        }
        if !pair.relations(tx).await?.contains(&Relation::Friend) {
            refuse!(
                NotEligible,
                "this player is not your friend: give them the invite code"
            );
        }
        if table.removed.contains(&friend_id) {
            refuse!(
                NotEligible,
                "the host has removed this player from the room"
            );
        }
        let expires_at = Time::from(clock::now()) + LIFETIME;
        let about = FeedData {
            session_id: Some(session_id),
            game: Some(table.game),
            ends_at: Some(expires_at),
            ..FeedData::default()
        };
        pair.tell(tx, FeedType::InvitationReceived, about).await?;
        Ok(SentInvitation { expires_at })
    })
    .await?;
    tx.commit().await?;
    Ok(answer)
}
