//! A caller who asks for much waits behind their own requests, and nobody else does.

use std::time::Duration;

use cardroom::internals::resolve_sql;
use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, types::Json};

use super::{
    client::{
        Socket, Table,
        action::{flip, leave},
        each, list, number, options, text,
    },
    start_server, start_server_on,
};
use crate::{
    harness::{Database, Server, eventually},
    players::{all_items, count_status, current, execute, race, select},
};

const IN_FLIGHT: &str = "cardroom_requests_in_flight";
const WAITING: &str = "cardroom_requests_waiting";
const SHED: &str = "cardroom_requests_shed_total";

async fn server_with_room_for(requests: &str) -> Server {
    start_server_on(
        &Database::create().await,
        &[("CARDROOM_MAX_IN_FLIGHT", requests)],
    )
    .await
}

/// The scrape itself is in flight too.
async fn working_on(server: &Server, requests: u32) {
    server.metric_reaches(IN_FLIGHT, requests + 1).await;
}

#[tokio::test]
async fn one_tokens_burst_takes_eight_places_and_is_all_served() {
    let server = server_with_room_for("12").await;
    let (ann, bob) = (server.guest().await, server.guest().await);
    let lock = server.lock_table("ledger").await;
    let meanwhile = async {
        server.metric_reaches(WAITING, 32).await;
        working_on(&server, 8).await;
        bob.get("/v1/me").await.expect(200);
        lock.rollback().await.unwrap();
    };
    let (replies, ()) = tokio::join!(
        race(40, async |_| ann.get("/v1/me/ledger").await),
        meanwhile
    );
    assert_eq!(count_status(&replies, 200), 40);
    assert_eq!(server.metric(SHED).await, 0.0);
}

#[tokio::test]
async fn made_up_tokens_share_their_addresss_places() {
    let server = server_with_room_for("40").await;
    let (ann, stranger) = (server.guest().await, server.anonymous());
    let lock = server.lock_table("tokens").await;
    let meanwhile = async {
        server.metric_reaches(WAITING, 100 - 32).await;
        ann.get("/v1/nothing").await.expect(404);
        lock.rollback().await.unwrap();
    };
    let guess = async |number| {
        let guesser = stranger.with_token(&format!("crd_{number}"));
        guesser.get("/v1/me").await
    };
    let (replies, ()) = tokio::join!(race(100, guess), meanwhile);
    assert_eq!(count_status(&replies, 401), 100);
}

#[tokio::test]
async fn each_kind_of_long_read_waits_behind_its_own_readers_and_no_others() {
    let server = start_server().await;
    let long = Table::of_guest(&server, options::memory(8, 8)).await;
    for index in 0..40 {
        long.act(flip(index)).await;
    }
    long.act(leave()).await;
    let live = Table::create(&long.player, options::memory(8, 8)).await;
    for index in 0..40 {
        live.act(flip(index)).await;
    }
    let (ann, bob, stranger) = (&long.player, server.guest().await, server.anonymous());
    let long_reads = [
        long.path("/replay"),
        long.path("?after_version=0"),
        "/v1/me/sessions".to_owned(),
    ];

    let lock = server.lock_table("rank_counts").await;
    let meanwhile = async {
        working_on(&server, 2).await;
        let anns = join_all(long_reads.iter().map(|path| ann.get(path)));
        let strangers = race(40, async |_| stranger.get(&long_reads[0]).await);
        let unhindered = async {
            for path in &long_reads {
                bob.get(path).await.expect(200);
            }
            assert!(!list(&long.since(38).await["events"]).is_empty());
            assert!(list(&live.since(0).await["events"]).len() > 40);
            live.act(flip(40)).await;
            stranger.get("/readyz").await.expect(200);
        };
        let (anns, strangers, ()) = tokio::join!(anns, strangers, unhindered);
        lock.rollback().await.unwrap();
        for reply in anns.iter().chain(&strangers) {
            reply.problem(429, "rate_limited");
        }
    };
    let board = "/v1/leaderboards/chips";
    tokio::join!(ann.get(board), stranger.get(board), meanwhile);
    assert_eq!(
        long.since(0).await["events"],
        long.replay().await["session"]["events"]
    );
}

#[tokio::test]
async fn long_reads_take_a_quarter_of_the_pool() {
    let server = start_server().await;
    let readers = join_all((0..20).map(|_| server.guest())).await;
    let lock = server.lock_table("rank_counts").await;
    let meanwhile = async {
        server
            .metric_reaches("cardroom_long_reads_refused_total", 16)
            .await;
        server.guest().await;
        lock.rollback().await.unwrap();
    };
    let reads = join_all(
        readers
            .iter()
            .map(|reader| reader.get("/v1/leaderboards/chips")),
    );
    let (replies, ()) = tokio::join!(reads, meanwhile);
    assert_eq!(
        (count_status(&replies, 200), count_status(&replies, 503)),
        (4, 16)
    );
}

