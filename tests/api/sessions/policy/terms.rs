//! What a table keeps of the policy: bet limits, the fee, the pace and hints.

use serde_json::{Value, json};

use super::{server_under, standing_of};
use crate::{
    players::{select, statistics},
    sessions::{
        assert_audit_is_clean,
        client::{Party, Table, action, list, number, options},
        ledger, on_board, override_policy,
        replays::assert_verifies,
        start_server, wallet,
    },
};

#[tokio::test]
async fn a_table_keeps_its_bet_limits_and_only_such_a_table_has_the_new_format() {
    let server = start_server().await;
    let before = Table::of_guest(&server, options::san_gong(1)).await;
    override_policy(
        &server,
        json!({"san_gong": {"min_bet": 300, "max_bet": 400}}),
    )
    .await;
    let during = Table::of_guest(&server, options::san_gong(1)).await;
    override_policy(&server, json!({"san_gong": {"max_bet": 20}})).await;

    assert_eq!(before.act(action::bet(200)).await.get("terms"), None);
    assert!(
        during
            .try_act(action::bet(20))
            .await
            .problem(422, "invalid_bet")
            .contains("300 to 400")
    );
    let played = during.act(action::bet(400)).await;
    assert_eq!(played["terms"], json!({"bet": {"min": 300, "max": 400}}));
    assert_eq!(played["san_gong"]["max_bet"], 400);
    during.act(action::leave()).await;
    let next = during.try_rematch().await.expect(200);
    assert_eq!(next["san_gong"]["max_bet"], 20);

    let formats = "select array_agg(state_format order by id) from sessions";
    assert_eq!(select(&server, formats).await, json!([1, 2, 2]));
    for (table, format) in [(before, 1), (during, 2)] {
        assert_eq!(table.replay().await["format_version"], format);
        assert_verifies(&table.replay().await).await;
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn the_fee_comes_out_of_ranked_wins_alone() {
    let server = server_under(json!({"table_fee_percent": 15})).await;
    let public = Party::matched(&server, options::dou_dizhu(), 3).await;
    let private = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    override_policy(&server, json!({})).await;
    let result = public.play_out().await["dou_dizhu"]["result"].take();
    for (table, share) in public.iter().zip(list(&result["net"])) {
        let net = number(&share["net"]);
        let fee = net.max(0) * 15 / 100;
        assert_eq!(wallet(&table.player).await, (1000 + net - fee, 0));
        assert_eq!(ledger(table).await.contains(&json!(["fee", -fee])), net > 0);
        assert_eq!(on_board(&table.player, "dou_dizhu_winnings").await, net);
    }
    assert_eq!(
        standing_of(&private.play_out().await),
        json!([false, "private_table"])
    );
    assert!(ledger(&private[0]).await.is_empty());
    let readable =
        "select bool_and(reason = 'operator') from ledger where later_reason is not null";
    assert_eq!(select(&server, readable).await, true);
    assert_verifies(&public[0].replay().await).await;
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn an_attempt_that_is_too_fast_says_so_and_is_on_no_board() {
    let server = server_under(json!({"memory": {"least_ms_per_move": 10_000}})).await;
    let player = server.guest().await;
    let hasty = Table::create(&player, options::memory(4, 4)).await;
    assert_eq!(standing_of(&hasty.view().await), json!([true, null]));
    assert_eq!(
        standing_of(&hasty.play_out().await),
        json!([false, "too_fast"])
    );
    assert_eq!(on_board(&player, "memory_4x4").await, Value::Null);
    assert_eq!(statistics(&player).await["memory"]["bests"], json!([]));

    override_policy(&server, json!({"memory": {"least_ms_per_move": 1}})).await;
    let steady = Table::create(&player, options::memory(4, 4))
        .await
        .play_out()
        .await;
    assert_eq!(standing_of(&steady), json!([true, null]));
    assert_eq!(
        on_board(&player, "memory_4x4").await,
        steady["memory"]["moves"]
    );
    assert_verifies(&hasty.replay().await).await;
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn hints_among_humans_can_be_just_the_legal_plays() {
    let server = server_under(json!({"hints_among_humans": "legal"})).await;
    let party = Party::matched(&server, options::dou_dizhu(), 3).await;
    let [landlord, next, _] = party.crown().await;
    let hints = party[landlord].hints(100).await;
    let rank =
        |card: &Value| "3456789TJQKA2BR".find(&card.as_str().unwrap().replace("10", "T")[..1]);
    let singles = hints
        .iter()
        .take_while(|hint| list(&hint["cards"]).len() == 1);
    let offered: Vec<_> = singles
        .map(|hint| rank(&hint["cards"][0]).unwrap())
        .collect();
    let hand = party[landlord].view().await["dou_dizhu"]["hand"].take();
    let mut held: Vec<_> = list(&hand).iter().map(|card| rank(card).unwrap()).collect();
    held.sort_unstable();
    held.dedup();
    assert_eq!(offered, held, "every single comes first, from the lowest");

    party[landlord].act(hints[0].clone()).await;
    assert_eq!(party[next].hints(100).await.last(), Some(&action::pass()));
    let alone = Table::of_guest(&server, options::dou_dizhu()).await;
    assert_eq!(alone.view().await.get("terms"), None);
}
