//! Bad input gets a problem that names its cause, and changes nothing.

use reqwest::Method;
use serde_json::{Value, json};

use super::{
    client::{
        Party, Table,
        action::{
            autoplay, bet, bet_in_round, bid, flip, leave, pass, plain, play, ready, seeded, start,
        },
        list, options, text,
    },
    fingerprint, guest_holding, start_server,
};
use crate::harness::{Reply, Server};

/// A status, a code, and a part of the `detail`.
type Refusal<'a> = (u16, &'a str, &'a str);

fn invalid(cause: &str) -> Refusal<'_> {
    (400, "invalid_request", cause)
}

#[track_caller]
fn assert_refused(reply: &Reply, (status, code, cause): Refusal) {
    let detail = reply.problem(status, code);
    assert!(detail.contains(cause), "{detail:?} does not name {cause:?}");
}

async fn assert_all_refused(server: &Server, table: &Table, cases: &[(Value, Refusal<'_>)]) {
    let before = fingerprint(server).await;
    for (action, refusal) in cases {
        let reply = table.with_key("refused").try_act(action.clone()).await;
        assert_refused(&reply, *refusal);
    }
    assert_eq!(fingerprint(server).await, before);
}

#[tokio::test]
async fn bad_tables_are_refused() {
    let server = start_server().await;
    let player = server.guest().await.with_key("refused");
    let before = fingerprint(&server).await;
    let cases = [
        (json!({}), "game"),
        (json!({"game": "poker"}), "poker"),
        (json!({"game": 7}), "game"),
        (json!({"game": "memory", "colour": "red"}), "colour"),
        (json!({"game": "memory", "memory": {"row": 4}}), "row"),
        (
            json!({"game": "memory", "memory": {"rows": "4"}}),
            "memory.rows",
        ),
        (
            json!({"game": "memory", "san_gong": {"seats": 1}}),
            "san_gong",
        ),
        (json!({"game": "memory", "bots": ["easy"]}), "bots"),
        (options::memory(3, 3), "3 × 3"),
        (options::memory(1, 2), "2 to 8"),
        (options::memory(9, 2), "2 to 8"),
        (options::memory(4, 1000), "cols"),
        (options::san_gong(7), "1 to 6"),
        (
            json!({"game": "san_gong", "san_gong": {"rules": "house"}}),
            "house",
        ),
        (options::dou_dizhu_with(json!({"stake": -1})), "stake"),
        (options::dou_dizhu_with(json!({"stake": 1001})), "stake"),
        (options::dou_dizhu_with(json!({"stake": i64::MAX})), "stake"),
        (options::dou_dizhu_with(json!({"stake": 1.5})), "stake"),
        (
            options::dou_dizhu_with(json!({"bidding": "auction"})),
            "auction",
        ),
        (
            json!({"game": "dou_dizhu", "bots": ["easy", "easy", "easy"]}),
            "bots",
        ),
        (json!({"game": "dou_dizhu", "bots": ["genius"]}), "genius"),
    ];
    for (body, cause) in cases {
        assert_refused(&player.post("/v1/sessions", body).await, invalid(cause));
    }
    let public = [
        (options::dou_dizhu_with(json!({"stake": 20})), "stake"),
        (json!({"game": "dou_dizhu", "bots": ["easy"]}), "bots"),
        (options::san_gong(7), "1 to 6"),
        (options::memory(4, 4), "Memory"),
    ];
    for (body, cause) in public {
        assert_refused(&player.post("/v1/matchmaking", body).await, invalid(cause));
    }
    for code in [json!(""), json!("\0"), json!("A".repeat(99)), json!(7)] {
        let reply = player.post("/v1/sessions/join", json!({"invite_code": code}));
        assert_refused(&reply.await, invalid("invite_code"));
    }
    assert_eq!(fingerprint(&server).await, before);
}

#[tokio::test]
async fn broken_and_huge_bodies_are_refused_on_every_route() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let before = fingerprint(&server).await;
    let actions = table.path("/actions");
    for path in [
        "/v1/sessions",
        "/v1/sessions/join",
        "/v1/matchmaking",
        &actions,
    ] {
        let send = |body: Vec<u8>| table.player.send(Method::POST, path, body);
        assert_refused(&send(b"{\"game\": ".into()).await, invalid("JSON"));
        for body in [&b"[]"[..], b"7", b"\xff\xfe{", &[b'['; 9000]] {
            send(body.into()).await.problem(400, "invalid_request");
        }
        let huge = json!({"game": "x".repeat(17 * 1024)}).to_string();
        send(huge.into()).await.problem(413, "body_too_large");
    }
    let nul = table.player.post("/v1/auth/guest", json!({"name": "a\0b"}));
    assert_refused(&nul.await, invalid("name"));
    assert_eq!(fingerprint(&server).await, before);
}

#[tokio::test]
async fn malformed_actions_are_refused() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let cases = [
        (json!(null), invalid("action")),
        (json!("flip"), invalid("action")),
        (json!({}), invalid("type")),
        (plain("juggle"), invalid("juggle")),
        (plain("join"), invalid("join")),
        (
            json!({"type": "cancel", "reason": "operator"}),
            invalid("action"),
        ),
        (plain("flip"), invalid("index")),
        (
            json!({"type": "flip", "index": "3"}),
            invalid("action.index"),
        ),
        (
            json!({"type": "flip", "index": 0, "amount": 10}),
            invalid("amount"),
        ),
        (
            json!({"type": "flip", "index": 0, "seat": 1}),
            invalid("seat"),
        ),
        (seeded(flip(0), "a\0b"), invalid("client_seed")),
        (seeded(flip(0), &"种".repeat(22)), invalid("64")),
        (flip(16), (422, "invalid_flip", "0 to 15")),
        (
            json!({"type": "flip", "index": -1}),
            (422, "invalid_flip", "-1"),
        ),
        (bet(10), invalid("flip")),
        (start(), (409, "wrong_phase", "started")),
    ];
    assert_all_refused(&server, &table, &cases).await;
    assert_refused(
        &table.try_act_at(-1, flip(0)).await,
        invalid("expected_version"),
    );
    assert_refused(
        &table.try_act_at(9, flip(0)).await,
        (409, "version_conflict", "version 1"),
    );
    assert_refused(&table.get("/hints").await, invalid("no hints"));
}

