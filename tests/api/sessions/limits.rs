//! The stated limits of sessions, and sessions that a newer release wrote.

use serde_json::{Value, json};

use super::{
    client::{
        Party, Socket, Table,
        action::{autoplay, bet, flip, leave},
        allows, list, number, options, story,
    },
    fingerprint, guest_holding, move_deadlines, start_server, wallet,
};
use crate::{
    harness::{Server, eventually},
    players::{count_status, execute, race},
};

#[tokio::test]
async fn a_player_has_at_most_twenty_unfinished_sessions() {
    let server = start_server().await;
    let player = server.guest().await;
    let over = Table::create(&player, options::dou_dizhu()).await;
    over.act(leave()).await;
    let create = async |_| player.post("/v1/sessions", options::memory(2, 2)).await;
    let replies = race(30, &create).await;
    assert_eq!(
        (count_status(&replies, 201), count_status(&replies, 429)),
        (20, 10)
    );

    let host = Table::of_guest(&server, options::private_dou_dizhu()).await;
    let refusals = [
        player.post("/v1/sessions", options::dou_dizhu()).await,
        player
            .post("/v1/sessions/join", host.invitation().await)
            .await,
        player.post("/v1/matchmaking", options::dou_dizhu()).await,
        over.try_rematch().await,
    ];
    for refusal in refusals {
        assert!(refusal.problem(429, "too_many_sessions").contains("20"));
    }
    assert_eq!(wallet(&player).await, (1000, 0));

    let open = replies.iter().find(|reply| reply.status == 201).unwrap();
    Table::new(&player, &open.json).play_out().await;
    create(0).await.expect(201);
}

#[tokio::test]
async fn events_come_at_most_500_at_a_time() {
    let server = start_server().await;
    let player = guest_holding(&server, 5000).await;
    let table = Table::create(&player, options::san_gong(1)).await;
    let mut events = list(&table.since(0).await["events"]).to_vec();
    for _ in 0..130 {
        events.extend_from_slice(list(&table.act(bet(10)).await["events"]));
    }

    let (mut paged, mut after): (Vec<Value>, i64) = (Vec::new(), 0);
    loop {
        let page = table.since(after).await;
        assert!(list(&page["events"]).len() <= 500);
        paged.extend_from_slice(list(&page["events"]));
        after = number(&paged.last().unwrap()["version"]);
        if page.get("more_events").is_none() {
            break;
        }
    }
    assert_eq!(paged, events);

    let mut socket = Socket::open(&server, &table, 0).await;
    socket.catch_up(after).await;
    assert_eq!(socket.frames.len(), 2);
    assert_eq!(socket.events(), events);
}

/// Sets one value of every stored state, to spare a test the thousands of moves that lead there.
async fn skip_ahead(server: &Server, path: &str, value: u32) {
    let sql =
        format!("update sessions set state = jsonb_set(state::jsonb, '{{{path}}}', '{value}')");
    execute(server, &sql).await;
}

#[tokio::test]
async fn san_gong_finishes_after_500_rounds() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::san_gong(1)).await;
    skip_ahead(&server, "game,san_gong,round", 499).await;
    assert_eq!(table.act(bet(10)).await["status"], "active");
    assert_eq!(table.act(bet(10)).await["status"], "finished");
    table.try_act(bet(10)).await.problem(409, "session_over");
}

#[tokio::test]
async fn memory_is_cancelled_at_2000_moves() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    table.act(flip(0)).await;
    skip_ahead(&server, "game,memory,moves", 1998).await;
    assert_eq!(table.act(flip(1)).await["status"], "active");
    let end = table.act(flip(2)).await;
    assert_eq!(story(&end), "flipped cancelled");
    assert_eq!(end["memory"].get("score"), None);
}

#[tokio::test]
async fn a_nearly_full_log_takes_only_the_moves_that_end_its_game() {
    let server = start_server().await;
    let party = Party::matched(&server, options::dou_dizhu(), 3).await;
    party.deal().await;
    skip_ahead(&server, "version", 9000).await;
    execute(&server, "update sessions set version = 9000").await;
    assert!(!allows(&party[0].view().await, "autoplay"));
    party[0]
        .try_act(autoplay(true))
        .await
        .problem(409, "log_full");
    assert_eq!(party.play_out().await["status"], "finished");
}

#[tokio::test]
async fn a_session_of_a_newer_release_gets_503_and_is_left_alone() {
    let server = start_server().await;
    let mut tables = Vec::new();
    for change in ["rules_version = 999", "state_format = 3", "game = 'poker'"] {
        let table = Table::of_guest(&server, options::san_gong(1)).await;
        let sql = format!("update sessions set {change} where id = '{}'", table.id);
        execute(&server, &sql).await;
        tables.push(table);
    }
    let before = fingerprint(&server).await;
    for table in &tables {
        let replies = [
            table.get("").await,
            table.get("/replay").await,
            table.try_act(bet(10)).await,
            table.try_rematch().await,
        ];
        for reply in replies {
            assert!(reply.problem(503, "unavailable").contains("newer"));
        }
        let mut socket = Socket::connect(&server, table).await;
        socket.send(json!({"token": table.player.token})).await;
        assert_eq!(socket.next_error().await, "unavailable");
    }
    move_deadlines(&server, "true", "now()").await;
    let failed =
        async || (server.metric("cardroom_clock_failures_total").await >= 3.0).then_some(());
    eventually("the clocks have tried each", failed).await;
    assert_eq!(fingerprint(&server).await, before);
}
