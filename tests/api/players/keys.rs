//! Named admin keys and their scopes.

use reqwest::Method;
use serde_json::{Value, json};

use super::{
    adjust, admin_path, column, count_status, execute, me, operated_server, race, tables_holding,
};
use crate::harness::{Client, Server};

async fn key_with(operator: &Client, name: &str, scopes: Value) -> Client {
    let key = operator
        .post("/v1/admin/keys", json!({"name": name, "scopes": scopes}))
        .await
        .expect(201);
    let mut holder = operator.with_token(key["secret"].as_str().unwrap());
    holder.id = key["id"].as_str().unwrap().into();
    holder
}

/// The scope that each admin route needs, written out again apart from the server's own table.
fn scope_for(method: &str, path: &str) -> &'static str {
    let has = |parts: &[&str]| parts.iter().any(|part| path.contains(part));
    match method {
        _ if has(&["/keys"]) => "owner",
        _ if has(&["/events", "/deliveries"]) => "feed",
        _ if has(&["/export", "/disqualify"]) => "support",
        "get" if has(&["/webhooks"]) => "feed",
        "get" => "read",
        _ if has(&["/webhooks"]) => "owner",
        _ if has(&["/identities"]) => "sign_in",
        _ if has(&["/chips", "/void", "/policy", "/tournaments"]) => "economy",
        _ => "support",
    }
}

#[tokio::test]
async fn every_admin_route_needs_a_key_with_its_scope() {
    let (server, operator) = operated_server(&[]).await;
    let mut keys = Vec::new();
    for scope in ["read", "support", "economy", "sign_in", "feed", "owner"] {
        keys.push((scope, key_with(&operator, scope, json!([scope])).await));
    }
    let player = server.guest().await;
    let document = operator.get("/openapi.json").await.expect(200);
    let paths = document["paths"].as_object().unwrap().iter();
    for (pattern, item) in
        paths.filter(|(path, _)| path.starts_with("/v1/admin/") && *path != "/v1/admin/me")
    {
        let nothing = uuid::Uuid::max().to_string();
        let path = [
            ("{id}", &*nothing),
            ("{player_id}", &nothing),
            ("{number}", "1"),
            ("{board}", "chips"),
        ]
        .iter()
        .fold(pattern.clone(), |path, (name, value)| {
            path.replace(name, value)
        });
        for (method, operation) in item.as_object().unwrap() {
            let schema =
                operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].as_str();
            let body = schema.map_or(String::new(), |schema| {
                let mut example = document.pointer(&schema[1..]).unwrap()["examples"][0].clone();
                if example.get("url").is_some() {
                    example = json!({"url": server.url, "paused": true});
                }
                example.to_string()
            });
            let path = match (method.as_str(), path.as_str()) {
                ("get", "/v1/admin/players") => format!("{path}?name=a"),
                ("delete", "/v1/admin/words") => format!("{path}?word=a"),
                _ => path.clone(),
            };
            let verb = Method::from_bytes(method.to_uppercase().as_bytes()).unwrap();
            let send = async |client: &Client| {
                client
                    .with_key(&path)
                    .send(verb.clone(), &path, body.clone())
                    .await
            };
            for outsider in [&server.anonymous(), &player] {
                send(outsider).await.problem(401, "unauthorized");
            }
            for (scope, key) in &keys {
                let (reply, may) = (
                    send(key).await,
                    [scope_for(method, pattern), "owner"].contains(scope),
                );
                assert_eq!(reply.code() != "scope_missing", may, "{scope}: {reply:?}");
                assert!(reply.status < 500, "{reply:?}");
            }
        }
    }
}

