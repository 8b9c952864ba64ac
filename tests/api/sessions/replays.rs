//! Replays at every version, and `cardroom verify`.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{
    client::{
        Party, Table,
        action::{bet, flip, leave, ready, seeded},
        each, is_over, list, number, options, text,
    },
    start_server,
};
use crate::harness::{Finished, Process, cardroom};

/// Runs `cardroom verify`, with no database, on a file of these bytes.
pub async fn verify(contents: impl AsRef<[u8]>) -> Finished {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    let mut verify = Process::spawn(cardroom().arg("verify").arg(file.path()));
    verify.finish().await
}

pub async fn assert_verifies(replay: &Value) {
    let verified = verify(replay.to_string()).await;
    assert_eq!(verified.code, Some(0), "{verified:?}");
}

async fn replay_at(table: &Table, version: i64) -> Value {
    let query = format!("/replay?at_version={version}");
    table.get(&query).await.expect(200)
}

/// A replay leaves out what release 0.1 could not verify.
fn without_working(seen: &Value) -> Value {
    match seen {
        Value::Array(items) => items.iter().map(without_working).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(name, _)| !matches!(name.as_str(), "steps" | "payments" | "decided_by"))
            .map(|(name, value)| (name.clone(), without_working(value)))
            .collect(),
        other => other.clone(),
    }
}

/// The replay must show what the player saw at the time, but for the cards that it opens.
fn assert_shows(replayed: &Value, live: &Value) {
    for field in ["version", "status", "to_act", "seats", "commitment"] {
        assert_eq!(replayed[field], live[field], "{field}");
    }
    let game = text(&live["game"]);
    let (replayed, live) = (&replayed[game], live[game].as_object().unwrap());
    for (field, seen) in live {
        match field.as_str() {
            "hand" => assert_eq!(replayed["hands"][0]["cards"], *seen),
            "cards" => assert_eq!(each(&replayed[field], "state"), each(seen, "state")),
            "unseen" | "personal_best" => {}
            _ => assert_eq!(replayed[field], without_working(seen), "{field}"),
        }
    }
}

#[tokio::test]
async fn a_replay_gives_every_version_as_it_was() {
    let server = start_server().await;
    for body in options::solo_games() {
        let table = Table::of_guest(&server, body).await;
        let mut seen = vec![table.view().await];
        while let Some(session) = seen.last().filter(|session| !is_over(session)) {
            seen.push(table.act(table.choose(session).await).await);
        }
        let whole = table.replay().await;
        let last = table.version().await;
        assert_eq!(
            each(&whole["actions"], "version"),
            (1..=last).collect::<Value>()
        );

        for version in 0..=last {
            let replay = replay_at(&table, version).await;
            assert_eq!(replay["actions"], whole["actions"]);
            let session = &replay["session"];
            assert_eq!(session["version"], version);
            let events = list(&whole["session"]["events"]).iter();
            let so_far = events.filter(|event| number(&event["version"]) <= version);
            assert_eq!(session["events"], so_far.cloned().collect::<Value>());
            if let Some(live) = seen.iter().find(|live| live["version"] == version) {
                assert_shows(session, live);
            }
        }
        for version in [0, last / 2, last] {
            assert_verifies(&replay_at(&table, version).await).await;
        }
        let beyond = table.get(&format!("/replay?at_version={}", last + 1)).await;
        assert!(
            beyond
                .problem(400, "invalid_request")
                .contains(&last.to_string())
        );
    }
}

#[tokio::test]
async fn a_replay_reveals_the_seed_that_was_committed_to_and_the_players_own() {
    let server = start_server().await;
    let openings = [
        (ready(), json!(["种子 1", "", ""])),
        (bet(10), json!(["种子 1"])),
        (flip(0), json!(["种子 1"])),
    ];
    for (body, (action, client_seeds)) in options::solo_games().into_iter().zip(openings) {
        let table = Table::of_guest(&server, body).await;
        let commitment = table.view().await["commitment"].clone();
        table.act(seeded(action, "种子 1")).await;
        table.act(leave()).await;

        let replay = table.replay().await;
        assert_eq!(replay["shuffle"], "hmac-sha256-v1");
        let round = &replay["rounds"][0];
        let server_seed = const_hex::decode(text(&round["server_seed"])).unwrap();
        assert_eq!(commitment, const_hex::encode(Sha256::digest(server_seed)));
        assert_eq!(round["commitment"], commitment);
        assert_eq!(round["client_seeds"], client_seeds);
        assert_verifies(&replay).await;
    }
}

#[tokio::test]
async fn a_live_session_has_no_replay_but_for_san_gongs_settled_rounds() {
    let server = start_server().await;
    for body in [options::dou_dizhu(), options::memory(4, 4)] {
        let table = Table::of_guest(&server, body).await;
        for query in ["/replay", "/replay?at_version=1"] {
            table.get(query).await.problem(409, "session_not_finished");
        }
    }

    let party = Party::invited(&server, options::san_gong(2), 2).await;
    party[0].act(bet(10)).await;
    let settled = party[1].act(bet(10)).await;
    let open_bet = party[0].act(seeded(bet(10), "not-yet-public")).await;
    let replay = party[1].replay().await;
    assert_eq!(list(&replay["rounds"]).len(), 1);
    assert_eq!(replay["session"]["version"], settled["version"]);
    assert!(!replay.to_string().contains("not-yet-public"));
    let too_late = format!("/replay?at_version={}", open_bet["version"]);
    party[1]
        .get(&too_late)
        .await
        .problem(400, "invalid_request");
    assert_verifies(&replay).await;
}

