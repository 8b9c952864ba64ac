//! The list of games, and the settings that switch games and San Gong's rules on and off.

use serde_json::json;

use super::{
    client::{Table, action::leave, each, options},
    start_server, start_server_on,
};

#[tokio::test]
async fn every_game_is_listed_with_the_defaults_that_a_session_gets() {
    let server = start_server().await;
    let games = server.anonymous().get("/v1/games").await.expect(200);
    let names = ["dou_dizhu", "san_gong", "memory"];
    assert_eq!(each(&games["items"], "game"), json!(names));
    for (position, game) in names.into_iter().enumerate() {
        let table = Table::of_guest(&server, json!({"game": game})).await;
        table.act(leave()).await;
        let defaults = &games["items"][position][game]["defaults"];
        assert_eq!(table.replay().await["options"][game], *defaults);
    }
}

#[tokio::test]
async fn what_is_switched_off_opens_no_table_but_its_sessions_can_finish() {
    let before = start_server().await;
    let dou_dizhu = Table::of_guest(&before, options::dou_dizhu()).await;
    let classic = Table::create(&dou_dizhu.player, options::san_gong(1)).await;
    let settings = [
        ("CARDROOM_GAMES", "memory, san_gong"),
        ("CARDROOM_SAN_GONG_RULES", "no_commission"),
    ];
    let server = start_server_on(&before.database, &settings).await;
    let player = server.guest().await;

    let games = player.get("/v1/games").await.expect(200);
    assert_eq!(each(&games["items"], "game"), json!(["memory", "san_gong"]));
    assert_eq!(
        games["items"][1]["san_gong"]["rules"],
        json!(["no_commission"])
    );
    let by_default = Table::create(&player, options::san_gong(1)).await;
    assert_eq!(
        by_default.view().await["san_gong"]["rules"],
        "no_commission"
    );

    let classic_rules = json!({"game": "san_gong", "san_gong": {"rules": "classic"}});
    for (body, begun) in [(options::dou_dizhu(), dou_dizhu), (classic_rules, classic)] {
        let begun = begun.via(&server);
        assert_eq!(begun.play_out().await["status"], "finished");
        let refusals = [
            player.post("/v1/sessions", body.clone()).await,
            player.post("/v1/matchmaking", body).await,
            begun.try_rematch().await,
        ];
        for refusal in refusals {
            assert!(
                refusal
                    .problem(400, "invalid_request")
                    .contains("switched off")
            );
        }
    }
}
