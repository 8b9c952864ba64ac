//! Clients that send slowly, say nothing or never read are dropped, and hold nobody up.

use std::time::Duration;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::{sleep, timeout},
};

use crate::harness::{Client, Database, PATIENCE, Process, Server, cardroom_after};

const IMPATIENT: (&str, &str) = ("CARDROOM_CLIENT_TIMEOUT_SECONDS", "1");
const HALF_A_BODY: &str =
    "POST /v1/auth/guest HTTP/1.1\r\nHost: a\r\nContent-Length: 9999\r\n\r\n{";

async fn send(address: &str, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).await.unwrap();
    stream.write_all(text.as_bytes()).await.unwrap();
    stream
}

/// Sends `opening` and then a byte now and then. Returns what was read before being dropped.
async fn trickle(server: &Server, opening: &str) -> String {
    let (mut reader, mut writer) = send(server.address(), opening).await.into_split();
    let drip = async {
        while writer.write_all(b"a").await.is_ok() {
            sleep(Duration::from_millis(100)).await;
        }
    };
    let mut answer = Vec::new();
    let both = async { tokio::join!(drip, reader.read_to_end(&mut answer)) };
    assert!(
        timeout(PATIENCE, both).await.is_ok(),
        "never dropped after {opening:?}"
    );
    String::from_utf8(answer).unwrap()
}

#[tokio::test]
async fn trickled_headers_and_bodies_are_dropped() {
    let server = Server::start_with(&[IMPATIENT]).await;
    let whole = "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n";
    let half = "GET /healthz HTTP/1.1\r\nX-Slow: ";
    let second_request = format!("{whole}{half}");
    let (_, after_a_request, body, unwanted_body, unwanted_chunks) = tokio::join!(
        trickle(&server, half),
        trickle(&server, &second_request),
        trickle(&server, HALF_A_BODY),
        trickle(
            &server,
            "GET /healthz HTTP/1.1\r\nHost: a\r\nContent-Length: 9999\r\n\r\n"
        ),
        trickle(
            &server,
            "GET /healthz HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nffff\r\n"
        ),
    );
    assert!(body.contains("request_timeout"), "{body}");
    for answer in [after_a_request, unwanted_body, unwanted_chunks] {
        assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    }
}

#[tokio::test]
async fn a_whole_chunked_body_is_read_and_its_connection_kept() {
    let server = Server::start().await;
    let chunked = "POST /v1/auth/guest HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n\
        8\r\n{\"name\":\r\n6\r\n\"Ann\"}\r\n0\r\n\r\n";
    let last = "GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n";
    let mut answers = String::new();
    let mut stream = send(server.address(), &format!("{chunked}{last}")).await;
    stream.read_to_string(&mut answers).await.unwrap();
    assert!(
        answers.contains("\"Ann\"") && answers.contains("\"ok\""),
        "{answers}"
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_client_that_never_reads_is_dropped() {
    let server = Server::start_with(&[IMPATIENT]).await;
    let request = "GET /openapi.json HTTP/1.1\r\nHost: a\r\n\r\n";
    let mut stream = send(server.address(), &request.repeat(500)).await;
    // Only a write shows that it was dropped, and the kernel times a client only between its writes.
    let ask_on = async {
        while stream.write_all(request.as_bytes()).await.is_ok() {
            sleep(Duration::from_secs(2)).await;
        }
    };
    assert!(timeout(PATIENCE, ask_on).await.is_ok(), "never dropped");
}

#[tokio::test]
async fn unfinished_bodies_do_not_count_as_work_and_end_with_their_clients() {
    let server = Server::start_with(&[("CARDROOM_MAX_IN_FLIGHT", "4")]).await;
    let mut streams = Vec::new();
    for _ in 0..50 {
        streams.push(send(server.address(), HALF_A_BODY).await);
    }
    server.metric_reaches("cardroom_requests_waiting", 50).await;
    server.guest().await.get("/v1/me").await.expect(200);
    drop(streams);
    server.metric_reaches("cardroom_requests_waiting", 0).await;
}

#[tokio::test]
async fn silent_clients_past_the_file_limit_only_delay_others() {
    let database = Database::create().await;
    let mut command = cardroom_after("ulimit -n 200");
    let mut server = Process::spawn(command.envs([IMPATIENT, ("DATABASE_URL", database.url())]));
    let url = server.serving_url().await;
    let mut streams = Vec::new();
    for _ in 0..220 {
        streams.push(send(url.trim_start_matches("http://"), "").await);
    }
    Client::new(&url).get("/readyz").await.expect(200);
}
