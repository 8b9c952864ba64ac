//! Private tables: invite codes, `start`, and leaving before the deal.

use serde_json::{Value, json};

use super::{
    assert_audit_is_clean,
    client::{
        Party, Table,
        action::{bet, leave, ready, start},
        each, options, story, text,
    },
    guest_holding, on_board, start_server, start_server_on, wallet,
};
use crate::{
    harness::{Client, Database, Reply},
    players::{count_status, race},
};

async fn join(player: &Client, code: &str) -> Reply {
    player
        .post("/v1/sessions/join", json!({"invite_code": code}))
        .await
}

#[tokio::test]
async fn friends_and_a_bot_play_an_unranked_game() {
    let server = start_server().await;
    let body = json!({"game": "dou_dizhu", "bots": ["medium"]});
    let host = Table::of_guest(&server, body).await;
    let waiting = host.view().await;
    assert_eq!(
        (&waiting["status"], &waiting["ranked"]),
        (&json!("waiting"), &json!(false))
    );
    assert_eq!(waiting["allowed"], json!(["ready", "start", "leave"]));

    let broke = guest_holding(&server, 0).await;
    let joined = join(&broke, text(&waiting["invite_code"]))
        .await
        .expect(200);
    assert_eq!(story(&joined), "joined started");
    assert_eq!(
        (&joined["seat"], &joined["to_act"]),
        (&json!(2), &json!([0, 2]))
    );
    assert_eq!(joined["seats"][0]["name"], waiting["seats"][0]["name"]);
    let party = Party(vec![host, Table::new(&broke, &joined)]);
    assert_eq!(party.play_out().await["status"], "finished");
    assert_eq!(wallet(&party[0].player).await, (1000, 0));
    assert_eq!(wallet(&broke).await, (0, 0));
    assert_eq!(on_board(&broke, "dou_dizhu_winnings").await, Value::Null);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_code_has_no_look_alikes_and_is_taken_as_people_type_it() {
    let server = start_server().await;
    let (host, guest) = (server.guest().await, server.guest().await);
    for _ in 0..10 {
        let table = Table::create(&host, options::san_gong(6)).await;
        let invitation = table.invitation().await;
        let code = text(&invitation["invite_code"]);
        assert!(
            !code.contains(['0', 'O', '1', 'I', 'L', '5', 'S', '8', 'B']),
            "{code}"
        );
        let spaced = format!(" {}-{} ", &code[..4], &code[4..]);
        for typed in [code.to_lowercase(), spaced] {
            let joined = join(&guest, &typed).await.expect(200);
            assert_eq!(joined["id"], table.id);
            assert_eq!(
                (&joined["seat"], &joined["version"]),
                (&json!(1), &json!(2))
            );
            assert_eq!(joined["invite_code"], code);
        }
    }
}

#[tokio::test]
async fn guessing_codes_is_rate_limited() {
    let settings = [("CARDROOM_RATE_LIMITS", "on")];
    let server = start_server_on(&Database::create().await, &settings).await;
    let guesser = server.guest().await;
    let replies = race(40, async |n| join(&guesser, &format!("GUESS{n}")).await).await;
    let (wrong, limited) = (count_status(&replies, 404), count_status(&replies, 429));
    assert!(
        wrong >= 20 && limited > 0 && wrong + limited == 40,
        "{replies:?}"
    );
    Party::invited(&server, options::san_gong(2), 2).await;
}

#[tokio::test]
async fn a_crowd_fills_the_free_seats_and_no_more() {
    let server = start_server().await;
    let host = Table::of_guest(&server, options::private_dou_dizhu()).await;
    let invitation = host.invitation().await;
    let guest = async |_| {
        server
            .guest()
            .await
            .post("/v1/sessions/join", invitation.clone())
            .await
    };
    let replies = race(8, guest).await;
    assert_eq!(count_status(&replies, 200), 2);
    assert_eq!(
        replies
            .iter()
            .filter(|reply| reply.code() == "table_full")
            .count(),
        6
    );
}

#[tokio::test]
async fn the_host_starts_dou_dizhu_with_bots_and_san_gong_with_those_present() {
    let server = start_server().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 2).await;
    party[0].act(ready()).await;
    party[1].act(ready()).await;
    party[1].try_act(start()).await.problem(403, "not_host");
    let started = party[0].act(start()).await;
    assert_eq!(
        each(&started["seats"], "bot"),
        json!([null, null, "medium"])
    );
    assert!(story(&started).starts_with("joined started dealt"));
    party[0].try_act(start()).await.problem(409, "wrong_phase");

    let party = Party::invited(&server, options::san_gong(6), 2).await;
    let invitation = party[0].invitation().await;
    assert_eq!(party[0].act(start()).await["to_act"], json!([0, 1]));
    party[0].act(bet(10)).await;
    assert_eq!(party[1].act(bet(10)).await["san_gong"]["round"], 2);
    let late = server
        .guest()
        .await
        .post("/v1/sessions/join", invitation.clone())
        .await;
    late.problem(409, "wrong_phase");
    assert_eq!(late.json["session_id"], party[0].id);

    party[0].act(leave()).await;
    party[1].act(leave()).await;
    let stranger = server.guest().await;
    let too_late = stranger.post("/v1/sessions/join", invitation).await;
    too_late.problem(409, "session_over");
    assert_eq!(too_late.json["session_id"], Value::Null);
}

