//! Every reader gets every event once, in one order.

use std::{cell::Cell, collections::BTreeSet};

use serde_json::{Value, json};

use super::Reader;
use crate::{
    harness::eventually,
    players::{execute, select},
    sessions::{
        client::{Table, each, options, text},
        many, operator, start_server,
    },
};

#[tokio::test]
async fn readers_on_two_instances_agree_while_both_commit() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let is_done = Cell::new(false);
    let play = async {
        let play = async |n: usize| {
            let table = Table::of_guest([&server, &other][n % 2], options::memory(2, 2)).await;
            table.play_out().await;
            table
        };
        let tables = many(60, play).await;
        is_done.set(true);
        tables
    };
    let follow = async |mut reader: Reader, query: &str| {
        let mut read = Vec::new();
        while !is_done.get() {
            read.extend(reader.page(query).await);
        }
        read.extend(reader.news().await);
        read
    };
    let (tables, one, two) = tokio::join!(
        play,
        follow(Reader::of(&server), "limit=3&wait=1"),
        follow(Reader::of(&other), "limit=100")
    );
    assert_eq!(one, two);
    assert_eq!(one, Reader::of(&other).news().await);
    assert_eq!(
        BTreeSet::from_iter(one.iter().map(|event| text(&event["id"]))).len(),
        120
    );
    assert_eq!(one.len(), 120);
    for table in tables {
        let place = |field: &str, id: &str| {
            one.iter()
                .position(|event| event["data"][field] == id)
                .unwrap()
        };
        assert!(place("player_id", &table.player.id) < place("session_id", &table.id));
    }
}

#[tokio::test]
async fn a_commit_that_starts_first_and_ends_last_is_neither_lost_nor_waited_for() {
    let server = start_server().await;
    let mut reader = Reader::of(&server);
    let write = "insert into unnumbered_events (type, data) values ('player.deleted', '{}')";
    let (mut slow, mut undone) = (
        server.db().begin().await.unwrap(),
        server.db().begin().await.unwrap(),
    );
    for transaction in [&mut slow, &mut undone] {
        sqlx::raw_sql(write)
            .execute(&mut **transaction)
            .await
            .unwrap();
    }
    server.guest().await;
    assert_eq!(
        each(&json!(reader.news().await), "type"),
        json!(["player.created"])
    );
    slow.commit().await.unwrap();
    undone.rollback().await.unwrap();
    assert_eq!(
        each(&json!(reader.news().await), "type"),
        json!(["player.deleted"])
    );
}

#[tokio::test]
async fn a_wait_ends_with_an_event_from_another_instance() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let mut reader = Reader::of(&server);
    assert_eq!(reader.page("wait=1").await, [Value::Null; 0]);
    let sign_in = async {
        server.metric_reaches("cardroom_requests_waiting", 1).await;
        other.guest().await
    };
    let (page, ann) = tokio::join!(reader.page("wait=30"), sign_in);
    assert_eq!(page[0]["data"], json!({"player_id": ann.id}));
    operator(&server)
        .get("/v1/admin/events?wait=31")
        .await
        .problem(400, "invalid_request");
}

#[tokio::test]
async fn a_cursor_that_would_skip_events_is_refused_and_one_that_would_not_is_kept() {
    let mut server = start_server().await;
    let (mut behind, mut abreast) = (Reader::of(&server), Reader::of(&server));
    behind.news().await;
    many(3, async |_| server.guest().await).await;
    abreast.news().await;
    execute(&server, "update events set at = at - interval '8 days'").await;
    server.restart().await;
    let kept = "select count(*) from events";
    eventually("they are swept", async || {
        (select(&server, kept).await == 0).then_some(())
    })
    .await;

    let read = async |cursor: &str| {
        operator(&server)
            .get(&format!("/v1/admin/events?cursor={cursor}"))
            .await
    };
    for new_events in 0..2 {
        assert!(
            read(&behind.cursor)
                .await
                .problem(410, "cursor_expired")
                .contains("3 events")
        );
        for cursor in [&abreast.cursor, ""] {
            assert_eq!(
                read(cursor).await.expect(200)["items"]
                    .as_array()
                    .unwrap()
                    .len(),
                new_events
            );
        }
        server.guest().await;
    }
    read("MTA").await.problem(400, "invalid_request");
    // The head is locked first, as in `number_events`, or the two could deadlock.
    execute(
        &server,
        "update feed_head set number = 0; delete from unnumbered_events; delete from events",
    )
    .await;
    assert!(
        read(&abreast.cursor)
            .await
            .problem(410, "cursor_expired")
            .contains("restored backup")
    );
}
