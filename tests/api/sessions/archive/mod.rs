//! Packing old sessions, and deleting them.

mod packing;
mod retention;

use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use super::{
    client::{Party, Table, action, options},
    start_server_on,
};
use crate::{
    harness::{Client, Server, eventually},
    players::select,
};

/// About a third of a second, and about a second.
const PACK_SOON: (&str, &str) = ("CARDROOM_PACK_AFTER_HOURS", "0.0001");
const DELETE_SOON: (&str, &str) = ("CARDROOM_RETENTION_DAYS", "0.00001");

/// Starts another instance, and waits until it has packed every session that is over.
pub async fn pack_all(server: &Server) -> Server {
    let packer = start_server_on(&server.database, &[PACK_SOON]).await;
    let left = "select count(*) from sessions where status in ('finished', 'cancelled')";
    let is_done = async || (select(server, left).await == 0).then_some(());
    eventually("all that is over is packed", is_done).await;
    packer
}

/// Starts another instance, and kills it when it has done all of a step but to write this table.
async fn kill_in_a_step(server: &Server, setting: (&str, &str), table: &str) {
    let mut hold = server.db().begin().await.unwrap();
    let lock = sqlx::query(AssertSqlSafe(format!("lock table {table} in share mode")));
    lock.execute(&mut *hold).await.unwrap();
    let mut instance = start_server_on(&server.database, &[setting]).await;
    let waiting = format!(
        "exists (select from pg_locks where relation = '{table}'::regclass and not granted)"
    );
    let is_waiting = async || (select(server, &waiting).await == true).then_some(());
    eventually("a step waits", is_waiting).await;
    instance.kill();
    hold.rollback().await.unwrap();
}

/// A session that has ended in each way, for each game. A player's handle on each.
async fn sessions_of_every_kind(server: &Server) -> Vec<Table> {
    let mut tables = Vec::new();
    for game in options::solo_games() {
        let played = Table::of_guest(server, game.clone()).await;
        played.play_out().await;
        let left = Table::create(&played.player, game).await;
        left.act(action::leave()).await;
        tables.extend([played, left]);
    }
    let room = json!({"game": "dou_dizhu", "bots": ["easy"], "hands": 2});
    let first_hand = Party::in_room(server, room, 2).await;
    first_hand.play_out().await;
    for party in [
        first_hand.next_hand().await,
        Party::matched(server, options::dou_dizhu(), 3).await,
        Party::invited(server, options::shared_memory(2), 2).await,
    ] {
        party.play_out().await;
        tables.extend(party.0);
    }
    tables.extend(first_hand.0);
    tables
}

/// The status and body of each GET, without the time of day.
async fn answers(client: &Client, paths: &[String]) -> Vec<(String, u16, Value)> {
    let mut answers = Vec::new();
    for path in paths {
        let mut reply = client.get(path).await;
        forget_the_time(&mut reply.json);
        answers.push((path.clone(), reply.status, reply.json));
    }
    answers
}

fn forget_the_time(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !["server_time", "exported_at"].contains(&name.as_str()));
            fields.values_mut().for_each(forget_the_time);
        }
        Value::Array(items) => items.iter_mut().for_each(forget_the_time),
        _ => {}
    }
}
