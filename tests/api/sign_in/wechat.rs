//! WeChat's one-time codes and its errors.

use serde_json::json;

use crate::{
    harness::{Client, Reply, Says, Server, StandIn},
    players::{count_status, execute, race},
};

const SECRET: &str = "the-wechat-app-secret";

/// A code is `OPENID.anything`, or a number for that error.
async fn start() -> (Server, StandIn) {
    let mut used = Vec::new();
    let wechat = StandIn::start(move |heard| {
        let code = heard.fields["js_code"].clone();
        let is_ours = heard.path == "/sns/jscode2session"
            && ["appid", "secret", "grant_type"].map(|name| &heard.fields[name])
                == ["wx1", SECRET, "authorization_code"];
        let reply = match code.split_once('.') {
            _ if !is_ours => json!({"errcode": 40013}),
            _ if used.contains(&code) => json!({"errcode": 40163}),
            Some((openid, _)) => json!({"openid": openid, "session_key": "a-session-key"}),
            None => json!({"errcode": code.parse::<i64>().unwrap()}),
        };
        used.push(code);
        Says::Json(200, reply, 0)
    });
    let settings = [
        ("CARDROOM_WECHAT_APP_ID", "wx1"),
        ("CARDROOM_WECHAT_SECRET", SECRET),
        ("CARDROOM_WECHAT_URL", &format!("{}/", wechat.url)),
        ("CARDROOM_LOG", "debug"),
    ];
    (Server::start_with(&settings).await, wechat)
}

async fn sign_in(client: &Client, code: &str) -> Reply {
    client
        .post("/v1/auth/wechat", json!({"code": code, "name": "小明\n"}))
        .await
}

#[tokio::test]
async fn a_code_works_once_but_its_request_can_be_retried_on_any_instance() {
    let (server, _wechat) = start().await;
    let other = server.second_instance().await;
    let keyed = server.anonymous().with_key("k");
    let code = "ann.1&secret=x#";
    let replies = race(6, async |n| {
        sign_in(&keyed.via([&server, &other][n % 2]), code).await
    })
    .await;
    assert_eq!(count_status(&replies, 201), 6);
    let player = &replies[0].json["player"];
    assert_eq!(player["name"], "小明");
    assert!(
        replies
            .iter()
            .all(|reply| reply.json["player"] == *player && !reply.text.contains("session"))
    );
    sign_in(&server.anonymous(), code)
        .await
        .problem(401, "invalid_credentials");
    assert_eq!(
        sign_in(&server.anonymous(), "ann.2").await.expect(201)["player"],
        *player
    );
    execute(
        &server,
        "update spent_codes set spent_at = now() - interval '6 minutes'",
    )
    .await;
    sign_in(&keyed, code)
        .await
        .problem(401, "invalid_credentials");
}

#[tokio::test]
async fn each_error_has_its_status_and_the_secret_is_never_logged() {
    let (server, wechat) = start().await;
    let anyone = server.anonymous();
    for (errcode, status) in [
        ("40029", 401),
        ("40226", 401),
        ("45011", 429),
        ("-1", 503),
        ("40013", 503),
        ("0", 503),
    ] {
        sign_in(&anyone, errcode).await.expect(status);
    }
    wechat.now_says(Says::Nothing);
    let mut details = sign_in(&anyone, "ann.1").await.problem(503, "unavailable");
    drop(wechat);
    details += &sign_in(&anyone, "ann.2").await.problem(503, "unavailable");
    let log = server.process.log();
    assert!(log.contains("errcode 40013") && !(log + &details).contains(SECRET));
}
