//! Long polls and sockets across instances, whatever becomes of notifications and instances.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::postgres::PgListener;
use uuid::Uuid;

use super::{
    assert_audit_is_clean,
    client::{
        Party, Socket, Table, action::flip, is_my_turn, is_over, list, number, options, story,
    },
    start_server, start_server_on,
};
use crate::{
    harness::{Database, PATIENCE, Server, eventually},
    players::{execute, select},
};

/// The connection that listens also sends its instance's news.
const IS_LISTENER: &str = "query ~* '^(listen|select pg_notify)'";

const WATCHED: &str = "cardroom_watched_sessions";
const OWN_BACKENDS: &str = "from pg_stat_activity where datname = current_database()";

/// Plays to the end by long polls. Gives the events that came.
async fn play_by_polling(table: &Table) -> Vec<Value> {
    let (mut version, mut events) = (0, Vec::new());
    loop {
        let session = table.poll(version).await;
        version = number(&session["version"]);
        events.extend_from_slice(list(&session["events"]));
        if is_over(&session) {
            return events;
        }
        if is_my_turn(&session) {
            table.act(table.choose(&session).await).await;
        }
    }
}

/// Plays over a socket until `done`. Gives the events that came.
async fn play_by_socket(
    table: &Table,
    socket: &mut Socket,
    done: fn(&Value) -> bool,
) -> Vec<Value> {
    while !done(socket.session()) {
        if is_my_turn(socket.session()) {
            let action = table.choose(socket.session()).await;
            let reply = socket.act(&Uuid::new_v4().to_string(), action).await;
            assert_eq!(reply["type"], "session", "{reply}");
        } else {
            socket.next_session().await;
        }
    }
    socket.events()
}

#[tokio::test]
async fn three_players_finish_a_game_on_different_transports_and_instances() {
    let first = start_server().await;
    let second = first.second_instance().await;
    let party = Party::matched(&first, options::dou_dizhu(), 3).await;
    let mut near = Socket::open(&first, &party[0], 0).await;
    let mut far = Socket::open(&second, &party[1], 0).await;
    let poller = party[2].via(&second);
    let heard = tokio::join!(
        play_by_socket(&party[0], &mut near, is_over),
        play_by_socket(&party[1], &mut far, is_over),
        play_by_polling(&poller),
    );
    for (table, events) in party.iter().zip(<[_; 3]>::from(heard)) {
        assert_eq!(json!(events), table.since(0).await["events"]);
    }
    assert_audit_is_clean(&first).await;
}

#[tokio::test]
async fn a_player_whose_instance_is_killed_resumes_on_another_and_misses_nothing() {
    let survivor = start_server().await;
    let mut doomed = survivor.second_instance().await;
    let party = Party::matched(&survivor, options::dou_dizhu(), 3).await;
    let unlucky = async {
        let mut socket = Socket::open(&doomed, &party[0], 0).await;
        let is_under_way = |session: &Value| session["dou_dizhu"].get("last_play").is_some();
        let mut events = play_by_socket(&party[0], &mut socket, is_under_way).await;
        doomed.kill();
        let version = number(&socket.session()["version"]);
        let mut socket = Socket::open(&survivor, &party[0], version).await;
        events.extend(play_by_socket(&party[0], &mut socket, is_over).await);
        events
    };
    let (events, ..) = tokio::join!(
        unlucky,
        play_by_polling(&party[1]),
        play_by_polling(&party[2])
    );
    assert_eq!(json!(events), party[0].since(0).await["events"]);
    assert_audit_is_clean(&survivor).await;
}

#[tokio::test]
async fn resuming_from_any_version_gives_every_later_event_once_in_order() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(2, 3)).await;
    let last = number(&table.play_out().await["version"]);
    let all = table.since(0).await;
    assert_eq!(table.view().await["events"], json!([]));
    for version in 0..=last {
        let is_later = |event: &&Value| number(&event["version"]) > version;
        let later: Vec<Value> = list(&all["events"])
            .iter()
            .filter(is_later)
            .cloned()
            .collect();
        assert_eq!(table.since(version).await["events"], json!(later));
        assert_eq!(Socket::open(&server, &table, version).await.events(), later);
    }
}

#[tokio::test]
async fn a_client_that_is_ahead_of_the_session_still_hears_what_happens_next() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let mut socket = Socket::open(&server, &table, u32::MAX.into()).await;
    table.act(flip(0)).await;
    assert_eq!(story(&socket.next_session().await), "flipped");
}

#[tokio::test]
async fn a_poll_with_no_news_is_held_for_its_wait_and_answers_200() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let asked = Instant::now();
    let unchanged = table.get("?after_version=1&wait=1").await.expect(200);
    assert!(asked.elapsed() >= Duration::from_secs(1));
    assert_eq!(
        (&unchanged["version"], &unchanged["events"]),
        (&json!(1), &json!([]))
    );
}

