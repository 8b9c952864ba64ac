//! Whatever stands at the database's address, the instance serves correctly or says why it cannot.

use std::time::{Duration, Instant};

use chrono::{DateTime, TimeDelta, Utc};
use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::{
    harness::{Client, Cluster, Database, Link, Process, Server, cardroom, eventually},
    players::{execute, select},
};

/// A new guest signs in and plays, which takes the pool and both lanes.
async fn newcomer_plays(anonymous: &Client) -> bool {
    let answer = anonymous.post("/v1/auth/guest", json!({})).await;
    if answer.status == 503 {
        return false;
    }
    let guest = anonymous.signed_in(&answer.expect(201));
    let opened = guest
        .post("/v1/sessions", json!({"game": "san_gong"}))
        .await;
    // A 401 would mean that a standby has been asked about the new token.
    assert!([201, 503].contains(&opened.status), "{opened:?}");
    opened.status == 201
}

/// More at once than the pool holds, so that they meet every connection.
async fn crowd_plays(server: &Server) -> bool {
    let anonymous = server.anonymous();
    let played = join_all((0..24).map(|_| newcomer_plays(&anonymous))).await;
    played.iter().all(|played| *played)
}

async fn readiness_becomes(server: &Server, status: u16) {
    let reached = async || (server.anonymous().get("/readyz").await.status == status).then_some(());
    eventually(&format!("/readyz is {status}"), reached).await;
}

async fn log_says(server: &Server, text: &str) {
    eventually(text, async || {
        server.process.log().contains(text).then_some(())
    })
    .await;
}

#[tokio::test]
async fn no_connection_stays_on_a_standby_when_the_address_returns_to_the_primary() {
    let primary = Cluster::start().await;
    let database = Database::create_in(primary.clone()).await;
    let (proxy, url) = database.behind_proxy();
    let server = Server::start_on(&database, &[("DATABASE_URL", &url)]).await;
    assert!(crowd_plays(&server).await);
    let standby = primary.standby().await;
    standby.execute("select pg_wal_replay_pause()").await;

    proxy.redirect(standby.upstream());
    proxy.set(Link::Up);
    let (ready, played) = tokio::join!(
        async { server.anonymous().get("/readyz").await },
        crowd_plays(&server)
    );
    ready.problem(503, "unavailable");
    assert!(!played);
    log_says(&server, "a standby or read-only").await;
    let refused = Process::spawn(cardroom().env("DATABASE_URL", &url))
        .finish()
        .await;
    assert!(
        refused.stderr.contains("a standby or read-only"),
        "{refused:?}"
    );

    proxy.redirect(primary.upstream());
    let returned = Instant::now();
    readiness_becomes(&server, 200).await;
    assert!(crowd_plays(&server).await);
    println!("all traffic was back within {:.1?}", returned.elapsed());
    for _ in 0..2 {
        assert!(crowd_plays(&server).await);
    }
}

#[tokio::test]
async fn an_old_primary_that_turns_read_only_is_left_without_a_cut() {
    let old = Cluster::start().await;
    let database = Database::create_in(old.clone()).await;
    let (proxy, url) = database.behind_proxy();
    let server = Server::start_on(&database, &[("DATABASE_URL", &url)]).await;
    assert!(crowd_plays(&server).await);
    let new = old.standby().await;

    old.configure("default_transaction_read_only", "on").await;
    readiness_becomes(&server, 503).await;
    new.promote().await;
    proxy.redirect(new.upstream());
    readiness_becomes(&server, 200).await;
    assert!(crowd_plays(&server).await);
}

#[tokio::test]
async fn a_database_whose_commits_wait_for_a_missing_standby_is_not_ready() {
    let cluster = Cluster::start().await;
    let server = Server::start_on(&Database::create_in(cluster.clone()).await, &[]).await;
    cluster
        .configure("synchronous_standby_names", "missing")
        .await;
    readiness_becomes(&server, 503).await;
    cluster.configure("synchronous_standby_names", "").await;
    readiness_becomes(&server, 200).await;
}

#[tokio::test]
async fn slow_requests_and_a_full_pool_are_no_outage() {
    let server = Server::start_with(&[("CARDROOM_DATABASE_CONNECTIONS", "8")]).await;
    let players = join_all((0..12).map(|_| server.guest())).await;
    assert!(newcomer_plays(&server.anonymous()).await);
    let lanes = "select array_agg(pid order by pid) from pg_stat_activity
        where datname = current_database() and query ~ '^-- (For each request|Commits a batch)'";
    let before = select(&server, lanes).await;

    let lock = server.lock_table("grant_claims").await;
    let stuck = join_all(players.iter().map(|player| player.get("/v1/me/grants"))).await;
    let details: Vec<String> = stuck
        .iter()
        .map(|reply| reply.problem(503, "unavailable"))
        .collect();
    for cause in ["took too long", "no free connection"] {
        assert!(
            details.iter().any(|detail| detail.contains(cause)),
            "{details:?}"
        );
    }
    server.anonymous().get("/readyz").await.expect(200);
    lock.rollback().await.unwrap();

    assert!(newcomer_plays(&server.anonymous()).await);
    let after = select(&server, lanes).await;
    assert!(
        before
            .as_array()
            .unwrap()
            .iter()
            .all(|pid| after.as_array().unwrap().contains(pid))
    );
    assert!(!server.process.log().contains("is away"));
    log_says(&server, "CARDROOM_DATABASE_CONNECTIONS").await;
}

