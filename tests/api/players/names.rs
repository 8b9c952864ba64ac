//! Names from elsewhere, and usernames that only look the same.

use reqwest::Method;
use serde_json::json;

use super::{PASSWORD, execute, log_in, operated_server, register, registered};
use crate::harness::Server;

#[tokio::test]
async fn a_providers_nickname_never_blocks_a_sign_in() {
    let (_server, operator) = operated_server(&[]).await;
    let long = "明".repeat(40);
    let nicknames = [
        (r#""\u3164""#.to_owned(), "Guest "),
        (r#""Ann\nLee\u202E\u0000""#.to_owned(), "Ann Lee"),
        (json!(long).to_string(), &long[..32 * "明".len()]),
        // JavaScript's `slice` has cut an emoji in half.
        (r#""Ann\ud83d""#.to_owned(), "Ann"),
    ];
    for (subject, (nickname, shown)) in nicknames.iter().enumerate() {
        let body =
            format!(r#"{{"provider": "wechat", "subject": "{subject}", "name": {nickname}}}"#);
        let exchange = async || {
            let reply = operator
                .send(Method::POST, "/v1/admin/identities", body.clone())
                .await;
            reply.expect(201)["player"].take()
        };
        let player = exchange().await;
        assert!(
            player["name"].as_str().unwrap().starts_with(shown),
            "{player}"
        );
        assert_eq!(exchange().await, player);
    }
}

#[tokio::test]
async fn a_bad_name_stops_a_new_guest_and_not_a_returning_one() {
    let server = Server::start().await;
    let sign_in = async |name: &str| {
        let body = json!({"name": name, "device_secret": "s".repeat(32)});
        server.anonymous().post("/v1/auth/guest", body).await
    };
    sign_in("\u{3164}").await.problem(400, "invalid_request");
    let player = sign_in("Ann").await.expect(201)["player"].take();
    assert_eq!(sign_in("\u{3164}").await.expect(201)["player"], player);
}

#[tokio::test]
async fn no_invisible_character_makes_a_twin_or_a_blank_name() {
    let server = Server::start().await;
    let (ann, anonymous) = (registered(&server, "ann").await, server.anonymous());
    for invisible in ["\u{1D173}", "\u{1BCA0}", "\u{FFF0}", "\u{3164}"] {
        register(&anonymous, &format!("ann{invisible}"))
            .await
            .problem(409, "username_taken");
        let blank = invisible.repeat(3);
        register(&anonymous, &blank)
            .await
            .problem(400, "invalid_request");
        ann.put("/v1/me", json!({"name": blank}))
            .await
            .problem(400, "invalid_request");
    }
}

#[tokio::test]
async fn accounts_that_were_stored_with_invisible_characters_log_in_and_get_no_new_twin() {
    let server = Server::start().await;
    let mut accounts = vec![("ann", registered(&server, "ann").await)];
    for stored in [
        "ann\u{1D173}",
        "bob\u{1D173}",
        "\u{1D173}\u{1D173}\u{1D173}",
    ] {
        let player = registered(&server, "placeholder").await;
        let rekey = format!(
            "update credentials set username = '{stored}', username_key = '{stored}' where username = 'placeholder'"
        );
        execute(&server, &rekey).await;
        accounts.push((stored, player));
    }
    for (username, player) in &accounts {
        let signed_in = log_in(&server, username, PASSWORD).await.expect(201);
        assert_eq!(signed_in["player"]["id"], player.id, "{username:?}");
    }
    let change = json!({"current_password": PASSWORD, "new_password": "rocket beats all"});
    accounts[1]
        .1
        .put("/v1/me/password", change)
        .await
        .expect(204);
    register(&server.anonymous(), "Bob")
        .await
        .problem(409, "username_taken");
}
