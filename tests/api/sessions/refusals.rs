//! A refusal or a lock that one request meets does not fail the statement that it shares.

use futures_util::future::join_all;
use serde_json::json;

use super::{
    assert_audit_is_clean,
    client::{
        Party, Socket, Table,
        action::{bet, leave},
        options,
    },
    guest_holding, lock, start_server,
};
use crate::{
    harness::eventually,
    players::{count_status, execute, race},
};

/// Every request of a statement that fails runs alone.
const RUN_ALONE: &str = "cardroom_requests_run_alone_total";

#[tokio::test]
async fn a_repeated_key_and_the_session_limit_fail_no_statement() {
    let server = start_server().await;
    let (ann, game) = (server.guest().await, options::memory(2, 2));
    let repeats = race(12, async |_| {
        ann.with_key("k").post("/v1/sessions", game.clone()).await
    })
    .await;
    assert!(
        repeats
            .iter()
            .all(|reply| reply.status == 201 && reply.json["id"] == repeats[0].json["id"])
    );
    let reused = ann
        .with_key("k")
        .post("/v1/matchmaking", options::san_gong(2))
        .await;
    reused.problem(422, "idempotency_key_reused");

    let replies = race(30, async |_| ann.post("/v1/sessions", game.clone()).await).await;
    assert_eq!(
        (count_status(&replies, 201), count_status(&replies, 429)),
        (19, 11)
    );
    assert_eq!(server.metric(RUN_ALONE).await, 0.0);
}

#[tokio::test]
async fn a_caller_who_keeps_repeating_a_key_is_refused_for_a_while() {
    let server = start_server().await;
    let (ann, game) = (server.guest().await, options::memory(2, 2));
    let repeat = async || ann.with_key("k").post("/v1/sessions", game.clone()).await;
    let replies = race(200, async |_| repeat().await).await;
    let answered = count_status(&replies, 201);
    assert!((50..200).contains(&answered), "{answered}");
    for reply in replies.iter().filter(|reply| reply.status != 201) {
        reply.problem(429, "rate_limited");
    }
    Table::of_guest(&server, game.clone()).await;
    let recovered = async || (repeat().await.status == 201).then_some(());
    eventually("the key is answered again", recovered).await;
}

#[tokio::test]
async fn races_for_the_last_chips_and_for_a_rematch_fail_no_statement() {
    let server = start_server().await;
    let ann = guest_holding(&server, 200).await;
    let mut tables = Vec::new();
    for _ in 0..6 {
        // The other seat never bets, so no stake comes back.
        let table = Table::create(&ann, options::san_gong(2)).await;
        table.invite(&server.guest().await).await;
        tables.push(table);
    }
    let bets = join_all(tables.iter().map(|table| table.try_act(bet(200)))).await;
    assert_eq!((count_status(&bets, 200), count_status(&bets, 422)), (1, 5));

    let party = Party::invited(&server, options::san_gong(6), 6).await;
    for table in party.iter() {
        table.act(leave()).await;
    }
    let rematches = join_all(party.iter().map(Table::try_rematch)).await;
    assert!(
        rematches
            .iter()
            .all(|reply| reply.status == 200 && reply.json["id"] == rematches[0].json["id"])
    );
    assert_eq!(server.metric(RUN_ALONE).await, 0.0);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn only_the_request_that_needs_a_locked_wallet_leaves_its_batch() {
    let server = start_server().await;
    let tables = join_all((0..9).map(|_| Table::of_guest(&server, options::san_gong(1)))).await;
    let wallet = lock(
        &server,
        &format!("wallets where player_id = '{}'", tables[0].player.id),
    )
    .await;
    let others_play = async {
        join_all(tables[1..].iter().map(|table| table.act(bet(10)))).await;
        server.await_lock_waiters(1).await;
        wallet.rollback().await.unwrap();
    };
    let (landed, ()) = tokio::join!(tables[0].act(bet(10)), others_play);
    assert_eq!(landed["version"], 2);
    assert_eq!(server.metric(RUN_ALONE).await, 1.0);
}

#[tokio::test]
async fn a_move_that_meets_one_conflict_after_another_lands_once() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::san_gong(1)).await;
    execute(
        &server,
        "create sequence tries;
        create function clash() returns trigger language plpgsql as $$ begin
            if nextval('tries') <= 3 then raise serialization_failure; end if;
            return null;
        end $$;
        create trigger clash after insert on ledger execute function clash()",
    )
    .await;
    assert_eq!(table.act(bet(10)).await["version"], 2);
    assert_eq!(server.metric(RUN_ALONE).await, 1.0);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_change_that_runs_alone_is_announced_only_once_it_has_committed() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::san_gong(1)).await;
    let mut socket = Socket::open(&server, &table, 1).await;
    execute(
        &server,
        "create function dawdle() returns trigger language plpgsql
            as 'begin perform pg_sleep(0.3); return null; end';
        create constraint trigger dawdle after insert on ledger initially deferred
            for each row execute function dawdle()",
    )
    .await;
    let wallet = lock(&server, "wallets").await;
    let release = async {
        server.await_lock_waiters(1).await;
        wallet.rollback().await.unwrap();
    };
    tokio::join!(table.act(bet(10)), release);
    assert_eq!(socket.next_session().await["version"], json!(2));
}
