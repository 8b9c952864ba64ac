//! Asking, accepting and parting. Two who have both asked are friends.

use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::{
    pair::{Acquaintance, Pair, Relation},
    recent,
};
use crate::{
    error::{Code, Result, refuse},
    feed::{FeedData, FeedType},
};

/// Friends and the player's own requests together, so that nobody's acceptance can pass the limit.
const MAX_FRIENDS: i64 = 500;
const MAX_INCOMING: i64 = 100;

/// Ids are public, so one alone is enough only for a player whom the caller has met.
#[derive(Clone, Copy, PartialEq)]
pub enum KnownBy {
    Code,
    Id,
}

/// Accepts the other's request if there is one, and else asks. Asking again changes nothing.
pub async fn add(
    db: &PgPool,
    player_id: Uuid,
    other_id: Uuid,
    known_by: KnownBy,
) -> Result<Acquaintance> {
    let mut tx = db.begin().await?;
    let pair = Pair::lock(&mut tx, player_id, other_id).await?;
    let own = pair.relations(&mut tx).await?;
    if own.contains(&Relation::Blocked) {
        refuse!(
            NotEligible,
            "you have blocked this player: unblock them first"
        );
    }
    let theirs = pair.turned().relations(&mut tx).await?;
    // A request that a block kept from them is delivered when it is made again.
    if !own.contains(&Relation::Friend) && !theirs.contains(&Relation::Incoming) {
        let has_asked = own.contains(&Relation::Outgoing);
        if !has_asked
            && pair
                .count_all(&mut tx, &[Relation::Friend, Relation::Outgoing])
                .await?
                >= MAX_FRIENDS
        {
            refuse!(
                LimitReached,
                "you have {MAX_FRIENDS} friends and requests: remove one"
            );
        }
        let is_known = known_by == KnownBy::Code
            || has_asked
            || own.contains(&Relation::Incoming)
            || recent::has_met(&mut tx, player_id, other_id).await?;
        if !is_known {
            refuse!(
                NotEligible,
                "you have not been at a table with this player lately: ask for their friend code"
            );
        }
        match (
            theirs.contains(&Relation::Blocked),
            theirs.contains(&Relation::Outgoing),
        ) {
            // A blocked player is not told so. Their request just goes unanswered.
            (true, _) => pair.add(&mut tx, Relation::Outgoing).await?,
            (false, true) => accept(&mut tx, pair).await?,
            (false, false) => ask(&mut tx, pair).await?,
        }
    }
    let shown = pair.show(&mut tx, &Relation::FRIENDLY).await?;
    tx.commit().await?;
    Ok(shown)
}

async fn ask(tx: &mut PgConnection, pair: Pair) -> Result<()> {
    if pair.turned().count_all(tx, &[Relation::Incoming]).await? >= MAX_INCOMING {
        refuse!(
            LimitReached,
            "this player has {MAX_INCOMING} requests to answer: ask them to add you"
        );
    }
    pair.add(tx, Relation::Outgoing).await?;
    pair.turned().add(tx, Relation::Incoming).await?;
    pair.tell(tx, FeedType::FriendRequestReceived, FeedData::default())
        .await
}

async fn accept(tx: &mut PgConnection, pair: Pair) -> Result<()> {
    pair.part(tx).await?;
    pair.add(tx, Relation::Friend).await?;
    pair.turned().add(tx, Relation::Friend).await?;
    pair.tell(tx, FeedType::FriendRequestAccepted, FeedData::default())
        .await
}

/// Removes a friend, declines a request or takes one back. With none of those it changes nothing.
pub async fn remove(db: &PgPool, player_id: Uuid, other_id: Uuid) -> Result<()> {
    let mut tx = db.begin().await?;
    match Pair::lock(&mut tx, player_id, other_id).await {
        // Release 0.1 deletes an account without its relations.
        Err(gone) if gone.code == Code::NotFound => Pair {
            player_id,
            other_id,
        },
        locked => locked?,
    }
    .part(&mut tx)
    .await?;
    Ok(tx.commit().await?)
}
