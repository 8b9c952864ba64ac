//! Each game, played through both builds and settled by each in turn.

use serde_json::{Value, json};

use super::Builds;
use crate::{
    harness::Client,
    sessions::{
        client::{Party, Table, action::flip, list, number, options, story},
        guest_holding, ledger, on_board, wallet,
    },
};

#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn a_private_dou_dizhu_table_is_split_between_the_builds() {
    let builds = Builds::start().await;
    for [first, second] in builds.both_orders() {
        let body = json!({
            "game": "dou_dizhu", "dou_dizhu": {"bidding": "rob", "doubling": true}, "bots": []
        });
        let host = Table::of_guest(first, body).await;
        let guests = [
            host.invite(&second.guest().await).await,
            host.invite(&first.guest().await).await,
        ];
        let party = Party([host].into_iter().chain(guests).collect());
        assert_eq!(
            builds.play_out(&party, [first, second]).await["ranked"],
            false
        );
        for table in party.iter() {
            assert_eq!(wallet(&table.player).await, (1000, 0));
        }
        builds.assert_agree_on(&party).await;
    }
    builds.assert_audits_are_clean().await;
}

#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn each_build_settles_ranked_dou_dizhu_on_the_ratings_that_the_other_left() {
    /// Enough to lose two whole buy-ins and pay a third.
    const CHIPS: i64 = 2000;
    let builds = Builds::start().await;
    let mut players = Vec::new();
    for _ in 0..3 {
        players.push(guest_holding(&builds.released, CHIPS).await);
    }
    let mut ratings = [1500; 3];
    // Three games, so that each build follows the other.
    for servers in builds.both_orders().into_iter().cycle().take(3) {
        let mut tables = Vec::new();
        for (seat, player) in players.iter().enumerate() {
            let player = player.via(servers[seat % 2]);
            tables.push(Table::find_match(&player, options::dou_dizhu()).await);
            assert_eq!(tables[seat].id, tables[0].id);
        }
        let party = Party(tables);
        let end = builds.play_out(&party, servers).await;
        assert_eq!(end["ranked"], true);

        let mut chips = 0;
        for (seat, table) in party.iter().enumerate() {
            let (balance, in_play) = wallet(&table.player).await;
            chips += balance;
            assert_eq!(in_play, 0);
            assert_eq!(
                on_board(&table.player, "dou_dizhu_winnings").await,
                balance - CHIPS
            );
            let board = builds
                .read(&table.player, "/v1/leaderboards/dou_dizhu_rating")
                .await;
            let rating = number(&board["me"]["value"]);
            let net = number(&end["dou_dizhu"]["result"]["net"][seat]["net"]);
            assert_eq!((rating - ratings[seat]).signum(), net.signum());
            ratings[seat] = rating;
        }
        assert_eq!(chips, 3 * CHIPS);
        builds.assert_agree_on(&party).await;
    }
    builds.assert_audits_are_clean().await;
}

#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn each_build_settles_a_san_gong_bet_that_the_other_took() {
    let builds = Builds::start().await;
    for rules in ["classic", "no_commission"] {
        for [first, second] in builds.both_orders() {
            let body = json!({"game": "san_gong", "san_gong": {"seats": 2, "rules": rules}});
            let host = Table::of_guest(first, body).await;
            let guest = host.invite(&second.guest().await).await;
            let party = Party(vec![host, guest]);
            builds.play_out(&party, [first, second]).await;
            for table in party.iter() {
                let lines = ledger(table).await;
                assert_eq!(lines.iter().filter(|line| line[0] == "bet").count(), 3);
                let net: i64 = lines.iter().map(|line| number(&line[1])).sum();
                assert_eq!(wallet(&table.player).await, (1000 + net, 0));
                assert_eq!(on_board(&table.player, "san_gong_winnings").await, net);
            }
            builds.assert_agree_on(&party).await;
        }
    }
    builds.assert_audits_are_clean().await;
}

/// A 4 × 4 board on which this many turns have been thrown away.
async fn memory_after_misses(player: &Client, mut misses: usize) -> Party {
    let table = Table::create(player, options::memory(4, 4)).await;
    let mut index = 0;
    while misses > 0 {
        table.act(flip(index)).await;
        match story(&table.act(flip(index + 1)).await).as_str() {
            "flipped missed" => misses -= 1,
            _ => index += 2,
        }
    }
    Party(vec![table])
}

#[tokio::test]
#[ignore = "run by tests/release/run"]
async fn each_build_judges_a_memory_game_against_the_best_that_the_other_kept() {
    let builds = Builds::start().await;
    let [ends_on_new, ends_on_released] = builds.both_orders();
    let player = builds.released.guest().await;
    // Ten misses are twenty moves, which is more than luck can make up.
    let games = [
        (ends_on_released, 30, true),
        (ends_on_new, 20, true),
        (ends_on_released, 30, false),
        (ends_on_released, 10, true),
        (ends_on_new, 20, false),
        (ends_on_new, 0, true),
    ];
    let mut best = Value::Null;
    for (servers, misses, is_best) in games {
        let party = memory_after_misses(&player.via(servers[0]), misses).await;
        let end = builds.play_out(&party, servers).await;
        assert_eq!(end["memory"]["personal_best"], is_best, "{misses} misses");
        if is_best {
            best = end["memory"]["moves"].clone();
        }
        assert_eq!(on_board(&player, "memory_4x4").await, best);
        builds.assert_agree_on(&party).await;
    }
    let history = builds
        .read(&player, "/v1/me/sessions?game=memory&status=finished")
        .await;
    assert_eq!(list(&history["items"]).len(), games.len());
    builds.assert_audits_are_clean().await;
}
