//! Requests that arrive together, through two instances, and an instance that dies.

use serde_json::Value;

use super::{
    assert_audit_is_clean,
    client::{
        Party, Table,
        action::{bet, flip, leave},
        each, number, options,
    },
    guest_holding, start_server, wallet,
};
use crate::{
    harness::Server,
    players::{all_items, count_status, race},
};

async fn two_instances() -> [Server; 2] {
    let first = start_server().await;
    let second = first.second_instance().await;
    [first, second]
}

#[tokio::test]
async fn of_twenty_actions_on_one_version_exactly_one_lands() {
    let servers = two_instances().await;
    let table = Table::of_guest(&servers[0], options::memory(6, 6)).await;
    let version = table.version().await;
    let rival = async |n: usize| {
        table
            .via(&servers[n % 2])
            .try_act_at(version, flip(n))
            .await
    };
    let replies = race(20, rival).await;

    assert_eq!(count_status(&replies, 200), 1);
    let conflicts = replies
        .iter()
        .filter(|reply| reply.code() == "version_conflict");
    assert_eq!(conflicts.count(), 19);
    let winner = replies
        .iter()
        .position(|reply| reply.status == 200)
        .unwrap();
    let after = table.since(version).await;
    assert_eq!(after["version"], version + 1);
    assert_eq!(each(&after["events"], "index"), Value::from(vec![winner]));
}

#[tokio::test]
async fn twenty_actions_without_a_version_all_land() {
    let servers = two_instances().await;
    let table = Table::of_guest(&servers[0], options::memory(6, 6)).await;
    let replies = race(20, async |n| {
        table.via(&servers[n % 2]).try_act(flip(n)).await
    })
    .await;
    assert_eq!(count_status(&replies, 200), 20);
    assert_eq!(table.view().await["memory"]["moves"], 20);
    assert_audit_is_clean(&servers[0]).await;
}

#[tokio::test]
async fn twenty_copies_of_one_key_act_once() {
    let servers = two_instances().await;
    let player = servers[0].guest().await;
    let create = async |n: usize| {
        let player = player.via(&servers[n % 2]).with_key("create");
        player.post("/v1/sessions", options::san_gong(1)).await
    };
    let created = race(20, create).await;
    let table = Table::new(&player, &created[0].json);
    let keyed = |n: usize, key| table.via(&servers[n % 2]).with_key(key);
    let unversioned = race(20, async |n| keyed(n, "one").try_act(bet(10)).await).await;
    let versioned = race(20, async |n| keyed(n, "two").try_act_at(2, bet(10)).await).await;
    let last = race(20, async |n| keyed(n, "three").try_act(leave()).await).await;

    for (replies, status) in [
        (created, 201),
        (unversioned, 200),
        (versioned, 200),
        (last, 200),
    ] {
        assert_eq!(count_status(&replies, status), 20, "{replies:?}");
        let first = replies
            .iter()
            .filter(|reply| reply.header("idempotent-replayed").is_none());
        assert_eq!(first.count(), 1);
        for reply in &replies {
            assert_eq!(reply.json["id"], table.id);
            assert_eq!(reply.json["events"], replies[0].json["events"]);
        }
    }
    assert_eq!(table.version().await, 4);
    assert_eq!(
        all_items(&player, "/v1/me/sessions?limit=20").await.len(),
        1
    );
    assert_audit_is_clean(&servers[0]).await;
}

#[tokio::test]
async fn fifty_parallel_bets_never_overdraw() {
    let servers = two_instances().await;
    let player = guest_holding(&servers[0], 250).await;
    let mut tables = Vec::new();
    for _ in 0..5 {
        tables.push(Table::create(&player, options::san_gong(1)).await);
    }
    let gamble = async |n: usize| tables[n % 5].via(&servers[n % 2]).try_act(bet(200)).await;
    let replies = race(50, gamble).await;

    let mut expected = 250;
    for reply in &replies {
        match reply.json.pointer("/san_gong/last_round/hands/0/net") {
            Some(net) => expected += number(net),
            None => drop(reply.problem(422, "insufficient_chips")),
        }
    }
    assert_eq!(wallet(&player).await, (expected, 0));
    let mut balance = 0;
    for line in all_items(&player, "/v1/me/ledger?limit=100")
        .await
        .iter()
        .rev()
    {
        balance += number(&line["amount"]);
        assert!(balance >= 0 && line["balance_after"] == balance, "{line}");
    }
    assert_eq!(balance, expected);
    assert_audit_is_clean(&servers[0]).await;
}

#[tokio::test]
async fn parallel_bets_that_stay_on_the_table_take_exactly_what_the_wallet_holds() {
    let servers = two_instances().await;
    let (player, companion) = (servers[0].guest().await, servers[0].guest().await);
    let mut tables = Vec::new();
    for _ in 0..12 {
        let table = Table::create(&player, options::san_gong(2)).await;
        table.invite(&companion).await;
        tables.push(table);
    }
    let replies = race(12, async |n| {
        tables[n].via(&servers[n % 2]).try_act(bet(200)).await
    })
    .await;
    assert_eq!(
        (count_status(&replies, 200), count_status(&replies, 422)),
        (5, 7)
    );
    assert_eq!(wallet(&player).await, (0, 1000));
    assert_audit_is_clean(&servers[0]).await;
}

#[tokio::test]
async fn every_game_goes_on_after_kill_9() {
    let mut server = start_server().await;
    let mut games = Vec::new();
    for body in options::solo_games() {
        let party = Party::invited(&server, body, 1).await;
        let (table, mut session) = (&party[0], party[0].view().await);
        for _ in 0..2 {
            session = table.act(table.choose(&session).await).await;
        }
        games.push((party, session));
    }
    server.restart().await;
    for (party, acknowledged) in games {
        let party = party.via(&server);
        let resumed = party[0].view().await;
        for field in [
            "version",
            "chips",
            "commitment",
            "dou_dizhu",
            "san_gong",
            "memory",
        ] {
            assert_eq!(resumed[field], acknowledged[field], "{field}");
        }
        assert_eq!(party.play_out().await["status"], "finished");
    }
    assert_audit_is_clean(&server).await;
}
