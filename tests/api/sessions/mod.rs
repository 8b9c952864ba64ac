//! Playing: the three games, their tables, live updates and clocks.
//!
//! Deals are random, so a test steers by what it is shown and asserts what holds for every deal.

mod archive;
mod bad_input;
mod client;
mod clocks;
mod compatibility;
mod damage;
mod distributing;
mod dou_dizhu;
#[cfg(feature = "example-game")]
mod example_game;
mod explaining;
mod fair_seating;
mod fair_shares;
mod feed;
mod history;
mod idempotency;
mod invites;
mod isolation;
mod limits;
mod live_updates;
mod matchmaking;
mod memory;
mod memory_for_several;
mod moderation;
mod offered_games;
mod policy;
mod races;
mod real_clients;
mod refusals;
mod release;
mod rematch;
mod replays;
mod review;
mod rooms;
mod round_trips;
mod san_gong;
mod secrecy;
mod social;
mod sockets;
mod totals;
mod tournaments;

use futures_util::{StreamExt, stream};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, PgTransaction};

use self::client::{Table, list, number};
use crate::{
    harness::{Client, Database, Server},
    players::{ADMIN_TOKEN, adjust, all_items, execute, me, select},
};

/// Clocks too long to run out by themselves, however slow the machine.
const UNHURRIED: [(&str, &str); 3] = [
    ("CARDROOM_TURN_SECONDS", "600"),
    ("CARDROOM_MATCH_WAIT_SECONDS", "600"),
    ("CARDROOM_ADMIN_TOKEN", ADMIN_TOKEN),
];

async fn start_server() -> Server {
    start_server_on(&Database::create().await, &[]).await
}

async fn start_server_on(database: &Database, settings: &[(&str, &str)]) -> Server {
    Server::start_on(database, &[&UNHURRIED, settings].concat()).await
}

fn operator(server: &Server) -> Client {
    server.anonymous().with_token(ADMIN_TOKEN)
}

async fn override_policy(server: &Server, overrides: Value) -> Value {
    let changed = operator(server).put("/v1/admin/policy", overrides).await;
    changed.expect(200)
}

async fn guest_holding(server: &Server, chips: i64) -> Client {
    let guest = server.guest().await;
    let adjusted = adjust(&operator(server), &guest, chips - 1000).await;
    adjusted.expect(200);
    guest
}

/// Does something `count` times, a few at once, so that a slow machine keeps up. Keeps their order.
async fn many<T>(count: usize, make: impl AsyncFn(usize) -> T) -> Vec<T> {
    stream::iter(0..count)
        .map(|n| make(n))
        .buffered(16)
        .collect()
        .await
}

/// A player's chips, and their chips in play.
async fn wallet(player: &Client) -> (i64, i64) {
    let me = me(player).await;
    (number(&me["chips"]), number(&me["chips_in_play"]))
}

/// The reason and amount of each of a session's lines in its player's ledger, oldest first.
async fn ledger(table: &Table) -> Vec<Value> {
    let lines = all_items(&table.player, "/v1/me/ledger?limit=100").await;
    let of_session = lines.iter().filter(|line| line["session_id"] == table.id);
    of_session
        .rev()
        .map(|line| json!([line["reason"], line["amount"]]))
        .collect()
}

/// A player's value on a board, which must be the same for the day, the week and all time.
async fn on_board(player: &Client, board: &str) -> Value {
    let entry = async |period: &str| {
        let path = format!("/v1/leaderboards/{board}?period={period}");
        player.get(&path).await.expect(200)
    };
    let value = entry("all_time").await["me"]["value"].clone();
    if board != "chips" {
        for page in [entry("daily").await, entry("weekly").await] {
            let began = client::time(&page["starts_at"]);
            let is_past_midnight = chrono::Utc::now() - began < chrono::TimeDelta::minutes(5);
            assert!(page["me"]["value"] == value || is_past_midnight, "{page}");
        }
    }
    value
}

/// Enough of the database to show that nothing was written.
async fn fingerprint(server: &Server) -> Value {
    let sql = "select array[
        (select md5(string_agg(state::text, '' order by id)) from sessions),
        (select count(*)::text from log),
        (select count(*)::text from ledger),
        (select count(*)::text from request_keys)
    ]";
    select(server, sql).await
}

async fn assert_audit_is_clean(server: &Server) {
    let audit = server.run(&["audit"]).await;
    assert_eq!(audit.code, Some(0), "{audit:?}");
}

/// Moves the deadlines of the unfinished sessions that meet `condition` to `when`, both in SQL.
async fn move_deadlines(server: &Server, condition: &str, when: &str) {
    let sql = format!(
        "update sessions set deadline = {when}, wake_at = {when}
         where deadline is not null and {condition}"
    );
    execute(server, &sql).await;
}

/// Makes a session's timer run out now, and gives the session with the events that followed.
async fn run_out_clock(server: &Server, table: &Table) -> Value {
    let version = table.version().await;
    move_deadlines(server, &format!("id = '{}'", table.id), "now()").await;
    table.poll(version).await
}

/// The `source` of each entry of a finished session's log.
async fn sources(table: &Table) -> Vec<Value> {
    let replay = table.replay().await;
    let entries = list(&replay["actions"]).iter();
    entries.map(|entry| entry["source"].clone()).collect()
}

/// Locks rows until the transaction ends.
async fn lock(server: &Server, rows: &str) -> PgTransaction<'static> {
    let mut transaction = server.db().begin().await.unwrap();
    let select = sqlx::raw_sql(AssertSqlSafe(format!("select from {rows} for update")));
    select.execute(&mut *transaction).await.unwrap();
    transaction
}

async fn corrupt(server: &Server, table: &Table) {
    let sql = format!("update sessions set state = '[]' where id = '{}'", table.id);
    execute(server, &sql).await;
}

async fn assert_replay_verifies(server: &Server, table: &Table) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, table.replay().await.to_string()).unwrap();
    let verified = server.run(&["verify", file.path().to_str().unwrap()]).await;
    assert_eq!(verified.code, Some(0), "{verified:?}");
}
