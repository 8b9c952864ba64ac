//! `Idempotency-Key` on every route that seats a player or acts.

use serde_json::{Value, json};

use super::{
    client::{
        Party, Table,
        action::{bet, flip, leave, play},
        list, number, options, story, text,
    },
    fingerprint, guest_holding, start_server, wallet,
};
use crate::{
    harness::{Client, Reply, Server, citus, eventually},
    players::select,
};

/// Asserts that an answer is that of a repeat, and gives its Session.
#[track_caller]
fn replayed(reply: Reply, status: u16) -> Value {
    assert_eq!(
        reply.header("idempotent-replayed"),
        Some("true"),
        "{reply:?}"
    );
    reply.expect(status)
}

/// Takes a seat, gives it up and repeats the request, which must not take it again.
async fn assert_seats_once(server: &Server, player: &Client, path: &str, body: Value, status: u16) {
    let keyed = player.with_key(path);
    let first = keyed.post(path, body.clone()).await;
    assert_eq!(first.header("idempotent-replayed"), None);
    let first = first.expect(status);
    let again = replayed(keyed.post(path, body.clone()).await, status);
    for field in ["id", "seat", "version", "chips", "events"] {
        assert_eq!(again[field], first[field], "{path}: {field}");
    }

    let left = Table::new(player, &first).act(leave()).await;
    let before = fingerprint(server).await;
    let later = replayed(keyed.post(path, body).await, status);
    assert_eq!(later["version"], left["version"]);
    assert_eq!(story(&later), format!("{} {}", story(&first), story(&left)));
    let elsewhere = keyed.post("/v1/sessions", options::memory(2, 2)).await;
    elsewhere.problem(422, "idempotency_key_reused");
    let grant = keyed.post("/v1/me/grants", json!({"kind": "daily"})).await;
    grant.problem(422, "idempotency_key_reused");
    assert_eq!(fingerprint(server).await, before);
}

#[tokio::test]
async fn every_route_that_seats_a_player_does_so_once_for_a_key() {
    let server = start_server().await;
    let player = server.guest().await;
    let host = Table::of_guest(&server, options::private_dou_dizhu()).await;
    let over = Table::create(&player, options::dou_dizhu()).await;
    over.act(leave()).await;
    let routes = [
        ("/v1/sessions", options::dou_dizhu(), 201),
        ("/v1/sessions/join", host.invitation().await, 200),
        ("/v1/matchmaking", options::dou_dizhu(), 200),
        (&over.path("/rematch"), json!({}), 200),
    ];
    for (path, body, status) in routes {
        assert_seats_once(&server, &player, path, body, status).await;
    }
    assert_eq!(wallet(&player).await, (1000, 0));
}

#[tokio::test]
async fn a_key_outranks_the_refusal_that_its_own_effect_would_cause() {
    let server = start_server().await;
    let player = guest_holding(&server, 60).await;
    let create = async |player: Client| player.post("/v1/sessions", options::dou_dizhu()).await;
    let first = create(player.with_key("k")).await.expect(201);
    create(player.clone())
        .await
        .problem(422, "insufficient_chips");
    assert_eq!(
        replayed(create(player.with_key("k")).await, 201)["id"],
        first["id"]
    );
}

#[tokio::test]
async fn a_repeated_action_outranks_version_conflict_and_session_over() {
    let mut server = start_server().await;
    let table = Table::of_guest(&server, options::san_gong(1)).await;
    let first = table.with_key("k").try_act_at(1, bet(10)).await.expect(200);
    let end = table.act(leave()).await;
    server.restart().await;
    let table = table.via(&server);

    let before = fingerprint(&server).await;
    let again = replayed(table.with_key("k").try_act_at(1, bet(10)).await, 200);
    assert_eq!(
        (&again["version"], &again["chips"]),
        (&end["version"], &end["chips"])
    );
    let events = [list(&first["events"]), list(&end["events"])].concat();
    assert_eq!(again["events"], json!(events));
    for (version, action) in [(1, bet(20)), (2, bet(10)), (1, leave())] {
        let other = table.with_key("k").try_act_at(version, action).await;
        other.problem(422, "idempotency_key_reused");
    }
    table
        .with_key("new")
        .try_act(bet(10))
        .await
        .problem(409, "session_over");
    assert_eq!(fingerprint(&server).await, before);
}

#[tokio::test]
async fn a_repeated_leave_is_answered_although_the_seat_is_gone() {
    let server = start_server().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 2).await;
    let guest = party[1].with_key("k");
    guest.act(leave()).await;
    assert_eq!(story(&replayed(guest.try_act(leave()).await, 200)), "left");
}

#[tokio::test]
async fn a_key_is_bound_to_the_parsed_body_and_not_to_its_spelling() {
    let server = start_server().await;
    let player = server.guest().await.with_key("k");
    player
        .post("/v1/sessions", json!({"game": "memory"}))
        .await
        .expect(201);
    replayed(
        player.post("/v1/sessions", options::memory(4, 4)).await,
        201,
    );

    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    let landlord = party[party.crown().await[0]].with_key("k");
    let hints = landlord.hints(100).await;
    let longest = hints
        .iter()
        .max_by_key(|hint| list(&hint["cards"]).len())
        .unwrap();
    landlord.act(longest.clone()).await;
    let cards = list(&longest["cards"]).iter().rev();
    let respelt = play(cards.map(|card| text(card).to_lowercase()).collect());
    replayed(landlord.try_act(respelt).await, 200);
}

#[tokio::test]
async fn an_actions_key_is_its_players_at_its_table_and_a_refusal_does_not_spend_it() {
    let server = start_server().await;
    let party = Party::invited(&server, options::san_gong(2), 2).await;
    let solo = Table::create(&party[0].player.with_key("k"), options::memory(4, 4)).await;
    let solo = solo.seen_by(&party[0].player);
    party[0]
        .with_key("k")
        .try_act(bet(5))
        .await
        .problem(422, "invalid_bet");
    for (table, action) in [(&party[0], bet(10)), (&party[1], bet(10)), (&solo, flip(0))] {
        let reply = table.with_key("k").try_act(action).await;
        assert_eq!(
            (reply.status, reply.header("idempotent-replayed")),
            (200, None)
        );
    }
    let too_long = solo.with_key(&"k".repeat(256)).try_act(flip(1)).await;
    assert!(too_long.problem(400, "invalid_request").contains("255"));
}

/// The server plans its load while the log is empty, when any index looks as good as the one for keys.
#[tokio::test]
async fn looking_for_a_new_key_reads_none_of_the_log() {
    const ROUNDS: i64 = 100;
    if citus::is_on() {
        return;
    }
    let server = start_server().await;
    let player = guest_holding(&server, 100_000).await;
    let table = Table::create(&player, options::san_gong(1)).await;
    for round in 0..ROUNDS {
        table.with_key(&round.to_string()).act(bet(10)).await;
    }

    let counts = "select array[seq_scan + idx_scan, seq_tup_read + idx_tup_fetch]
        from pg_stat_user_tables where relname = 'log'";
    let rows_read = eventually("PostgreSQL has counted the lookups", async || {
        let counts = select(&server, counts).await;
        (number(&counts[0]) >= ROUNDS).then(|| number(&counts[1]))
    });
    let rows_read = rows_read.await;
    assert!(rows_read < ROUNDS, "{rows_read} rows were read");
}
