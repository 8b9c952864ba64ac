//! With the database away or the server overloaded, callers get 503, and service then resumes.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;
use tokio::task::JoinSet;

use crate::harness::{Client, Database, Link, Reply, Server, eventually};

/// The contract's promise, which the server keeps with a second to spare.
const PROMISE: Duration = Duration::from_secs(5);

/// One of the kinds of request that reach the database in different ways.
async fn ask(client: &Client, session: &str, kind: usize) -> Reply {
    match kind % 5 {
        0 => client.get("/readyz").await,
        1 => client.get("/v1/me").await,
        2 => client.post("/v1/auth/guest", json!({})).await,
        3 => {
            client
                .get(&format!("{session}?after_version=0&wait=30"))
                .await
        }
        _ => {
            client
                .post(
                    &format!("{session}/actions"),
                    json!({"action": {"type": "bet", "amount": 10}}),
                )
                .await
        }
    }
}

/// Opens a session and returns its path.
async fn open(client: &Client, game: &str) -> String {
    let session = client
        .post("/v1/sessions", json!({"game": game}))
        .await
        .expect(201);
    format!("/v1/sessions/{}", session["id"].as_str().unwrap())
}

async fn outlives(outage: Link) {
    let database = Database::create().await;
    let (proxy, url) = database.behind_proxy();
    let server = Server::start_on(&database, &[("DATABASE_URL", &url)]).await;
    let ann = server.guest().await;
    let session = open(&ann, "san_gong").await;
    // More at once than the pool holds, so that the outage catches every connection.
    let crowd = async || join_all((0..40).map(|kind| ask(&ann, &session, kind))).await;
    assert!(crowd().await.iter().all(|reply| reply.status < 300));

    proxy.set(outage);
    let started = Instant::now();
    for reply in crowd().await {
        reply.problem(503, "unavailable");
    }
    assert!(started.elapsed() < PROMISE, "{:?}", started.elapsed());
    ann.get("/healthz").await.expect(200);

    proxy.set(Link::Up);
    let all_served = async || {
        crowd()
            .await
            .iter()
            .all(|reply| reply.status < 300)
            .then_some(())
    };
    eventually("service resumes", all_served).await;
}

#[tokio::test]
async fn a_database_that_refuses_connections() {
    outlives(Link::Refusing).await;
}

#[tokio::test]
async fn a_database_that_goes_silent() {
    outlives(Link::Silent).await;
}

#[tokio::test]
async fn work_past_the_limit_is_shed_while_the_admitted_work_finishes() {
    let server = Server::start_with(&[("CARDROOM_MAX_IN_FLIGHT", "5")]).await;
    let ann = server
        .guest()
        .await
        .with_header("Origin", "https://play.example.com");
    let lock = server.lock_table("tokens").await;
    let release = async {
        server
            .metric_reaches("cardroom_requests_shed_total", 25)
            .await;
        ann.get("/healthz").await.expect(200);
        lock.rollback().await.unwrap();
    };
    let (replies, ()) = tokio::join!(join_all((0..30).map(|_| ann.get("/v1/me"))), release);

    let (served, shed): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 200);
    assert_eq!((served.len(), shed.len()), (5, 25));
    assert!(shed[0].problem(503, "unavailable").contains("overloaded"));
    assert_eq!(shed[0].header("access-control-allow-origin"), Some("*"));
    ann.get("/v1/me").await.expect(200);
}

#[tokio::test]
async fn long_polls_are_not_work_and_end_with_their_clients() {
    let server = Server::start_with(&[("CARDROOM_MAX_IN_FLIGHT", "4")]).await;
    let ann = server.guest().await;
    let path = format!("{}?after_version=1000&wait=30", open(&ann, "memory").await);
    let mut polls = JoinSet::new();
    for waiting in 1..=12 {
        let (ann, path) = (ann.clone(), path.clone());
        polls.spawn(async move { ann.get(&path).await });
        server
            .metric_reaches("cardroom_requests_waiting", waiting)
            .await;
    }
    ann.get("/v1/me").await.expect(200);

    polls.shutdown().await;
    server.metric_reaches("cardroom_requests_waiting", 0).await;
    let answered =
        r#"cardroom_request_seconds_count{method="GET",route="/v1/sessions/{id}",status="200"}"#;
    assert_eq!(server.metric(answered).await, 0.0, "they ran their course");
}

#[tokio::test]
async fn stalled_matchmaking_turns_players_away_and_then_recovers() {
    let server = Server::start().await;
    let players = [server.guest().await, server.guest().await];
    let ask = async |player: &Client| {
        player
            .post("/v1/matchmaking", json!({"game": "san_gong"}))
            .await
    };
    // It stalls commits, and no read.
    let mut lock = server.db().begin().await.unwrap();
    sqlx::query("LOCK TABLE log IN SHARE MODE")
        .execute(&mut *lock)
        .await
        .unwrap();
    for reply in join_all(players.iter().map(ask)).await {
        reply.problem(503, "unavailable");
    }

    lock.rollback().await.unwrap();
    assert!(ask(&players[0]).await.status < 300);
}