#[tokio::test]
async fn nulls_mean_absent() {
    let server = start_server().await;
    let body = json!({"game": "memory", "memory": {"rows": 2, "cols": null}, "san_gong": null, "bots": null});
    let table = Table::of_guest(&server, body).await;
    let action = json!({"type": "flip", "index": 7, "cards": null, "client_seed": null});
    let body = json!({"expected_version": null, "action": action});
    table
        .player
        .post(&table.path("/actions"), body)
        .await
        .expect(200);
}

#[tokio::test]
async fn illegal_bids_are_refused() {
    let server = start_server().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    let early = [
        (bid(1), (409, "wrong_phase", "ready")),
        (autoplay(true), (409, "wrong_phase", "ready")),
    ];
    assert_all_refused(&server, &party[0], &early).await;

    let first = party.deal().await;
    let second = &party[(first + 1) % 3];
    assert_all_refused(&server, second, &[(bid(1), (409, "not_your_turn", "seat"))]).await;
    second.get("/hints").await.problem(409, "not_your_turn");
    party[first].act(bid(2)).await;
    let cases = [
        (bid(99), (422, "invalid_bid", "99")),
        (bid(0), (422, "invalid_bid", "1, 2 or 3")),
        (bid(259), (422, "invalid_bid", "259")),
        (bid(2), (422, "invalid_bid", "stands at 2")),
        (plain("call"), (409, "wrong_phase", "bid")),
        (plain("double"), (409, "wrong_phase", "bidding")),
        (play(json!(["3S"])), (409, "wrong_phase", "bidding")),
        (ready(), (409, "wrong_phase", "bidding")),
        (flip(0), invalid("flip")),
    ];
    assert_all_refused(&server, second, &cases).await;
}

