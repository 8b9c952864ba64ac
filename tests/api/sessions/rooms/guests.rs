//! Previews and latecomers.

use serde_json::{Value, json};

use super::{play_round, san_gong, try_join};
use crate::{
    harness::Client,
    sessions::{
        assert_audit_is_clean, assert_replay_verifies,
        client::{Party, Table, action, each, list, options, text},
        fingerprint, start_server,
    },
};

async fn preview(guest: &Client, invitation: &Value) -> Value {
    let typed = text(&invitation["invite_code"]).to_lowercase();
    guest
        .get(&format!("/v1/invites/{}%20{}", &typed[..4], &typed[4..]))
        .await
        .expect(200)
}

#[tokio::test]
async fn a_preview_says_what_joining_would_mean_and_seats_nobody() {
    let server = start_server().await;
    let (table, guest) = (
        Table::of_guest(&server, options::san_gong(2)).await,
        server.guest().await,
    );
    let (invitation, before) = (table.invitation().await, fingerprint(&server).await);
    let shown = preview(&guest, &invitation).await;
    assert_eq!(
        json!([
            shown["game"],
            shown["san_gong"]["seats"],
            shown["ranked"],
            shown["is_seated"],
            shown.get("refusal"),
            shown["seats"]
        ]),
        json!([
            "san_gong",
            2,
            true,
            false,
            null,
            table.view().await["seats"]
        ])
    );
    assert_eq!(fingerprint(&server).await, before);
    assert_eq!(preview(&table.player, &invitation).await["is_seated"], true);

    let party = Party(vec![table.invite(&server.guest().await).await, table]);
    assert_eq!(preview(&guest, &invitation).await["refusal"], "table_full");
    party.play_out().await;
    let over = preview(&guest, &invitation).await;
    assert_eq!(
        json!([over["refusal"], over["seats"], over.get("session_id")]),
        json!(["session_over", [], null])
    );
    guest
        .get("/v1/invites/AAAAAAAA")
        .await
        .problem(404, "not_found");
    guest
        .get("/v1/invites/--")
        .await
        .problem(400, "invalid_request");
}

#[tokio::test]
async fn a_latecomer_takes_a_free_san_gong_seat_and_sits_out_a_round_that_has_begun() {
    let server = start_server().await;
    let mut party = Party::in_room(&server, san_gong(4, 0), 2).await;
    party[0].act(action::start()).await;
    play_round(&party).await;
    let between_rounds = party[0].invite(&server.guest().await).await;
    assert_eq!(between_rounds.view().await["to_act"], json!([0, 1, 2]));
    party.0.push(between_rounds);

    party[0].act(action::bet(10)).await;
    let during_bets = party[0].invite(&server.guest().await).await;
    assert_eq!(during_bets.view().await["san_gong"]["sat_out"], json!([3]));
    assert_eq!(play_round(&party[1..]).await["to_act"], json!([0, 1, 2, 3]));
    try_join(&server.guest().await, &party[0].invitation().await)
        .await
        .problem(409, "table_full");
    assert_replay_verifies(&server, &party[0]).await;
}

#[tokio::test]
async fn a_seat_that_was_left_goes_back_to_its_player_or_on_to_another() {
    let server = start_server().await;
    let party = Party::in_room(&server, san_gong(2, 0), 2).await;
    let (invitation, leaver, guest) =
        (party[0].invitation().await, &party[1], server.guest().await);
    play_round(&party).await;
    leaver.act(action::leave()).await;
    assert_eq!(
        try_join(&leaver.player, &invitation).await.expect(200)["to_act"],
        json!([0, 1])
    );

    leaver.act(action::bet(10)).await;
    leaver.act(action::leave()).await;
    try_join(&guest, &invitation)
        .await
        .problem(409, "wrong_phase");
    party[0].act(action::bet(10)).await;
    let joined = try_join(&guest, &invitation).await.expect(200);
    assert_eq!(
        json!([joined["seat"], each(&joined["room"]["scores"], "hands")]),
        json!([1, [2, 2]])
    );
    let row = leaver.player.get("/v1/me/history").await.expect(200)["items"][0].take();
    assert_eq!(json!([row["id"], row["rounds"]]), json!([leaver.id, 2]));

    leaver.player.delete("/v1/me").await.expect(204);
    assert!(list(&each(&party[0].view().await["room"]["scores"], "name")).contains(&json!("")));
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_latecomer_takes_a_bots_seat_between_hands() {
    let server = start_server().await;
    let party = Party::in_room(
        &server,
        json!({"game": "dou_dizhu", "bots": ["easy", "easy"]}),
        1,
    )
    .await;
    let (invitation, guest) = (party[0].invitation().await, server.guest().await);
    party[0].act(action::ready()).await;
    let early = try_join(&guest, &invitation).await;
    early.problem(409, "wrong_phase");
    assert_eq!(early.json["session_id"], party[0].id);
    party[0].act(action::autoplay(true)).await;

    let joined = try_join(&guest, &invitation).await.expect(200);
    assert_eq!(
        json!([
            joined["seat"],
            each(&joined["seats"], "bot"),
            joined["to_act"]
        ]),
        json!([1, [null, null, "easy"], [0, 1]])
    );
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_room_has_thirty_people_over_its_life() {
    let server = start_server().await;
    let party = Party::in_room(&server, san_gong(3, 0), 1).await;
    let invitation = party[0].invitation().await;
    party[0].act(action::start()).await;
    for _ in 1..29 {
        let guest = party[0].invite(&server.guest().await).await;
        play_round(&[party[0].clone(), guest.clone()]).await;
        guest.act(action::leave()).await;
    }
    // One who has yet to play counts too.
    party[0].invite(&server.guest().await).await;
    try_join(&server.guest().await, &invitation)
        .await
        .problem(409, "limit_reached");
}
