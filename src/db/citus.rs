//! All that is particular to Citus. Sessions and their logs are spread over its workers, and the
//! other tables stay on the coordinator: see docs/scaling.md.

use anyhow::{Context, Result, ensure};
use sqlx::{AssertSqlSafe, Executor, PgConnection, PgPool, PgTransaction};

/// Each table, and its column that holds the session's id. `log` goes first, since writing to it is
/// what makes a commit two-phase.
const TABLES: [(&str, &str); 3] = [
    ("log", "session_id"),
    ("packed_sessions", "id"),
    ("sessions", "id"),
];

/// What `distribute` leaves.
pub struct Spread {
    pub shards: i64,
    pub workers: i64,
}

async fn is_present(connection: &mut PgConnection) -> sqlx::Result<bool> {
    let query =
        sqlx::query_scalar("select exists (select from pg_extension where extname = 'citus')");
    query.fetch_one(connection).await
}

/// Gives the SQL functions that touch the distributed tables the settings that they need there.
pub async fn adapt_functions(connection: &mut PgConnection) -> sqlx::Result<()> {
    if is_present(connection).await? {
        connection
            .execute(include_str!("citus_settings.sql"))
            .await?;
    }
    Ok(())
}

/// Distributes the tables that are not yet, and evens the shards out over the workers. Play goes on
/// meanwhile. Each step is skipped once done, so it can be run again after any failure.
pub async fn distribute(connection: &mut PgConnection, shards: u16) -> Result<Spread> {
    adapt_functions(connection).await?;
    connection
        .execute("select create_distributed_function('no_commit_is_in_doubt()')")
        .await?;
    loosen_invite_index(connection).await?;
    for (table, column) in TABLES {
        let is_done = sqlx::query_scalar(
            "select exists (select from pg_dist_partition where logicalrelid = $1::regclass and partmethod = 'h')",
        );
        if is_done.bind(table).fetch_one(&mut *connection).await? {
            continue;
        }
        let place = match table {
            "log" => format!("colocate_with => 'none', shard_count => {shards}"),
            _ => "colocate_with => 'log'".into(),
        };
        let spread =
            format!("select create_distributed_table_concurrently('{table}', '{column}', {place})");
        let spread = connection.execute(AssertSqlSafe(spread)).await;
        spread.with_context(|| format!("cannot distribute `{table}`"))?;
    }
    let rebalanced = connection
        .execute("select rebalance_table_shards('log')")
        .await;
    rebalanced.context("cannot rebalance the shards")?;
    let (shards, workers) = sqlx::query_as(
        "select count(*), count(distinct groupid) from pg_dist_shard join pg_dist_placement using (shardid)
        where logicalrelid = 'log'::regclass",
    )
    .fetch_one(connection)
    .await?;
    Ok(Spread { shards, workers })
}

pub async fn check_cluster(connection: &mut PgConnection) -> Result<()> {
    ensure!(
        is_present(connection).await?,
        "the database at DATABASE_URL has no Citus: run `create extension citus` in it, on every node"
    );
    let (is_coordinator, has_workers, is_logical, recovers_soon): (bool, bool, bool, bool) = sqlx::query_as(
        "select citus_is_coordinator() and exists (select from pg_dist_node where groupid = 0),
            exists (select from pg_dist_node where groupid <> 0 and isactive and shouldhaveshards),
            current_setting('wal_level') = 'logical',
            (select setting::integer between 1 and 5000 from pg_settings where name = 'citus.recover_2pc_interval')",
    )
    .fetch_one(connection)
    .await?;
    ensure!(
        is_coordinator,
        "DATABASE_URL must lead to the coordinator, after `citus_set_coordinator_host` has been called there"
    );
    ensure!(
        has_workers,
        "the cluster has no worker: add one with `citus_add_node`"
    );
    ensure!(
        is_logical,
        "set `wal_level = logical` on every node, so that shards can move during play"
    );
    ensure!(
        recovers_soon,
        "set `citus.recover_2pc_interval = 1s` on the coordinator: after a worker fails, play waits that long"
    );
    Ok(())
}

/// Citus takes no unique index without the session's id. `seat_refusal` keeps the codes apart.
async fn loosen_invite_index(connection: &mut PgConnection) -> sqlx::Result<()> {
    let is_unique = sqlx::query_scalar(
        "select exists (select from pg_index where indexrelid = to_regclass('sessions_by_invite') and indisvalid)",
    );
    if is_unique.fetch_one(&mut *connection).await? {
        connection
            .execute("drop index concurrently if exists sessions_by_code")
            .await?;
        let create = "create index concurrently sessions_by_code on sessions (invite_code) where invite_code is not null";
        connection.execute(create).await?;
    }
    let drop_unique = "drop index concurrently if exists sessions_by_invite";
    connection.execute(drop_unique).await.map(drop)
}

/// A transaction that sees the whole database as it was at one moment. Each node of a cluster takes
/// its own snapshot, so commits are held back until all have.
pub async fn snapshot(db: &PgPool) -> sqlx::Result<PgTransaction<'static>> {
    const BEGIN: &str = "begin isolation level repeatable read";
    let mut pause = db.begin().await?;
    if !is_present(&mut pause).await? {
        pause.rollback().await?;
        return db.begin_with(BEGIN).await;
    }
    let mut snapshot = db.begin_with(BEGIN).await?;
    // With a second connection to a worker would come a second snapshot.
    snapshot
        .execute("set local citus.max_adaptive_executor_pool_size = 1")
        .await?;
    pause
        .execute("lock table sessions, packed_sessions in exclusive mode")
        .await?;
    let reach_every_node =
        "select count(*) from sessions where wake_at < 'epoch' and no_commit_is_in_doubt()";
    snapshot.execute(reach_every_node).await?;
    pause.rollback().await?;
    Ok(snapshot)
}
