//! Reports, looking into a player's games, voiding them, and the export.

mod export;
mod looking;
mod reports;
mod voids;

use serde_json::json;

use super::{
    client::{Party, Table, is_over, options},
    operator,
};
use crate::harness::{Client, Reply, Server};

async fn void(server: &Server, table: &Table) -> Reply {
    let path = format!("/v1/admin/sessions/{}/void", table.id);
    operator(server)
        .post(&path, json!({"reason": "dumping"}))
        .await
}

/// A ranked game of Dou Dizhu in which the first bidder is let win. Gives that seat too.
async fn thrown_game(players: &[Client]) -> (Party, usize) {
    let mut tables = Vec::new();
    for player in players {
        tables.push(Table::find_match(player, options::dou_dizhu()).await);
    }
    let party = Party(tables);
    let [landlord, ..] = party.crown().await;
    party.play_meekly_until(is_over).await;
    (party, landlord)
}
