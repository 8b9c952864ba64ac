//! San Gong, alone and at a shared table, under both sets of rules.

use chrono::Timelike;
use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{
    assert_audit_is_clean,
    client::{
        Party, Table,
        action::{bet, bet_in_round, leave, pass},
        each, list, number, options, story, text,
    },
    ledger, on_board, start_server, start_server_on, wallet,
};
use crate::{harness::Database, players::execute};

/// A hand's faces and points, worked out from its cards.
fn count(hand: &Value) -> (usize, usize) {
    let ranks = list(&hand["cards"]).iter().map(|card| &text(card)[..1]);
    let pips: Vec<usize> = ranks.filter_map(|rank| "-A23456789T".find(rank)).collect();
    (3 - pips.len(), pips.iter().sum::<usize>() % 10)
}

/// Higher is better.
fn classic_strength(hand: &Value) -> (usize, usize, (usize, usize)) {
    let card = |card: &Value| {
        let (rank, suit) = text(card).split_at(1);
        (
            "A23456789TJQK".find(rank).unwrap(),
            "DCHS".find(suit).unwrap(),
        )
    };
    let cards: Vec<(usize, usize)> = list(&hand["cards"]).iter().map(card).collect();
    let (faces, points) = count(hand);
    let is_trio = cards.iter().all(|card| card.0 == cards[0].0);
    let kind = match faces {
        3 => 4,
        _ if is_trio => 3,
        faces => faces,
    };
    let names = ["wu_gong", "dan_gong", "shuang_gong", "san_tiao", "san_gong"];
    assert_eq!(hand["kind"], names[kind], "{hand}");
    assert_eq!(hand["points"], points, "{hand}");
    (kind, points, *cards.iter().max().unwrap())
}

fn classic_net(hand: &Value, dealer: &Value) -> i64 {
    let (bet, strength) = (number(&hand["bet"]), classic_strength(hand));
    match (strength > classic_strength(dealer), strength.0) {
        (true, 3..) => 2 * bet,
        (true, _) => bet,
        (false, _) => -bet,
    }
}

fn no_commission_net(hand: &Value, dealer: &Value) -> i64 {
    let strength = |(faces, points)| (faces == 3, points, faces);
    let (ours, theirs) = (strength(count(hand)), strength(count(dealer)));
    let bet = number(&hand["bet"]);
    match ours.cmp(&theirs) {
        std::cmp::Ordering::Greater if ours.1 == 6 => bet / 2,
        order => bet * order as i64,
    }
}

