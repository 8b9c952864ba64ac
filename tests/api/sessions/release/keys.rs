//! A retry may reach the other build. It is known there only if both hash the request alike.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{Builds, assert_same};
use crate::{
    harness::{Build, Client, Server},
    sessions::{
        client::{
            Party, Table,
            action::{
                autoplay, bet, bet_in_round, bid, flip, leave, pass, plain, play, ready, seeded,
                start,
            },
            each, list, on_turn, options, text,
        },
        fingerprint,
    },
};

/// Requests go to the first server, and their repeats to the second.
struct Retries<'a>([&'a Server; 2]);

impl Retries<'_> {
    async fn post(&self, client: &Client, path: &str, body: Value) -> Value {
        self.post_as(client, path, [body.clone(), body]).await
    }

    /// The repeat is the same request, though it may be written another way.
    async fn post_as(&self, client: &Client, path: &str, [body, repeat]: [Value; 2]) -> Value {
        let [first, second] = self.0;
        let what = format!("{path} {body}, first sent to {:?}", first.build);
        let client = client.with_key(&Uuid::new_v4().to_string());
        let answer = client.via(first).post(path, body).await;
        assert!(answer.status < 300, "{what}: {answer:?}");
        let before = fingerprint(first).await;

        let again = client.via(second).post(path, repeat).await;
        let outcome = (again.status, again.header("idempotent-replayed"));
        assert_eq!(outcome, (answer.status, Some("true")), "{what}: {again:?}");
        assert_eq!(fingerprint(first).await, before, "{what}");
        match first.build {
            Build::New => assert_same(&answer.json, &again.json, &what),
            Build::Released => assert_same(&again.json, &answer.json, &what),
        }
        answer.json
    }

    /// Takes a seat as a new guest.
    async fn sit(&self, path: &str, body: Value) -> Table {
        let player = self.0[0].guest().await;
        Table::new(&player, &self.post(&player, path, body).await)
    }

    async fn act(&self, table: &Table, action: Value) -> Value {
        let body = json!({"action": action});
        self.post(&table.player, &table.path("/actions"), body)
            .await
    }

    /// Opens a private Dou Dizhu table and deals. Gives the first bidder.
    async fn deal(&self, options: Value) -> (Party, usize) {
        let body = json!({"game": "dou_dizhu", "dou_dizhu": options, "bots": []});
        let mut tables = vec![self.sit("/v1/sessions", body).await];
        for _ in 0..2 {
            tables.push(
                self.sit("/v1/sessions/join", tables[0].invitation().await)
                    .await,
            );
        }
        self.act(&tables[0], ready()).await;
        self.act(&tables[1], seeded(ready(), "好运")).await;
        let dealt = self.act(&tables[2], seeded(ready(), "lucky")).await;
        (Party(tables), on_turn(&dealt))
    }
}

#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn a_request_for_a_seat_or_a_grant_is_known_to_the_other_build() {
    let builds = Builds::start().await;
    for [first, second] in builds.both_orders() {
        let retries = Retries([first, second]);
        let bodies = [
            options::dou_dizhu(),
            options::dou_dizhu_with(json!({"stake": 5, "bidding": "rob", "doubling": true})),
            json!({"game": "dou_dizhu", "bots": ["easy", "medium"]}),
            json!({"game": "san_gong"}),
            json!({"game": "san_gong", "san_gong": {"seats": 3, "rules": "no_commission"}}),
            json!({"game": "memory"}),
            options::memory(6, 4),
        ];
        for body in bodies {
            let table = retries.sit("/v1/sessions", body).await;
            retries.act(&table, leave()).await;
            retries
                .post(&table.player, &table.path("/rematch"), json!({}))
                .await;
        }
        for body in [options::dou_dizhu(), json!({"game": "san_gong"})] {
            let table = retries.sit("/v1/matchmaking", body).await;
            retries.act(&table, leave()).await;
        }

        let player = first.guest().await;
        retries
            .post(&player, "/v1/me/grants", json!({"kind": "daily"}))
            .await;
        let keyed = player.with_key("one");
        keyed
            .post("/v1/sessions", options::memory(4, 4))
            .await
            .expect(201);
        let another = keyed
            .via(second)
            .post("/v1/sessions", options::memory(6, 6))
            .await;
        another.problem(422, "idempotency_key_reused");
    }
    builds.assert_audits_are_clean().await;
}