#[tokio::test]
async fn a_crowd_that_wakes_at_one_table_sheds_nobody() {
    let server = server_with_room_for("40").await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let mut spectators = Vec::new();
    for _ in 0..100 {
        spectators.push(table.seen_by(&server.guest().await));
    }
    let other = server.second_instance().await;
    let wake = async {
        server.metric_reaches(WAITING, 100).await;
        working_on(&server, 0).await;
        table.via(&other).act(flip(0)).await;
    };
    let (told, ()) = tokio::join!(join_all(spectators.iter().map(|seen| seen.poll(1))), wake);
    assert!(
        told.iter()
            .all(|session| each(&session["events"], "type") == json!(["flipped"]))
    );

    // With reads stalled, it shows how many of them are let through at once.
    let lock = server.lock_table("tokens").await;
    let meanwhile = async {
        server.metric_reaches(WAITING, 100 - 32).await;
        server.anonymous().get("/v1/games").await.expect(200);
        lock.rollback().await.unwrap();
    };
    tokio::join!(
        join_all(spectators.iter().map(|seen| seen.poll(1))),
        meanwhile
    );
    assert_eq!(server.metric(SHED).await, 0.0);
}

#[tokio::test]
async fn a_players_own_crowd_wakes_in_one_line_however_many_tokens_it_has() {
    let server = start_server().await;
    let device = json!({"device_secret": "0123456789abcdef0123456789abcdef"});
    let mut devices = Vec::new();
    for _ in 0..10 {
        let reply = server
            .anonymous()
            .post("/v1/auth/guest", device.clone())
            .await;
        devices.push(server.anonymous().with_token(text(&reply.json["token"])));
    }
    let table = Table::create(&devices[0], options::memory(4, 4)).await;
    let polls = (0..60).map(|number| table.seen_by(&devices[number % devices.len()]));
    let polls: Vec<Table> = polls.collect();
    let meanwhile = async {
        server.metric_reaches(WAITING, 60).await;
        working_on(&server, 0).await;
        let lock = server.lock_table("players").await;
        execute(
            &server,
            &format!(r#"notify cardroom_sessions, '[["{}", 2]]'"#, table.id),
        )
        .await;
        server.metric_reaches(WAITING, 60 - 32).await;
        working_on(&server, 32).await;
        lock.rollback().await.unwrap();
        table.act(flip(0)).await;
    };
    tokio::join!(join_all(polls.iter().map(|seen| seen.poll(1))), meanwhile);
}

#[tokio::test]
async fn a_crowd_that_arrives_in_an_outage_is_answered_by_its_deadline() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let spectators = join_all((0..200).map(|_| server.guest())).await;
    let _lock = server.lock_table("tokens").await;
    let poll = table.path("?after_version=1&wait=1");
    let polls = join_all(spectators.iter().map(|spectator| spectator.get(&poll)));
    let replies = tokio::select! {
        replies = polls => replies,
        // Taken 32 at a time, each with a deadline of its own, they would need 28 seconds.
        () = tokio::time::sleep(Duration::from_secs(20)) => panic!("the wait in line has no limit"),
    };
    assert_eq!(count_status(&replies, 503), 200);
}

#[tokio::test]
async fn a_sockets_action_is_work_in_flight() {
    let server = server_with_room_for("2").await;
    let mut sockets = Vec::new();
    for _ in 0..3 {
        let table = Table::of_guest(&server, options::memory(4, 4)).await;
        sockets.push(Socket::open(&server, &table, 1).await);
    }
    let mut lock = server.db().begin().await.unwrap();
    let touch = sqlx::query("update sessions set queue = queue");
    touch.execute(&mut *lock).await.unwrap();
    for socket in &mut sockets[..2] {
        socket.send(json!({"action": flip(0)})).await;
    }
    // A scrape would take a place of its own, and could get the second action shed.
    server.await_lock_waiters(2).await;
    working_on(&server, 2).await;
    assert_eq!(
        sockets[2].act("k", flip(0)).await["error"]["code"],
        "unavailable"
    );
    lock.rollback().await.unwrap();
    assert_eq!(sockets[0].next_session().await["version"], 2);
}

/// Makes more ended sessions like this one, with their seats as release 0.1 leaves them.
fn unfiled_copies(table: &Table, count: u32) -> String {
    format!(
        "with copies as (
            insert into sessions (id, version, rules_version, state_format, game, status, secret, players, setup, state)
            select gen_random_uuid(), version, rules_version, state_format, game, status, secret, players, setup, state
            from sessions, generate_series(1, {count}) where id = '{}'
            returning id, players
        )
        insert into seats select players[1], id, false from copies",
        table.id
    )
}

