//! Seasons, in which ordinary ranked play counts.

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};

use super::{Cup, prize};
use crate::{
    players::{execute, register},
    sessions::{
        assert_audit_is_clean,
        client::{Table, action, number, options, text},
        on_board, override_policy, start_server,
    },
};

#[tokio::test]
async fn a_season_counts_what_its_board_does_but_only_inside_its_window() {
    let server = start_server().await;
    let player = server.guest().await;
    Table::create(&player, options::san_gong(1))
        .await
        .play_out()
        .await;
    let before = number(&on_board(&player, "san_gong_winnings").await);
    let prizes = [prize(1, 1, 300)];
    let rounds = Cup::create(&server, json!({"game": "san_gong", "prizes": prizes})).await;
    let hands = Cup::create(&server, json!({"game": "dou_dizhu", "prizes": prizes})).await;
    let pairs = Cup::create(
        &server,
        json!({"memory": {"rows": 4, "cols": 6}, "prizes": prizes}),
    )
    .await;
    let later = Cup::create(
        &server,
        json!({"game": "san_gong", "starts_at": Utc::now() + TimeDelta::minutes(30)}),
    )
    .await;

    let unranked = json!({"game": "dou_dizhu", "bots": ["easy", "easy"]});
    let table = Table::create(&player, options::san_gong(1)).await;
    table.play_out().await;
    for game in [
        unranked,
        options::dou_dizhu(),
        options::memory(4, 4),
        options::memory(6, 4),
    ] {
        Table::create(&player, game).await.play_out().await;
    }
    let during = number(&on_board(&player, "san_gong_winnings").await) - before;
    let standing = rounds.standing(&player).await;
    assert_eq!(standing["value"], during);
    let games = player.get(text(&standing["games_url"])).await.expect(200);
    assert_eq!(
        games["items"],
        json!([{"session_id": table.id, "value": during}])
    );
    assert_eq!(
        hands.standing(&player).await["value"],
        on_board(&player, "dou_dizhu_winnings").await
    );
    assert_eq!(
        pairs.standing(&player).await["value"],
        on_board(&player, "memory_6x4").await
    );
    assert!(later.standings().await.is_empty());
    assert_eq!(
        rounds.try_enter(&player).await.expect(200).get("entry"),
        None
    );
    rounds.try_open(&player).await.problem(409, "no_games_left");

    for season in [&rounds, &hands, &pairs] {
        season.end_window().await;
    }
    Table::create(&player, options::san_gong(1))
        .await
        .play_out()
        .await;
    for season in [&rounds, &hands, &pairs] {
        season.reaches("settled").await;
        assert_eq!(season.ledger(&player).await, json!([["prize", 300]]));
    }
    assert_eq!(rounds.standing(&player).await, standing);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn neither_a_guest_who_registers_late_nor_a_disqualified_player_joins_the_winners() {
    let server = start_server().await;
    override_policy(&server, json!({"boards_for": "registered"})).await;
    let season = Cup::create(
        &server,
        json!({"game": "san_gong", "prizes": [prize(1, 3, 50)]}),
    )
    .await;
    let players = [
        server.guest().await,
        server.guest().await,
        server.guest().await,
    ];
    let [late, cheat, honest] = &players;
    register(cheat, "cheat").await.expect(201);
    season
        .order("disqualify", json!({"player_id": cheat.id}))
        .await
        .expect(200);
    for player in &players {
        Table::create(player, options::san_gong(1))
            .await
            .play_out()
            .await;
    }
    register(honest, "honest").await.expect(201);
    season.end_window().await;
    season.reaches("settled").await;
    register(late, "late").await.expect(201);

    assert_eq!(season.standings().await, [season.standing(honest).await]);
    assert_eq!(season.ledger(honest).await, json!([["prize", 50]]));
    for player in [late, cheat] {
        assert_eq!(season.ledger(player).await, Value::Array(Vec::new()));
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_hand_cannot_be_kept_out_of_a_season_or_carried_into_it() {
    let server = start_server().await;
    let player = server.guest().await;
    let deal = async || {
        let table = Table::create(&player, options::dou_dizhu_with(json!({"stake": 2}))).await;
        table.act(action::ready()).await;
        table
    };
    let carried_in = deal().await;
    let season = Cup::create(
        &server,
        json!({"game": "dou_dizhu", "starts_at": Utc::now()}),
    )
    .await;
    let (finished_late, kept_open) = (deal().await, deal().await);
    let _undealt = Table::create(&player, options::dou_dizhu()).await;
    carried_in.play_out().await;
    let marker = Cup::create(&server, json!({})).await;
    season.end_window().await;
    marker.end_window().await;
    marker.reaches("settled").await;
    assert_eq!(season.view().await["status"], "closing");

    let net = number(&finished_late.play_out().await["dou_dizhu"]["result"]["net"][0]["net"]);
    deal().await.play_out().await;
    execute(&server, "update tournaments set grace_seconds = 0").await;
    season.reaches("settled").await;
    assert_eq!(season.standing(&player).await["value"], net - 96);
    assert_audit_is_clean(&server).await;
    kept_open.play_out().await;
    assert_eq!(season.standing(&player).await["value"], net - 96);
    assert_audit_is_clean(&server).await;
}
