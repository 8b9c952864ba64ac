//! Memory for two to four.

use serde_json::json;

use super::{
    assert_audit_is_clean, assert_replay_verifies,
    client::{Party, Table, action, allows, each, is_over, list, number, on_turn, options, story},
    feed::Reader,
    run_out_clock, start_server,
};
use crate::players::statistics;

#[tokio::test]
async fn a_match_keeps_the_turn_a_miss_passes_it_and_the_most_pairs_wins() {
    let server = start_server().await;
    let party = Party::invited(&server, options::shared_memory(3), 3).await;
    party[0]
        .try_act(action::flip(0))
        .await
        .problem(409, "wrong_phase");
    let (mut seat, mut pairs) = (party.deal().await, [0; 3]);
    party[(seat + 1) % 3]
        .try_act(action::flip(0))
        .await
        .problem(409, "not_your_turn");
    let mut session = party[seat].view().await;
    assert_eq!(session["ranked"], false);
    while !is_over(&session) {
        assert_eq!(on_turn(&session), seat);
        let cards = list(&session["memory"]["cards"]);
        assert!(
            cards
                .iter()
                .all(|card| card.get("symbol").is_none() == (card["state"] == "hidden"))
        );
        session = party[seat].act(party[seat].choose(&session).await).await;
        pairs[seat] += usize::from(story(&session).contains("matched"));
        seat = (seat + usize::from(story(&session).contains("missed"))) % 3;
    }
    let winners =
        Vec::from_iter((0..3).filter(|seat| pairs[*seat] == *pairs.iter().max().unwrap()));
    assert_eq!(each(&session["memory"]["pairs"], "pairs"), json!(pairs));
    assert_eq!(session["memory"]["winners"], json!(winners));
    assert!(
        session["memory"]
            .get("score")
            .or(session["memory"].get("personal_best"))
            .is_none()
    );

    let told = Reader::of(&server).news_of("session.finished").await;
    for (seat, table) in party.iter().enumerate() {
        assert_eq!(told[0]["seats"][seat]["won"], winners.contains(&seat));
        assert_eq!(
            statistics(&table.player).await["memory"],
            json!({"played": 0, "bests": []})
        );
        let row = table.player.get("/v1/me/history").await.expect(200)["items"][0].take();
        assert_eq!(
            (number(&row["points"]), row["result"] == "lost"),
            (pairs[seat] as i64, !winners.contains(&seat))
        );
    }
    assert_eq!(party[0].replay().await["format_version"], 2);
    assert_replay_verifies(&server, &party[0]).await;
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_turn_that_runs_out_passes_and_the_last_to_stay_wins() {
    let server = start_server().await;
    let party = Party::invited(&server, options::shared_memory(4), 1).await;
    assert!(!allows(&party[0].view().await, "start"));
    party[0]
        .try_act(action::start())
        .await
        .problem(409, "wrong_phase");
    let guests = [
        party[0].invite(&server.guest().await).await,
        party[0].invite(&server.guest().await).await,
    ];
    let party = Party([&party[..], &guests].concat());
    party[0].act(action::start()).await;
    let first = party.deal().await;
    party[first].act(action::flip(0)).await;
    let passed = run_out_clock(&server, &party[first]).await;
    assert_eq!(
        (story(&passed).as_str(), on_turn(&passed)),
        ("timed_out passed", (first + 1) % 3)
    );
    assert_eq!(passed["memory"]["cards"][0], json!({"state": "hidden"}));

    assert_eq!(
        on_turn(&party[(first + 1) % 3].act(action::leave()).await),
        (first + 2) % 3
    );
    let end = party[first].act(action::leave()).await;
    assert_eq!(
        (&end["status"], &end["memory"]["winners"]),
        (&json!("finished"), &json!([(first + 2) % 3]))
    );
}

#[tokio::test]
async fn the_solo_game_is_as_it_was_and_the_shared_one_is_only_private() {
    let server = start_server().await;
    let ann = server.guest().await;
    let solo = Table::create(&ann, options::shared_memory(1)).await;
    for other_move in [action::ready(), action::pass()] {
        solo.try_act(other_move)
            .await
            .problem(400, "invalid_request");
    }
    assert_eq!(solo.play_out().await["memory"]["personal_best"], true);
    let replay = solo.replay().await;
    assert_eq!(
        json!([replay["format_version"], replay["options"]["memory"]]),
        json!([1, {"rows": 2, "cols": 4}])
    );

    ann.post("/v1/sessions", options::shared_memory(5))
        .await
        .problem(400, "invalid_request");
    ann.post("/v1/matchmaking", options::shared_memory(2))
        .await
        .problem(400, "invalid_request");
}
