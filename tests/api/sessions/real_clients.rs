//! Requests as game engines, libraries and monitors really send them.

use std::io::Read;

use flate2::read::GzDecoder;
use futures_util::SinkExt;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use super::{
    client::{
        Socket, Table,
        action::{bet, flip, leave},
        options,
    },
    operator, start_server,
};
use crate::players::admin_path;

/// What Unity writes: every field of the class, with its zero unless `set` has it.
fn with_zeros(mut zeros: Value, set: Value) -> Value {
    zeros
        .as_object_mut()
        .unwrap()
        .extend(set.as_object().unwrap().clone());
    zeros
}

fn unity_table(set: Value) -> Value {
    let zeros = json!({
        "dou_dizhu": {"stake": 0, "bidding": "", "doubling": false},
        "san_gong": {"rules": "", "seats": 0}, "memory": {"rows": 0, "cols": 0}, "bots": [],
    });
    with_zeros(zeros, set)
}

fn unity_action(set: Value) -> Value {
    let zeros = json!({
        "cards": [], "points": 0, "enabled": false, "amount": 0, "round": 0, "index": 0, "client_seed": "",
    });
    json!({"expected_version": 0, "action": with_zeros(zeros, set)})
}

#[tokio::test]
async fn unity_signs_in_and_plays_every_game_sending_every_field() {
    let server = start_server().await;
    let anonymous = server.anonymous();
    let guest = anonymous
        .post("/v1/auth/guest", json!({"name": "", "device_secret": ""}))
        .await
        .expect(201);
    assert!(
        guest["player"]["name"]
            .as_str()
            .unwrap()
            .starts_with("Guest ")
    );
    let ann = anonymous.signed_in(&guest);

    for (table, action, event) in [
        (json!({"game": "memory"}), flip(0), "flipped"),
        (json!({"game": "san_gong"}), bet(10), "bet_placed"),
        (
            json!({"game": "dou_dizhu", "bots": ["medium", "medium"]}),
            json!({"type": "ready"}),
            "readied",
        ),
    ] {
        let table = Table::create(&ann, unity_table(table)).await;
        let acted = ann
            .post(&table.path("/actions"), unity_action(action))
            .await;
        assert_eq!(acted.expect(200)["events"][0]["type"], event);
        let mut socket = Socket::open(&server, &table, 0).await;
        socket
            .send(with_zeros(
                unity_action(leave()),
                json!({"idempotency_key": ""}),
            ))
            .await;
        assert_eq!(socket.next_session().await["events"][0]["type"], "left");
    }
    let public = ann
        .post("/v1/matchmaking", unity_table(json!({"game": "san_gong"})))
        .await;
    assert_eq!(public.expect(200)["seat_count"], 6);

    let account = json!({"username": "ann", "password": "three of a kind", "name": ""});
    let registered = ann.post("/v1/auth/register", account).await.expect(201);
    assert_eq!(registered["player"]["name"], guest["player"]["name"]);
    let identity = json!({"provider": "steam", "subject": "1", "name": "", "player_id": ""});
    operator(&server)
        .post("/v1/admin/identities", identity)
        .await
        .expect(201);
    operator(&server)
        .post(&admin_path(&ann, "/ban"), json!({"reason": ""}))
        .await
        .expect(200);
}

#[tokio::test]
async fn a_zero_that_the_action_needs_is_still_judged_and_another_value_is_still_refused() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::san_gong(1)).await;
    let send = async |set| {
        table
            .player
            .post(&table.path("/actions"), unity_action(set))
            .await
    };
    send(bet(0)).await.problem(422, "invalid_bet");
    let stray = send(json!({"type": "bet", "amount": 10, "points": 1})).await;
    assert!(
        stray
            .problem(400, "invalid_request")
            .contains("takes no `points`")
    );
    let mixed = unity_table(json!({"game": "memory", "dou_dizhu": {"stake": 5}}));
    table
        .player
        .post("/v1/sessions", mixed)
        .await
        .problem(400, "invalid_request");
}

#[tokio::test]
async fn godots_floats_jquerys_cache_buster_and_doubled_slashes_change_nothing() {
    let server = start_server().await;
    let anonymous = server.anonymous();
    let ann = anonymous.signed_in(
        &anonymous
            .post("//v1/auth/guest", json!({"name": "3.0"}))
            .await
            .expect(201),
    );
    let table = Table::create(&ann, options::memory(4, 4)).await;
    let events = table.act(flip(0)).await["events"].take();
    assert_eq!(
        table
            .get("?after_version=1.0&wait=5.0&_=1700000000")
            .await
            .expect(200)["events"],
        events
    );
    let board = ann
        .get("/v1//leaderboards/chips?limit=1.0&_=1700000000")
        .await;
    assert_eq!(board.expect(200)["total"], 1);
    let found = operator(&server).get("/v1/admin/players?name=3.0").await;
    assert_eq!(found.expect(200)["items"][0]["id"], ann.id);
    let fraction = table.get("?after_version=1.5").await;
    assert_eq!(
        fraction.problem(400, "invalid_request"),
        "after_version: expected a whole number"
    );
}

#[tokio::test]
async fn head_gets_the_headers_of_a_get() {
    let server = start_server().await;
    let http = reqwest::Client::builder().no_proxy().tls_certs_only([]);
    let (anonymous, http) = (server.anonymous(), http.build().unwrap());
    for path in ["/healthz", "/readyz", "/", "/v1/games", "/v1/me"] {
        let head = http
            .head(format!("{}{path}", server.url))
            .send()
            .await
            .unwrap();
        let get = anonymous.get(path).await;
        assert_eq!(head.status(), get.status, "{path}");
        assert_eq!(head.headers()["content-length"], get.text.len().to_string());
    }
}

