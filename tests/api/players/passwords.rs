//! Passwords, and the slowing of guesses.

use super::*;

async fn change(player: &Client, current: &str, new: &str) -> Reply {
    let body = json!({"current_password": current, "new_password": new});
    player.put("/v1/me/password", body).await
}

/// Puts the username's next attempt far off, so that a slow machine cannot wait it out.
async fn prolong_waits(server: &Server) {
    execute(
        server,
        "update login_failures set retry_at = retry_at + interval '100 seconds'",
    )
    .await;
}

#[tokio::test]
async fn a_password_has_8_to_256_characters_and_any_encoding_of_them() {
    let server = Server::start().await;
    let register_with = async |password: &str| {
        let body = json!({"username": "ann", "password": password});
        server.anonymous().post("/v1/auth/register", body).await
    };
    for bad in ["七个字符的密码", &"x".repeat(257)] {
        let detail = register_with(bad).await.problem(400, "invalid_request");
        assert!(detail.contains("`password` has 8 to 256") && !detail.contains(bad));
    }
    register_with("café\0口令！").await.expect(201);
    log_in(&server, "ann", "cafe\u{301}\0口令!")
        .await
        .expect(201);
    log_in(&server, "ann", "CAFÉ\0口令!")
        .await
        .problem(401, "invalid_credentials");
}

#[tokio::test]
async fn changing_the_password_revokes_the_other_tokens_everywhere() {
    let server = Server::start().await;
    let other = server.second_instance().await;
    let phone = registered(&server, "ann").await;
    let tablet = phone
        .signed_in(&log_in(&server, "ann", PASSWORD).await.expect(201))
        .via(&other);

    change(&phone, "not the password", "a new password")
        .await
        .problem(401, "invalid_credentials");
    assert!(
        change(&phone, PASSWORD, "short")
            .await
            .problem(400, "invalid_request")
            .contains("new_password")
    );
    me(&tablet).await;
    change(&phone, PASSWORD, "a new password").await.expect(204);

    me(&phone).await;
    tablet.get("/v1/me").await.problem(401, "unauthorized");
    log_in(&other, "ann", PASSWORD)
        .await
        .problem(401, "invalid_credentials");
    log_in(&other, "ann", "a new password").await.expect(201);
    change(&server.guest().await, PASSWORD, PASSWORD)
        .await
        .problem(409, "not_registered");
}

#[tokio::test]
async fn no_login_with_the_old_password_outlives_a_change() {
    let server = Server::start().await;
    let other = server.second_instance().await;
    let ann = registered(&server, "ann").await;

    let replies = race(5, async |copy| match copy {
        0 => change(&ann, PASSWORD, "a new password").await,
        _ => log_in(&other, "ann", PASSWORD).await,
    })
    .await;

    assert_eq!(replies[0].status, 204);
    assert_eq!(select(&server, "select count(*) from tokens").await, 1);
}

#[tokio::test]
async fn failures_are_slowed_across_instances_alike_for_known_and_unknown_names() {
    let server = Server::start().await;
    let instances = [&server, &server.second_instance().await];
    registered(&server, "ann").await;
    registered(&server, "bob").await;

    for attempt in 0..5 {
        let instance = instances[attempt % 2];
        let known = log_in(instance, ["ann", "ANN"][attempt % 2], "a guess").await;
        known.problem(401, "invalid_credentials");
        assert_eq!(log_in(instance, "nobody", "a guess").await.text, known.text);
    }
    prolong_waits(&server).await;
    let known = log_in(instances[1], "ann", PASSWORD).await;
    let unknown = log_in(instances[1], "nobody", PASSWORD).await;

    assert_eq!(
        known.problem(429, "rate_limited"),
        unknown.problem(429, "rate_limited")
    );
    let wait: u32 = known.header("retry-after").unwrap().parse().unwrap();
    assert!((40..=102).contains(&wait), "{wait}");
    log_in(&server, "bob", PASSWORD).await.expect(201);
}

#[tokio::test]
async fn the_wait_doubles_up_to_five_minutes_and_a_success_ends_it() {
    let server = Server::start().await;
    let ann = registered(&server, "ann").await;
    change(&ann, "a guess", "a new password")
        .await
        .problem(401, "invalid_credentials");

    for (failures, wait_seconds) in [(4, 2), (5, 4), (8, 32), (5000, 300)] {
        execute(
            &server,
            &format!("update login_failures set failures = {failures}, retry_at = now()"),
        )
        .await;
        let before = select(&server, "now()").await;
        log_in(&server, "ann", "a guess")
            .await
            .problem(401, "invalid_credentials");
        let began = format!(
            "select retry_at - interval '{wait_seconds} s' between '{}' and now() from login_failures",
            before.as_str().unwrap()
        );
        assert_eq!(
            select(&server, &began).await,
            true,
            "after {failures} failures"
        );
    }
    change(&ann, PASSWORD, "a new password")
        .await
        .problem(429, "rate_limited");

    execute(&server, "update login_failures set retry_at = now()").await;
    log_in(&server, "ann", PASSWORD).await.expect(201);
    assert_eq!(
        select(&server, "select count(*) from login_failures").await,
        0
    );
}

#[tokio::test]
async fn parallel_guesses_gain_nothing() {
    let server = Server::start().await;
    let instances = [&server, &server.second_instance().await];
    log_in(&server, "ann", "a guess")
        .await
        .problem(401, "invalid_credentials");
    execute(
        &server,
        "update login_failures set failures = 20, retry_at = now()",
    )
    .await;

    let replies = race(20, async |copy| {
        log_in(instances[copy % 2], "ann", "a guess").await
    })
    .await;

    assert_eq!(
        (count_status(&replies, 401), count_status(&replies, 429)),
        (1, 19)
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_crowd_of_logins_is_served_or_shed_in_bounded_memory() {
    let server = Server::start().await;
    let anonymous = registered(&server, "ann").await.with_token("");
    let body = json!({"username": "ann", "password": PASSWORD});
    let before_mib = server.process.peak_memory_mib();

    let replies = race(60, async |_| {
        anonymous.post("/v1/auth/login", body.clone()).await
    })
    .await;

    assert_eq!(
        count_status(&replies, 201) + count_status(&replies, 503),
        60
    );
    // Sixty hashes at once would take 1,140 MiB.
    let grown_mib = server.process.peak_memory_mib() - before_mib;
    assert!(grown_mib < 200, "the peak grew by {grown_mib} MiB");
}

#[tokio::test]
async fn a_change_whose_answer_was_lost_can_be_repeated_with_its_key() {
    let server = Server::start().await;
    let ann = registered(&server, "ann").await.with_key("k");
    let copies = race(2, async |_| {
        change(&ann, PASSWORD, "rocket beats all").await
    })
    .await;
    assert_eq!(count_status(&copies, 204), 2, "{copies:?}");

    let other_device = server
        .anonymous()
        .signed_in(&log_in(&server, "ann", "rocket beats all").await.expect(201));
    let repeat = change(&ann, PASSWORD, "rocket beats all").await;
    assert_eq!(
        (repeat.status, repeat.header("idempotent-replayed")),
        (204, Some("true"))
    );
    me(&other_device).await;
    change(&ann, "rocket beats all", "a third password")
        .await
        .problem(422, "idempotency_key_reused");
}
