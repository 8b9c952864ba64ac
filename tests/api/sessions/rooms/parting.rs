//! What is left to those who have left a room, and once it is over.

use serde_json::json;

use super::{dou_dizhu, play_hand, play_round, san_gong, try_join};
use crate::sessions::{
    assert_audit_is_clean, assert_replay_verifies,
    client::{
        Party, Table,
        action::{self, on_player},
        each,
    },
    start_server,
};

#[tokio::test]
async fn a_removed_player_has_no_way_back_through_an_old_hand_or_the_next_room() {
    let server = start_server().await;
    let first = Party::in_room(&server, dou_dizhu(0), 3).await;
    play_hand(&first).await;
    let (second, removed) = (first.next_hand().await, &first[2]);
    second[0]
        .act(on_player("remove_player", &removed.player.id))
        .await;
    for (route, body) in [
        ("/emotes", json!({"emote": "tea"})),
        ("/invitations", json!({"player_id": first[1].player.id})),
    ] {
        removed
            .player
            .post(&removed.path(route), body)
            .await
            .problem(403, "not_seated");
    }
    removed.try_rematch().await.problem(403, "not_eligible");

    second[0].act(action::plain("close_room")).await;
    removed.try_rematch().await.problem(403, "not_eligible");
    let again = first[0].try_rematch().await.expect(200);
    assert_eq!(
        json!([again["room"]["id"], again["room"]["hands_played"]]),
        json!([again["id"], 0])
    );
    assert_eq!(first[1].try_rematch().await.expect(200)["id"], again["id"]);
    removed.try_rematch().await.problem(403, "not_eligible");
    let invitation = Table::new(&first[0].player, &again).invitation().await;
    try_join(&removed.player, &invitation)
        .await
        .problem(403, "not_eligible");
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn an_account_deleted_as_a_hand_ends_has_no_seat_at_the_next() {
    let server = start_server().await;
    let party = Party::in_room(&server, dou_dizhu(0), 3).await;
    let (_, ended) = play_hand(&party).await;
    party[0].player.delete("/v1/me").await.expect(204);
    let path = format!("/v1/rooms/{}", ended["room"]["id"].as_str().unwrap());
    let next = party[1].player.get(&path).await.expect(200);
    assert_eq!(
        json!([each(&next["seats"], "seat"), next["host"]]),
        json!([[1, 2], 1])
    );
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn joining_again_during_a_hand_takes_the_seat_back_from_autoplay() {
    let server = start_server().await;
    let party = Party::in_room(&server, dou_dizhu(0), 3).await;
    let invitation = party[0].invitation().await;
    let seat = (party.deal().await + 2) % 3;
    party[seat].act(action::leave()).await;
    let back = try_join(&party[seat].player, &invitation).await.expect(200);
    assert_eq!(
        json!([back["seats"][seat]["left"], back["seats"][seat]["autoplay"]]),
        json!([false, false])
    );
}

#[tokio::test]
async fn a_latecomer_passes_over_a_left_seat_that_has_a_bet_down() {
    let server = start_server().await;
    let party = Party::in_room(&server, san_gong(3, 2), 3).await;
    let invitation = party[0].invitation().await;
    play_round(&party.0).await;
    party[1].act(action::bet(10)).await;
    party[1].act(action::leave()).await;
    party[2].act(action::leave()).await;
    assert_eq!(
        try_join(&server.guest().await, &invitation)
            .await
            .expect(200)["seat"],
        2
    );
    assert_eq!(party[0].act(action::bet(10)).await["room"]["is_over"], true);
    assert_replay_verifies(&server, &party[0]).await;
    assert_eq!(
        party[2].try_rematch().await.expect(200)["room"]["hands_played"],
        0
    );
}
