//! Guests, names and tokens.

use super::*;
use crate::harness::eventually;

const SECRET: &str = "0123456789abcdefghijklmnopqrstuv";

#[tokio::test]
async fn a_guest_starts_with_a_name_and_1000_chips() {
    let server = Server::start().await;
    let answer = server
        .anonymous()
        .post("/v1/auth/guest", json!({"name": null}))
        .await
        .expect(201);
    let guest = server.anonymous().signed_in(&answer);

    let player = me(&guest).await;
    assert_eq!(player, answer["player"]);
    assert_eq!(
        (&player["chips"], &player["chips_in_play"]),
        (&json!(1000), &json!(0))
    );
    assert!(player["name"].as_str().unwrap().starts_with("Guest "));
    assert!(player.get("username").is_none());
}

#[tokio::test]
async fn secrets_are_stored_only_as_hashes() {
    let server = Server::start_with(&[("CARDROOM_LOG", "debug")]).await;
    let guest = guest_with(
        &server,
        json!({"name": "Ann Example", "device_secret": SECRET}),
    )
    .await;
    registered(&server, "bob").await;

    assert_eq!(tables_holding(&server, "Ann Example").await, ["players"]);
    for secret in [guest.token.strip_prefix("crd_").unwrap(), SECRET, PASSWORD] {
        assert_eq!(tables_holding(&server, secret).await, [""; 0]);
        assert!(!server.process.log().contains(secret));
    }
    let hash = select(&server, "select password_hash from credentials").await;
    assert!(
        hash.as_str()
            .unwrap()
            .starts_with("$argon2id$v=19$m=19456,t=2,p=1$")
    );
}

#[tokio::test]
async fn a_device_secret_signs_in_one_player_however_many_race() {
    let server = Server::start().await;
    let anonymous = server.anonymous();
    let replies = race(20, async |copy| {
        let body = json!({"device_secret": SECRET, "name": format!("copy {copy}")});
        anonymous.post("/v1/auth/guest", body).await
    })
    .await;

    assert_eq!(count_status(&replies, 201), 20);
    for reply in &replies {
        assert_eq!(
            me(&anonymous.signed_in(&reply.json)).await,
            replies[0].json["player"]
        );
    }
    assert_eq!(select(&server, "select count(*) from ledger").await, 1);
    let short = anonymous
        .post("/v1/auth/guest", json!({"device_secret": &SECRET[1..]}))
        .await;
    assert!(
        short
            .problem(400, "invalid_request")
            .contains("device_secret")
    );
}

#[tokio::test]
async fn names_are_cleaned_and_take_any_script() {
    let server = Server::start().await;
    let player = server.guest().await;
    let (long_chinese, long_decomposed) = ("龍".repeat(32), "e\u{301}".repeat(32));
    for (typed, stored) in [
        ("\u{3000} 斗地主 高手\n", "斗地主 高手"),
        ("\u{FEFF}Ann\u{200B}", "Ann"),
        ("👩\u{200D}👩\u{200D}👧 🃏", "👩\u{200D}👩\u{200D}👧 🃏"),
        ("مرحبا", "مرحبا"),
        ("<b>'; drop table players --", "<b>'; drop table players --"),
        (&long_chinese, &long_chinese),
        (&long_decomposed, &"é".repeat(32)),
    ] {
        let renamed = player
            .put("/v1/me", json!({"name": typed}))
            .await
            .expect(200);
        assert_eq!(renamed["name"], stored);
        assert_eq!(
            me(&guest_with(&server, json!({"name": typed})).await).await["name"],
            stored
        );
    }
}

#[tokio::test]
async fn a_bad_name_is_refused_with_its_cause_and_changes_nothing() {
    let server = Server::start().await;
    let player = guest_with(&server, json!({"name": "Ann"})).await;
    for (typed, cause) in [
        (" ", "visible"),
        (" \u{3164}\u{200D} ", "visible"),
        ("A\0n", "U+0000"),
        ("A\nn", "U+000A"),
        ("A\u{85}n", "U+0085"),
        ("A\u{202E}nn", "U+202E"),
        ("\u{2066}Ann", "U+2066"),
        (&"龍".repeat(33), "at most 32 characters"),
    ] {
        for (field, reply) in [
            ("name", player.put("/v1/me", json!({"name": typed})).await),
            (
                "name",
                player.post("/v1/auth/guest", json!({"name": typed})).await,
            ),
            ("username", register(&player, typed).await),
        ] {
            let detail = reply.problem(400, "invalid_request");
            assert!(
                detail.starts_with(field) && detail.contains(cause),
                "{detail}"
            );
        }
    }
    let unknown = player
        .put("/v1/me", json!({"name": "Bob", "chips": 5}))
        .await;
    assert!(unknown.problem(400, "invalid_request").contains("chips"));
    assert_eq!(
        select(&server, "select array_agg(name) from players").await,
        json!(["Ann"])
    );
}

