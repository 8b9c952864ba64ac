//! Reviews of finished games.

use serde_json::{Value, json};

use super::{
    client::{Party, Table, action, allows, each, is_over, list, number, on_turn, options},
    operator, start_server,
};

fn assert_is_consistent(review: &Value, replay: &Value) {
    let events = list(&replay["session"]["events"]).iter();
    let turns: Vec<Value> = events
        .skip_while(|event| event["type"] != "played")
        .filter(|event| event["type"] == "played" || event["type"] == "passed")
        .map(|event| {
            json!([
                event["version"],
                event["seat"],
                event.get("cards").unwrap_or(&json!([]))
            ])
        })
        .collect();
    let reviewed = list(&review["turns"]);
    assert_eq!(
        Vec::from_iter(reviewed.iter().map(|turn| json!([
            turn["version"],
            turn["seat"],
            turn["cards"]
        ]))),
        turns
    );
    let cost = |turn: &Value| number(&turn["best_win_permille"]) - number(&turn["win_permille"]);
    for turn in reviewed {
        assert!(
            number(&turn["win_permille"]) >= 0
                && cost(turn) >= 0
                && number(&turn["best_win_permille"]) <= 1000,
            "{turn}"
        );
        assert_eq!(turn.get("verdict").is_some(), cost(turn) > 0, "{turn}");
        assert_eq!(
            turn["best_cards"] != turn["cards"],
            cost(turn) > 0,
            "{turn}"
        );
    }
    assert_eq!(reviewed.last().unwrap()["win_permille"], 1000);
    assert!(
        reviewed
            .iter()
            .any(|turn| turn["version"] == review["turning_point"])
    );
    for seat in list(&review["seats"]) {
        let own = reviewed.iter().filter(|turn| turn["seat"] == seat["seat"]);
        assert_eq!(seat["given_away_permille"], own.map(cost).sum::<i64>());
    }
}

#[tokio::test]
async fn a_review_has_every_turn_and_is_the_same_for_anyone_on_any_instance() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::dou_dizhu()).await;
    table.play_out().await;
    let first = table.get("/review").await;
    assert_is_consistent(&first.json, &table.replay().await);

    let other = server.second_instance().await;
    let stranger = table.seen_by(&other.guest().await);
    let by_operator = operator(&server)
        .get(&format!("/v1/admin/sessions/{}/review", table.id))
        .await;
    for again in [
        table.get("/review").await,
        stranger.get("/review").await,
        by_operator,
    ] {
        assert_eq!(again.text, first.text);
    }
    table
        .seen_by(&server.anonymous())
        .get("/review")
        .await
        .problem(401, "unauthorized");
}

#[tokio::test]
async fn seats_that_throw_the_game_get_verdicts_and_better_plays_from_their_own_hands() {
    let server = start_server().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    party.crown().await;
    let mut hands = Vec::new();
    for table in party.iter() {
        hands.push(table.view().await["dou_dizhu"]["hand"].take());
    }
    party.play_meekly_until(is_over).await;
    let review = party[0].get("/review").await.expect(200);
    assert_is_consistent(&review, &party[0].replay().await);
    let faulted = Vec::from_iter(
        list(&review["turns"])
            .iter()
            .filter(|turn| turn.get("verdict").is_some()),
    );
    assert!(!faulted.is_empty(), "{review}");
    for turn in faulted {
        let hand = list(&hands[number(&turn["seat"]) as usize]);
        assert!(
            list(&turn["best_cards"])
                .iter()
                .all(|card| hand.contains(card)),
            "{turn}"
        );
    }
}

#[tokio::test]
async fn a_game_that_is_live_or_was_cancelled_has_no_review() {
    let server = start_server().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    party.crown().await;
    party
        .play_meekly_until(|session| allows(session, "leave") && number(&session["version"]) > 12)
        .await;
    let memory = Table::of_guest(&server, options::memory(4, 4)).await;
    memory.act(action::flip(0)).await;
    for table in [&party[0], &memory] {
        table
            .get("/review")
            .await
            .problem(409, "session_not_finished");
        let path = format!("/v1/admin/sessions/{}", table.id);
        operator(&server)
            .get(&format!("{path}/review"))
            .await
            .problem(409, "session_not_finished");
        operator(&server)
            .post(&format!("{path}/cancel"), json!({}))
            .await
            .expect(204);
        table
            .get("/review")
            .await
            .problem(409, "session_not_finished");
    }
}

#[tokio::test]
async fn memory_marks_a_card_that_was_flipped_again_for_nothing() {
    let server = start_server().await;
    let perfect = Table::of_guest(&server, options::memory(4, 4)).await;
    let moves = perfect.play_out().await["memory"]["moves"].take();
    let flips = perfect.get("/review").await.expect(200)["flips"].take();
    assert_eq!(json!(list(&flips).len()), moves);
    assert!(
        list(&flips)
            .iter()
            .all(|flip| flip.get("verdict").is_none()),
        "{flips}"
    );

    let forgetful = Table::of_guest(&server, options::memory(4, 4)).await;
    let mut first = 0;
    loop {
        forgetful.act(action::flip(first)).await;
        if forgetful.act(action::flip(first + 1)).await["memory"]["cards"][first]["state"] == "up" {
            break;
        }
        first += 2;
    }
    let version = forgetful.act(action::flip(first)).await["version"].take();
    forgetful.play_out().await;
    let flips = forgetful.get("/review").await.expect(200)["flips"].take();
    let marked = list(&flips)
        .iter()
        .filter(|flip| flip.get("verdict").is_some());
    let marks = Vec::from_iter(
        marked.map(|flip| json!([flip["version"], flip["verdict"], flip["forgot_index"]])),
    );
    assert_eq!(marks, [json!([version, "seen_before", first])]);
}

#[tokio::test]
async fn san_gong_says_what_decided_each_settled_hand_and_nothing_of_an_open_bet() {
    let server = start_server().await;
    let party = Party::invited(&server, options::san_gong(2), 2).await;
    party[0]
        .get("/review")
        .await
        .problem(409, "session_not_finished");
    let mut shown = Vec::new();
    for _ in 0..10 {
        party[0].act(action::bet(10)).await;
        let round = party[1].act(action::bet(10)).await["san_gong"]["last_round"].take();
        for hand in list(&round["hands"]) {
            let step = ["kind", "points"]
                .into_iter()
                .find(|step| hand[step] != round["dealer"][step]);
            match step {
                Some(step) => assert_eq!(hand["decided_by"], step),
                None => {
                    assert!(hand["decided_by"] == "highest_card" || hand["decided_by"] == "suit")
                }
            }
            shown.push(hand.clone());
        }
    }
    party[on_turn(&party[0].view().await)]
        .act(action::bet(10))
        .await;
    let hands = party[0].get("/review").await.expect(200)["hands"].take();
    for field in ["seat", "outcome", "decided_by"] {
        assert_eq!(each(&hands, field), each(&json!(shown), field));
    }
}
