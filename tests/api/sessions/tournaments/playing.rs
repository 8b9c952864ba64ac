//! Entering, and each game's score.

use serde_json::{Value, json};

use super::Cup;
use crate::{
    players::{all_items, count_status, race, register},
    sessions::{
        assert_audit_is_clean,
        client::{Table, action, allows, each, is_over, number, text},
        guest_holding, on_board, override_policy,
        replays::assert_verifies,
        start_server, wallet,
    },
};

async fn bet_to_the_end(table: &Table, most: i64) -> Value {
    let mut session = table.view().await;
    while !is_over(&session) {
        session = table
            .act(action::bet(
                most.min(number(&session["seats"][0]["bankroll"])),
            ))
            .await;
    }
    session
}

#[tokio::test]
async fn racing_requests_pay_one_fee_and_open_one_game_at_a_time() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let cup = Cup::create(&server, json!({"games": 2, "entry_fee": 20})).await;
    let player = server.guest().await;
    let via = |n: usize| player.via([&server, &other][n % 2]);
    cup.try_open(&player).await.problem(409, "not_entered");
    assert_eq!(
        count_status(&race(8, async |n| cup.try_enter(&via(n)).await).await, 200),
        8
    );
    assert_eq!(cup.ledger(&player).await, json!([["entry_fee", -20]]));

    for games_left in [1, 0] {
        let opened = race(8, async |n| cup.try_open(&via(n)).await).await;
        let table = Table::new(&player, &opened[0].json);
        assert!(
            opened.iter().all(|reply| reply.json["id"] == table.id),
            "{opened:?}"
        );
        let entry =
            json!({"games_left": games_left, "session_id": table.id, "disqualified": false});
        assert_eq!(cup.seen_by(&player).await["entry"], entry);
        table.act(action::leave()).await;
        table.try_rematch().await.problem(400, "invalid_request");
    }
    cup.try_open(&player).await.problem(409, "no_games_left");
    assert!(cup.standings().await.is_empty());

    cup.try_enter(&guest_holding(&server, 19).await)
        .await
        .problem(422, "insufficient_chips");
    override_policy(&server, json!({"boards_for": "registered"})).await;
    let guest = server.guest().await;
    cup.try_enter(&guest).await.problem(403, "not_eligible");
    register(&guest, "ann").await.expect(201);
    cup.try_enter(&guest).await.expect(200);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn dou_dizhu_adds_up_the_chips_left_and_a_hand_that_is_left_scores_nothing() {
    let server = start_server().await;
    let cup = Cup::create(
        &server,
        json!({"game": "dou_dizhu", "bots": ["easy", "medium"], "games": 3}),
    )
    .await;
    let player = cup.entrant().await;
    let (mut total, mut ids) = (0, Vec::new());
    for _ in 0..2 {
        let table = cup.open(&player).await;
        let end = table.play_out().await;
        assert_eq!(each(&end["seats"], "bot"), json!([null, "easy", "medium"]));
        assert_eq!(end["unranked_because"], "tournament");
        total += 480 + number(&end["dou_dizhu"]["result"]["net"][0]["net"]);
        assert_eq!(cup.standing(&player).await["value"], total);
        assert_verifies(&table.replay().await).await;
        ids.push(table.id);
    }
    let given_up = cup.open(&player).await;
    assert!(!allows(&given_up.act(action::ready()).await, "autoplay"));
    given_up
        .try_act(action::autoplay(true))
        .await
        .problem(400, "invalid_request");
    assert_eq!(given_up.act(action::leave()).await["status"], "cancelled");

    let standing = cup.standing(&player).await;
    assert_eq!(standing["value"], total);
    let path = format!("{}?limit=1", text(&standing["games_url"]));
    assert_eq!(
        each(
            &all_items(&server.anonymous(), &path).await.into(),
            "session_id"
        ),
        json!(ids)
    );
    assert_eq!(wallet(&player).await, (1000, 0));
    assert_eq!(on_board(&player, "dou_dizhu_winnings").await, Value::Null);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn san_gong_is_played_from_a_notional_bankroll_to_its_last_round() {
    let server = start_server().await;
    let cup = Cup::create(
        &server,
        json!({"game": "san_gong", "games": 100, "rounds": 4, "bankroll": 50}),
    )
    .await;
    override_policy(&server, json!({"san_gong": {"min_bet": 100}})).await;
    let player = cup.entrant().await;
    let table = cup.open(&player).await;
    table
        .try_act(action::bet(51))
        .await
        .problem(422, "insufficient_chips");
    let end = bet_to_the_end(&table, 10).await;
    assert_eq!(end["san_gong"]["last_round"]["round"], 4);
    let mut total = number(&end["seats"][0]["bankroll"]);
    assert_verifies(&table.replay().await).await;

    let stopped = cup.open(&player).await;
    stopped.act(action::bet(10)).await;
    assert_eq!(stopped.act(action::leave()).await["status"], "cancelled");
    loop {
        let end = bet_to_the_end(&cup.open(&player).await, 200).await;
        total += number(&end["seats"][0]["bankroll"]);
        if number(&end["san_gong"]["last_round"]["round"]) < 4 {
            assert_eq!(end["seats"][0]["bankroll"], 0);
            break;
        }
    }
    assert_eq!(cup.standing(&player).await["value"], total);
    assert_eq!(wallet(&player).await, (1000, 0));
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn memory_keeps_the_best_attempt_that_is_not_too_fast() {
    let server = start_server().await;
    let cup = Cup::create(&server, json!({"games": 3})).await;
    let player = cup.entrant().await;
    let mut attempts = Vec::new();
    for _ in 0..3 {
        let end = cup.open(&player).await.play_out().await;
        let (moves, elapsed_ms) = (
            number(&end["memory"]["moves"]),
            number(&end["memory"]["elapsed_ms"]),
        );
        attempts.push((moves, elapsed_ms, text(&end["id"]).to_owned()));
    }
    let standing = cup.standing(&player).await;
    let shown = json!([
        standing["value"],
        standing["elapsed_ms"],
        standing["session_id"]
    ]);
    assert_eq!(shown, json!(attempts.iter().min()));
    assert_eq!(on_board(&player, "memory_4x4").await, Value::Null);

    override_policy(&server, json!({"memory": {"least_ms_per_move": 10_000}})).await;
    let paced = Cup::create(&server, json!({"games": 1})).await;
    let end = paced.open(&paced.entrant().await).await.play_out().await;
    assert_eq!(end["unranked_because"], "too_fast");
    assert!(paced.standings().await.is_empty());
    assert_audit_is_clean(&server).await;
}
