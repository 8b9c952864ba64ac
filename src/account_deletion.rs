//! Deleting an account, for its player or for an operator.

use sqlx::PgPool;
use uuid::Uuid;

use crate::{error::Result, players, providers::Providers, sessions::Sessions};

pub async fn delete_account(
    db: &PgPool,
    sessions: &Sessions,
    providers: &Providers,
    player_id: Uuid,
) -> Result<()> {
    // Leaving comes first, so that after a failure the player still has a token to try again with.
    sessions.play.withdraw_player(player_id).await?;
    players::delete(db, player_id).await?;
    providers.revoke_now();
    // Another device may have sat down meanwhile. If this fails, the table's clocks end that seat.
    if let Err(error) = sessions.play.withdraw_player(player_id).await {
        tracing::warn!(%error, %player_id, "could not unseat a deleted player");
    }
    Ok(())
}
