//! A packed session answers as it did before.

use serde_json::{Value, json};

use super::{
    PACK_SOON, answers, forget_the_time, kill_in_a_step, pack_all, sessions_of_every_kind,
};
use crate::{
    harness::{Server, eventually},
    players::{execute, race, select, tables_holding},
    sessions::{
        assert_audit_is_clean, assert_replay_verifies,
        client::{Party, Table, action, is_over, options},
        corrupt, many, operator, start_server, start_server_on, wallet,
    },
};

async fn all_about(table: &Table, server: &Server) -> Vec<(String, u16, Value)> {
    let own = [
        "",
        "?after_version=0",
        "?after_version=3",
        "/hints",
        "/replay",
        "/replay?at_version=1",
        "/review",
    ];
    let others = [
        "/v1/me/sessions",
        "/v1/me/sessions?game=dou_dizhu&status=finished",
        "/v1/me/history",
        "/v1/me/ledger",
        "/v1/me/export",
        &format!("/v1/rooms/{}", table.id),
    ];
    let paths = [
        own.map(|rest| table.path(rest)).to_vec(),
        others.map(String::from).to_vec(),
    ];
    answers(&table.player.via(server), &paths.concat()).await
}

#[tokio::test]
async fn every_read_answers_as_before() {
    let server = start_server().await;
    let mut tables = sessions_of_every_kind(&server).await;
    let long = Table::of_guest(&server, options::san_gong(1)).await;
    for _ in 0..140 {
        long.act(action::bet(10)).await;
    }
    long.act(action::leave()).await;
    let cancelled = Table::of_guest(&server, options::dou_dizhu()).await;
    cancelled.act(action::ready()).await;
    let cancel = format!("/v1/admin/sessions/{}/cancel", cancelled.id);
    let why = json!({"reason": "a test"});
    operator(&server).post(&cancel, why).await.expect(204);
    tables.extend([long, cancelled]);
    let mut before = Vec::new();
    for table in &tables {
        before.push(all_about(table, &server).await);
    }

    // It has no review in its memory.
    let packer = pack_all(&server).await;
    assert_eq!(select(&server, "select count(*) from log").await, 0);
    for (table, before) in tables.iter().zip(before) {
        for (now, before) in all_about(table, &packer).await.iter().zip(before) {
            assert_eq!(*now, before);
        }
        assert_replay_verifies(&server, table).await;
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_repeated_key_answers_as_before() {
    let server = start_server().await;
    for game in options::solo_games() {
        let player = server.guest().await;
        let opened = Table::create(&player.with_key("open"), game.clone()).await;
        let (table, mut sent) = (opened.seen_by(&player), Vec::new());
        let mut session = table.view().await;
        while !is_over(&session) {
            let (key, action) = (session["version"].to_string(), table.choose(&session).await);
            session = table.with_key(&key).act(action.clone()).await;
            sent.push((key, action));
        }
        sent.push((sent[0].0.clone(), action::flip(7)));
        sent.push(("unused".into(), sent[0].1.clone()));
        let stranger = table.seen_by(&server.guest().await);
        let repeat_all = async || {
            let mut replies = vec![opened.player.post("/v1/sessions", game.clone()).await];
            for (key, action) in &sent {
                replies.push(table.with_key(key).try_act(action.clone()).await);
                replies.push(stranger.with_key(key).try_act(action.clone()).await);
            }
            let mut seen = Vec::new();
            for mut reply in replies {
                forget_the_time(&mut reply.json);
                seen.push((
                    reply.status,
                    reply.header("idempotent-replayed").is_some(),
                    reply.json,
                ));
            }
            seen
        };
        let before = repeat_all().await;
        assert_eq!(before.iter().filter(|seen| seen.1).count(), sent.len() - 1);
        pack_all(&server).await;
        assert_eq!(repeat_all().await, before);
    }
}

#[tokio::test]
async fn a_packed_table_has_one_rematch_and_can_be_reported_and_voided() {
    let server = start_server().await;
    let host = Table::of_guest(&server, options::private_dou_dizhu()).await;
    let invitation = host.invitation().await;
    let second = host.invite(&server.guest().await).await;
    let third = host.invite(&server.guest().await).await;
    let party = Party(vec![host, second, third]);
    party.play_out().await;
    let solo = Table::of_guest(&server, options::dou_dizhu()).await;
    solo.play_out().await;
    let latecomer = server.guest().await;
    let join = async || {
        latecomer
            .post("/v1/sessions/join", invitation.clone())
            .await
    };
    let refusal = join().await.json;
    pack_all(&server).await;

    assert_eq!(join().await.json, refusal);
    let rematches = race(3, async |seat| party[seat].try_rematch().await).await;
    let next = party[0].view().await["rematch_id"].take();
    assert!(next.is_string() && rematches.iter().all(|reply| reply.json["id"] == next));
    let report = json!({"session_id": solo.id});
    latecomer.post("/v1/reports", report).await.expect(201);
    let void = format!("/v1/admin/sessions/{}/void", solo.id);
    let why = json!({"reason": "a test"});
    operator(&server).post(&void, why).await.expect(200);
    assert_eq!(wallet(&solo.player).await, (1000, 0));
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn an_erased_players_packed_games_keep_no_name() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::dou_dizhu()).await;
    let name = json!({"name": "Zhangsan"});
    table.player.put("/v1/me", name).await.expect(200);
    table.play_out().await;
    pack_all(&server).await;
    table.player.delete("/v1/me").await.expect(204);
    assert!(!table.replay().await.to_string().contains("Zhangsan"));
    assert!(tables_holding(&server, "Zhangsan").await.is_empty());
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn what_is_live_recent_or_damaged_is_left_as_it_is() {
    let server = start_server().await;
    let live = Table::of_guest(&server, options::memory(2, 4)).await;
    let ended = many(2, async |_| {
        let table = Table::of_guest(&server, options::memory(2, 2)).await;
        table.play_out().await;
        table
    })
    .await;
    corrupt(&server, &ended[0]).await;
    let packed = "select array_agg(id) from packed_sessions";
    assert_eq!(select(&server, packed).await, Value::Null);

    let packer = start_server_on(&server.database, &[PACK_SOON]).await;
    let is_named = async || packer.process.log().contains(&ended[0].id).then_some(());
    eventually("the damaged session is named", is_named).await;
    packer
        .metric_reaches("cardroom_sessions_packed_total", 1)
        .await;
    assert_eq!(select(&server, packed).await, json!([ended[1].id]));
    assert_eq!(live.play_out().await["status"], "finished");
}

#[tokio::test]
async fn a_damaged_packed_log_fails_its_own_reads_and_the_audit() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(2, 4)).await;
    table.play_out().await;
    pack_all(&server).await;
    let damage = "update packed_sessions set packed_log = substring(packed_log for 12)";
    execute(&server, damage).await;
    table.get("").await.problem(500, "internal");
    table.player.get("/v1/me/history").await.expect(200);
    let audit = server.run(&["audit"]).await;
    assert!(audit.code == Some(1) && audit.stdout.contains(&table.id));
}

#[tokio::test]
async fn a_kill_in_the_middle_of_a_step_loses_nothing() {
    let server = start_server().await;
    let tables = sessions_of_every_kind(&server).await;
    let replays = async || {
        many(tables.len(), async |n| {
            tables[n].replay().await["actions"].take()
        })
        .await
    };
    let before = replays().await;

    kill_in_a_step(&server, PACK_SOON, "log").await;
    assert_eq!(replays().await, before);
    assert_audit_is_clean(&server).await;

    pack_all(&server).await;
    assert_eq!(replays().await, before);
    assert_audit_is_clean(&server).await;
}
