//! A reader of the feed and a webhook's receiver, who follow along through the faults.

use std::{cell::Cell, collections::BTreeMap, time::Duration};

use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{player::Acknowledged, rig::ADMIN_TOKEN};
use crate::harness::{Client, Says, Server, StandIn, eventually};

pub struct Audience {
    receiver: StandIn,
    cursor: String,
    read: Vec<Value>,
}

impl Audience {
    pub async fn attach(server: &Server) -> Self {
        let receiver = StandIn::always(Says::Status(503));
        let operator = server.anonymous().with_token(ADMIN_TOKEN);
        let webhook = operator
            .post("/v1/admin/webhooks", json!({"url": receiver.url}))
            .await
            .expect(201);
        let secret = webhook["secret"].as_str().unwrap().to_owned();
        receiver.follows(move |heard| {
            Says::Status(if heard.is_signed_with(&secret) {
                204
            } else {
                401
            })
        });
        Self {
            receiver,
            cursor: String::new(),
            read: Vec::new(),
        }
    }

    /// Reads through each instance in turn.
    pub async fn follow(&mut self, doors: &[Client; 2], faults_over: &Cell<bool>) {
        for door in doors.iter().cycle().take_while(|_| !faults_over.get()) {
            if self.read_page(door, 1).await.is_none() {
                sleep(Duration::from_millis(50)).await;
            }
        }
    }

    /// Gives how many events came, unless a fault got in the way.
    async fn read_page(&mut self, door: &Client, wait: u32) -> Option<usize> {
        let path = format!(
            "/v1/admin/events?limit=100&wait={wait}&cursor={}",
            self.cursor
        );
        let reply = door
            .with_token(ADMIN_TOKEN)
            .try_send(Method::GET, &path, "")
            .await
            .ok();
        let page = reply.filter(|reply| reply.status != 503)?.expect(200);
        let items = page["items"].as_array().unwrap();
        self.cursor = page["next_cursor"].as_str().unwrap().into();
        self.read.extend_from_slice(items);
        Some(items.len())
    }

    /// For when every session and tournament is over.
    pub async fn findings(
        mut self,
        server: &Server,
        acknowledged: &Acknowledged,
        players: usize,
    ) -> Vec<String> {
        while self.read_page(&server.anonymous(), 0).await != Some(0) {}
        let mut findings = Vec::new();
        let stored = sqlx::query_scalar::<_, String>("SELECT id::text FROM events ORDER BY number");
        if !stored
            .fetch_all(server.db())
            .await
            .unwrap()
            .iter()
            .eq(self.read.iter().map(|event| &event["id"]))
        {
            findings.push("the reader did not get each event once and in order".into());
        }
        let told = |kinds: &[&str], field: &str| {
            let events = self
                .read
                .iter()
                .filter(|event| kinds.iter().any(|kind| event["type"] == *kind));
            let mut ids =
                Vec::from_iter(events.map(|event| event["data"][field].as_str().unwrap()));
            ids.sort();
            ids
        };
        for (what, holds) in [
            (
                "session's end",
                acknowledged.sessions.iter().eq(told(
                    &["session.finished", "session.cancelled"],
                    "session_id",
                )),
            ),
            (
                "tournament",
                acknowledged
                    .tournaments
                    .iter()
                    .eq(told(&["tournament.settled"], "tournament_id")),
            ),
            (
                "player",
                told(&["player.created"], "player_id").len() == players,
            ),
        ] {
            findings
                .extend((!holds).then(|| format!("the feed does not tell of each {what} once")));
        }

        let unsent = "SELECT count(*) FROM webhooks, feed_head WHERE taken_until < number OR EXISTS (SELECT FROM deliveries WHERE due_at IS NOT NULL)";
        let all_sent = async || (super::checks::count(server, unsent).await == 0).then_some(());
        eventually("every delivery has been made", all_sent).await;
        let heard = self.receiver.heard();
        let by_id = |event: Value| (event["id"].to_string(), event);
        let delivered = BTreeMap::from_iter(heard.iter().map(|heard| by_id(heard.json())));
        println!("{} events, in {} deliveries", self.read.len(), heard.len());
        if delivered != BTreeMap::from_iter(self.read.into_iter().map(by_id)) {
            findings.push("the receiver did not get exactly the feed's events".into());
        }
        findings
    }
}
