//! The PostgreSQL that the server runs when it has no `DATABASE_URL`.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Command, Stdio},
};

use nix::sys::signal::{Signal, kill};
use serde_json::json;
use sqlx::{ConnectOptions, postgres::PgConnectOptions};

use crate::harness::{Client, Process, cardroom, eventually, postmaster, reachable_folder};

fn spawn(data_dir: &Path) -> Process {
    Process::spawn(cardroom().env("CARDROOM_DATA_DIR", data_dir))
}

async fn serve_a_guest(data_dir: &Path) -> (Process, Client) {
    let mut server = spawn(data_dir);
    let client = Client::new(&server.serving_url().await);
    let guest = client.signed_in(&client.post("/v1/auth/guest", json!({})).await.expect(201));
    (server, guest)
}

/// Starts again, finds the guest, and stops gracefully.
async fn assert_remembered(data_dir: &Path, guest: &Client) {
    let mut server = spawn(data_dir);
    guest
        .at(&server.serving_url().await)
        .get("/v1/me")
        .await
        .expect(200);
    server.terminate();
    assert_eq!(server.finish().await.code, Some(0));
    assert!(!data_dir.join("postgres/postmaster.pid").exists());
}

async fn until_stopped(data_dir: &Path) {
    let pid_file = data_dir.join("postgres/postmaster.pid");
    eventually("PostgreSQL stops", async || {
        (!pid_file.exists()).then_some(())
    })
    .await;
}

#[tokio::test]
async fn it_is_durable_private_and_single() {
    let data = reachable_folder();
    let (mut server, ann) = serve_a_guest(data.path()).await;
    let cluster = data.path().join("postgres");
    assert_eq!(
        cluster.metadata().unwrap().permissions().mode() & 0o777,
        0o700
    );
    let options = PgConnectOptions::new()
        .socket(&cluster)
        .port(5432)
        .username("cardroom");
    let mut connection = options.database("postgres").connect().await.unwrap();
    for (name, wanted) in [
        ("fsync", "on"),
        ("synchronous_commit", "on"),
        ("listen_addresses", ""),
    ] {
        let setting = sqlx::query_scalar::<_, String>("SELECT current_setting($1)").bind(name);
        assert_eq!(
            setting.fetch_one(&mut connection).await.unwrap(),
            wanted,
            "{name}"
        );
    }

    let second = spawn(data.path()).finish().await;
    assert!(
        second
            .stderr
            .contains("another cardroom is using that folder"),
        "{second:?}"
    );
    ann.get("/v1/me").await.expect(200);

    // At once, while the first PostgreSQL is still stopping.
    server.kill();
    assert_remembered(data.path(), &ann).await;
}

#[tokio::test]
async fn it_stops_with_a_killed_server_and_ignores_a_stale_pid_file() {
    let data = reachable_folder();
    let (mut server, ann) = serve_a_guest(data.path()).await;
    let pid_path = data.path().join("postgres/postmaster.pid");
    let pid_file = fs::read_to_string(&pid_path).unwrap();
    server.kill();
    until_stopped(data.path()).await;

    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let (_, other_lines) = pid_file.split_once('\n').unwrap();
    fs::write(pid_path, format!("{}\n{other_lines}", bystander.id())).unwrap();
    assert_remembered(data.path(), &ann).await;
    assert!(
        bystander.wait().unwrap().success(),
        "the bystander was signalled"
    );
}

#[tokio::test]
async fn in_a_deep_folder_it_runs_and_comes_back_after_a_crash() {
    let root = reachable_folder();
    fs::set_permissions(&root, fs::Permissions::from_mode(0o755)).unwrap();
    let data_dir = root.path().join("牌室 'data', \"deep\" ".repeat(8));
    let (mut server, ann) = serve_a_guest(&data_dir).await;
    let crashed = postmaster(&data_dir);
    kill(crashed, Signal::SIGKILL).unwrap();
    let restarted = async || server.log().contains("starting it again").then_some(());
    eventually("PostgreSQL is started again", restarted).await;
    eventually("it serves", async || {
        (ann.get("/v1/me").await.status == 200).then_some(())
    })
    .await;
    assert_ne!(postmaster(&data_dir), crashed);
    server.kill();
    until_stopped(&data_dir).await;
}

#[tokio::test]
async fn data_that_cannot_be_run_is_left_alone_and_the_cause_named() {
    let data = reachable_folder();
    let (mut server, ann) = serve_a_guest(data.path()).await;
    server.kill();
    for (file, damage, cause) in [
        ("PG_VERSION", "12345\n", "needs PostgreSQL 12345"),
        (
            "postgresql.conf",
            "no_such_parameter = 1\n",
            "no_such_parameter",
        ),
    ] {
        let path = data.path().join("postgres").join(file);
        let intact = fs::read(&path).unwrap();
        fs::write(&path, damage).unwrap();
        let refused = spawn(data.path()).finish().await;
        assert!(refused.stderr.contains(cause), "{refused:?}");
        fs::write(&path, intact).unwrap();
    }
    assert_remembered(data.path(), &ann).await;
}

#[tokio::test]
async fn a_folder_out_of_reach_is_named() {
    let closed = reachable_folder();
    // Root can enter it, but the user that PostgreSQL then runs as cannot.
    fs::set_permissions(&closed, fs::Permissions::from_mode(0o000)).unwrap();
    let error = spawn(&closed.path().join("data")).finish().await.stderr;
    fs::set_permissions(&closed, fs::Permissions::from_mode(0o700)).unwrap();
    assert!(error.contains("CARDROOM_DATA_DIR"), "{error}");
    assert!(
        error.contains("cannot reach") || error.contains("Permission denied"),
        "{error}"
    );
}
