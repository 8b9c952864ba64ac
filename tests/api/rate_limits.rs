//! Rate limits, and whose address counts.

use std::future::ready;

use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::harness::{Client, Reply, Server};

const ON: (&str, &str) = ("CARDROOM_RATE_LIMITS", "on");

/// Repeats a request until it is limited, and returns how many passed first.
async fn passes(mut request: impl AsyncFnMut(u32) -> Reply) -> u32 {
    for passed in 0..20_000 {
        let reply = request(passed).await;
        if reply.status == 429 {
            reply.problem(429, "rate_limited");
            return passed;
        }
    }
    panic!("never limited");
}

async fn new_guest(client: &Client, forwarded_for: &str) -> Reply {
    client
        .with_header("X-Forwarded-For", forwarded_for)
        .post("/v1/auth/guest", json!({}))
        .await
}

#[tokio::test]
async fn a_token_is_limited_alone_and_recovers() {
    let server = Server::start_with(&[ON]).await;
    let (ann, bob) = (server.guest().await, server.guest().await);
    assert!(passes(async |_| ann.get("/v1/nothing").await).await >= 600);
    bob.get("/v1/me").await.expect(200);
    let recovered = async || (ann.get("/v1/me").await.status == 200).then_some(());
    crate::harness::eventually("the allowance refills", recovered).await;
}

/// How many of a flood of requests pass before one is limited. One at a time would be too slow.
async fn flood_passes(request: impl AsyncFn(usize) -> Reply) -> usize {
    let replies = stream::iter(0..200_000)
        .map(|number| request(number))
        .buffer_unordered(32);
    let passed = replies
        .take_while(|reply| ready(reply.code() != "rate_limited"))
        .count()
        .await;
    assert!(passed < 200_000, "never limited");
    passed
}

#[tokio::test]
async fn requests_without_a_good_token_are_limited_by_address() {
    let server = Server::start_with(&[ON]).await;
    let (ann, stranger) = (server.guest().await, server.anonymous());
    let paths = ["/v1/games", "/v1/%67ames", "/v1/leaderboards", "/icon.svg"];
    let with_made_up_token = async |number: usize, path: &str| {
        stranger
            .with_token(&format!("crd_{number}"))
            .get(path)
            .await
    };
    assert!(
        flood_passes(async |n| with_made_up_token(n, paths[n % paths.len()]).await).await >= 2900
    );
    flood_passes(async |n| with_made_up_token(n, "/v1/me").await).await;
    flood_passes(async |_| stranger.get("/v1/leaderboards/chips/nothing").await).await;

    ann.get("/v1/me").await.expect(200);
    stranger.get("/readyz").await.expect(200);
    assert!(flood_passes(async |_| stranger.get("/healthz").await).await >= 500);
}

#[tokio::test]
async fn a_forwarded_address_from_a_stranger_is_ignored() {
    let server = Server::start_with(&[ON]).await;
    let client = server.anonymous();
    let passed =
        passes(async |n| new_guest(&client, &format!("10.0.{}.{}", n / 256, n % 256)).await);
    assert!(passed.await >= 120);
}

#[tokio::test]
async fn behind_trusted_proxies_the_nearest_other_hop_is_the_client() {
    let proxies = ("CARDROOM_TRUSTED_PROXIES", "127.0.0.1, 10.0.0.0/8");
    let server = Server::start_with(&[ON, proxies]).await;
    let client = server.anonymous();
    // The first hop is the client's own claim, and its IPv6 address moves within its /64.
    let hops = |n: u32| format!("192.0.2.{}, 2001:db8::{n:x}, 10.1.2.3:4000", n % 256);
    assert!(passes(async |n| new_guest(&client, &hops(n)).await).await >= 120);
    new_guest(&client, "2001:db8:1::1, 10.1.2.3")
        .await
        .expect(201);
}

#[tokio::test]
async fn sign_ins_are_limited_by_address() {
    let server = Server::start_with(&[ON]).await;
    let client = server.anonymous();
    let attempt = |n| json!({"username": format!("user{n}"), "password": "not the password"});
    assert!(passes(async |n| client.post("/v1/auth/login", attempt(n)).await).await >= 60);
}
