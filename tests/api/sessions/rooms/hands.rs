//! From hand to hand, and the running score.

use serde_json::{Value, json};

use super::{dou_dizhu, play_hand, play_round, san_gong, try_join};
use crate::{
    players::{execute, race, select},
    sessions::{
        assert_audit_is_clean, assert_replay_verifies,
        client::{Party, Table, action, each, list, number, options, text},
        run_out_clock, start_server, start_server_on, wallet,
    },
};

fn points_of(session: &Value, table: &Table) -> i64 {
    let mut scores = list(&session["room"]["scores"]).iter();
    number(
        &scores
            .find(|score| score["player_id"] == table.player.id)
            .unwrap()["points"],
    )
}

#[tokio::test]
async fn a_room_plays_its_hands_under_one_code_and_ends_with_a_final_table() {
    let server = start_server().await;
    let mut party = Party::in_room(&server, dou_dizhu(3), 3).await;
    let (room_id, invitation, mut points) =
        (party[0].id.clone(), party[0].invitation().await, [0; 3]);
    for hand in 1..=3 {
        assert_eq!(party[2].invitation().await, invitation);
        let latest = party[1]
            .player
            .get(&format!("/v1/rooms/{room_id}"))
            .await
            .expect(200);
        assert_eq!(
            json!([
                latest["id"],
                latest["room"]["id"],
                latest["seat"],
                latest["host"],
                latest["ranked"]
            ]),
            json!([party[1].id, room_id, 1, 0, false])
        );
        let (landlord, end) = play_hand(&party).await;
        for (seat, table) in party.iter().enumerate() {
            points[seat] += if seat == landlord { 120 } else { -60 };
            assert_eq!(points_of(&end, table), points[seat]);
            assert_eq!(wallet(&table.player).await, (1000, 0));
        }
        assert_eq!(
            json!([end["room"]["hands_played"], end["room"]["is_over"]]),
            json!([hand, hand == 3])
        );
        assert_replay_verifies(&server, &party[0]).await;
        assert!(
            !party[0]
                .replay()
                .await
                .to_string()
                .contains(text(&invitation["invite_code"]))
        );
        if hand < 3 {
            party = party.next_hand().await;
        }
    }
    let scores = party[0].view().await["room"]["scores"].take();
    assert_eq!(
        json!([scores[0]["rank"], scores[0]["points"], scores[0]["hands"]]),
        json!([1, points.iter().max(), 3])
    );
    try_join(&server.guest().await, &invitation)
        .await
        .problem(409, "session_over");

    let again = party[1].try_rematch().await.expect(200);
    assert_eq!(
        json!([
            again["room"]["id"],
            again["room"]["hands"],
            again["room"]["scores"]
        ]),
        json!([again["id"], 3, []])
    );
    assert_eq!(party[2].try_rematch().await.expect(200)["id"], again["id"]);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn the_next_hand_opens_once_whoever_asks_and_whichever_instance_is_killed() {
    let mut server = start_server().await;
    let other = server.second_instance().await;
    let party = Party::in_room(&server, json!({"game": "dou_dizhu"}), 3).await;
    play_hand(&party).await;
    let replies = race(6, async |n| {
        party[n % 3]
            .via([&server, &other][n % 2])
            .try_rematch()
            .await
    })
    .await;
    let party = party.next_hand().await;
    for reply in replies {
        assert_eq!(reply.expect(200)["id"], party[0].id);
    }
    drop(other);

    // With this, the clocks cannot take the hand up before the kill.
    execute(&server, "alter table clock_keeping rename to not_kept").await;
    play_hand(&party).await;
    server.kill();
    assert_eq!(select(&server, "select count(*) from sessions").await, 2);
    execute(&server, "alter table not_kept rename to clock_keeping").await;
    server.restart().await;
    let third = party.via(&server).next_hand().await[0].view().await;
    assert_eq!(
        json!([
            third["room"]["hands_played"],
            third["status"],
            third["to_act"]
        ]),
        json!([2, "active", [0, 1, 2]])
    );
    assert_eq!(select(&server, "select count(*) from sessions").await, 3);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_player_with_every_session_used_keeps_their_seat_and_one_who_left_keeps_their_score() {
    let server = start_server().await;
    let party = Party::in_room(&server, dou_dizhu(5), 3).await;
    party.crown().await;
    party[0].act(action::leave()).await;
    // As if they had opened these in the moment between two hands.
    let fill = format!(
        "insert into seats select '{}', gen_random_uuid(), true from generate_series(1, 20)",
        party[2].player.id
    );
    execute(&server, &fill).await;
    party[1].act(action::autoplay(true)).await;
    party[2].act(action::autoplay(true)).await;
    let next = party.next_hand().await;
    let waiting = next[2].view().await;
    assert_eq!(
        json!([
            waiting["status"],
            waiting["host"],
            each(&waiting["seats"], "seat")
        ]),
        json!(["waiting", 1, [1, 2]])
    );
    assert_eq!(each(&waiting["seats"], "autoplay"), json!([false, false]));
    assert_ne!(points_of(&waiting, &party[0]), 0);
    assert_eq!(party[0].try_rematch().await.expect(200)["seat"], 0);
}

#[tokio::test]
async fn a_room_ends_when_nobody_gets_ready_or_its_game_is_switched_off() {
    let server = start_server().await;
    let party = Party::in_room(&server, dou_dizhu(5), 3).await;
    play_hand(&party).await;
    let end = run_out_clock(&server, &party.next_hand().await[0]).await;
    assert_eq!(
        json!([
            end["cancel_reason"],
            end["room"]["is_over"],
            list(&end["room"]["scores"]).len()
        ]),
        json!(["abandoned", true, 3])
    );

    let party = Party::in_room(&server, dou_dizhu(5), 3).await;
    let database = server.database.clone();
    drop(server);
    let server = start_server_on(&database, &[("CARDROOM_GAMES", "memory")]).await;
    let party = party.via(&server);
    play_hand(&party).await;
    assert_eq!(
        party.next_hand().await[0].view().await["cancel_reason"],
        "operator"
    );
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_san_gong_rooms_hands_are_rounds_for_no_chips() {
    let server = start_server().await;
    let party = Party::in_room(&server, san_gong(2, 4), 2).await;
    let mut nets = [0; 2];
    for hand in 1..=4 {
        let settled = play_round(&party).await;
        for (seat, table) in party.iter().enumerate() {
            nets[seat] += number(&settled["san_gong"]["last_round"]["hands"][seat]["net"]);
            assert_eq!(
                (points_of(&settled, table), wallet(&table.player).await),
                (nets[seat], (1000, 0))
            );
        }
        assert_eq!(
            settled["status"],
            if hand < 4 { "active" } else { "finished" }
        );
    }
    assert_replay_verifies(&server, &party[0]).await;
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_memory_room_adds_up_pairs_and_goes_on_with_a_seat_free() {
    let server = start_server().await;
    let party = Party::in_room(&server, options::shared_memory(3), 2).await;
    party[0].act(action::start()).await;
    party.play_out().await;
    let mut party = party.next_hand().await;
    assert_eq!(party[0].view().await["status"], "active");
    let latecomer = party[0].invite(&server.guest().await).await;
    party.0.push(latecomer);
    let scores = party.play_out().await["room"]["scores"].take();
    let sum = |field| list(&each(&scores, field)).iter().map(number).sum::<i64>();
    assert_eq!((sum("points"), sum("hands")), (8, 5));
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_bad_room_is_refused_by_name_and_a_retry_opens_one() {
    let server = start_server().await;
    let ann = server.guest().await;
    for (request, name) in [
        (dou_dizhu(1001), "hands"),
        (
            json!({"game": "dou_dizhu", "turn_seconds": 4}),
            "turn_seconds",
        ),
        (json!({"game": "dou_dizhu", "hand": 4}), "hand"),
        (san_gong(1, 3), "seats"),
    ] {
        let detail = ann
            .post("/v1/rooms", request)
            .await
            .problem(400, "invalid_request");
        assert!(detail.contains(name), "{detail}");
    }
    let with_zeros = json!({"game": "memory", "hands": 0, "turn_seconds": 0, "bot_level": "", "bots": [], "memory": {"seats": 0}});
    let first = ann
        .with_key("k")
        .post("/v1/rooms", with_zeros)
        .await
        .expect(201);
    let again = ann
        .with_key("k")
        .post("/v1/rooms", json!({"game": "memory"}))
        .await
        .expect(201);
    assert_eq!(
        json!([again["id"], again["seat_count"]]),
        json!([first["id"], 4])
    );
    let plain = Table::create(&ann, options::private_dou_dizhu()).await;
    ann.get(&format!("/v1/rooms/{}", plain.id))
        .await
        .problem(404, "not_found");
    plain
        .try_act(action::plain("close_room"))
        .await
        .problem(400, "invalid_request");
}
