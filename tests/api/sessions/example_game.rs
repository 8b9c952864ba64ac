//! High Card, which only the feature `example-game` builds. The server's own code knows nothing
//! of it, so these tests show what any new game gets.

use serde_json::{Value, json};

use super::{
    assert_audit_is_clean,
    client::{
        Party, Table,
        action::{autoplay, bet, leave, plain, ready, seeded},
        each, list, number, options, story,
    },
    ledger, on_board,
    replays::{assert_verifies, verify},
    run_out_clock, sources, start_server,
    tournaments::Cup,
    wallet,
};
use crate::players::{select, statistics};

pub fn for_friends(seats: u8) -> Value {
    json!({"game": "high_card", "high_card": {"seats": seats}, "bots": []})
}

fn cards_shown(session: &Value) -> Vec<bool> {
    let hands = list(&session["high_card"]["hands"]).iter();
    hands.map(|hand| hand["card"].is_string()).collect()
}

#[tokio::test]
async fn friends_are_invited_dealt_hidden_cards_and_timed_out() {
    let server = start_server().await;
    let party = Party::invited(&server, for_friends(3), 3).await;
    party[0].act(seeded(ready(), "好运")).await;
    party[1].act(ready()).await;
    party[2].act(ready()).await;

    let spectator = party[0].seen_by(&server.guest().await).since(0).await;
    assert_eq!(cards_shown(&spectator), [false; 3]);
    assert!(!story(&spectator).contains("dealt"));
    let second = party[1].since(0).await;
    assert_eq!(cards_shown(&second), [false, true, false]);
    assert_eq!(story(&second).matches("dealt").count(), 1);
    party[1]
        .try_act(plain("stay"))
        .await
        .problem(409, "not_your_turn");
    let foreign = party[0]
        .try_act(bet(10))
        .await
        .problem(400, "invalid_request");
    assert!(foreign.contains("`ready`, `stay`, `fold`"), "{foreign}");
    party[0]
        .get("/replay")
        .await
        .problem(409, "session_not_finished");

    party[0].act(plain("stay")).await;
    let timed_out = run_out_clock(&server, &party[1]).await;
    assert!(story(&timed_out).starts_with("timed_out"));
    let end = party[2].act(plain("stay")).await;

    assert_eq!(
        (&end["status"], &end["ranked"]),
        (&json!("finished"), &json!(false))
    );
    assert_eq!(cards_shown(&end), [true; 3]);
    assert_eq!(wallet(&party[0].player).await, (1000, 0));
    assert!(sources(&party[0]).await.contains(&json!("timeout")));
    assert_verifies(&party[0].replay().await).await;
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn strangers_play_for_chips_that_reach_the_ledger_the_board_and_the_profile() {
    let server = start_server().await;
    let party = Party::matched(&server, json!({"game": "high_card"}), 2).await;
    assert_eq!(wallet(&party[0].player).await, (980, 20));
    party.deal().await;

    let end = party[0].act(plain("fold")).await;

    assert_eq!(story(&end), "folded settled settled finished");
    assert_eq!(each(&end["high_card"]["hands"], "net"), json!([-10, 10]));
    for (table, net) in party.iter().zip([-10, 10]) {
        assert_eq!(wallet(&table.player).await, (1000 + net, 0));
        assert_eq!(
            ledger(table).await,
            [json!(["buy_in", -20]), json!(["payout", 20 + net])]
        );
        assert_eq!(on_board(&table.player, "high_card_winnings").await, net);
        let profile = statistics(&table.player).await;
        let won = i64::from(net > 0);
        assert_eq!(
            profile["high_card"],
            json!({"played": 1, "won": won, "net": net, "folded": 1 - won})
        );
        assert_eq!(profile["dou_dizhu"].get("rating"), None);
    }
    let mut replay = party[0].replay().await;
    assert_verifies(&replay).await;
    replay["session"]["high_card"]["hands"][0]["net"] = 10.into();
    let forged = verify(replay.to_string()).await;
    assert!(
        forged.stderr.contains("high_card.hands[0].net"),
        "{forged:?}"
    );
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn its_bot_fills_seats_gives_hints_and_plays_on_autoplay() {
    let server = start_server().await;
    let player = server.guest().await;
    let mut net = 0;
    for last_word in [plain("stay"), autoplay(true), leave()] {
        let table = Table::create(
            &player,
            json!({"game": "high_card", "high_card": {"seats": 4}}),
        )
        .await;
        assert_eq!(table.hints(9).await, [ready()]);
        let dealt = table.act(ready()).await;
        assert_eq!(
            each(&dealt["seats"], "bot"),
            json!([null, "medium", "medium", "medium"])
        );
        assert_eq!(
            dealt["allowed"],
            json!(["stay", "fold", "autoplay", "leave"])
        );
        assert_eq!(table.hints(9).await.len(), 2);

        let end = table.act(last_word).await;

        assert_eq!(end["status"], "finished");
        net += number(&end["high_card"]["hands"][0]["net"]);
        assert_verifies(&table.replay().await).await;
    }
    assert_eq!(wallet(&player).await, (1000 + net, 0));
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn it_is_listed_documented_and_benchmarked() {
    let server = start_server().await;
    let get = async |path| server.anonymous().get(path).await.expect(200);

    assert_eq!(get("/v1/games").await["items"][3]["high_card"]["ante"], 10);
    assert!(
        list(&each(&get("/v1/leaderboards").await["items"], "board"))
            .contains(&json!("high_card_winnings"))
    );
    let schemas = &get("/openapi.json").await["components"]["schemas"];
    assert_eq!(
        schemas["Session"]["properties"]["high_card"]["$ref"],
        "#/components/schemas/HighCardView"
    );
    assert!(list(&schemas["ActionType"]["x-extensible-enum"]).contains(&json!("fold")));

    let load = [
        "--games",
        "high_card",
        "--connections",
        "2",
        "--seconds",
        "1",
    ];
    let bench = server
        .run(&[&["bench", "--url", &server.url], &load[..]].concat())
        .await;
    assert_eq!(bench.code, Some(0), "{bench:?}");
    assert_eq!(
        select(&server, "select bool_or(status = 'finished') from sessions").await,
        true
    );
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn only_its_own_sessions_are_closed_to_the_release_before_it() {
    let server = start_server().await;
    for game in options::solo_games() {
        Table::of_guest(&server, game).await.play_out().await;
    }
    Table::of_guest(&server, json!({"game": "high_card"})).await;

    let formats = select(
        &server,
        "select json_object_agg(game, state_format) from sessions",
    )
    .await;

    assert_eq!(
        formats,
        json!({"dou_dizhu": 1, "san_gong": 1, "memory": 1, "high_card": 2})
    );
}

#[tokio::test]
async fn it_has_tournaments_with_no_code_of_its_own() {
    let server = start_server().await;
    let cup = Cup::create(&server, json!({"game": "high_card", "games": 1})).await;
    let player = cup.entrant().await;
    let end = cup.open(&player).await.play_out().await;
    let chips_left = 20 + number(&end["high_card"]["hands"][0]["net"]);
    assert_eq!(cup.standing(&player).await["value"], chips_left);
    assert_audit_is_clean(&server).await;
}