#[tokio::test]
async fn too_few_connection_slots_are_named_at_the_start_and_when_they_run_out() {
    let cluster = Cluster::start().await;
    cluster
        .execute("create role tenant login connection limit 6")
        .await;
    let database = Database::create_empty_in(cluster).await;
    sqlx::raw_sql("grant all on schema public to tenant")
        .execute(database.pool())
        .await
        .unwrap();
    let url = database.url().replace("user=cardroom", "user=tenant");
    let server = Server::start_on(&database, &[("DATABASE_URL", &url)]).await;
    log_says(&server, "too few connection slots").await;

    let _lock = server.lock_table("players").await;
    assert!(!crowd_plays(&server).await);
    log_says(&server, "too many connections for role").await;
}

#[tokio::test]
async fn a_mistyped_url_parameter_stops_the_start_and_a_foreign_one_is_logged() {
    let database = Database::create().await;
    let url = format!("{}&sslmod=verify-full", database.url());
    let refused = Process::spawn(cardroom().env("DATABASE_URL", url))
        .finish()
        .await;
    assert!(
        refused
            .stderr
            .contains("`sslmod` is not a parameter; write `sslmode`"),
        "{refused:?}"
    );

    let url = format!("{}&channel_binding=hunter2", database.url());
    let server = Server::start_on(&database, &[("DATABASE_URL", &url)]).await;
    log_says(&server, "channel_binding").await;
    assert!(!server.process.log().contains("hunter2"));
}

/// The database's clock is put back, which leaves the instance's as far ahead of it.
#[tokio::test]
async fn games_are_timed_by_the_databases_clock() {
    let on_time = Server::start().await;
    execute(
        &on_time,
        "create schema slow;
        create function slow.clock_timestamp() returns timestamptz
        return pg_catalog.clock_timestamp() - interval '1 hour'",
    )
    .await;
    let url = format!(
        "{}&options[search_path]=public,slow,pg_catalog",
        on_time.database.url()
    );
    let database = on_time.database.clone();
    drop(on_time);
    let server = Server::start_on(
        &database,
        &[
            ("DATABASE_URL", &url),
            ("CARDROOM_MATCH_WAIT_SECONDS", "600"),
        ],
    )
    .await;
    log_says(&server, "clock differs").await;

    let ann = server.guest().await;
    let table = ann
        .post("/v1/matchmaking", json!({"game": "san_gong"}))
        .await
        .expect(200);
    let minutes_ago = |time: &Value| {
        let time: DateTime<Utc> = time.as_str().unwrap().parse().unwrap();
        (Utc::now() - time + TimeDelta::seconds(5)).num_minutes()
    };
    let ledger = ann.get("/v1/me/ledger").await.expect(200);
    for time in [
        &table["server_time"],
        &table["created_at"],
        &table["events"][0]["at"],
        &ledger["items"][0]["at"],
    ] {
        assert_eq!(minutes_ago(time), 60, "{time}");
    }
    assert_eq!(minutes_ago(&table["deadline"]), 50);
    // By the instance's own clock the match wait is long over.
    tokio::time::sleep(Duration::from_secs(1)).await;
    let path = format!("/v1/sessions/{}", table["id"].as_str().unwrap());
    assert_eq!(ann.get(&path).await.expect(200)["status"], "waiting");
}

/// A request that holds one of two such tables and waits for the other would end the migration.
#[tokio::test]
async fn a_migration_that_indexes_a_released_table_locks_no_other() {
    const LAST_RELEASED: i64 = 6;
    let database = Database::create_empty().await;
    let mut released: Vec<String> = Vec::new();
    for migration in sqlx::migrate!().iter() {
        let mut transaction = database.pool().begin().await.unwrap();
        sqlx::raw_sql(migration.sql.clone())
            .execute(&mut *transaction)
            .await
            .unwrap();
        // Building an index takes a ShareLock, and the other three stop writes too.
        let locks = sqlx::query_as(
            "select relname::text, bool_or(mode = 'ShareLock') from pg_locks join pg_class c on c.oid = relation
             where pid = pg_backend_pid() and relkind = 'r' and relnamespace = 'public'::regnamespace
                and mode in ('ShareLock', 'ShareRowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock')
             group by 1",
        );
        let mut locked: Vec<(String, bool)> = locks.fetch_all(&mut *transaction).await.unwrap();
        transaction.commit().await.unwrap();
        if migration.version <= LAST_RELEASED {
            released.extend(locked.drain(..).map(|(table, _)| table));
        }
        locked.retain(|(table, _)| released.contains(table));
        let builds_an_index = locked.iter().any(|(_, is_indexed)| *is_indexed);
        assert!(
            locked.len() == 1 || !builds_an_index,
            "{}: {locked:?}",
            migration.version
        );
    }
}