#[tokio::test]
async fn illegal_plays_are_refused() {
    let server = start_server().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    let [landlord, peasant, _] = party.crown().await.map(|seat| &party[seat]);
    let hand = async |table: &Table| list(&table.view().await["dou_dizhu"]["hand"]).to_vec();
    let (ours, theirs) = (hand(landlord).await, hand(peasant).await);
    let twice = json!([ours[0], text(&ours[0]).to_lowercase()]);
    let cases = [
        (play(twice), invalid("twice")),
        (play(json!(["1X"])), invalid("1X")),
        (play(json!("3S")), invalid("cards")),
        (plain("play"), invalid("cards")),
        (
            play(json!([theirs[0]])),
            (422, "cards_not_in_hand", text(&theirs[0])),
        ),
        (
            play(json!([ours[0], ours[19]])),
            (422, "not_a_play", text(&ours[19])),
        ),
        (play(json!([])), (422, "not_a_play", "pass")),
        (pass(), (422, "must_lead", "lead")),
        (bid(3), (409, "wrong_phase", "playing")),
    ];
    assert_all_refused(&server, landlord, &cases).await;

    landlord.act(play(json!([ours[19]]))).await;
    let too_low = (
        play(json!([theirs[0]])),
        (422, "does_not_beat", text(&ours[19])),
    );
    assert_all_refused(&server, peasant, &[too_low]).await;
}

#[tokio::test]
async fn illegal_bets_are_refused() {
    let server = start_server().await;
    let player = guest_holding(&server, 50).await;
    let table = Table::create(&player, options::san_gong(1)).await;
    let cases = [
        (bet(9), (422, "invalid_bet", "10 to 200")),
        (bet(201), (422, "invalid_bet", "201")),
        (bet(-10), (422, "invalid_bet", "-10")),
        (bet(i64::MIN), (422, "invalid_bet", "10 to 200")),
        (bet(51), (422, "insufficient_chips", "50")),
        (bet_in_round(10, 2), (409, "wrong_phase", "round 1")),
        (pass(), (409, "wrong_phase", "shared")),
        (ready(), invalid("bet")),
    ];
    assert_all_refused(&server, &table, &cases).await;

    let waiting = Table::create(&player, options::san_gong(2)).await;
    assert_all_refused(
        &server,
        &waiting,
        &[(bet(10), (409, "wrong_phase", "waiting"))],
    )
    .await;
}

#[tokio::test]
async fn other_peoples_and_unknown_sessions_and_bad_queries_are_refused() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let stranger = table.seen_by(&server.guest().await);
    let not_seated = (403, "not_seated", "seat");
    assert_all_refused(
        &server,
        &stranger,
        &[(flip(0), not_seated), (leave(), not_seated)],
    )
    .await;
    let forger = table.seen_by(&table.player.with_token("crd_forged"));
    assert_all_refused(
        &server,
        &forger,
        &[(flip(0), (401, "unauthorized", "token"))],
    )
    .await;

    let unknown = Table::new(&table.player, &json!({"id": uuid::Uuid::new_v4()}));
    for route in ["", "?wait=30", "/hints", "/replay"] {
        unknown.get(route).await.problem(404, "not_found");
    }
    unknown.try_act(flip(0)).await.problem(404, "not_found");
    unknown.try_rematch().await.problem(404, "not_found");

    let queries = [
        ("?after_version=-1", "after_version"),
        ("?after_version=x", "after_version"),
        ("?wait=31", "30"),
        ("?version=1", "version"),
        ("/hints?limit=101", "limit"),
        ("/replay?at_version=-1", "at_version"),
        ("/socket", "WebSocket"),
    ];
    for (query, cause) in queries {
        assert_refused(&table.get(query).await, invalid(cause));
    }
    let far_ahead = table.since(u32::MAX.into()).await;
    assert_eq!(far_ahead["events"], json!([]));
}