#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn a_dou_dizhu_action_is_known_to_the_other_build() {
    let builds = Builds::start().await;
    for servers in builds.both_orders() {
        let retries = Retries(servers);
        let (party, landlord) = retries.deal(json!({})).await;
        let crowned = retries.act(&party[landlord], bid(3)).await;
        // Twenty cards of fifteen ranks always hold a pair. A hand is sorted.
        let mut neighbours = list(&crowned["dou_dizhu"]["hand"]).windows(2);
        let pair = neighbours
            .find(|two| text(&two[0])[..1] == text(&two[1])[..1])
            .unwrap();
        let bodies = [json!([pair[1], pair[0]]), json!(pair)]
            .map(|cards| json!({"expected_version": crowned["version"], "action": play(cards)}));
        let table = &party[landlord];
        retries
            .post_as(&table.player, &table.path("/actions"), bodies)
            .await;
        retries.act(&party[(landlord + 1) % 3], pass()).await;
        retries.act(table, autoplay(true)).await;
        retries.act(table, autoplay(false)).await;

        let (party, caller) = retries
            .deal(json!({"bidding": "rob", "doubling": true}))
            .await;
        for (turn, kind) in ["call", "rob", "pass", "pass", "double"]
            .into_iter()
            .enumerate()
        {
            retries.act(&party[(caller + turn) % 3], plain(kind)).await;
        }

        let host = Table::of_guest(servers[0], options::private_dou_dizhu()).await;
        let started = retries.act(&host, start()).await;
        assert_eq!(
            each(&started["seats"], "bot"),
            json!([null, "medium", "medium"])
        );
    }
    builds.assert_audits_are_clean().await;
}

/// `bot_level` is younger than the release, so only the new build can take it.
#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn the_release_refuses_a_start_with_a_bot_level_but_serves_its_table() {
    let builds = Builds::start().await;
    let host = Table::of_guest(&builds.released, options::private_dou_dizhu()).await;
    let start = json!({"type": "start", "bot_level": "easy"});
    let send_to = async |server| {
        host.via(server)
            .with_key("one")
            .try_act(start.clone())
            .await
    };

    let refusal = send_to(&builds.released)
        .await
        .problem(400, "invalid_request");
    assert!(refusal.contains("bot_level"), "{refusal}");
    let started = send_to(&builds.new).await.expect(200);
    assert_eq!(
        each(&started["seats"], "bot"),
        json!([null, "easy", "easy"])
    );
    send_to(&builds.released)
        .await
        .problem(400, "invalid_request");
    let again = send_to(&builds.new).await;
    assert_eq!(again.header("idempotent-replayed"), Some("true"));
    assert_eq!(host.view().await["version"], started["version"]);

    let party = Party(vec![host]);
    builds
        .play_out(&party, [&builds.new, &builds.released])
        .await;
    builds.assert_agree_on(&party).await;
    builds.assert_audits_are_clean().await;
}

#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn a_bet_or_a_flip_is_known_to_the_other_build() {
    let builds = Builds::start().await;
    for [first, second] in builds.both_orders() {
        let retries = Retries([first, second]);
        let san_gong = Table::of_guest(first, options::san_gong(1)).await;
        retries
            .act(&san_gong, seeded(bet_in_round(20, 1), "lucky"))
            .await;
        retries.act(&san_gong, bet_in_round(10, 2)).await;
        retries.act(&san_gong, bet(10)).await;

        let memory = Table::of_guest(first, options::memory(4, 4)).await;
        retries.act(&memory, seeded(flip(0), "lucky")).await;
        retries.act(&memory, flip(1)).await;
        let keyed = memory.with_key("one");
        keyed.act(flip(2)).await;
        let another = keyed.via(second).try_act(flip(3)).await;
        another.problem(422, "idempotency_key_reused");
    }
    builds.assert_audits_are_clean().await;
}
