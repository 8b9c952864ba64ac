//! Chips that an operator gives or takes.

use serde::{Deserialize, Serialize};
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    error::{Result, refuse},
    feed::{FeedData, FeedType, NewEvent},
    players,
    request_keys::{self, Answer, RequestKey},
    wallet::{self, Reason},
};

const MAX_ADJUSTMENT_CHIPS: i64 = 1_000_000_000;
/// Far enough under 2^53 that no amount of play can take a balance past it.
const MAX_GRANTED_BALANCE_CHIPS: i64 = 1_000_000_000_000_000;

/// Chips given or taken by an operator.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(examples(json!({"player_id": "7c9e6679-7425-40de-944b-e07fc1f90ae7", "amount": 50, "chips": 1050})))]
pub struct ChipAdjustment {
    pub player_id: Uuid,
    pub amount: i64,
    /// The balance, less what is in play, just after the adjustment.
    pub chips: i64,
}

/// Gives chips, or takes them if `amount` is negative. Chips in play cannot be taken.
pub async fn adjust_chips(
    db: &PgPool,
    player_id: Uuid,
    amount: i64,
    message: Option<&str>,
    key: RequestKey,
) -> Result<Answer<ChipAdjustment>> {
    let message = players::check_message(message)?;
    if amount == 0 || !(-MAX_ADJUSTMENT_CHIPS..=MAX_ADJUSTMENT_CHIPS).contains(&amount) {
        refuse!(
            InvalidRequest,
            "amount: give or take 1 to {MAX_ADJUSTMENT_CHIPS} chips, not {amount}"
        );
    }
    let mut tx = db.begin().await?;
    players::lock(&mut tx, player_id).await?;
    let held = wallet::lock(&mut tx, player_id).await?;
    let answer = request_keys::once(&mut tx, player_id, Some(key.for_operator()), async |tx| {
        let chips = held + amount;
        if chips < 0 {
            refuse!(
                InsufficientChips,
                "the player has only {held} chips that are not in play"
            );
        }
        if amount > 0 && chips > MAX_GRANTED_BALANCE_CHIPS {
            refuse!(
                InvalidRequest,
                "amount: a balance may not pass {MAX_GRANTED_BALANCE_CHIPS} chips"
            );
        }
        wallet::post(tx, player_id, amount, Reason::Operator).await?;
        if let Some(message) = message {
            wallet::annotate(tx, player_id, message).await?;
        }
        if amount > 0 {
            let line = sqlx::query_scalar("select ledger_length from wallets where player_id = $1");
            let ledger_number = line.bind(player_id).fetch_one(&mut *tx).await?;
            let data = FeedData {
                player_id: Some(player_id),
                chips: Some(amount),
                ledger_number,
                ..FeedData::default()
            };
            NewEvent::new(FeedType::ChipsGranted, &data)
                .write(tx)
                .await?;
        }
        Ok(ChipAdjustment {
            player_id,
            amount,
            chips,
        })
    })
    .await?;
    tx.commit().await?;
    Ok(answer)
}
