//! Voiding a session.

use serde_json::{Value, json};

use super::{thrown_game, void};
use crate::{
    harness::Client,
    players::{adjust, assert_audit_notices, count_status, race, statistics, tables_holding},
    sessions::{
        assert_audit_is_clean,
        client::{Table, action, list, number, options},
        feed::Reader,
        ledger, many, on_board, operator, override_policy, start_server,
        tournaments::Cup,
        wallet,
    },
};

/// All that games leave on a player.
async fn marks_on(player: &Client) -> Value {
    let mut marks = vec![json!(wallet(player).await), statistics(player).await];
    for board in [
        "chips",
        "dou_dizhu_winnings",
        "san_gong_winnings",
        "memory_4x4",
    ] {
        marks.push(on_board(player, board).await);
    }
    marks.push(
        player
            .get("/v1/leaderboards/dou_dizhu_rating")
            .await
            .expect(200)["me"]["value"]
            .take(),
    );
    marks.push(player.get("/v1/me/tally").await.expect(200)["san_gong"].take());
    json!(marks)
}

#[tokio::test]
async fn a_voided_game_of_any_kind_leaves_its_player_as_they_were() {
    let server = start_server().await;
    override_policy(
        &server,
        json!({"table_fee_percent": 10, "opening_chips": 50_000}),
    )
    .await;
    let ann = server.guest().await;
    let games = [
        options::dou_dizhu(),
        options::san_gong(1),
        options::memory(4, 4),
        json!({"game": "dou_dizhu", "bots": ["easy", "easy"]}),
    ];
    // The second time round there are other results, which must stay.
    for _ in 0..2 {
        for game in &games {
            let before = marks_on(&ann).await;
            let table = Table::create(&ann, game.clone()).await;
            void(&server, &table)
                .await
                .problem(409, "session_not_finished");
            table.play_out().await;
            let replay = table.replay().await["actions"].take();
            assert_ne!(marks_on(&ann).await, before);
            assert_eq!(
                count_status(&race(3, async |_| void(&server, &table).await).await, 200),
                3
            );
            assert_eq!(marks_on(&ann).await, before, "{game}");
            assert_eq!(table.replay().await["actions"], replay);
            Table::create(&ann, game.clone()).await.play_out().await;
        }
    }
    assert_eq!(Reader::of(&server).news_of("session.voided").await.len(), 8);
    assert_audit_is_clean(&server).await;
    assert_audit_notices(&server, "voids", "voids", "update voids set due = due + 1").await;
    assert_audit_notices(
        &server,
        "voids",
        "results",
        "update results set voided_at = null",
    )
    .await;

    let abandoned = Table::create(&ann, options::memory(4, 4)).await;
    abandoned.act(action::leave()).await;
    void(&server, &abandoned).await.problem(409, "wrong_phase");
}

#[tokio::test]
async fn victims_get_all_back_though_the_cheat_has_spent_it_and_has_played_since() {
    let server = start_server().await;
    override_policy(&server, json!({"house_winnings_a_day": 50})).await;
    let (party, landlord) = thrown_game(&many(3, async |_| server.guest().await).await).await;
    let (cheat, victim) = (&party[landlord], &party[(landlord + 1) % 3]);
    assert!(
        ledger(cheat)
            .await
            .iter()
            .any(|line| line[0] == "over_limit")
    );
    Table::create(&victim.player, options::dou_dizhu())
        .await
        .play_out()
        .await;
    override_policy(&server, json!({})).await;
    let parked = Table::create(&cheat.player, options::dou_dizhu()).await;
    let (spare, _) = wallet(&cheat.player).await;
    adjust(&operator(&server), &cheat.player, -spare)
        .await
        .expect(200);
    assert!(
        void(&server, cheat)
            .await
            .problem(409, "chips_in_play")
            .contains(&cheat.player.id)
    );
    parked.act(action::leave()).await;
    let (held, _) = wallet(&cheat.player).await;
    adjust(&operator(&server), &cheat.player, 20 - held)
        .await
        .expect(200);

    let voided = void(&server, cheat).await.expect(200);
    let result = list(&voided["results"])
        .iter()
        .find(|result| result["player_id"] == cheat.player.id)
        .unwrap();
    assert_eq!(
        [&result["void_amount"], &result["void_shortfall"]],
        [-20, 30]
    );
    assert_eq!(ledger(cheat).await.last().unwrap(), &json!(["void", -20]));
    assert_eq!(
        ledger(victim)
            .await
            .iter()
            .map(|line| number(&line[1]))
            .sum::<i64>(),
        0
    );
    for board in ["dou_dizhu_winnings", "dou_dizhu_rating"] {
        let page = server
            .anonymous()
            .get(&format!("/v1/leaderboards/{board}"))
            .await
            .expect(200);
        assert!(
            page["total"] == 1 && page["items"][0]["player_id"] == victim.player.id,
            "{page}"
        );
    }
    Table::create(&victim.player, options::dou_dizhu())
        .await
        .play_out()
        .await;
    cheat.player.delete("/v1/me").await.expect(204);
    assert_eq!(tables_holding(&server, "dumping").await, [""; 0]);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_voided_game_leaves_unpaid_standings_and_not_paid_ones() {
    let server = start_server().await;
    let prizes = json!([{"from_rank": 1, "to_rank": 1, "chips": 500}]);
    let cup = Cup::create(
        &server,
        json!({"games": 2, "memory": {"rows": 2, "cols": 4}, "prizes": prizes}),
    )
    .await;
    let season = Cup::create(&server, json!({"game": "san_gong", "prizes": prizes})).await;
    let ann = cup.entrant().await;
    let (mut attempts, mut evenings) = (Vec::new(), Vec::new());
    for _ in 0..2 {
        attempts.push(cup.open(&ann).await);
        evenings.push(Table::create(&ann, options::san_gong(1)).await);
        for tables in [&attempts, &evenings] {
            tables.last().unwrap().play_out().await;
        }
    }
    let best = cup.standing(&ann).await["session_id"].take();
    attempts.sort_by_key(|table| best != table.id);
    for table in [&attempts[0], &evenings[0]] {
        void(&server, table).await.expect(200);
    }
    assert_eq!(cup.standing(&ann).await["session_id"], attempts[1].id);
    assert_eq!(
        season.standing(&ann).await["value"],
        on_board(&ann, "san_gong_winnings").await
    );
    void(&server, &evenings[1]).await.expect(200);
    assert_eq!(season.standing(&ann).await, Value::Null);

    for over in [&cup, &season] {
        over.end_window().await;
        over.reaches("settled").await;
    }
    void(&server, &attempts[1]).await.expect(200);
    assert_eq!(
        (wallet(&ann).await, &cup.standing(&ann).await["rank"]),
        ((1500, 0), &json!(1))
    );
    assert_audit_is_clean(&server).await;
}