#[tokio::test]
async fn a_key_is_the_same_with_and_without_the_standards_quotes() {
    let server = start_server().await;
    let ann = server.guest().await;
    let table = Table::create(&ann, options::san_gong(1)).await;
    let requests = [
        ("/v1/sessions".to_owned(), options::memory(2, 2)),
        (table.path("/actions"), json!({"action": bet(10)})),
        ("/v1/me/grants".to_owned(), json!({"kind": "daily"})),
        (table.path("/actions"), json!({"action": bet(20)})),
    ];
    for (number, (path, body)) in requests.into_iter().enumerate() {
        let plain = number.to_string().repeat(255);
        let mut spellings = [format!("\"{plain}\""), plain];
        spellings.rotate_left(number / 2);
        for (key, replayed) in spellings.iter().zip([None, Some("true")]) {
            let reply = ann.with_key(key).post(&path, body.clone()).await;
            assert!(reply.status < 300, "{reply:?}");
            assert_eq!(reply.header("idempotent-replayed"), replayed, "{path}");
        }
    }
}

#[tokio::test]
async fn a_preflight_may_ask_for_tracing_headers() {
    let server = start_server().await;
    let browser = (server
        .anonymous()
        .with_header("Origin", "https://play.example.com"))
    .with_header("Access-Control-Request-Method", "POST")
    .with_header(
        "Access-Control-Request-Headers",
        "baggage,sentry-trace,traceparent",
    );
    let reply = browser.send(Method::OPTIONS, "/v1/sessions", "").await;
    let allowed = reply.header("access-control-allow-headers").unwrap();
    assert!(
        allowed.contains("baggage,sentry-trace,traceparent"),
        "{allowed}"
    );
}

#[tokio::test]
async fn a_body_that_is_not_json_is_quoted() {
    let server = start_server().await;
    let encoded = "%7b%22name%22%3a%22Ann%22%2c%22device_secret%22%3a%22hunter2";
    let reply = server
        .anonymous()
        .send(Method::POST, "/v1/auth/guest", encoded)
        .await;
    let detail = reply.problem(400, "invalid_request");
    assert!(
        detail.contains("starts with `%7b%22name%22") && !detail.contains("hunter2"),
        "{detail}"
    );
}

#[tokio::test]
async fn a_browser_pings_with_a_message() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let mut socket = Socket::connect(&server, &table).await;
    for next in [
        json!({"token": table.player.token}),
        json!({"action": flip(0)}),
    ] {
        socket.send(json!({"type": "ping", "sent_at": 1})).await;
        assert_eq!(socket.next_frame().await, json!({"type": "pong"}));
        socket.send(next).await;
        socket.next_session().await;
    }
}

#[tokio::test]
async fn a_broken_frame_closes_with_1002_and_broken_text_with_1007() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let mut socket = Socket::open(&server, &table, 1).await;
    let not_utf8 = Frame::message(vec![0xFF, 0xFE], OpCode::Data(Data::Text), true);
    socket.stream.send(Message::Frame(not_utf8)).await.unwrap();
    assert_eq!(socket.next_error().await, "invalid_request");
    assert_eq!(socket.closed().await, Some(1007));

    let mut socket = Socket::open(&server, &table, 1).await;
    let unmasked = [0x81, 0x02, b'{', b'}'];
    socket.stream.get_mut().write_all(&unmasked).await.unwrap();
    assert_eq!(socket.next_error().await, "invalid_request");
    assert_eq!(socket.closed().await, Some(1002));
}

#[tokio::test]
async fn replays_and_the_web_client_are_compressed_and_tokens_and_hands_are_never_stored() {
    let server = start_server().await;
    let signed_in = server.anonymous().post("/v1/auth/guest", json!({})).await;
    let table = Table::of_guest(&server, options::dou_dizhu()).await;
    for reply in [signed_in, table.get("").await] {
        assert_eq!(reply.header("cache-control"), Some("no-store"));
    }
    table.act(leave()).await;

    let http = reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .build()
        .unwrap();
    for path in [table.path("/replay"), "/js/main.js".to_owned()] {
        let ask = |accepted| {
            http.get(format!("{}{path}", server.url))
                .header("Accept-Encoding", accepted)
                .send()
        };
        let plain = ask("br, gzip;q=0").await.unwrap().text().await.unwrap();
        let packed = ask("gzip, deflate, br").await.unwrap();
        assert_eq!(packed.headers()["content-encoding"], "gzip");
        assert!(
            packed
                .headers()
                .get_all("vary")
                .iter()
                .any(|name| name == "Accept-Encoding")
        );
        let (packed, mut unpacked) = (packed.bytes().await.unwrap(), String::new());
        GzDecoder::new(&packed[..])
            .read_to_string(&mut unpacked)
            .unwrap();
        // A replay's `server_time` differs from one answer to the next.
        assert_eq!(
            (unpacked.len(), &unpacked[..200]),
            (plain.len(), &plain[..200])
        );
        assert!(packed.len() < plain.len());
    }
}

#[tokio::test]
async fn every_metric_has_its_help() {
    let server = start_server().await;
    Table::of_guest(&server, options::memory(4, 4)).await;
    let metrics = server.anonymous().get("/metrics").await.text;
    let names = |kind: &str| -> Vec<&str> {
        let described = metrics.lines().filter_map(|line| line.strip_prefix(kind));
        described
            .filter_map(|line| line.split(' ').next())
            .collect()
    };
    assert!(names("# TYPE ").len() >= 5, "{metrics}");
    assert_eq!(names("# HELP "), names("# TYPE "));
}