#[tokio::test]
async fn a_request_without_a_good_token_is_refused() {
    let server = Server::start().await;
    let (guest, anonymous) = (server.guest().await, server.anonymous());
    let sending = |header: String| anonymous.with_header("Authorization", &header);
    for stranger in [
        anonymous.clone(),
        anonymous.with_token("crd_unknown"),
        sending(format!("Basic {}", guest.token)),
        sending("Bearer".into()),
    ] {
        stranger.get("/v1/me").await.problem(401, "unauthorized");
    }
    assert_eq!(
        me(&sending(format!("bearer  {}", guest.token))).await["id"],
        guest.id
    );
}

#[tokio::test]
async fn a_token_survives_a_restart_and_dies_everywhere_at_logout() {
    let mut server = Server::start().await;
    let phone = guest_with(&server, json!({"device_secret": SECRET})).await;
    let tablet = guest_with(&server, json!({"device_secret": SECRET})).await;
    server.restart().await;
    let other = server.second_instance().await;
    me(&phone.via(&other)).await;

    phone
        .via(&server)
        .post("/v1/auth/logout", json!({}))
        .await
        .expect(204);

    phone
        .via(&other)
        .get("/v1/me")
        .await
        .problem(401, "unauthorized");
    me(&tablet.via(&other)).await;
}

#[tokio::test]
async fn a_token_lasts_a_year_from_its_latest_use_without_a_write_each_time() {
    let server = Server::start().await;
    let guest = server.guest().await;
    execute(
        &server,
        "update tokens set expires_at = now() + interval '1 hour'",
    )
    .await;

    me(&guest).await;
    let renewed = "select expires_at > now() + interval '1 year' from tokens";
    eventually("the token is renewed", async || {
        (select(&server, renewed).await == true).then_some(())
    })
    .await;
    let row_version = select(&server, "select xmin::text from tokens").await;
    for _ in 0..10 {
        me(&guest).await;
    }
    assert_eq!(
        select(&server, "select xmin::text from tokens").await,
        row_version
    );

    execute(
        &server,
        "update tokens set expires_at = now() - interval '1 second'",
    )
    .await;
    guest.get("/v1/me").await.problem(401, "unauthorized");
}

#[tokio::test]
async fn the_101st_token_revokes_the_one_unused_longest() {
    let server = Server::start().await;
    let first = guest_with(&server, json!({"device_secret": SECRET})).await;
    let second = guest_with(&server, json!({"device_secret": SECRET})).await;
    for _ in 2..101 {
        first
            .post("/v1/auth/guest", json!({"device_secret": SECRET}))
            .await
            .expect(201);
    }
    first.get("/v1/me").await.problem(401, "unauthorized");
    me(&second).await;
}

#[tokio::test]
async fn what_has_expired_is_swept_and_the_rest_is_kept() {
    let server = Server::start().await;
    for (age, name) in [("25 hours", "old"), ("50 minutes", "new")] {
        let then = format!("now() - interval '{age}'");
        let sql = format!(
            "insert into tokens select ('{name}' || n)::bytea, gen_random_uuid(), {then} + interval '1 day'
                from generate_series(1, 2500) n;
             insert into login_failures values ('{name}', 9, {then});
             insert into request_keys values (gen_random_uuid(), gen_random_uuid(), 0, {then});"
        );
        execute(&server, &sql).await;
    }
    let _sweeps_at_start = server.second_instance().await;

    let left = "array[(select count(*) from tokens), (select count(*) from login_failures), (select count(*) from request_keys)]";
    eventually("only the new rows are left", async || {
        (select(&server, left).await == json!([2500, 1, 1])).then_some(())
    })
    .await;
}
