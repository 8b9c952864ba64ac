//! The released build and this one, serving one database as they do during an upgrade.
//!
//! These tests need the released binary, which is slow to build. `tests/release/run` runs them.

mod games;
mod keys;
mod tables;

use std::cell::Cell;

use chrono::{DateTime, SecondsFormat};
use serde_json::{Value, json};

use super::{
    UNHURRIED, assert_audit_is_clean,
    client::{Party, Table, is_my_turn, is_over, list, options},
    compatibility::assert_keeps,
};
use crate::harness::{Build, Client, Database, Server};

const BOARDS: [&str; 2] = ["chips", "dou_dizhu_rating"];
const PERIODIC_BOARDS: [&str; 3] = ["dou_dizhu_winnings", "san_gong_winnings", "memory_4x4"];

struct Builds {
    released: Server,
    new: Server,
}

async fn start_released() -> Server {
    Server::start_build(Build::Released, &Database::create_empty().await, &UNHURRIED).await
}

/// Plays each game to its end, as one new guest.
async fn play_each_game(server: &Server) -> Party {
    let player = server.guest().await;
    let mut tables = Vec::new();
    for body in [
        options::san_gong(1),
        options::dou_dizhu(),
        options::memory(4, 4),
    ] {
        let table = Table::create(&player, body).await;
        assert_eq!(table.play_out().await["status"], "finished");
        tables.push(table);
    }
    Party(tables)
}

impl Builds {
    async fn start() -> Self {
        Self::upgrade(start_released().await).await
    }

    /// Starts the new build, which migrates the database while the released one serves games.
    async fn upgrade(released: Server) -> Self {
        // So it has statements that were prepared on the old schema.
        play_each_game(&released).await;
        let is_up = Cell::new(false);
        let start = async {
            let new = Server::start_on(&released.database, &UNHURRIED).await;
            is_up.set(true);
            new
        };
        let keep_playing = async {
            while !is_up.get() {
                play_each_game(&released).await;
            }
        };
        let (new, ()) = tokio::join!(start, keep_playing);
        Self { released, new }
    }

    fn both_orders(&self) -> [[&Server; 2]; 2] {
        [[&self.released, &self.new], [&self.new, &self.released]]
    }

    /// Plays to the end. Players alternate between the servers, and a lone player's moves do. A
    /// move that ends the game goes to the second, which therefore settles it.
    async fn play_out(&self, party: &Party, servers: [&Server; 2]) -> Value {
        for (turn, table) in party.iter().cycle().enumerate() {
            let session = self.read(&table.player, &table.path("")).await;
            if is_over(&session) {
                assert_eq!(session["status"], "finished");
                return session;
            }
            if is_my_turn(&session) {
                let place = if party.len() == 1 {
                    turn
                } else {
                    turn % party.len()
                };
                let action = table.via(servers[place % 2]).choose(&session).await;
                let server = if may_end(&session, &action) {
                    1
                } else {
                    place % 2
                };
                table.via(servers[server]).act(action).await;
            }
        }
        unreachable!("a party has players")
    }

    /// The new build's answer, which must hold all of the released one's. It may add fields.
    async fn read(&self, client: &Client, path: &str) -> Value {
        let released = client.via(&self.released).get(path).await.expect(200);
        let new = client.via(&self.new).get(path).await.expect(200);
        assert_same(&new, &released, path);
        new
    }

    /// Compares all that the players of finished tables can read, and has each build verify the
    /// other's replay.
    async fn assert_agree_on(&self, party: &Party) {
        for table in party.iter() {
            let own = ["", "/grants", "/ledger?limit=100", "/sessions?limit=100"];
            let mut paths: Vec<String> = own.map(|rest| format!("/v1/me{rest}")).into();
            paths.extend(["?after_version=0", "/replay"].map(|rest| table.path(rest)));
            paths.push(format!("/v1/players/{}", table.player.id));
            paths.extend(BOARDS.map(|board| format!("/v1/leaderboards/{board}")));
            for period in ["all_time", "daily", "weekly"] {
                let path = |board| format!("/v1/leaderboards/{board}?period={period}");
                paths.extend(PERIODIC_BOARDS.map(path));
            }
            for path in paths {
                self.read(&table.player, &path).await;
            }
            for [writer, checker] in self.both_orders() {
                let file = tempfile::NamedTempFile::new().unwrap();
                std::fs::write(&file, table.via(writer).replay().await.to_string()).unwrap();
                let verdict = checker
                    .run(&["verify", file.path().to_str().unwrap()])
                    .await;
                assert_eq!(verdict.code, Some(0), "{:?}: {verdict:?}", checker.build);
            }
        }
    }

