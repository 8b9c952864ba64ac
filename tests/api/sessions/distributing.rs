//! `cardroom distribute`. The ignored tests need Citus: see docs/scaling.md.

use std::cell::Cell;

use super::{
    archive::pack_all,
    assert_audit_is_clean, assert_replay_verifies,
    client::{Party, Table, options},
    start_server_on,
};
use crate::{
    harness::{Cluster, Database, Server},
    players::{execute, select},
};

#[tokio::test]
async fn without_citus_it_says_so_and_changes_nothing() {
    let database = Database::create_empty().await;
    let refused = database.try_distribute().await;
    assert_eq!(refused.code, Some(1));
    assert!(
        refused.stderr.contains("create extension citus"),
        "{refused:?}"
    );
    let tables = sqlx::query("select from pg_tables where schemaname = 'public'");
    assert!(tables.fetch_all(database.pool()).await.unwrap().is_empty());
}

#[tokio::test]
#[ignore = "needs Citus"]
async fn a_database_in_use_is_distributed_while_its_server_runs() {
    let database = Database::create_empty_in(Cluster::start().await).await;
    let server = start_server_on(&database, &[]).await;
    let packed = Table::of_guest(&server, options::dou_dizhu()).await;
    packed.play_out().await;
    pack_all(&server).await;
    let dealt = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    dealt.crown().await;
    let waiting = Table::of_guest(&server, options::shared_memory(2)).await;

    let is_done = Cell::new(false);
    let play = async {
        while !is_done.get() {
            for game in options::solo_games() {
                Table::of_guest(&server, game).await.play_out().await;
            }
        }
    };
    let distribute = async {
        database.join_workers().await;
        let said = database.distribute().await;
        assert!(said.contains("shards: 4"), "{said}");
        assert_eq!(database.distribute().await, said);
        is_done.set(true);
    };
    tokio::join!(play, distribute);

    assert_replay_verifies(&server, &packed).await;
    assert_eq!(dealt.play_out().await["status"], "finished");
    waiting.invite(&server.guest().await).await;
    assert_audit_is_clean(&server).await;
}

/// How many statements Citus has sent to one shard, and how many to several.
async fn statements_sent(server: &Server) -> [i64; 2] {
    let counts = "select array[query_execution_single_shard, query_execution_multi_shard]
        from citus_stat_counters where name = current_database()";
    serde_json::from_value(select(server, counts).await).unwrap()
}

#[tokio::test]
#[ignore = "needs Citus"]
async fn a_solo_games_moves_and_settlement_each_touch_one_shard() {
    let server = start_server_on(
        &Database::create().await,
        &[("CARDROOM_PACK_AFTER_HOURS", "off")],
    )
    .await;
    // The clocks ask every shard twice a second, and the counts do not say who asked.
    let stop_clocks =
        "set citus.enable_ddl_propagation = off; drop function cardroom.wake_sessions";
    execute(&server, stop_clocks).await;
    for game in options::solo_games() {
        let player = server.guest().await;
        let before = statements_sent(&server).await;
        let sessionless = player.get("/v1/me/history").await;
        assert_eq!(sessionless.status, 200);
        assert_eq!(statements_sent(&server).await, before);

        let end = Table::create(&player, game).await.play_out().await;
        let after = statements_sent(&server).await;
        let [to_one, to_several] = [0, 1].map(|kind| after[kind] - before[kind]);
        println!(
            "{}: {to_one} statements to one shard, {to_several} to several",
            end["game"]
        );
        assert_eq!(end["status"], "finished");
        assert!(to_one > 0 && to_several == 0);
    }
}