#[tokio::test]
async fn a_step_of_filing_looks_up_only_its_own_sessions_whatever_the_planner_expects() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(2, 2)).await;
    table.act(leave()).await;
    execute(&server, "analyze seats").await;
    // One transaction, which hides the copies from autovacuum and from the server's own filing.
    let mut tx = server.db().begin().await.unwrap();
    let copies = unfiled_copies(&table, 500);
    let setup =
        format!("{copies}; set local track_functions = pl; set local enable_indexscan = off");
    sqlx::raw_sql(current(&setup))
        .execute(&mut *tx)
        .await
        .unwrap();

    let step = sqlx::query_scalar(current("select cardroom.file_seats(10)"));
    let filed: i64 = step.fetch_one(&mut *tx).await.unwrap();
    let lookups = sqlx::query_scalar(current(
        "select pg_stat_get_xact_function_calls('cardroom.sessions_among'::regproc)",
    ));
    let lookups: i64 = lookups.fetch_one(&mut *tx).await.unwrap();
    assert_eq!((filed, lookups), (10, 10));
}

#[tokio::test]
async fn a_filter_on_a_long_history_reads_few_pages_and_lists_the_same_once_seats_are_filed() {
    let server = start_server().await;
    let first = Table::of_guest(&server, options::memory(2, 2)).await;
    let ann = &first.player;
    first.act(leave()).await;
    Table::create(ann, options::san_gong(1))
        .await
        .act(leave())
        .await;
    Table::create(ann, options::memory(2, 2)).await;
    let lists = async || {
        let filters = [
            "",
            "game=memory",
            "status=cancelled",
            "status=finished",
            "status=active&game=memory",
        ];
        let list = async |filter| {
            let items = all_items(ann, &format!("/v1/me/sessions?limit=1&{filter}")).await;
            each(&items.into(), "status")
        };
        Value::from(join_all(filters.map(list)).await)
    };
    let expected = json!([
        ["active", "finished", "cancelled"],
        ["active", "cancelled"],
        ["cancelled"],
        ["finished"],
        ["active"]
    ]);
    let all_filed = async || {
        let unfiled = "select count(*) from seats where ended_as is null and not open";
        (select(&server, unfiled).await == 0).then_some(())
    };
    assert!(all_filed().await.is_some());
    assert_eq!(lists().await, expected);
    // As release 0.1 leaves them.
    execute(&server, "update seats set game = null, ended_as = null").await;
    assert_eq!(lists().await, expected);
    eventually("the seats are filed", all_filed).await;
    assert_eq!(lists().await, expected);

    execute(&server, &unfiled_copies(&first, 20_000)).await;
    eventually("the copies are filed", all_filed).await;
    // Any open snapshot, such as a chore's, keeps a vacuum from clearing the unfiled rows away.
    let is_vacuumed = async || {
        execute(&server, "vacuum (analyze, index_cleanup on) seats").await;
        let dead = "select n_dead_tup from pg_stat_user_tables where relname = 'seats'";
        (select(&server, dead).await == 0).then_some(())
    };
    eventually("the seats are vacuumed", is_vacuumed).await;
    // A connection's first call of a function reads the catalogues too.
    let mut connection = server.db().acquire().await.unwrap();
    let first_call = format!("select from cardroom.sessions_among('{{{}}}')", first.id);
    let first_call = sqlx::query(current(&first_call));
    first_call.execute(&mut *connection).await.unwrap();
    for (status, game) in [
        (None, Some("dou_dizhu")),
        (Some("finished"), None),
        (None, None),
    ] {
        let query = resolve_sql(include_str!("../../../src/sessions/history.sql"));
        let explain = format!("explain (analyze, buffers, format json) {query}");
        let Json(plan): Json<Value> = sqlx::query_scalar(AssertSqlSafe(explain))
            .bind(ann.id.parse::<uuid::Uuid>().unwrap())
            .bind(status)
            .bind(game)
            .bind(uuid::Uuid::max())
            .bind(21_i64)
            .bind(["dou_dizhu", "san_gong", "memory"])
            .fetch_one(&mut *connection)
            .await
            .unwrap();
        let pages =
            ["Shared Hit Blocks", "Shared Read Blocks"].map(|kind| number(&plan[0]["Plan"][kind]));
        println!("{status:?} {game:?}: {pages:?} pages");
        assert!(pages[0] + pages[1] < 200, "{plan:#}");
    }
}
