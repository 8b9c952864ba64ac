//! The socket's own protocol: greeting, replies, heartbeats, limits and revocation.

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use super::{
    client::{
        Party, Socket, Table,
        action::{bet, flip},
        options, story,
    },
    fingerprint, operator, start_server, start_server_on,
};
use crate::{
    harness::{Database, PATIENCE, Server},
    players::admin_path,
};

const POLICY_VIOLATION: Option<u16> = Some(1008);
const TOO_BIG: Option<u16> = Some(1009);

#[tokio::test]
async fn a_bad_greeting_gets_an_error_and_the_socket_closes() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let unknown = Table::new(&table.player, &json!({"id": uuid::Uuid::new_v4()}));
    let token = &table.player.token;
    let greetings = [
        (&table, json!({"token": "crd_forged"}), "unauthorized"),
        (&table, json!({"action": flip(0)}), "invalid_request"),
        (
            &table,
            json!({"token": token, "after_version": -1}),
            "invalid_request",
        ),
        (&unknown, json!({"token": token}), "not_found"),
    ];
    for (table, greeting, code) in greetings {
        let mut socket = Socket::connect(&server, table).await;
        socket.send(greeting).await;
        assert_eq!(socket.next_error().await, code);
        assert_eq!(socket.closed().await, POLICY_VIOLATION);
    }
}

#[tokio::test]
async fn an_error_goes_to_its_sender_alone_whose_socket_stays_open() {
    let server = start_server().await;
    let party = Party::invited(&server, options::san_gong(2), 2).await;
    let mut sender = Socket::open(&server, &party[0], 2).await;
    let mut other = Socket::open(&server, &party[1], 2).await;
    let spectator = party[0].seen_by(&server.guest().await);
    let mut spectator = Socket::open(&server, &spectator, 2).await;

    let before = fingerprint(&server).await;
    let refused = sender.act("low", bet(5)).await;
    assert_eq!(
        (&refused["error"]["status"], &refused["error"]["code"]),
        (&json!(422), &json!("invalid_bet"))
    );
    assert_eq!(
        sender.act("odd", json!({"type": 7})).await["error"]["code"],
        "invalid_request"
    );
    sender.send_text("{\"action\": ").await;
    assert_eq!(sender.next_error().await, "invalid_request");
    sender
        .send(json!({"expected_version": 1, "action": bet(10)}))
        .await;
    assert_eq!(sender.next_error().await, "version_conflict");
    assert_eq!(
        spectator.act("k", bet(10)).await["error"]["code"],
        "not_seated"
    );
    assert_eq!(fingerprint(&server).await, before);

    assert_eq!(
        story(&sender.act("good", bet(10)).await["session"]),
        "bet_placed"
    );
    let news = other.next_frame().await;
    assert_eq!(story(&news["session"]), "bet_placed");
    assert_eq!(news.get("idempotency_key"), None);
}

#[tokio::test]
async fn a_key_acts_once_across_sockets_and_http() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::san_gong(1)).await;
    let mut socket = Socket::open(&server, &table, 1).await;
    assert_eq!(socket.act("k", bet(10)).await.get("replayed"), None);
    assert_eq!(socket.act("k", bet(10)).await["replayed"], true);
    assert_eq!(
        socket.act("k", bet(20)).await["error"]["code"],
        "idempotency_key_reused"
    );
    let over_http = table.with_key("k").try_act(bet(10)).await;
    assert_eq!(over_http.header("idempotent-replayed"), Some("true"));
    assert_eq!(over_http.json["version"], 2);
    assert_eq!(json!(socket.events()), over_http.json["events"]);
}

#[tokio::test]
async fn a_message_over_16_kib_closes_the_socket_whole_or_in_fragments() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let mut whole = Socket::open(&server, &table, 1).await;
    let action = json!({"action": flip(0)}).to_string();
    whole.send_text(&format!("{action:16384}")).await;
    assert_eq!(story(&whole.next_session().await), "flipped");
    whole.send_text(&format!("{action:16385}")).await;

    let mut fragmented = Socket::open(&server, &table, 2).await;
    for (kind, is_last) in [(Data::Text, false), (Data::Continue, true)] {
        let fragment = Frame::message(vec![b' '; 9000], OpCode::Data(kind), is_last);
        fragmented
            .stream
            .send(Message::Frame(fragment))
            .await
            .unwrap();
    }
    for mut socket in [whole, fragmented] {
        assert_eq!(socket.next_error().await, "body_too_large");
        assert_eq!(socket.closed().await, TOO_BIG);
    }
}

async fn server_with_quick_heartbeats() -> Server {
    let settings = [
        ("CARDROOM_HEARTBEAT_SECONDS", "0.4"),
        ("CARDROOM_CLIENT_TIMEOUT_SECONDS", "2"),
    ];
    start_server_on(&Database::create().await, &settings).await
}

#[tokio::test]
async fn heartbeats_keep_a_client_that_answers_and_drop_one_that_does_not() {
    let server = server_with_quick_heartbeats().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let mut silent = Socket::open(&server, &table, 1).await;
    let mut answering = Socket::open(&server, &table, 1).await;
    // Reading a ping sends its pong. A client may miss three.
    for _ in 0..5 {
        let heartbeat = timeout(PATIENCE, answering.stream.next()).await.unwrap();
        assert!(heartbeat.unwrap().unwrap().is_ping());
    }
    assert_eq!(answering.act("k", flip(0)).await["type"], "session");
    silent.closed().await;
}

#[tokio::test]
async fn a_client_that_sends_and_never_reads_is_cut_off() {
    let server = server_with_quick_heartbeats().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let mut deaf = Socket::open(&server, &table, 1).await;
    // Each refusal echoes the key, so the answers soon fill every buffer on the way.
    let frame = Message::text(json!({"idempotency_key": "k".repeat(16_000)}).to_string());
    let is_cut_off = async {
        for _ in 0..10_000 {
            if deaf.stream.send(frame.clone()).await.is_err() {
                return true;
            }
        }
        false
    };
    assert_eq!(timeout(PATIENCE, is_cut_off).await, Ok(true));
    table.act(flip(0)).await;
}

#[tokio::test]
async fn a_socket_closes_when_its_token_is_revoked_on_another_instance() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let party = Party::invited(&server, options::san_gong(6), 3).await;
    let deleted = party[0].seen_by(&server.guest().await);
    let mut sockets = Vec::new();
    for table in [&party[0], &party[1], &deleted] {
        sockets.push(Socket::open(&other, table, 3).await);
    }
    let mut bystander = Socket::open(&other, &party[2], 3).await;

    party[0]
        .player
        .post("/v1/auth/logout", json!({}))
        .await
        .expect(204);
    let ban = admin_path(&party[1].player, "/ban");
    operator(&server)
        .post(&ban, json!({"reason": "a test"}))
        .await
        .expect(200);
    deleted.player.delete("/v1/me").await.expect(204);
    for (socket, code) in sockets
        .iter_mut()
        .zip(["unauthorized", "banned", "unauthorized"])
    {
        assert_eq!(socket.next_error().await, code);
        assert_eq!(socket.closed().await, POLICY_VIOLATION);
    }
    assert_eq!(
        bystander.act("k", bet(10)).await["error"]["code"],
        "wrong_phase"
    );
}
