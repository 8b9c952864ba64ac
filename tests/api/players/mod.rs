//! Accounts, chips, boards, and what an operator can do to them.

mod accounts;
mod admin;
mod audit;
mod chips;
mod guests;
mod keys;
mod leaderboards;
mod names;
mod outcomes;
mod passwords;
mod play;
mod recovery;
mod sanctions;

use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, types::Json};
use uuid::Uuid;

use crate::harness::{Client, Reply, Server};

pub const ADMIN_TOKEN: &str = "an-admin-token-for-the-tests-0123456789";
const PASSWORD: &str = "three of a kind";

/// A server with admin routes, and a client for them.
pub async fn operated_server(settings: &[(&str, &str)]) -> (Server, Client) {
    let settings = [&[("CARDROOM_ADMIN_TOKEN", ADMIN_TOKEN)], settings].concat();
    let server = Server::start_with(&settings).await;
    let operator = server.anonymous().with_token(ADMIN_TOKEN);
    (server, operator)
}

async fn guest_with(server: &Server, body: Value) -> Client {
    let anonymous = server.anonymous();
    anonymous.signed_in(&anonymous.post("/v1/auth/guest", body).await.expect(201))
}

pub async fn register(client: &Client, username: &str) -> Reply {
    let body = json!({"username": username, "password": PASSWORD});
    client.post("/v1/auth/register", body).await
}

async fn registered(server: &Server, username: &str) -> Client {
    let anonymous = server.anonymous();
    anonymous.signed_in(&register(&anonymous, username).await.expect(201))
}

async fn log_in(server: &Server, username: &str, password: &str) -> Reply {
    let body = json!({"username": username, "password": password});
    server.anonymous().post("/v1/auth/login", body).await
}

pub async fn me(player: &Client) -> Value {
    player.get("/v1/me").await.expect(200)
}

pub async fn statistics(player: &Client) -> Value {
    let profile = player
        .with_token("")
        .get(&format!("/v1/players/{}", player.id))
        .await;
    profile.expect(200)["statistics"].take()
}

pub async fn claim(player: &Client, kind: &str) -> Reply {
    player.post("/v1/me/grants", json!({"kind": kind})).await
}

/// Gives or takes chips under a key of its own.
pub async fn adjust(operator: &Client, player: &Client, amount: i64) -> Reply {
    let operator = operator.with_key(&Uuid::new_v4().to_string());
    let body = json!({"amount": amount, "reason": "a test"});
    operator.post(&admin_path(player, "/chips"), body).await
}

pub fn admin_path(player: &Client, rest: &str) -> String {
    format!("/v1/admin/players/{}{rest}", player.id)
}

/// Sends `copies` requests at once.
pub async fn race(copies: usize, request: impl AsyncFn(usize) -> Reply) -> Vec<Reply> {
    join_all((0..copies).map(|copy| request(copy))).await
}

pub fn count_status(replies: &[Reply], status: u16) -> usize {
    replies
        .iter()
        .filter(|reply| reply.status == status)
        .count()
}

/// One field of every item of a page.
fn column(page: &Value, field: &str) -> Value {
    let items = page["items"].as_array().unwrap();
    items.iter().map(|item| item[field].clone()).collect()
}

/// Every item of a list whose path has a query, by following its cursors.
pub async fn all_items(client: &Client, path: &str) -> Vec<Value> {
    let (mut items, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = client
            .get(&format!("{path}&cursor={cursor}"))
            .await
            .expect(200);
        items.extend_from_slice(page["items"].as_array().unwrap());
        match page["next_cursor"].as_str() {
            Some(next) => cursor = next.to_owned(),
            None => return items,
        }
    }
}

/// SQL that calls this build's functions, as `cardroom.name(…)`.
pub fn current(sql: &str) -> AssertSqlSafe<String> {
    AssertSqlSafe(cardroom::internals::resolve_sql(sql))
}

pub async fn execute(server: &Server, sql: &str) {
    let statements = sqlx::raw_sql(current(sql));
    statements.execute(server.db()).await.unwrap();
}

/// The one value that a query gives, as JSON.
pub async fn select(server: &Server, sql: &str) -> Value {
    let query = sqlx::query_scalar(current(&format!("select to_jsonb(({sql}))")));
    let value: Option<Json<Value>> = query.fetch_one(server.db()).await.unwrap();
    value.unwrap_or_default().0
}

/// Runs the audit with some damage done, which `check` must report, and then undoes the damage.
pub async fn assert_audit_notices(server: &Server, check: &str, table: &str, damage: &str) {
    // Triggers would refuse a change to the ledger.
    let quietly = "set local session_replication_role = replica";
    let keep = format!("create table intact as table {table}");
    execute(
        server,
        &format!("begin; {quietly}; {keep}; {damage}; commit"),
    )
    .await;
    let audit = server.run(&["audit"]).await;
    let is_noticed = audit
        .stdout
        .lines()
        .any(|line| line.starts_with(&format!("{check}: ")));
    assert!(audit.code == Some(1) && is_noticed, "{damage}: {audit:?}");
    let restore =
        format!("delete from {table}; insert into {table} table intact; drop table intact");
    execute(server, &format!("begin; {quietly}; {restore}; commit")).await;
}

/// The tables with a row that holds `text`.
pub async fn tables_holding(server: &Server, text: &str) -> Vec<String> {
    let tables =
        "select array_agg(tablename order by 1) from pg_tables where schemaname = 'public'";
    let tables: Vec<String> = serde_json::from_value(select(server, tables).await).unwrap();
    let mut holding = Vec::new();
    for table in tables {
        let hex = const_hex::encode(text);
        let sql = format!("exists (select 1 from {table} t where t::text ~* '{text}|{hex}')");
        if select(server, &sql).await == true {
            holding.push(table);
        }
    }
    holding
}
