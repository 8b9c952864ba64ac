//! Matchmaking keeps accomplices apart, and honest players together.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{
    assert_audit_is_clean,
    client::{Party, Table, action, allows, is_my_turn, is_over, number, options, text},
    guest_holding, lock, many, run_out_clock, start_server, wallet,
};
use crate::{
    harness::{Client, Server},
    players::{claim, execute, race, select},
};

fn high_table() -> Value {
    options::dou_dizhu_with(json!({"stake": 50, "doubling": true}))
}

/// The first player becomes the landlord and doubles, and the others let them win. Gives false,
/// with everyone gone again, if they are not all seated together.
async fn dump_chips(players: [&Client; 3]) -> bool {
    let mut party = Party(Vec::new());
    for player in players {
        party.0.push(Table::find_match(player, high_table()).await);
    }
    if party.iter().any(|table| table.id != party[0].id) {
        join_all(party.iter().map(|table| table.act(action::leave()))).await;
        return false;
    }
    party.deal().await;
    for (seat, table) in party.iter().enumerate().cycle() {
        let session = table.view().await;
        let chosen = match seat {
            _ if is_over(&session) => break,
            _ if !is_my_turn(&session) => continue,
            _ if allows(&session, "double") => action::plain("double"),
            0 if allows(&session, "bid") => action::bid(3),
            0 => table.choose(&session).await,
            _ => action::pass(),
        };
        table.act(chosen).await;
    }
    true
}

async fn make_veterans(server: &Server) {
    let sql = "update players set created_at = created_at - interval '4 days';
        insert into statistics (player_id, game, played, won, net) select id, 'dou_dizhu', 10, 10, 0 from players";
    execute(server, sql).await;
}

#[tokio::test]
async fn fresh_accomplices_are_worth_under_three_thousand_chips_a_day() {
    let server = start_server().await;
    let cheat = server.guest().await;
    let mut games = 0;
    loop {
        let accomplices = [server.guest().await, server.guest().await];
        join_all(accomplices.iter().map(|guest| claim(guest, "daily"))).await;
        if !dump_chips([&cheat, &accomplices[0], &accomplices[1]]).await {
            break;
        }
        games += 1;
        assert!(wallet(&cheat).await.0 <= 1000 + 2800);
    }
    assert!(games > 0);
    assert_audit_is_clean(&server).await;

    execute(&server, "update daily_counts set day = day - 1").await;
    assert!(dump_chips([&cheat, &server.guest().await, &server.guest().await]).await);
}

#[tokio::test]
async fn a_loss_to_newcomers_that_relief_makes_good_makes_no_room() {
    let server = start_server().await;
    let (mule, cheat) = (guest_holding(&server, 2400).await, server.guest().await);
    assert!(dump_chips([&mule, &cheat, &server.guest().await]).await);
    let sql = format!(
        "select amount from daily_counts where player_id = '{}' and what = 'newcomers'",
        cheat.id
    );
    assert_eq!(select(&server, &sql).await, -1000);
    claim(&cheat, "relief").await.expect(200);
    assert_eq!(select(&server, &sql).await, 0);
}

#[tokio::test]
async fn what_a_bot_loses_beside_a_newcomer_counts_too() {
    let server = start_server().await;
    let party = Party::matched(&server, options::dou_dizhu(), 2).await;
    run_out_clock(&server, &party[0]).await;
    let result = party.play_out().await["dou_dizhu"]["result"].take();
    let nets = [0, 1].map(|seat| number(&result["net"][seat]["net"]));
    let sql = format!(
        "select amount from daily_counts where player_id = '{}' and what = 'newcomers'",
        party[0].player.id
    );
    let were_opponents = nets[0].signum() != nets[1].signum();
    assert_eq!(
        select(&server, &sql).await,
        json!(were_opponents.then_some(nets[0]))
    );
}

#[tokio::test]
async fn old_accomplices_are_kept_away_once_they_have_lost_enough() {
    let server = start_server().await;
    let players = join_all((0..5).map(|_| guest_holding(&server, 10_000))).await;
    make_veterans(&server).await;
    let cheat = &players[0];
    // Three points, doubled twice, and a spring: 1,200 from each, the most that the buy-in allows.
    assert!(dump_chips([cheat, &players[1], &players[2]]).await);
    assert_eq!(wallet(cheat).await, (12_400, 0));
    assert!(!dump_chips([cheat, &players[1], &players[2]]).await);
    assert!(!dump_chips([&players[2], &players[3], cheat]).await);
    assert!(dump_chips([cheat, &players[3], &players[4]]).await);
}

#[tokio::test]
async fn tables_that_are_open_at_once_count_as_won() {
    let server = start_server().await;
    let cheat = guest_holding(&server, 50_000).await;
    let queues = [
        ("points", false),
        ("points", true),
        ("rob", false),
        ("rob", true),
    ]
    .map(|(bidding, doubling)| {
        options::dou_dizhu_with(json!({"stake": 50, "bidding": bidding, "doubling": doubling}))
    });
    let tables = join_all(
        queues
            .iter()
            .map(|queue| Table::find_match(&cheat, queue.clone())),
    )
    .await;
    let guests = join_all((0..8).map(|_| server.guest())).await;
    let seated = race(8, async |n| {
        guests[n]
            .post("/v1/matchmaking", queues[n / 2].clone())
            .await
    })
    .await;
    let beside_cheat = seated
        .iter()
        .filter(|reply| tables.iter().any(|table| reply.json["id"] == table.id));
    assert_eq!(beside_cheat.count(), 2);
}

#[tokio::test]
async fn a_crowd_fills_whole_tables_although_some_in_it_cannot_sit() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let chips = |n: usize| if n % 4 == 3 { 10 } else { 1200 };
    let players = many(120, async |n| guest_holding(&server, chips(n)).await).await;
    let ask = async |n: usize| {
        let player = players[n].via([&server, &other][n % 3 % 2]);
        player.post("/v1/matchmaking", high_table()).await
    };
    let mut tables: BTreeMap<String, usize> = BTreeMap::new();
    for (n, reply) in race(120, ask).await.into_iter().enumerate() {
        match chips(n) {
            10 => drop(reply.problem(422, "insufficient_chips")),
            _ => {
                *tables
                    .entry(text(&reply.expect(200)["id"]).into())
                    .or_default() += 1
            }
        }
    }
    // A batch that outlasts the lock, on a very busy machine, can leave a table or two short.
    let full = tables.values().filter(|seated| **seated == 3).count();
    assert!(full >= 25, "{tables:?}");
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_player_whose_wallet_is_locked_keeps_nobody_else_out() {
    let server = start_server().await;
    let stuck = server.guest().await;
    let held = lock(
        &server,
        &format!("wallets where player_id = '{}'", stuck.id),
    )
    .await;
    let others = async {
        server
            .metric_reaches("cardroom_requests_run_alone_total", 1)
            .await;
        let party = Party::matched(&server, options::dou_dizhu(), 3).await;
        held.rollback().await.unwrap();
        party
    };
    let (_, party) = tokio::join!(stuck.post("/v1/matchmaking", options::dou_dizhu()), others);
    assert_eq!(party[0].view().await["status"], "active");
}