#[tokio::test]
async fn a_key_is_stored_hashed_named_in_the_record_and_revoked_everywhere_at_once() {
    let (server, operator) = operated_server(&[]).await;
    let (other, ann) = (server.second_instance().await, server.guest().await);
    let ads = key_with(&operator, " 广告 <b> ", json!(["economy", "economy"]))
        .await
        .via(&other);
    assert_eq!(tables_holding(&server, &ads.token).await, [""; 0]);
    assert_eq!(
        ads.get("/v1/admin/me").await.expect(200),
        json!({"id": ads.id, "name": "广告 <b>", "scopes": ["economy"]})
    );
    ads.get("/v1/me").await.problem(401, "unauthorized");
    adjust(&ads, &ann, 5).await.expect(200);
    ads.post(&admin_path(&ann, "/ban"), json!({}))
        .await
        .problem(403, "scope_missing");
    assert_eq!(me(&ann).await["chips"], 1005);

    operator
        .delete(&format!("/v1/admin/keys/{}", ads.id))
        .await
        .expect(204);
    adjust(&ads, &ann, 5).await.problem(401, "unauthorized");
    let listed = operator.get("/v1/admin/keys").await.expect(200);
    assert!(
        listed["items"][0]["revoked_at"].is_string() && listed["items"][0].get("secret").is_none()
    );
    let record = operator
        .get("/v1/admin/actions?only=changes")
        .await
        .expect(200);
    assert_eq!(
        column(&record, "action"),
        json!(["revoke_key", "ban", "adjust_chips", "create_key"])
    );
    assert_eq!(
        column(&record, "key"),
        json!([
            "CARDROOM_ADMIN_TOKEN",
            "广告 <b>",
            "广告 <b>",
            "CARDROOM_ADMIN_TOKEN"
        ])
    );
    assert_eq!(
        column(&record, "outcome"),
        json!(["ok", "scope_missing", "ok", "ok"])
    );
    let bans = operator
        .get(&format!(
            "/v1/admin/actions?action=ban&player_id={}",
            ann.id
        ))
        .await;
    assert_eq!(column(&bans.expect(200), "key_id"), json!([ads.id]));
}

#[tokio::test]
async fn keys_have_names_of_their_own_and_a_limit() {
    let (server, operator) = operated_server(&[]).await;
    let make = async |name: &str, scopes: Value| {
        operator
            .post("/v1/admin/keys", json!({"name": name, "scopes": scopes}))
            .await
    };
    let replies = race(4, async |n| {
        make(["desk", "DESK"][n % 2], json!(["read"])).await
    })
    .await;
    assert_eq!(
        (count_status(&replies, 201), count_status(&replies, 409)),
        (1, 3)
    );
    make("cardroom_admin_token", json!(["read"]))
        .await
        .problem(409, "name_taken");
    for (name, scopes) in [
        (" ", json!(["read"])),
        ("a", json!([])),
        ("a", json!(["root"])),
    ] {
        make(name, scopes).await.problem(400, "invalid_request");
    }
    let fill = "insert into admin_keys (id, hash, name, scopes) select gen_random_uuid(), int4send(n), n, '{read}' from generate_series(2, 100) n";
    execute(&server, fill).await;
    make("one more", json!(["read"]))
        .await
        .problem(409, "limit_reached");
}

#[tokio::test]
async fn the_first_key_comes_from_the_command_line_and_has_no_rate_limit() {
    let server = Server::start_with(&[("CARDROOM_RATE_LIMITS", "on")]).await;
    let detail = server
        .anonymous()
        .get("/v1/admin/me")
        .await
        .problem(404, "not_found");
    assert!(detail.contains("cardroom key"), "{detail}");
    let made = server
        .run(&["key", "Ann Lee", "--scopes", "Read, sign-in"])
        .await;
    let key = server.anonymous().with_token(made.stdout.trim());
    assert_eq!(
        key.get("/v1/admin/me").await.expect(200)["scopes"],
        json!(["read", "sign_in"])
    );
    assert_eq!(
        key.get("/v1/admin/actions?only=changes").await.expect(200)["items"][0]["key"],
        "command line"
    );
    let again = server.run(&["key", "Ann Lee"]).await;
    assert!(
        again.code == Some(1) && again.stderr.contains("already a key"),
        "{again:?}"
    );
    for _ in 0..30 {
        assert_eq!(
            count_status(
                &race(40, async |_| key.get("/v1/admin/me").await).await,
                200
            ),
            40
        );
    }
}
