//! What earlier releases stored must go on working.
//!
//! Each folder of tests/data holds one release's database, made by scripts/make_dump.py. It is
//! never made again once that release is out: if a test here fails, the new code is at fault.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use serde_json::Value;

use super::{
    archive::pack_all,
    assert_audit_is_clean,
    client::{Party, Table, is_over},
    move_deadlines,
    replays::{assert_verifies, verify},
    start_server_on, wallet,
};
use crate::{
    harness::{Database, Server, eventually},
    players::select,
};

#[derive(Deserialize)]
struct Saved {
    /// Of its players. At a waiting table, the last is that of a guest who has yet to join.
    tokens: Vec<String>,
    /// The Session as its first player last saw it.
    session: Value,
}

impl Saved {
    fn party(&self, server: &Server) -> Party {
        let table =
            |token: &String| Table::new(&server.anonymous().with_token(token), &self.session);
        Party(self.tokens.iter().map(table).collect())
    }
}

fn releases() -> Vec<PathBuf> {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data")).unwrap();
    let paths = folders.map(|folder| folder.unwrap().path());
    let releases: Vec<PathBuf> = paths
        .filter(|path| path.join("dump.sql").exists())
        .collect();
    assert!(!releases.is_empty());
    releases
}

fn read_json<T: serde::de::DeserializeOwned>(path: &Path) -> T {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn saved_sessions(release: &Path) -> BTreeMap<String, Saved> {
    read_json(&release.join("sessions.json"))
}

/// Loads a dump with every deadline at `deadline`, so that the date of the test does not matter.
async fn restore(release: &Path, deadline: &str) -> Database {
    let database = Database::create_empty().await;
    let dump = fs::read_to_string(release.join("dump.sql")).unwrap();
    let sql = format!(
        "{dump};
        update public.sessions set deadline = {deadline}, wake_at = {deadline}
        where deadline is not null"
    );
    database.execute(&sql).await;
    database.distribute_if_on_citus().await;
    database
}

/// A later release may add fields, but must keep every old one as it was.
pub fn assert_keeps(served: &Value, saved: &Value, path: &str) {
    match saved {
        Value::Object(fields) => {
            let is_lasting =
                |field: &&String| !["server_time", "deadline"].contains(&field.as_str());
            for field in fields.keys().filter(is_lasting) {
                assert_keeps(&served[field], &saved[field], &format!("{path}.{field}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(served.as_array().map(Vec::len), Some(items.len()), "{path}");
            for (index, item) in items.iter().enumerate() {
                assert_keeps(&served[index], item, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(served, saved, "{path}"),
    }
}

#[tokio::test]
async fn an_earlier_releases_replays_verify_and_its_players_finish_their_games() {
    for release in releases() {
        let database = restore(&release, "now() + interval '1 day'").await;
        let server = start_server_on(&database, &[]).await;
        assert_audit_is_clean(&server).await;
        for (name, saved) in saved_sessions(&release) {
            let party = saved.party(&server);
            assert_keeps(&party[0].view().await, &saved.session, &name);
            if is_over(&saved.session) {
                let file = release.join(format!("{name}.replay.json"));
                assert_keeps(&party[0].replay().await, &read_json(&file), &name);
                let verdict = verify(fs::read(file).unwrap()).await;
                assert_eq!(verdict.code, Some(0), "{name}: {verdict:?}");
                continue;
            }
            if saved.session["status"] == "waiting" {
                party[0].invite(&party.last().unwrap().player).await;
            }
            assert_eq!(party.play_out().await["status"], "finished", "{name}");
            assert_verifies(&party[0].replay().await).await;
        }
        assert_audit_is_clean(&server).await;
    }
}

#[tokio::test]
async fn an_earlier_releases_games_are_packed_and_answer_the_same() {
    for release in releases() {
        let database = restore(&release, "now() + interval '1 day'").await;
        let server = pack_all(&start_server_on(&database, &[]).await).await;
        for (name, saved) in saved_sessions(&release) {
            let table = &saved.party(&server)[0];
            assert_keeps(&table.view().await, &saved.session, &name);
            if is_over(&saved.session) {
                let file = release.join(format!("{name}.replay.json"));
                assert_keeps(&table.replay().await, &read_json(&file), &name);
            }
        }
        assert_audit_is_clean(&server).await;
    }
}

#[tokio::test]
async fn the_clocks_settle_what_an_earlier_releases_players_never_come_back_to() {
    for release in releases() {
        let database = restore(&release, "now()").await;
        // The time since the dump is an outage, after which each turn starts again.
        let server = start_server_on(&database, &[("CARDROOM_TURN_SECONDS", "1")]).await;
        let all_over = async || {
            move_deadlines(&server, "deadline > now()", "now()").await;
            let timers = select(&server, "select count(deadline) from sessions").await;
            (timers == 0).then_some(())
        };
        eventually("every session is over", all_over).await;
        for saved in saved_sessions(&release).values() {
            let party = saved.party(&server);
            assert!(is_over(&party[0].view().await));
            assert_eq!(wallet(&party[0].player).await.1, 0);
        }
        assert_audit_is_clean(&server).await;
    }
}