async fn plays_by_the_rules(rules: &str, due: fn(&Value, &Value) -> i64) {
    let server = start_server().await;
    let body = json!({"game": "san_gong", "san_gong": {"rules": rules}});
    let table = Table::of_guest(&server, body).await;
    let (mut chips, mut lines) = (1000, Vec::new());
    for round in 1..=60 {
        let session = table.act(bet_in_round(15, round)).await;
        assert_eq!(story(&session), "bet_placed shown shown settled");
        assert_eq!(session["san_gong"]["round"], round + 1);
        let settled = &session["san_gong"]["last_round"];
        let hand = &settled["hands"][0];
        let net = due(hand, &settled["dealer"]);
        assert_eq!(hand["net"], net, "{settled}");
        let outcome = ["loss", "tie", "win"][(net.signum() + 1) as usize];
        assert_eq!(hand["outcome"], outcome, "{settled}");
        chips += net;
        assert_eq!(session["chips"], chips);
        lines.push(json!(["bet", -15]));
        lines.extend((net > -15).then(|| json!(["payout", 15 + net])));
    }
    let end = table.act(leave()).await;
    assert_eq!(
        (&end["status"], story(&end)),
        (&json!("finished"), "left finished".into())
    );
    assert_eq!(wallet(&table.player).await, (chips, 0));
    assert_eq!(ledger(&table).await, lines);
    assert_eq!(on_board(&table.player, "chips").await, chips);
    assert_eq!(
        on_board(&table.player, "san_gong_winnings").await,
        chips - 1000
    );
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn classic_rounds_move_chips_ledger_and_boards() {
    plays_by_the_rules("classic", classic_net).await;
}

#[tokio::test]
async fn no_commission_rounds_move_chips_ledger_and_boards() {
    plays_by_the_rules("no_commission", no_commission_net).await;
}

#[tokio::test]
async fn six_simultaneous_bets_through_two_instances_all_land_in_one_round() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let party = Party::invited(&server, options::san_gong(6), 6).await;
    let mut chips = [1000; 6];
    for round in 1..=3 {
        let bets = party.iter().enumerate().map(async |(seat, table)| {
            let table = table.via([&server, &other][seat % 2]);
            table.act(bet_in_round(10 + seat as i64, round)).await
        });
        let answers = join_all(bets).await;
        let settling = answers
            .iter()
            .filter(|answer| story(answer).contains("settled"));
        assert_eq!(settling.count(), 1);

        let settled = &party[0].view().await["san_gong"]["last_round"];
        assert_eq!(settled["round"], round);
        assert_eq!(
            each(&settled["hands"], "bet"),
            json!([10, 11, 12, 13, 14, 15])
        );
        for (chips, hand) in chips.iter_mut().zip(list(&settled["hands"])) {
            *chips += classic_net(hand, &settled["dealer"]);
        }
    }
    for (table, chips) in party.iter().zip(chips) {
        assert_eq!(wallet(&table.player).await, (chips, 0));
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_round_waits_for_every_seat_and_a_bet_stands_if_its_player_leaves() {
    let server = start_server().await;
    let party = Party::invited(&server, options::san_gong(3), 3).await;
    let placed = party[0].act(bet(200)).await;
    assert_eq!(
        placed["san_gong"]["bets"],
        json!([{"seat": 0, "amount": 200}])
    );
    assert_eq!(placed["to_act"], json!([1, 2]));
    assert_eq!(placed["allowed"], json!(["leave"]));
    party[0]
        .try_act(bet(10))
        .await
        .problem(409, "not_your_turn");
    party[0].act(leave()).await;
    assert_eq!(wallet(&party[0].player).await, (800, 200));

    assert_eq!(story(&party[1].act(pass()).await), "sat_out");
    let settled = party[2].act(bet(10)).await;
    let hands = &settled["san_gong"]["last_round"]["hands"];
    assert_eq!(each(hands, "seat"), json!([0, 2]));
    assert_eq!(
        wallet(&party[0].player).await,
        (1000 + number(&hands[0]["net"]), 0)
    );
    assert_eq!(wallet(&party[1].player).await, (1000, 0));
    party[0].try_act(bet(10)).await.problem(403, "not_seated");

    party[1].act(bet(10)).await;
    party[1].act(leave()).await;
    let end = party[2].act(leave()).await;
    assert_eq!(story(&end), "left shown shown settled finished");
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn the_tally_counts_todays_rounds_at_every_table() {
    // A zone where it is about noon, so that the day does not turn during the test.
    let zone = format!("Etc/GMT{:+}", chrono::Utc::now().hour() as i32 - 12);
    let server = start_server_on(&Database::create().await, &[("CARDROOM_TIMEZONE", &zone)]).await;
    let ann = server.guest().await;
    let tally = async || ann.get("/v1/me/tally").await.expect(200)["san_gong"].take();
    let yesterdays = Table::create(&ann, options::san_gong(1)).await;
    yesterdays.act(bet(10)).await;
    execute(&server, "update results set day = day - 1").await;
    assert_eq!(
        tally().await,
        json!({"played": 0, "won": 0, "lost": 0, "net": 0})
    );

    let mut nets = Vec::new();
    for table in [yesterdays, Table::create(&ann, options::san_gong(1)).await] {
        for _ in 0..5 {
            nets.push(number(
                &table.act(bet(10)).await["san_gong"]["last_round"]["hands"][0]["net"],
            ));
        }
        table.act(leave()).await;
    }
    let count = |sign: i64| nets.iter().filter(|net| net.signum() == sign).count();
    let net: i64 = nets.iter().sum();
    assert_eq!(
        tally().await,
        json!({"played": 10, "won": count(1), "lost": count(-1), "net": net})
    );
}
