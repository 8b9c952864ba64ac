//! What a room's host can do.

use serde_json::{Value, json};

use super::{dou_dizhu, play_hand, play_round, san_gong, try_join};
use crate::sessions::{
    assert_audit_is_clean, assert_replay_verifies,
    client::{
        Party,
        action::{self, on_player},
        allows, each, list, time,
    },
    start_server,
};

fn seconds_left(session: &Value) -> i64 {
    (time(&session["deadline"]) - time(&session["server_time"])).num_seconds()
}

#[tokio::test]
async fn the_host_sets_the_clock_and_the_bots_level_between_hands() {
    let server = start_server().await;
    let request = json!({"game": "dou_dizhu", "turn_seconds": 200, "bot_level": "easy"});
    let party = Party::in_room(&server, request, 2).await;
    let change = json!({"type": "set_room", "turn_seconds": 100, "bot_level": "medium"});
    assert!(!allows(&party[1].view().await, "set_room"));
    party[1]
        .try_act(change.clone())
        .await
        .problem(403, "not_host");
    assert_eq!(
        party[0].act(action::start()).await["seats"][2]["bot"],
        "easy"
    );
    party.deal().await;
    assert!((101..=200).contains(&seconds_left(&party[0].view().await)));
    assert!(!allows(&party[0].view().await, "set_room"));
    party[0]
        .try_act(change.clone())
        .await
        .problem(409, "wrong_phase");

    party.play_out().await;
    let party = party.next_hand().await;
    party[0]
        .try_act(json!({"type": "set_room", "turn_seconds": 601}))
        .await
        .problem(400, "invalid_request");
    let changed = party[0].act(change.clone()).await;
    assert_eq!(
        json!([changed["seats"][2]["bot"], changed["room"]["turn_seconds"]]),
        json!(["medium", 100])
    );
    assert_eq!(party[0].act(change).await["version"], changed["version"]);
    party.deal().await;
    assert!((1..=100).contains(&seconds_left(&party[0].view().await)));
    assert!(list(&each(&party.play_out().await["room"]["scores"], "bot_seat")).contains(&json!(2)));
    assert_replay_verifies(&server, &party[0]).await;
}

#[tokio::test]
async fn a_removed_player_stays_out_until_the_host_readmits_them() {
    let server = start_server().await;
    let first = Party::in_room(&server, dou_dizhu(5), 3).await;
    let (invitation, pest) = (first[0].invitation().await, &first[2].player);
    let remove = on_player("remove_player", &pest.id);
    first.crown().await;
    first[0]
        .try_act(remove.clone())
        .await
        .problem(409, "wrong_phase");
    first.play_out().await;

    let party = first.next_hand().await;
    party[1]
        .try_act(remove.clone())
        .await
        .problem(403, "not_host");
    party[0]
        .try_act(on_player("remove_player", &party[0].player.id))
        .await
        .problem(400, "invalid_request");
    let after = party[0].act(remove).await;
    assert_eq!(
        json!([
            each(&after["seats"], "seat"),
            each(&after["room"]["removed"], "player_id")
        ]),
        json!([[0, 1], [pest.id]])
    );
    assert!(party[2].view().await.get("invite_code").is_none());
    try_join(pest, &invitation)
        .await
        .problem(403, "not_eligible");
    first[2].try_rematch().await.problem(403, "not_eligible");

    party[0].act(on_player("readmit_player", &pest.id)).await;
    assert_eq!(try_join(pest, &invitation).await.expect(200)["seat"], 2);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_san_gong_player_is_removed_even_with_a_bet_down_which_still_settles() {
    let server = start_server().await;
    let party = Party::in_room(&server, san_gong(2, 9), 2).await;
    party[1].act(action::bet(10)).await;
    party[0]
        .act(on_player("remove_player", &party[1].player.id))
        .await;
    let settled = party[0].act(action::bet(10)).await;
    assert_eq!(
        (list(&settled["room"]["scores"]).len(), &settled["to_act"]),
        (2, &json!([0]))
    );
    party[1]
        .try_act(action::bet(10))
        .await
        .problem(403, "not_seated");
}

#[tokio::test]
async fn the_host_closes_a_room_that_goes_on_and_its_scores_stand() {
    let server = start_server().await;
    let party = Party::in_room(&server, json!({"game": "dou_dizhu"}), 3).await;
    let (_, end) = play_hand(&party).await;
    let closed = party.next_hand().await[0]
        .act(action::plain("close_room"))
        .await;
    assert_eq!(
        json!([
            closed["cancel_reason"],
            closed["room"]["is_over"],
            closed["room"]["scores"]
        ]),
        json!(["room_closed", true, end["room"]["scores"]])
    );

    let party = Party::in_room(&server, san_gong(2, 0), 2).await;
    play_round(&party).await;
    party[1].act(action::bet(10)).await;
    let closed = party[0].act(action::plain("close_room")).await;
    assert_eq!(
        json!([
            closed["status"],
            closed["room"]["is_over"],
            closed["room"]["hands_played"]
        ]),
        json!(["finished", true, 1])
    );
    assert_replay_verifies(&server, &party[0]).await;
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn starting_with_a_bot_level_makes_it_the_rooms() {
    let server = start_server().await;
    let party = Party::in_room(&server, dou_dizhu(2), 2).await;
    let started = party[0]
        .act(json!({"type": "start", "bot_level": "easy"}))
        .await;
    assert_eq!(
        json!([started["room"]["bot_level"], started["seats"][2]["bot"]]),
        json!(["easy", "easy"])
    );
}
