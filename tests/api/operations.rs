//! Health, logs, metrics, migrations and the graceful stop.

use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::harness::{Database, Server, eventually};

#[tokio::test]
async fn instances_that_start_together_migrate_once() {
    let database = Database::create().await;
    let starts = (0..4).map(|_| Server::start_on(&database, &[]));
    let servers = futures_util::future::join_all(starts).await;
    let ann = servers[0].guest().await;
    for server in &servers {
        for path in ["/healthz", "/readyz", "/v1/me"] {
            ann.via(server).get(path).await.expect(200);
        }
    }
}

#[tokio::test]
async fn an_instance_starts_on_a_database_that_a_newer_one_migrated() {
    let mut server = Server::start().await;
    let future_migration = "INSERT INTO _sqlx_migrations
        (version, description, success, checksum, execution_time) VALUES (9999, 'new', true, '', 0)";
    sqlx::query(future_migration)
        .execute(server.db())
        .await
        .unwrap();
    server.restart().await;
    server.guest().await.get("/v1/me").await.expect(200);
}

#[tokio::test]
async fn log_lines_are_json_with_request_ids_and_no_secrets() {
    let admin_token = "an-admin-token-for-the-log-test";
    let settings = [
        ("CARDROOM_LOG", "trace"),
        ("CARDROOM_ADMIN_TOKEN", admin_token),
    ];
    let server = Server::start_with(&settings).await;
    let ann = server.guest().await;
    let account = json!({"username": "ann", "password": "a-password-to-keep"});
    let registered = ann.post("/v1/auth/register", account).await;
    ann.get(&format!("/v1/{0}?token={0}", ann.token))
        .await
        .problem(404, "not_found");
    ann.with_token(admin_token)
        .get("/v1/admin/players?name=ann")
        .await
        .expect(200);

    let log = server.process.log();
    for secret in [&ann.token, admin_token, "a-password-to-keep"] {
        assert!(!log.contains(secret), "{log}");
    }
    let id = registered.header("x-request-id").unwrap();
    let lines: Vec<Value> = log
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let line = lines.iter().find(|line| line["span"]["id"] == id).unwrap();
    assert_eq!(line["route"], "/v1/auth/register");
    assert_eq!(line["status"], registered.status);
}

#[tokio::test]
async fn a_fault_of_ours_is_logged_under_the_request_id_and_not_sent() {
    let server = Server::start().await;
    let ann = server.guest().await;
    sqlx::query("ALTER TABLE tokens RENAME TO mislaid")
        .execute(server.db())
        .await
        .unwrap();
    let reply = ann.get("/v1/me").await;
    assert!(!reply.problem(500, "internal").contains("tokens"));

    let log = server.process.log();
    let line = log
        .lines()
        .find(|line| line.contains(reply.header("x-request-id").unwrap()));
    assert!(line.unwrap().contains("does not exist"), "{log}");
    assert!(
        !log.contains("/v1/auth/guest"),
        "a success is not logged at `info`: {log}"
    );
}

#[tokio::test]
async fn metrics_count_by_route_pattern_whatever_is_asked() {
    let server = Server::start().await;
    let ann = server.guest().await;
    for attempt in 0..5 {
        ann.get(&format!("/v1/players/{}", Uuid::new_v4()))
            .await
            .problem(404, "not_found");
        let method = Method::from_bytes(format!("ODD{attempt}").as_bytes()).unwrap();
        ann.send(method, &format!("/odd{attempt}"), "")
            .await
            .problem(404, "not_found");
    }
    for labels in [
        r#"method="GET",route="/v1/players/{id}",status="404""#,
        r#"method="other",route="none",status="404""#,
    ] {
        assert_eq!(
            server
                .metric(&format!("cardroom_request_seconds_count{{{labels}}}"))
                .await,
            5.0
        );
    }
}

#[tokio::test]
async fn a_graceful_stop_refuses_new_work_and_finishes_a_write() {
    let mut server = Server::start().await;
    let client = server.anonymous();
    let lock = server.lock_table("players").await;
    let stop_meanwhile = async {
        // The scrape is one of them.
        server
            .metric_reaches("cardroom_requests_in_flight", 2)
            .await;
        server.process.terminate();
        let unready = async || (client.get("/readyz").await.status == 503).then_some(());
        eventually("it is not ready", unready).await;
        client.get("/healthz").await.expect(200);
        lock.rollback().await.unwrap();
    };
    let (signed_in, ()) = tokio::join!(client.post("/v1/auth/guest", json!({})), stop_meanwhile);
    let ann = client.signed_in(&signed_in.expect(201));

    assert_eq!(server.process.finish().await.code, Some(0));
    server.restart().await;
    ann.via(&server).get("/v1/me").await.expect(200);
}