#[tokio::test]
async fn a_replay_holds_no_key_invite_code_or_balance() {
    let server = start_server().await;
    let host = Table::of_guest(&server, options::san_gong(2)).await;
    let code = host.invitation().await["invite_code"].clone();
    let while_waiting = host.get("/replay").await.text;
    let guest = host.invite(&server.guest().await).await;
    host.with_key("a-private-key").act(bet(10)).await;
    guest.act(leave()).await;
    host.act(leave()).await;
    for replay in [while_waiting, host.get("/replay").await.text] {
        for private in [text(&code), "key", "invite_code", "chips"] {
            assert!(!replay.contains(private), "{private} in {replay}");
        }
    }
}

/// Changes one value of a replay, and expects `verify` to name the place.
async fn assert_caught(replay: &Value, pointer: &str, forged: Value, named: &str) {
    let mut replay = replay.clone();
    let value = replay.pointer_mut(pointer).expect(pointer);
    assert_ne!(*value, forged);
    *value = forged;
    let verdict = verify(replay.to_string()).await;
    assert_eq!(verdict.code, Some(1), "{pointer}: {verdict:?}");
    assert!(verdict.stderr.contains(named), "{pointer}: {verdict:?}");
}

#[tokio::test]
async fn verify_names_the_first_mismatch_of_a_tampered_replay() {
    let server = start_server().await;
    let mut replays = Vec::new();
    for body in options::solo_games() {
        let table = Table::of_guest(&server, body).await;
        table.play_out().await;
        replays.push(table.replay().await);
    }
    let [dou_dizhu, san_gong, memory] = &replays[..] else {
        unreachable!("there are three games");
    };
    let zeros = json!("0".repeat(64));
    for replay in &replays {
        let everywhere = [
            ("/rounds/0/server_seed", zeros.clone(), "round 1"),
            ("/rounds/0/commitment", zeros.clone(), "round 1"),
            ("/rounds/0/client_seeds/0", json!("mine"), "client_seeds[0]"),
            ("/actions/1/version", json!(7), "version 2"),
            ("/session/status", json!("cancelled"), "session.status"),
            ("/format_version", json!(99), "format_version 99"),
            ("/shuffle", json!("riffle"), "riffle"),
        ];
        for (pointer, forged, named) in everywhere {
            assert_caught(replay, pointer, forged, named).await;
        }
    }

    let actions = list(&dou_dizhu["actions"]);
    let lead = actions
        .iter()
        .position(|entry| entry["action"]["type"] == "play")
        .unwrap();
    let (lead_action, lead_version) = (
        format!("/actions/{lead}/action"),
        format!("version {}", lead + 1),
    );
    let cut_short = json!(actions[..actions.len() - 1]);
    let other_seed = seeded(bet(10), "another");
    let particular = [
        (
            dou_dizhu,
            &lead_action[..],
            json!({"type": "pass"}),
            &lead_version[..],
        ),
        (dou_dizhu, "/actions", cut_short, "rounds"),
        (
            dou_dizhu,
            "/session/dou_dizhu/result/net/0/net",
            json!(1),
            "result.net[0].net",
        ),
        (
            dou_dizhu,
            "/session/events/5/cards",
            json!(["RJ"]),
            "session.events[5].cards",
        ),
        (
            san_gong,
            "/actions/1/action/amount",
            json!(200),
            "session.events[2].amount",
        ),
        (
            san_gong,
            "/actions/1/action",
            other_seed,
            "rounds[0].client_seeds[0]",
        ),
        (memory, "/session/memory/score", json!(1000), "memory.score"),
        (
            memory,
            "/session/memory/cards/0/symbol",
            json!(9),
            "cards[0].symbol",
        ),
        (
            memory,
            "/actions/2/at",
            json!("2000-01-01T00:00:00Z"),
            "version 3",
        ),
    ];
    for (replay, pointer, forged, named) in particular {
        assert_caught(replay, pointer, forged, named).await;
    }
}

#[tokio::test]
async fn verify_takes_a_replay_however_it_was_saved_and_refuses_other_files() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::san_gong(1)).await;
    table.play_out().await;
    let indented = format!("\u{feff}{:#}\n", table.replay().await).replace('\n', "\r\n");
    let utf_16: Vec<u8> = indented.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let with_offsets = indented.replace("Z\"", "+00:00\"");
    for saved in [indented.as_bytes(), &utf_16, with_offsets.as_bytes()] {
        assert_eq!(verify(saved).await.code, Some(0));
    }

    let session = table.view().await.to_string();
    let refusal = table.get("/replay?at_version=999").await.text;
    let others = [
        ("", "not JSON"),
        (&indented[..200], "not JSON"),
        (&session, "not a replay"),
        (&refusal, "999"),
    ];
    for (contents, named) in others {
        let verdict = verify(contents).await;
        assert_eq!(verdict.code, Some(1));
        assert!(verdict.stderr.contains(named), "{verdict:?}");
    }
}

#[tokio::test]
async fn verify_ignores_a_field_only_at_its_own_path() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(2, 2)).await;
    table.play_out().await;
    let mut replay = table.replay().await;
    replay["session"]["seats"][0]["name"] = "Renamed".into();
    replay["session"]
        .as_object_mut()
        .unwrap()
        .remove("server_time");
    assert_verifies(&replay).await;

    let elsewhere = [
        ("/session", "name"),
        ("/session/memory", "server_time"),
        ("/session/memory/cards/0", "deleted"),
        ("/session/events/0", "name"),
        ("/session/seats/0", "server_time"),
    ];
    for (pointer, field) in elsewhere {
        let mut forged = replay.clone();
        forged.pointer_mut(pointer).unwrap()[field] = "forged".into();
        let verdict = verify(forged.to_string()).await;
        assert!(
            verdict.code == Some(1) && verdict.stderr.contains(&format!(".{field}: ")),
            "{pointer}: {verdict:?}"
        );
    }
}
