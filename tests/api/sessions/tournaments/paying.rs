//! Closing, prizes, and what an operator can do about them.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Cup, prize};
use crate::{
    harness::{Client, eventually},
    players::{admin_path, assert_audit_notices, select},
    sessions::{
        assert_audit_is_clean,
        client::{action, number},
        lock, many, operator, start_server, wallet,
    },
};

/// One round each, which ends with 990, 1,010 or 1,020 chips: so most players are tied with others.
fn one_round(prizes: &[Value]) -> Value {
    json!({"game": "san_gong", "games": 1, "rounds": 1, "entry_fee": 20, "prizes": prizes})
}

async fn finishers(cup: &Cup<'_>, count: usize) -> Vec<Client> {
    let finish = async |_| {
        let player = cup.entrant().await;
        cup.open(&player).await.act(action::bet(10)).await;
        player
    };
    many(count, finish).await
}

#[tokio::test]
async fn each_prize_is_paid_once_by_rank_although_the_payer_is_killed_midway() {
    let mut server = start_server().await;
    let cup = Cup::create(&server, one_round(&[prize(1, 1, 500), prize(2, 10_000, 7)])).await;
    // More than one step pays, so a tie spans two of them.
    let players = finishers(&cup, 300).await;
    let (id, standings) = (json!(cup.id), cup.standings().await);
    let last = standings[299]["player_id"].as_str().unwrap();
    let held = lock(&server, &format!("wallets where player_id = '{last}'")).await;
    cup.end_window().await;
    let paid = "select count(*) from ledger where later_reason = 'prize'";
    eventually("a first step is paid", async || {
        (select(&server, paid).await == 250).then_some(())
    })
    .await;
    assert_audit_is_clean(&server).await;
    server.restart().await;
    let _other = server.second_instance().await;
    held.rollback().await.unwrap();

    let cup = Cup::of(&server, &id);
    cup.reaches("settled").await;
    assert_eq!(cup.standings().await, standings);
    for standing in standings.iter().step_by(13).chain(&standings[248..252]) {
        let player = players
            .iter()
            .find(|player| standing["player_id"] == player.id)
            .unwrap()
            .via(&server);
        let chips = if standing["rank"] == 1 { 500 } else { 7 };
        assert_eq!(
            cup.ledger(&player).await,
            json!([["entry_fee", -20], ["prize", chips]])
        );
        let entry = cup.seen_by(&player).await["entry"].take();
        assert_eq!(
            (&entry["rank"], number(&entry["prize"])),
            (&standing["rank"], chips)
        );
    }
    assert_eq!(select(&server, paid).await, 300);
    for order in ["cancel", "hold"] {
        cup.order(order, json!({}))
            .await
            .problem(409, "tournament_not_open");
    }
    cup.try_enter(&server.guest().await)
        .await
        .problem(409, "tournament_not_open");
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn payment_waits_for_open_games_until_the_grace_runs_out() {
    let server = start_server().await;
    let cup = Cup::create(&server, one_round(&[prize(1, 2, 100)])).await;
    let (slow, absent) = (cup.entrant().await, cup.entrant().await);
    let table = cup.open(&slow).await;
    // Once a later tournament is settled, this one has been looked at too.
    let marker = Cup::create(&server, json!({})).await;
    cup.end_window().await;
    marker.end_window().await;
    marker.reaches("settled").await;
    assert_eq!(cup.view().await["status"], "closing");
    cup.try_open(&absent)
        .await
        .problem(409, "tournament_not_open");
    table.act(action::bet(10)).await;
    cup.reaches("settled").await;
    assert_eq!(
        (wallet(&slow).await.0, wallet(&absent).await.0),
        (1080, 980)
    );

    let mut fields = one_round(&[prize(1, 1, 100)]);
    fields["grace_seconds"] = 0.into();
    let strict = Cup::create(&server, fields).await;
    let late = strict.open(&strict.entrant().await).await;
    assert_eq!(
        late.view().await["terms"]["tournament"]["closes_at"],
        strict.view().await["ends_at"]
    );
    let runs_out = format!(
        "select deadline = (select ends_at from tournaments where id = '{}') from sessions where id = '{}'",
        strict.id, late.id
    );
    assert_eq!(select(&server, &runs_out).await, true);
    strict.end_window().await;
    strict.reaches("settled").await;
    late.act(action::bet(10)).await;
    assert!(strict.standings().await.is_empty());
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_held_tournament_pays_those_who_are_left_after_review() {
    let server = start_server().await;
    let cup = Cup::create(&server, one_round(&[prize(1, 1, 100)])).await;
    let players = finishers(&cup, 3).await;
    let [cheat, banned, honest] = &players[..] else {
        unreachable!()
    };
    assert_eq!(cup.order("hold", json!({})).await.expect(200)["held"], true);
    cup.end_window().await;
    cup.reaches("held").await;

    let stranger = json!({"player_id": server.guest().await.id});
    cup.order("disqualify", stranger)
        .await
        .problem(409, "not_entered");
    for _ in 0..2 {
        cup.order("disqualify", json!({"player_id": cheat.id}))
            .await
            .expect(200);
    }
    cup.try_open(cheat).await.problem(403, "not_eligible");
    operator(&server)
        .post(&admin_path(banned, "/ban"), json!({}))
        .await
        .expect(200);
    cup.order("release", json!({})).await.expect(200);
    cup.reaches("settled").await;
    operator(&server)
        .post(&admin_path(banned, "/unban"), json!({}))
        .await
        .expect(200);

    assert_eq!(
        join_all(players.iter().map(wallet)).await,
        [(980, 0), (980, 0), (1080, 0)]
    );
    assert_eq!(cup.standings().await, [cup.standing(honest).await]);
    assert_audit_is_clean(&server).await;
    for (check, table, damage) in [
        (
            "prizes",
            "ledger",
            "update ledger set amount = 101 where later_reason = 'prize'",
        ),
        (
            "prizes",
            "ledger",
            "delete from ledger where later_reason = 'prize'",
        ),
        (
            "prizes",
            "entrants",
            "update entrants set rank = 2 where prize is not null",
        ),
        (
            "entry fees",
            "ledger",
            "delete from ledger where later_reason = 'entry_fee'",
        ),
        (
            "entry fees",
            "entrants",
            "update entrants set games_opened = 0",
        ),
        (
            "standings",
            "tournament_results",
            "update tournament_results set key = key - 1",
        ),
        (
            "standings",
            "board_entries",
            "update board_entries set key = key - 1 where board < 0",
        ),
    ] {
        assert_audit_notices(&server, check, table, damage).await;
    }
}

#[tokio::test]
async fn a_cancelled_tournament_refunds_every_fee_once_and_pays_no_prize() {
    let server = start_server().await;
    let _other = server.second_instance().await;
    let cup = Cup::create(&server, one_round(&[prize(1, 10, 100)])).await;
    let mut players = finishers(&cup, 2).await;
    let playing = cup.open(&cup.entrant().await).await;
    players.extend(many(260, async |_| cup.entrant().await).await);
    for _ in 0..2 {
        assert_eq!(
            cup.order("cancel", json!({})).await.expect(200)["status"],
            "cancelled"
        );
    }
    cup.try_enter(&server.guest().await)
        .await
        .problem(409, "tournament_not_open");
    playing.act(action::bet(10)).await;
    let is_refunded = "select stage = 'cancelled' from tournaments";
    eventually("all are refunded", async || {
        (select(&server, is_refunded).await == true).then_some(())
    })
    .await;

    assert_eq!(
        cup.ledger(&players[0]).await,
        json!([["entry_fee", -20], ["entry_refund", 20]])
    );
    assert_eq!(
        select(&server, "select bool_and(chips = 1000) from wallets").await,
        true
    );
    assert_eq!(cup.standings().await.len(), 2);
    assert_audit_is_clean(&server).await;
}
