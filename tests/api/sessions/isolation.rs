//! One session's trouble stays its own, although sessions share statements and clocks.

use futures_util::future::join_all;

use super::{
    assert_audit_is_clean,
    client::{
        Table,
        action::{bet, flip},
        options,
    },
    corrupt, lock, move_deadlines, start_server, wallet,
};
use crate::{harness::Server, players::execute};

async fn memory_tables(server: &Server, count: usize) -> Vec<Table> {
    join_all((0..count).map(|_| Table::of_guest(server, options::memory(8, 8)))).await
}

#[tokio::test]
async fn corrupt_and_locked_sessions_hold_up_no_other_clock() {
    let mut server = start_server().await;
    let mut tables = Vec::new();
    for _ in 0..6 {
        tables.push(Table::of_guest(&server, options::dou_dizhu()).await);
    }
    server.kill();
    move_deadlines(&server, "true", "now()").await;
    corrupt(&server, &tables[0]).await;
    let locks = [
        lock(&server, &format!("sessions where id = '{}'", tables[1].id)).await,
        lock(
            &server,
            &format!("wallets where player_id = '{}'", tables[2].player.id),
        )
        .await,
    ];
    server.restart().await;
    let tables: Vec<Table> = tables.iter().map(|table| table.via(&server)).collect();
    for healthy in &tables[3..] {
        healthy.await_end().await;
    }

    for (lock, locked) in locks.into_iter().zip(&tables[1..]) {
        assert_eq!(locked.view().await["status"], "active");
        lock.rollback().await.unwrap();
        locked.await_end().await;
    }
    for table in &tables[1..] {
        assert_eq!(wallet(&table.player).await, (1000, 0));
    }
    assert!(server.process.log().contains(&tables[0].id));
}

#[tokio::test]
async fn a_session_that_cannot_be_read_or_written_fails_none_of_its_neighbours() {
    let server = start_server().await;
    let tables = memory_tables(&server, 16).await;
    let (unreadable, unwritable) = (4, 9);
    corrupt(&server, &tables[unreadable]).await;
    let id = &tables[unwritable].id;
    execute(
        &server,
        &format!("alter table log add check (session_id <> '{id}') not valid"),
    )
    .await;

    for index in 0..5 {
        let replies = join_all(tables.iter().map(|table| table.try_act(flip(index)))).await;
        for (position, reply) in replies.into_iter().enumerate() {
            if [unreadable, unwritable].contains(&position) {
                assert_eq!(reply.status, 500);
            } else {
                assert_eq!(reply.expect(200)["memory"]["moves"], index + 1);
            }
        }
    }
    assert_eq!(tables[unwritable].version().await, 1);
}

#[tokio::test]
async fn requests_stuck_on_a_locked_session_hold_up_none_of_its_neighbours() {
    let server = start_server().await;
    let neighbours = memory_tables(&server, 8).await;
    let stuck = Table::of_guest(&server, options::san_gong(1))
        .await
        .with_key("k");
    let lock = lock(&server, &format!("sessions where id = '{}'", stuck.id)).await;
    let play_on = async {
        server.await_lock_waiters(1).await;
        for index in 0..3 {
            join_all(neighbours.iter().map(|table| table.act(flip(index)))).await;
        }
        lock.rollback().await.unwrap();
    };
    let (retries, ()) = tokio::join!(join_all((0..24).map(|_| stuck.try_act(bet(10)))), play_on);
    assert!(
        retries
            .iter()
            .all(|reply| [200, 503].contains(&reply.status))
    );
    assert_eq!(stuck.act(bet(10)).await["version"], 2);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_damaged_public_table_does_not_stop_its_queue() {
    let server = start_server().await;
    let ask = async || {
        let player = server.guest().await;
        let reply = player.post("/v1/matchmaking", options::dou_dizhu()).await;
        reply.expect(200)["id"].clone()
    };
    let damaged = ask().await;
    execute(&server, "update sessions set state = '[]'").await;
    let second = ask().await;
    assert_ne!(second, damaged);
    assert_eq!(ask().await, second);
}
