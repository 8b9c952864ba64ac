//! A client that retries as the API asks, and notes everything that it was told had happened.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    fmt,
    time::{Duration, Instant},
};

use chrono::{TimeDelta, Utc};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use super::rig::ADMIN_TOKEN;
use crate::harness::{Client, PATIENCE, Reply};

const ROOM_HANDS: u32 = 2;

#[derive(Default)]
pub struct Acknowledged {
    pub sessions: BTreeSet<String>,
    /// By session and version.
    pub actions: BTreeMap<(String, u64), Value>,
    pub grants: i64,
    pub reports: i64,
    pub voids: i64,
    pub tournaments: BTreeSet<String>,
    /// By tournament and player.
    pub entries: BTreeSet<(String, String)>,
    pub retries: u32,
    /// Retries whose first attempt turned out to have landed.
    replays: u32,
}

impl fmt::Display for Acknowledged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (actions, sessions) = (self.actions.len(), self.sessions.len());
        write!(
            f,
            "{actions} actions in {sessions} sessions and {} tournaments; ",
            self.tournaments.len()
        )?;
        write!(
            f,
            "{} retries, {} of which had already landed",
            self.retries, self.replays
        )
    }
}

pub struct Player<'a> {
    doors: &'a [Client; 2],
    id: String,
    pub(super) token: String,
    rng: StdRng,
    pub(super) acknowledged: &'a RefCell<Acknowledged>,
    /// The symbols seen on the current Memory board, by index.
    seen: BTreeMap<usize, Value>,
}

impl<'a> Player<'a> {
    pub async fn sign_in(
        doors: &'a [Client; 2],
        seed: u64,
        acknowledged: &'a RefCell<Acknowledged>,
    ) -> Self {
        let answer = doors[0].post("/v1/auth/guest", json!({})).await.expect(201);
        let Client { id, token, .. } = doors[0].signed_in(&answer);
        let rng = StdRng::seed_from_u64(seed);
        Self {
            doors,
            id,
            token,
            rng,
            acknowledged,
            seen: BTreeMap::new(),
        }
    }

    pub async fn play_game(&mut self, number: u64) {
        self.get_chips().await;
        self.seen.clear();
        let tournament;
        let (route, request) = match number % 7 {
            0 => ("/v1/sessions", json!({"game": "memory"})),
            1 => ("/v1/sessions", json!({"game": "san_gong"})),
            2 => (
                "/v1/sessions",
                json!({"game": "dou_dizhu", "bots": ["easy", "medium"]}),
            ),
            3 => ("/v1/matchmaking", json!({"game": "san_gong"})),
            4 => ("/v1/matchmaking", json!({"game": "dou_dizhu"})),
            5 => (
                "/v1/rooms",
                json!({"game": "dou_dizhu", "bots": ["easy", "easy"], "hands": ROOM_HANDS}),
            ),
            _ => {
                tournament = format!("/v1/tournaments/{}/sessions", self.enter_tournament().await);
                (tournament.as_str(), json!({}))
            }
        };
        let session = self.post(route, &request).await.json;
        if matches!(
            session["code"].as_str(),
            Some("tournament_not_open" | "not_entered")
        ) {
            return;
        }
        assert!(session["id"].is_string(), "{route}: {session}");
        let id = session["id"].as_str().unwrap().to_owned();
        match session["room"]["id"].as_str() {
            Some(room_id) => self.play_room(room_id).await,
            None => self.play_session(session, route == "/v1/matchmaking").await,
        }
        match number % 21 {
            2 => self.report_and_void(&id).await,
            4 => self.befriend_and_review(&id).await,
            _ => {}
        }
    }

    async fn play_room(&mut self, id: &str) {
        let path = format!("/v1/rooms/{id}");
        for hands_played in 0..=ROOM_HANDS {
            let hand = self.get(&path).await.expect(200);
            assert_eq!(hand["room"]["hands_played"], hands_played, "{hand}");
            assert_eq!(
                hand["room"]["is_over"],
                hands_played == ROOM_HANDS,
                "{hand}"
            );
            self.play_session(hand, false).await;
        }
    }

    async fn play_session(&mut self, mut session: Value, is_shared: bool) {
        let id = session["id"].as_str().unwrap().to_owned();
        self.acknowledged.borrow_mut().sessions.insert(id.clone());
        while allows(&session, "leave") {
            let moved_on = match self.choose(&id, &session).await {
                Some(action) => self.act(&id, &session, action, is_shared).await,
                None => None,
            };
            session = match moved_on {
                Some(session) => session,
                None => {
                    let path = format!(
                        "/v1/sessions/{id}?after_version={}&wait=2",
                        session["version"]
                    );
                    self.get(&path).await.expect(200)
                }
            };
        }
    }

    /// Tries to enter a tournament that ends within seconds, and so among the faults. Gives its id.
    async fn enter_tournament(&mut self) -> String {
        let current = self.get("/v1/tournaments?stage=current").await.expect(200);
        let is_new = |cup: &&Value| {
            cup["status"] == "running" && cup["games"].is_number() && cup.get("entry").is_none()
        };
        let id = match current["items"].as_array().unwrap().iter().find(is_new) {
            Some(cup) => cup["id"].as_str().unwrap().to_owned(),
            None => self.create_tournaments().await,
        };
        let entered = self
            .post(&format!("/v1/tournaments/{id}/entries"), &json!({}))
            .await;
        if entered.code() != "tournament_not_open" {
            entered.expect(200);
            self.acknowledged
                .borrow_mut()
                .entries
                .insert((id.clone(), self.id.clone()));
        }
        id
    }

