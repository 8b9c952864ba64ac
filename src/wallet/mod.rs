//! Chips. Every change to a balance goes through the SQL function `write_ledger`, which writes the
//! ledger beside it and refuses an overdraft.

pub mod grants;
mod posting;

use chrono::{DateTime, SubsecRound, Utc};
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, PgPool};
use utoipa::ToSchema;
use uuid::Uuid;

pub use self::posting::Posting;
use crate::{
    catalog::GameKind,
    clock, db,
    engine::{Board, Time},
    error::Result,
};

/// Why chips moved.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    sqlx::Type,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
#[schema(as = LedgerReason)]
pub enum Reason {
    /// A new player's chips.
    Opening,
    /// Taken to a table.
    BuyIn,
    /// A buy-in or a bet that came back unplayed.
    Refund,
    /// A bet on one round.
    Bet,
    /// What a settled game or round returned, the stake included.
    Payout,
    /// The daily grant.
    Daily,
    /// The relief grant.
    Relief,
    /// Given or taken by an operator.
    Operator,
    /// The table's share of a win.
    Fee,
    /// The part of a win that passed the daily limit.
    OverLimit,
    /// Paid to enter a tournament.
    EntryFee,
    /// The fee of a tournament that was cancelled.
    EntryRefund,
    /// Won in a tournament or a season.
    Prize,
    /// Undoes a session that an operator has voided.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Movement {
    pub player_id: Uuid,
    /// The change in `chips`. The ledger has a line for it unless it is 0.
    pub amount: i64,
    /// The change in the chips in play.
    pub in_play: i64,
    pub reason: Reason,
    pub session_id: Option<Uuid>,
    pub at: DateTime<Utc>,
}

/// One movement of a player's chips.
#[derive(Debug, Serialize, ToSchema, sqlx::FromRow)]
pub struct LedgerEntry {
    /// The entry's place in the player's ledger, from 1.
    pub number: i64,
    /// Negative when chips left the balance.
    pub amount: i64,
    /// The balance, less what was in play, after this movement.
    pub balance_after: i64,
    pub reason: Reason,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session_id: Option<Uuid>,
    /// The game of its session or tournament.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<GameKind>)]
    pub game: Option<String>,
    /// The path of its session.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session_url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament_id: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament_name: Option<String>,
    /// An operator's words to the player. Show them as text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[schema(value_type = String, format = DateTime)]
    pub at: Time,
}

/// Gives a new player a wallet and their first chips.
pub async fn open(tx: &mut PgConnection, player_id: Uuid, chips: u32) -> Result<()> {
    sqlx::query("insert into wallets (player_id) values ($1)")
        .bind(player_id)
        .execute(&mut *tx)
        .await?;
    post(tx, player_id, chips.into(), Reason::Opening).await
}

/// Holds off every other change to the player's chips, grants and board entries, and returns
/// the chips that are not in play.
pub async fn lock(tx: &mut PgConnection, player_id: Uuid) -> Result<i64> {
    let locked =
        sqlx::query_scalar("select chips from wallets where player_id = $1 for no key update");
    Ok(locked.bind(player_id).fetch_one(tx).await?)
}

/// Moves chips between the house and a player, outside any game.
pub async fn post(
    tx: &mut PgConnection,
    player_id: Uuid,
    amount: i64,
    reason: Reason,
) -> Result<()> {
    let post = db::sql!("select cardroom.post_chips(array[$1], array[$2], $3, $4, at => $5)");
    sqlx::query(post)
        .bind(player_id)
        .bind(amount)
        .bind(reason)
        .bind(Board::CHIPS.number)
        .bind(clock::now().trunc_subsecs(3))
        .execute(tx)
        .await?;
    Ok(())
}

/// Puts a message on the player's latest line. The caller holds the wallet's lock.
pub async fn annotate(tx: &mut PgConnection, player_id: Uuid, message: &str) -> Result<()> {
    let insert = sqlx::query(
        "insert into ledger_messages (player_id, number, message) select $1, ledger_length, $2 from wallets where player_id = $1",
    );
    insert.bind(player_id).bind(message).execute(tx).await?;
    Ok(())
}

/// Up to `count` of the player's entries, newest first, from just below the number `before`.
pub async fn ledger(
    db: &PgPool,
    player_id: Uuid,
    before: Option<i64>,
    count: i64,
) -> Result<Vec<LedgerEntry>> {
    let entries = sqlx::query_as(db::sql!(
        "select number, amount, balance_after, coalesce(later_reason, reason) as reason, session_id, at,
            tournament_id, (select name from tournaments where id = tournament_id) as tournament_name, message,
            cardroom.game_of_line(session_id, tournament_id) as game,
            '/v1/sessions/' || session_id as session_url
         from ledger left join ledger_messages using (player_id, number) where player_id = $1 and number < $2
         order by number desc limit $3"
    ))
    .bind(player_id)
    .bind(before.unwrap_or(i64::MAX))
    .bind(count);
    Ok(entries.fetch_all(db).await?)
}