#[tokio::test]
async fn only_a_private_tables_host_chooses_the_level_of_the_bots() {
    let server = start_server().await;
    let with_hard_bots = || json!({"type": "start", "bot_level": "hard"});
    let party = Party::invited(&server, options::private_dou_dizhu(), 2).await;
    party[1]
        .try_act(with_hard_bots())
        .await
        .problem(403, "not_host");
    let host = party[0].with_key("k");
    for _ in 0..2 {
        let started = host.act(with_hard_bots()).await;
        assert_eq!(each(&started["seats"], "bot"), json!([null, null, "hard"]));
        assert_eq!(
            (story(&started).as_str(), &started["ranked"]),
            ("joined started", &json!(false))
        );
    }
    host.try_act(start())
        .await
        .problem(422, "idempotency_key_reused");
    party[0]
        .try_act(with_hard_bots())
        .await
        .problem(409, "wrong_phase");

    let public = Table::find_match(&server.guest().await, options::dou_dizhu()).await;
    let san_gong = Table::of_guest(&server, options::san_gong(2)).await;
    for table in [public, san_gong] {
        table
            .try_act(with_hard_bots())
            .await
            .problem(400, "invalid_request");
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn leaving_before_the_deal_frees_the_seat_and_the_last_to_leave_cancels() {
    let server = start_server().await;
    let host = Table::of_guest(&server, options::private_dou_dizhu()).await;
    let invitation = host.invitation().await;
    let second = host.invite(&server.guest().await).await;
    let third = host.invite(&server.guest().await).await;
    host.act(ready()).await;
    assert_eq!(host.act(leave()).await.get("seat"), None);

    let waiting = second.view().await;
    assert_eq!(
        (&waiting["status"], &waiting["host"]),
        (&json!("waiting"), &json!(1))
    );
    assert_eq!(waiting["invite_code"], invitation["invite_code"]);
    let newcomer = second.invite(&server.guest().await).await;
    let seated = newcomer.view().await;
    assert_eq!(
        (&seated["seat"], &seated["status"]),
        (&json!(0), &json!("active"))
    );
    assert_eq!(seated["dou_dizhu"]["ready"], json!([]));

    newcomer.act(leave()).await;
    second.act(leave()).await;
    assert_eq!(story(&third.act(leave()).await), "left cancelled");
    let late = host.player.post("/v1/sessions/join", invitation).await;
    late.problem(409, "session_over");
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn the_code_is_refused_to_a_player_who_has_left_for_good() {
    let server = start_server().await;
    let host = Table::of_guest(&server, options::san_gong(3)).await;
    let invitation = host.invitation().await;
    let guest = host.invite(&server.guest().await).await;
    host.act(start()).await;
    guest.act(leave()).await;
    let again = guest.player.post("/v1/sessions/join", invitation).await;
    again.problem(409, "wrong_phase");
}