    /// A season, and then a tournament, whose id it gives.
    async fn create_tournaments(&mut self) -> String {
        let game = *["memory", "san_gong", "dou_dizhu"]
            .choose(&mut self.rng)
            .unwrap();
        let mut ids = Vec::new();
        while ids.len() < 2 {
            let (games, entry_fee) = if ids.is_empty() {
                (None, 0)
            } else {
                (Some(1), 10)
            };
            let body = json!({
                "name": "Among faults", "game": game, "games": games, "entry_fee": entry_fee, "grace_seconds": 3,
                "starts_at": Utc::now(), "ends_at": Utc::now() + TimeDelta::seconds(3),
                "prizes": [{"from_rank": 1, "to_rank": 1, "chips": 50}, {"from_rank": 2, "to_rank": 9, "chips": 5}],
            });
            let created = self
                .insist(
                    ADMIN_TOKEN,
                    Method::POST,
                    "/v1/admin/tournaments",
                    &body.to_string(),
                )
                .await;
            match created.status {
                // An outage outlasted the window, or too many seasons have yet to be paid.
                400 => tokio::time::sleep(Duration::from_millis(200)).await,
                _ => ids.push(created.expect(201)["id"].as_str().unwrap().to_owned()),
            }
        }
        self.acknowledged
            .borrow_mut()
            .tournaments
            .extend(ids.clone());
        ids.remove(1)
    }

    async fn get_chips(&mut self) {
        let path = format!("/v1/admin/players/{}/chips", self.id);
        let grant = json!({"amount": 5000, "reason": "to keep playing"}).to_string();
        self.insist(ADMIN_TOKEN, Method::POST, &path, &grant)
            .await
            .expect(200);
        self.acknowledged.borrow_mut().grants += 1;
    }

    /// Returns the session after the action, or nothing if another player's came first.
    async fn act(
        &mut self,
        id: &str,
        session: &Value,
        action: Value,
        is_shared: bool,
    ) -> Option<Value> {
        // With no version, only the key stands between a retry and a second effect.
        let version = (is_shared || self.rng.random()).then(|| &session["version"]);
        let body = json!({"action": action, "expected_version": version});
        let reply = self
            .post(&format!("/v1/sessions/{id}/actions"), &body)
            .await;
        if matches!(reply.status, 403 | 409 | 422) {
            return None;
        }
        let session = reply.expect(200);
        let place = (
            id.to_owned(),
            session["events"][0]["version"].as_u64().unwrap(),
        );
        let rival = self
            .acknowledged
            .borrow_mut()
            .actions
            .insert(place.clone(), action);
        assert_eq!(rival, None, "two actions were acknowledged as {place:?}");
        Some(session)
    }

    async fn choose(&mut self, id: &str, session: &Value) -> Option<Value> {
        if allows(session, "ready") {
            Some(json!({"type": "ready"}))
        } else if allows(session, "flip") {
            Some(json!({"type": "flip", "index": self.choose_card(session)}))
        } else if allows(session, "bet") && self.rng.random_ratio(1, 15) {
            Some(json!({"type": "leave"}))
        } else if allows(session, "bet") {
            Some(json!({"type": "bet", "amount": session["san_gong"]["min_bet"]}))
        } else if ["bid", "play", "pass"]
            .iter()
            .any(|action| allows(session, action))
        {
            let hints = self
                .get(&format!("/v1/sessions/{id}/hints?limit=2"))
                .await
                .json;
            hints["items"].as_array()?.choose(&mut self.rng).cloned()
        } else {
            None
        }
    }

    /// The partner of the card just turned if it has been seen, or else any hidden card.
    fn choose_card(&mut self, session: &Value) -> usize {
        let cards = session["memory"]["cards"].as_array().unwrap();
        let in_state =
            |state| (0..cards.len()).filter(move |&index| cards[index]["state"] == state);
        self.seen
            .extend(in_state("up").map(|index| (index, cards[index]["symbol"].clone())));
        let pairs_up =
            |index: &usize| in_state("up").any(|up| self.seen.get(index) == self.seen.get(&up));
        let partner = in_state("hidden").find(pairs_up);
        let others: Vec<usize> = in_state("hidden").collect();
        partner
            .or_else(|| others.choose(&mut self.rng).copied())
            .unwrap()
    }

    pub(super) async fn get(&mut self, path: &str) -> Reply {
        self.insist(&self.token.clone(), Method::GET, path, "")
            .await
    }

    pub(super) async fn post(&mut self, path: &str, body: &Value) -> Reply {
        self.insist(&self.token.clone(), Method::POST, path, &body.to_string())
            .await
    }

    /// Sends a request to either instance, under one key, until the answer is not one to wait
    /// after. A long read that an outage held up is charged to its caller, whose next can get 429.
    pub(super) async fn insist(
        &mut self,
        token: &str,
        method: Method,
        path: &str,
        body: &str,
    ) -> Reply {
        let (key, started) = (Uuid::new_v4().to_string(), Instant::now());
        loop {
            let client = self
                .doors
                .choose(&mut self.rng)
                .unwrap()
                .with_token(token)
                .with_key(&key);
            if let Ok(reply) = client.try_send(method.clone(), path, body).await
                && reply.status != 503
                && reply.json["code"] != "rate_limited"
            {
                assert!(reply.status < 500, "{reply:?}");
                let is_replay = reply.header("idempotent-replayed").is_some();
                self.acknowledged.borrow_mut().replays += u32::from(is_replay);
                return reply;
            }
            assert!(
                started.elapsed() < PATIENCE,
                "service never resumed for {method} {path}"
            );
            self.acknowledged.borrow_mut().retries += 1;
            tokio::time::sleep(Duration::from_millis(self.rng.random_range(0..100))).await;
        }
    }
}

fn allows(session: &Value, action: &str) -> bool {
    session["allowed"]
        .as_array()
        .into_iter()
        .flatten()
        .any(|allowed| allowed == action)
}
