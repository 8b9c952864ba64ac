//! What must hold once the faults are over.

use std::collections::BTreeMap;

use futures_util::{StreamExt, stream};
use serde_json::Value;

use super::player::Acknowledged;
use crate::harness::{Client, Server, eventually};

pub async fn findings(server: &Server, acknowledged: &Acknowledged) -> Vec<String> {
    let mut findings = Vec::new();
    let client = server.anonymous();
    let mut logged = BTreeMap::new();
    let replays = acknowledged
        .sessions
        .iter()
        .map(|id| verified_replay(server, &client, id));
    let mut replays = stream::iter(replays).buffer_unordered(16);
    while let Some(replay) = replays.next().await {
        match replay {
            Ok(replay) => logged.extend(players_actions(&replay)),
            Err(finding) => findings.push(finding),
        }
    }
    for (place, action) in &acknowledged.actions {
        if logged.remove(place).as_ref() != Some(action) {
            findings.push(format!(
                "{action} at {place:?} was acknowledged but not logged"
            ));
        }
    }
    for (place, action) in logged {
        findings.push(format!(
            "{action} at {place:?} was logged but never acknowledged"
        ));
    }

    let unpaid = "SELECT count(*) FROM tournaments WHERE stage <> 'settled'";
    let all_paid = async || (count(server, unpaid).await == 0).then_some(());
    eventually("every tournament is settled", all_paid).await;
    for (query, expected) in [
        (
            "SELECT count(*) FROM tournaments",
            acknowledged.tournaments.len() as i64,
        ),
        (
            "SELECT count(*) FROM ledger WHERE later_reason = 'entry_fee'",
            acknowledged.entries.len() as i64,
        ),
        (
            "SELECT least(count(*), 1) FROM ledger WHERE later_reason = 'prize'",
            1,
        ),
        (
            "SELECT count(*) FROM (SELECT id FROM sessions UNION ALL SELECT id FROM packed_sessions) stored",
            acknowledged.sessions.len() as i64,
        ),
        (
            "SELECT count(*) FROM ledger WHERE reason = 'operator' AND later_reason IS NULL",
            acknowledged.grants,
        ),
        ("SELECT least(count(*), 1) FROM packed_sessions", 1),
        ("SELECT count(*) FROM voids", acknowledged.voids),
        ("SELECT count(*) FROM reports", acknowledged.reports),
        ("SELECT count(*) FROM wallets WHERE in_play <> 0", 0),
    ] {
        let found = count(server, query).await;
        findings.extend((found != expected).then(|| format!("{query} is {found}, not {expected}")));
    }
    let audit = server.run(&["audit"]).await;
    findings.extend((audit.code != Some(0)).then(|| format!("the audit failed: {audit:?}")));
    findings
}

pub async fn count(server: &Server, query: &'static str) -> i64 {
    sqlx::query_scalar(query)
        .fetch_one(server.db())
        .await
        .unwrap()
}

/// Waits for the session to end, and checks its replay with `cardroom verify`.
async fn verified_replay(server: &Server, client: &Client, id: &str) -> Result<Value, String> {
    let replay = eventually(&format!("session {id} ends"), async || {
        let reply = client.get(&format!("/v1/sessions/{id}/replay")).await;
        let status = reply.json["session"]["status"].as_str();
        matches!(status, Some("finished" | "cancelled")).then_some(reply)
    })
    .await;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &replay.text).unwrap();
    let verdict = server.run(&["verify", file.path().to_str().unwrap()]).await;
    match verdict.code {
        Some(0) => Ok(replay.json),
        _ => Err(format!("the replay of {id} does not verify: {verdict:?}")),
    }
}

fn players_actions(replay: &Value) -> impl Iterator<Item = ((String, u64), Value)> {
    let id = replay["session"]["id"].as_str().unwrap();
    let entries = replay["actions"].as_array().unwrap().iter();
    entries
        .filter(|entry| entry["source"] == "player" && entry["action"]["type"] != "join")
        .map(|entry| {
            (
                (id.to_owned(), entry["version"].as_u64().unwrap()),
                entry["action"].clone(),
            )
        })
}
