//! Tournaments and seasons.

mod creating;
mod paying;
mod playing;
mod seasons;

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};

use super::{
    client::{Table, text},
    operator,
};
use crate::{
    harness::{Client, Reply, Server, eventually},
    players::{all_items, execute},
};

/// A request whose window is open, with these fields added or replaced.
fn request(fields: Value) -> Value {
    let now = Utc::now();
    let mut body = json!({
        "name": "Cup", "game": "memory",
        "starts_at": now - TimeDelta::minutes(1), "ends_at": now + TimeDelta::hours(1),
    });
    body.as_object_mut()
        .unwrap()
        .extend(fields.as_object().unwrap().clone());
    body
}

fn prize(from_rank: u32, to_rank: u32, chips: i64) -> Value {
    json!({"from_rank": from_rank, "to_rank": to_rank, "chips": chips})
}

pub struct Cup<'a> {
    server: &'a Server,
    pub id: String,
}

impl<'a> Cup<'a> {
    pub async fn create(server: &'a Server, fields: Value) -> Self {
        let created = operator(server)
            .post("/v1/admin/tournaments", request(fields))
            .await;
        Self::of(server, &created.expect(201)["id"])
    }

    fn of(server: &'a Server, id: &Value) -> Self {
        Self {
            server,
            id: text(id).to_owned(),
        }
    }

    fn path(&self, rest: &str) -> String {
        format!("/v1/tournaments/{}{rest}", self.id)
    }

    async fn seen_by(&self, player: &Client) -> Value {
        player.get(&self.path("")).await.expect(200)
    }

    async fn view(&self) -> Value {
        self.seen_by(&self.server.anonymous()).await
    }

    async fn try_enter(&self, player: &Client) -> Reply {
        player.post(&self.path("/entries"), json!({})).await
    }

    pub async fn entrant(&self) -> Client {
        let player = self.server.guest().await;
        self.try_enter(&player).await.expect(200);
        player
    }

    async fn try_open(&self, player: &Client) -> Reply {
        player.post(&self.path("/sessions"), json!({})).await
    }

    pub async fn open(&self, player: &Client) -> Table {
        Table::new(player, &self.try_open(player).await.expect(201))
    }

    async fn standings(&self) -> Vec<Value> {
        all_items(&self.server.anonymous(), &self.path("/standings?limit=100")).await
    }

    pub async fn standings_among_friends(&self, player: &Client) -> Value {
        player
            .get(&self.path("/standings?among=friends"))
            .await
            .expect(200)
    }

    pub async fn standing(&self, player: &Client) -> Value {
        player
            .get(&self.path("/standings?around=me"))
            .await
            .expect(200)["me"]
            .take()
    }

    pub async fn order(&self, order: &str, body: Value) -> Reply {
        let path = format!("/v1/admin/tournaments/{}/{order}", self.id);
        operator(self.server).post(&path, body).await
    }

    pub async fn end_window(&self) {
        let sql = format!(
            "update tournaments set ends_at = now() where id = '{}'",
            self.id
        );
        execute(self.server, &sql).await;
    }

    pub async fn reaches(&self, status: &str) {
        let reached = async || (self.view().await["status"] == status).then_some(());
        eventually(&format!("the tournament is {status}"), reached).await;
    }

    /// The reason and amount of each of its lines in a player's ledger, oldest first.
    async fn ledger(&self, player: &Client) -> Value {
        let lines = all_items(player, "/v1/me/ledger?limit=100").await;
        let own = lines
            .iter()
            .rev()
            .filter(|line| line["tournament_id"] == self.id);
        own.inspect(|line| assert_eq!(line["tournament_name"], "Cup"))
            .map(|line| json!([line["reason"], line["amount"]]))
            .collect()
    }
}