    async fn assert_audits_are_clean(&self) {
        assert_audit_is_clean(&self.released).await;
        assert_audit_is_clean(&self.new).await;
    }
}

fn may_end(session: &Value, action: &Value) -> bool {
    match action["type"].as_str() {
        Some("play") => list(&action["cards"]).len() == list(&session["dou_dizhu"]["hand"]).len(),
        Some("flip") => {
            let cards = list(&session["memory"]["cards"]).iter();
            cards.filter(|card| card["state"] != "matched").count() == 2
        }
        _ => false,
    }
}

fn assert_same(new: &Value, released: &Value, what: &str) {
    let (new, released) = (in_milliseconds(new), in_milliseconds(released));
    assert_keeps(&new, &released, what);
    assert_eq!(new["deadline"], released["deadline"], "{what}");
}

/// The release writes some times with more or fewer than three decimals.
fn in_milliseconds(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(in_milliseconds).collect(),
        Value::Object(fields) => fields
            .iter()
            .map(|(name, field)| (name.clone(), in_milliseconds(field)))
            .collect(),
        Value::String(text) => match DateTime::parse_from_rfc3339(text) {
            Ok(time) => json!(time.to_rfc3339_opts(SecondsFormat::Millis, true)),
            Err(_) => value.clone(),
        },
        _ => value.clone(),
    }
}

#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn games_outlast_the_upgrade_and_the_release_starts_again_on_the_new_schema() {
    let released = start_released().await;
    let finished = play_each_game(&released).await;
    let mut unfinished = Vec::new();
    for _ in 0..2 {
        let dou_dizhu = Party::matched(&released, options::dou_dizhu(), 3).await;
        dou_dizhu.crown().await;
        let san_gong = Party::invited(&released, options::san_gong(2), 2).await;
        let memory = Party::invited(&released, options::memory(4, 4), 1).await;
        for table in [&san_gong[0], &memory[0]] {
            table.act(table.choose(&table.view().await).await).await;
        }
        unfinished.push([dou_dizhu, san_gong, memory]);
    }

    let mut builds = Builds::upgrade(released).await;
    builds.assert_agree_on(&finished).await;
    for party in &unfinished[0] {
        builds
            .play_out(party, [&builds.released, &builds.new])
            .await;
        builds.assert_agree_on(party).await;
    }

    builds.released.restart().await;
    for party in &unfinished[1] {
        builds
            .play_out(party, [&builds.new, &builds.released])
            .await;
        builds.assert_agree_on(party).await;
    }
    for server in [&builds.released, &builds.new] {
        builds.assert_agree_on(&play_each_game(server).await).await;
    }
    builds.assert_audits_are_clean().await;
}

#[cfg(feature = "example-game")]
#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn a_game_that_the_release_lacks_closes_only_its_own_sessions_to_it() {
    let builds = Builds::start().await;
    let player = builds.new.guest().await;
    let novelty = Table::create(&player, json!({"game": "high_card"})).await;
    novelty.play_out().await;
    let familiar = Party(vec![Table::create(&player, options::dou_dizhu()).await]);

    let refused = novelty.via(&builds.released).get("").await;

    assert!(refused.problem(503, "unavailable").contains("newer"));
    builds
        .play_out(&familiar, [&builds.released, &builds.new])
        .await;
    builds
        .read(&player, &format!("/v1/players/{}", player.id))
        .await;
    // Release 0.1 refuses a whole page of history that holds such a session.
    let history = async |query: &str| {
        let path = format!("/v1/me/sessions?{query}");
        player.via(&builds.released).get(&path).await
    };
    history("").await.problem(503, "unavailable");
    let filtered = history("game=dou_dizhu").await.expect(200);
    assert_eq!(filtered["items"][0]["id"], familiar[0].id);
    assert_audit_is_clean(&builds.new).await;
}
