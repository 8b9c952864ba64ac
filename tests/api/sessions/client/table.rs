//! One player's handle on one session.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{is_over, list, number, text};
use crate::harness::{Client, Reply, Server};

const LONGEST_WAIT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Table {
    pub player: Client,
    pub id: String,
}

impl Table {
    pub fn new(player: &Client, session: &Value) -> Self {
        Self {
            player: player.clone(),
            id: text(&session["id"]).to_owned(),
        }
    }

    pub async fn create(player: &Client, options: Value) -> Self {
        let created = player.post("/v1/sessions", options).await;
        Self::new(player, &created.expect(201))
    }

    /// A new guest's new session.
    pub async fn of_guest(server: &Server, options: Value) -> Self {
        Self::create(&server.guest().await, options).await
    }

    /// The first hand of a new room.
    pub async fn open_room(host: &Client, request: Value) -> Self {
        Self::new(host, &host.post("/v1/rooms", request).await.expect(201))
    }

    pub async fn find_match(player: &Client, options: Value) -> Self {
        let found = player.post("/v1/matchmaking", options).await;
        Self::new(player, &found.expect(200))
    }

    /// The body with which a guest joins.
    pub async fn invitation(&self) -> Value {
        json!({"invite_code": text(&self.view().await["invite_code"])})
    }

    /// Seats a guest by the invite code.
    pub async fn invite(&self, guest: &Client) -> Self {
        let joined = guest.post("/v1/sessions/join", self.invitation().await);
        Self::new(guest, &joined.await.expect(200))
    }

    pub fn seen_by(&self, player: &Client) -> Self {
        Self {
            player: player.clone(),
            id: self.id.clone(),
        }
    }

    pub fn via(&self, server: &Server) -> Self {
        self.seen_by(&self.player.via(server))
    }

    pub fn with_key(&self, key: &str) -> Self {
        self.seen_by(&self.player.with_key(key))
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/v1/sessions/{}{rest}", self.id)
    }

    /// A GET of the session's path with `rest` added.
    pub async fn get(&self, rest: &str) -> Reply {
        self.player.get(&self.path(rest)).await
    }

    pub async fn view(&self) -> Value {
        self.get("").await.expect(200)
    }

    pub async fn version(&self) -> i64 {
        number(&self.view().await["version"])
    }

    /// The session, with the events after `version`.
    pub async fn since(&self, version: i64) -> Value {
        let query = format!("?after_version={version}");
        self.get(&query).await.expect(200)
    }

    /// A long poll, which something other than the end of its wait must answer.
    pub async fn poll(&self, version: i64) -> Value {
        let query = format!("?after_version={version}&wait={}", LONGEST_WAIT.as_secs());
        let asked = Instant::now();
        let session = self.get(&query).await.expect(200);
        assert!(asked.elapsed() < LONGEST_WAIT, "nothing woke the poll");
        session
    }

    /// Watches, making no move, until the session is over.
    pub async fn await_end(&self) -> Value {
        let mut session = self.view().await;
        while !is_over(&session) {
            session = self.poll(number(&session["version"])).await;
        }
        session
    }

    pub async fn try_act(&self, action: Value) -> Reply {
        let body = json!({"action": action});
        self.player.post(&self.path("/actions"), body).await
    }

    pub async fn try_act_at(&self, version: i64, action: Value) -> Reply {
        let body = json!({"expected_version": version, "action": action});
        self.player.post(&self.path("/actions"), body).await
    }

    pub async fn act(&self, action: Value) -> Value {
        self.try_act(action).await.expect(200)
    }

    pub async fn hints(&self, limit: usize) -> Vec<Value> {
        let hints = self.get(&format!("/hints?limit={limit}")).await;
        list(&hints.expect(200)["items"]).to_vec()
    }

    pub async fn try_rematch(&self) -> Reply {
        self.player.post(&self.path("/rematch"), json!({})).await
    }

    /// Asked for with no token.
    pub async fn replay(&self) -> Value {
        let anonymous = self.seen_by(&self.player.with_token(""));
        anonymous.get("/replay").await.expect(200)
    }
}
