//! What holds on every route: errors, bodies, queries, request ids and CORS.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Client, Reply, Server};
use crate::players::all_items;

#[tokio::test]
async fn the_frameworks_own_refusals_are_problems() {
    let server = Server::start().await;
    let ann = server.guest().await;
    for path in [
        "/v1/nothing",
        "/v1/me/",
        "/docs/nothing.js",
        "/nothing",
        "/%ff%00",
    ] {
        ann.get(path).await.problem(404, "not_found");
    }
    for (method, path, allowed) in [
        (Method::PATCH, "/v1/me", "DELETE, GET, PUT"),
        (Method::GET, "/v1/auth/guest", "POST"),
        (Method::POST, "/metrics", "GET"),
        (Method::POST, "/openapi.json", "GET"),
    ] {
        let reply = ann.send(method, path, "").await;
        reply.problem(405, "method_not_allowed");
        assert_eq!(reply.header("allow"), Some(allowed));
    }
    let detail = ann
        .get("/v1/players/ann")
        .await
        .problem(400, "invalid_request");
    assert!(detail.starts_with("id in the path"), "{detail}");
}

#[tokio::test]
async fn a_bad_query_is_refused_by_name_and_an_empty_value_is_absent() {
    let server = Server::start().await;
    let ann = server.guest().await;
    for query in [
        "limit=0",
        "limit=101",
        "limit=ten",
        "limit=1&limit=2",
        "cursor=%00",
        "limt=1",
    ] {
        let detail = ann
            .get(&format!("/v1/me/ledger?{query}"))
            .await
            .problem(400, "invalid_request");
        assert!(
            detail.contains(query.split('=').next().unwrap()),
            "{query}: {detail}"
        );
    }
    ann.get("/v1/me/ledger?limit=&cursor=").await.expect(200);
}

#[tokio::test]
async fn the_short_lists_are_paged_like_the_long_ones() {
    let server = Server::start().await;
    let guest = server.guest().await;
    for path in ["/v1/games", "/v1/leaderboards", "/v1/me/grants"] {
        let whole = guest.get(path).await.expect(200);
        let by_ones = format!("{path}?limit=1");
        assert_eq!(
            guest.get(&by_ones).await.expect(200)["items"],
            json!([whole["items"][0]])
        );
        assert_eq!(json!(all_items(&guest, &by_ones).await), whole["items"]);
    }
}

async fn sign_in(client: &Client, body: impl Into<Vec<u8>>) -> Reply {
    client.send(Method::POST, "/v1/auth/guest", body).await
}

#[tokio::test]
async fn a_bad_body_is_refused_with_its_cause() {
    let server = Server::start().await;
    let client = server.anonymous();
    let nested = "[".repeat(10_000);
    for (body, cause) in [
        (&b"{\"name\": "[..], "not JSON"),
        (b"{\"name\": \"\xff\"}", "not JSON"),
        (nested.as_bytes(), "not JSON"),
        (b"[]", "JSON object"),
        (b"{\"name\": 7}", "name: invalid type"),
        (b"{\"nmae\": \"Ann\"}", "nmae"),
    ] {
        let detail = sign_in(&client, body).await.problem(400, "invalid_request");
        assert!(detail.contains(cause), "{detail}");
    }
    let players = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM players");
    assert_eq!(players.fetch_one(server.db()).await.unwrap(), 0);
}

#[tokio::test]
async fn a_body_holds_16_kib_and_a_larger_one_still_gets_its_answer() {
    let server = Server::start().await;
    let client = server.anonymous();
    sign_in(&client, " ".repeat(16 * 1024)).await.expect(201);
    for bytes in [16 * 1024 + 1, 1 << 20, 20 << 20] {
        sign_in(&client, " ".repeat(bytes))
            .await
            .problem(413, "body_too_large");
    }
}

#[tokio::test]
async fn bodies_are_read_as_clients_really_send_them() {
    let server = Server::start().await;
    let curl = server
        .anonymous()
        .with_header("Content-Type", "application/x-www-form-urlencoded");
    for body in [
        "",
        "{}\r\n",
        "\u{feff}{}",
        r#"{"name": null, "device_secret": null}"#,
    ] {
        sign_in(&curl, body).await.expect(201);
    }
}

#[tokio::test]
async fn types_are_those_of_json_and_not_of_rust() {
    let server = Server::start().await;
    let ann = server.guest().await;
    let open = async |memory| {
        ann.post("/v1/sessions", json!({"game": "memory", "memory": memory}))
            .await
    };
    let session = open(json!({"rows": 2.0, "cols": null})).await.expect(201);
    assert_eq!(session["memory"]["rows"], 2);
    for (memory, expected) in [
        (json!([2, 2]), "expected an object"),
        (json!("small"), "expected an object"),
        (json!({"rows": 2.5}), "expected a whole number"),
    ] {
        let detail = open(memory).await.problem(400, "invalid_request");
        assert!(
            detail.starts_with("memory") && detail.contains(expected),
            "{detail}"
        );
    }
}

#[tokio::test]
async fn a_plain_request_id_is_kept_and_any_other_replaced() {
    let server = Server::start().await;
    let id_for = async |sent: &str| {
        let reply = server
            .anonymous()
            .with_header("X-Request-Id", sent)
            .get("/healthz")
            .await;
        reply.header("x-request-id").unwrap().to_owned()
    };
    assert_eq!(id_for("from-the-proxy_1").await, "from-the-proxy_1");
    let replaced = [
        id_for("\"quoted\" text").await,
        id_for(&"a".repeat(65)).await,
    ];
    assert_ne!(replaced[0], replaced[1]);
    assert!(
        replaced
            .iter()
            .all(|id| id.len() == 24 && const_hex::decode(id).is_ok()),
        "{replaced:?}"
    );
}

#[tokio::test]
async fn any_page_may_send_keys_and_read_errors_by_default() {
    let server = Server::start().await;
    let page = server
        .anonymous()
        .with_header("Origin", "https://play.example.com");
    let asking = page.with_header("Access-Control-Request-Method", "POST");
    let preflight = asking.send(Method::OPTIONS, "/v1/me/grants", "").await;
    assert_eq!(preflight.status, 204);
    let allowed = preflight.header("access-control-allow-headers").unwrap();
    assert!(allowed.contains("Idempotency-Key") && allowed.contains("Authorization"));

    for reply in [
        preflight,
        page.get("/healthz").await,
        page.get("/v1/me").await,
        page.get("/x").await,
    ] {
        assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
        let exposed = reply.header("access-control-expose-headers").unwrap();
        for name in ["Idempotent-Replayed", "Retry-After", "X-Request-Id"] {
            assert!(exposed.contains(name), "{exposed}");
        }
    }
}

#[tokio::test]
async fn only_listed_origins_are_allowed() {
    let origins = "https://a.example.com, HTTPS://B.example.com/";
    let server = Server::start_with(&[("CARDROOM_CORS_ORIGINS", origins)]).await;
    for (origin, allowed) in [
        ("https://a.example.com", true),
        ("https://b.example.com", true),
        ("https://a.example.com.example.org", false),
    ] {
        let page = server.anonymous().with_header("Origin", origin);
        let reply = page.post("/v1/auth/guest", json!({})).await;
        assert_eq!(
            reply.header("access-control-allow-origin"),
            allowed.then_some(origin)
        );
        assert_eq!(reply.header("vary"), Some("Origin"));
    }
}
