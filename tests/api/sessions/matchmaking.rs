//! Public tables.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::future::join_all;
use serde_json::json;

use super::{
    assert_audit_is_clean,
    client::{
        Party, Table,
        action::{leave, ready},
        each, number, options, story, text,
    },
    guest_holding, ledger, run_out_clock, start_server, start_server_on, wallet,
};
use crate::{harness::Database, players::race};

#[tokio::test]
async fn thirty_players_through_two_instances_fill_ten_tables() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let players = join_all((0..30).map(|n| [&server, &other][n % 2].guest())).await;
    let ask = async |n: usize| {
        players[n]
            .post("/v1/matchmaking", options::dou_dizhu())
            .await
    };

    let mut tables: BTreeMap<String, BTreeSet<i64>> = BTreeMap::new();
    for reply in race(30, ask).await {
        let session = reply.expect(200);
        assert_eq!(
            (&session["ranked"], &session["chips"]),
            (&json!(true), &json!(520))
        );
        assert_eq!(session.get("invite_code"), None);
        let seats = tables.entry(text(&session["id"]).into()).or_default();
        seats.insert(number(&session["seat"]));
    }
    assert_eq!(tables.len(), 10);
    assert!(tables.values().all(|seats| seats.len() == 3));
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn asking_again_gives_the_same_seat_and_charges_once() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let player = server.guest().await;
    let ask = async |n: usize| {
        let player = player.via([&server, &other][n % 2]);
        player.post("/v1/matchmaking", options::dou_dizhu()).await
    };
    let mut replies = race(6, &ask).await;
    Party::matched(&server, options::dou_dizhu(), 2).await;
    replies.push(ask(0).await);

    assert_eq!(replies[6].json["status"], "active");
    for reply in &replies {
        assert_eq!(
            (&reply.json["id"], &reply.json["seat"]),
            (&replies[0].json["id"], &json!(0))
        );
    }
    assert_eq!(wallet(&player).await, (520, 480));
}

#[tokio::test]
async fn only_the_same_options_meet_and_never_at_a_private_table() {
    let server = start_server().await;
    let private = Table::of_guest(&server, options::private_dou_dizhu()).await;
    let mut ids = BTreeSet::from([private.id]);
    let queues = [
        options::dou_dizhu(),
        options::dou_dizhu_with(json!({"stake": 50})),
        options::dou_dizhu_with(json!({"bidding": "rob"})),
        options::dou_dizhu_with(json!({"doubling": true})),
        options::san_gong(3),
        json!({"game": "san_gong", "san_gong": {"seats": 3, "rules": "no_commission"}}),
    ];
    for body in queues {
        assert!(ids.insert(Party::matched(&server, body, 2).await[0].id.clone()));
    }
    let spelt_out = options::dou_dizhu_with(json!({"stake": 10, "bidding": "points"}));
    let short = guest_holding(&server, 59).await;
    let refused = short.post("/v1/matchmaking", spelt_out.clone()).await;
    refused.problem(422, "insufficient_chips");
    assert!(ids.contains(&Table::find_match(&server.guest().await, spelt_out).await.id));
}

#[tokio::test]
async fn a_seat_that_is_left_is_refunded_and_filled_before_a_newer_tables() {
    let server = start_server().await;
    let older = Party::matched(&server, options::dou_dizhu(), 3).await;
    Party::matched(&server, options::dou_dizhu(), 1).await;
    assert_eq!(older[1].act(leave()).await["status"], "waiting");
    let lines = [json!(["buy_in", -480]), json!(["refund", 480])];
    assert_eq!(ledger(&older[1]).await, lines);

    let next = Table::find_match(&server.guest().await, options::dou_dizhu()).await;
    assert_eq!(next.id, older[0].id);
    assert_eq!(next.view().await["seat"], 1);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn bots_fill_dou_dizhu_after_the_match_wait() {
    let settings = [("CARDROOM_MATCH_WAIT_SECONDS", "0.1")];
    let server = start_server_on(&Database::create().await, &settings).await;
    let table = Table::find_match(&server.guest().await, options::dou_dizhu()).await;
    let filled = table.poll(1).await;
    assert_eq!(story(&filled), "timed_out joined joined started");
    assert_eq!(
        each(&filled["seats"], "bot"),
        json!([null, "medium", "medium"])
    );
    table.act(ready()).await;
    assert_eq!(table.play_out().await["ranked"], true);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn san_gong_starts_with_those_present_after_the_match_wait() {
    let server = start_server().await;
    let party = Party::matched(&server, json!({"game": "san_gong"}), 2).await;
    let started = run_out_clock(&server, &party[0]).await;
    assert_eq!(story(&started), "timed_out started");
    assert_eq!(started["to_act"], json!([0, 1]));
    let latecomer = Party::matched(&server, json!({"game": "san_gong"}), 1).await;
    assert_ne!(latecomer[0].id, party[0].id);
    assert_eq!(party.play_out().await["status"], "finished");
}