#[tokio::test]
async fn waiting_clients_hold_no_database_connection() {
    let settings = [("CARDROOM_DATABASE_CONNECTIONS", "8")];
    let server = start_server_on(&Database::create().await, &settings).await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let mut sockets = join_all((0..40).map(|_| Socket::open(&server, &table, 1))).await;
    let act = async {
        server.metric_reaches(WATCHED, 1).await;
        let backends = select(&server, &format!("select count(*) {OWN_BACKENDS}")).await;
        assert!(number(&backends) < 20, "{backends} connections");
        table.player.get("/v1/me").await.expect(200);
        table.act(flip(0)).await
    };
    let (polled, _) = tokio::join!(join_all((0..40).map(|_| table.poll(1))), act);
    assert!(polled.iter().all(|session| story(session) == "flipped"));
    for socket in &mut sockets {
        assert_eq!(story(&socket.next_session().await), "flipped");
    }
}

/// A flip through the table's own instance must reach a socket and a long poll on `watcher`.
async fn assert_news_arrives(table: &Table, watcher: &Server, index: usize) {
    let version = table.version().await;
    let poller = table.via(watcher);
    let act = async {
        watcher.metric_reaches(WATCHED, 1).await;
        let mut socket = Socket::open(watcher, table, version).await;
        let flipped = table.act(flip(index)).await;
        assert_eq!(socket.next_session().await["events"], flipped["events"]);
        flipped
    };
    let (polled, flipped) = tokio::join!(poller.poll(version), act);
    assert_eq!(polled["events"], flipped["events"]);
}

#[tokio::test]
async fn a_commit_is_announced_by_notify() {
    let server = start_server().await;
    let mut listener = PgListener::connect_with(server.db()).await.unwrap();
    listener.listen("cardroom_sessions").await.unwrap();
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let heard = tokio::time::timeout(PATIENCE, listener.recv())
        .await
        .unwrap();
    assert!(heard.unwrap().payload().contains(&table.id));
}

#[tokio::test]
async fn news_of_a_move_that_a_failover_lost_wakes_a_socket_once() {
    let server = start_server().await;
    let table = Table::of_guest(&server, options::memory(4, 4)).await;
    let mut socket = Socket::open(&server, &table, 1).await;
    let news = format!(r#"notify cardroom_sessions, '[["{}", 9]]'"#, table.id);
    let listeners = format!("select count(*) {OWN_BACKENDS} and {IS_LISTENER}");
    let listens = async || (select(&server, &listeners).await == 1).then_some(());
    eventually("it listens", listens).await;
    execute(&server, &news).await;
    assert_eq!(socket.next_session().await["version"], 1);
    table.act(flip(0)).await;
    assert_eq!(socket.next_session().await["version"], 2);
}

#[tokio::test]
async fn an_update_arrives_although_its_notification_is_lost() {
    let watcher = start_server().await;
    // For instances that connect later, this hides PostgreSQL's own function.
    let swallow_notifications = "
        create table lost (payload text);
        create function public.pg_notify(text, text) returns void
            language sql as 'insert into lost values ($2)';
        do $$ begin
            execute format('alter database %I set search_path = public, pg_catalog', current_database());
        end $$";
    execute(&watcher, swallow_notifications).await;
    let writer = watcher.second_instance().await;
    let table = Table::of_guest(&writer, options::memory(4, 4)).await;
    assert_news_arrives(&table, &watcher, 0).await;
    let swallowed =
        async || (select(&watcher, "exists (select from lost)").await == true).then_some(());
    eventually("a notification was swallowed", swallowed).await;
}

#[tokio::test]
async fn an_update_arrives_although_the_listener_is_killed_and_it_listens_again() {
    let watcher = start_server().await;
    let listener = format!("{OWN_BACKENDS} and {IS_LISTENER}");
    let listening_pid = async || {
        select(&watcher, &format!("select max(pid) {listener}"))
            .await
            .as_i64()
    };
    let killed = eventually("it listens", &listening_pid).await;
    let writer = watcher.second_instance().await;
    let table = Table::of_guest(&writer, options::memory(4, 4)).await;
    let mut socket = Socket::open(&watcher, &table, 1).await;

    execute(&watcher, &format!("select pg_terminate_backend({killed})")).await;
    table.act(flip(0)).await;
    assert_eq!(story(&socket.next_session().await), "flipped");
    let others = format!("select count(*) {listener} and pid <> {killed}");
    let both_listen = async || (select(&watcher, &others).await == 2).then_some(());
    eventually("it listens again", both_listen).await;
    assert_news_arrives(&table, &watcher, 1).await;
}

#[tokio::test]
async fn a_graceful_stop_answers_long_polls_and_closes_sockets() {
    let mut server = start_server().await;
    let polled = Table::of_guest(&server, options::memory(4, 4)).await;
    let followed = Table::of_guest(&server, options::memory(4, 4)).await;
    let mut socket = Socket::open(&server, &followed, 1).await;
    let mut ungreeted = Socket::connect(&server, &followed).await;
    let stop = async {
        server.metric_reaches(WATCHED, 2).await;
        server.process.terminate();
    };
    let (session, ()) = tokio::join!(polled.poll(1), stop);
    assert_eq!(session["version"], 1);
    assert_eq!(socket.closed().await, Some(1012));
    assert_eq!(ungreeted.closed().await, Some(1012));
    assert_eq!(server.process.finish().await.code, Some(0));
}
