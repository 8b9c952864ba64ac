//! Registering, and deleting an account.

use super::*;

#[tokio::test]
async fn a_registered_player_logs_in_by_any_case_or_width() {
    let server = Server::start().await;
    for (username, spelling) in [("Alice", " ａＬＩＣＥ "), ("小明🃏", "小明🃏")] {
        let player = me(&registered(&server, username).await).await;
        assert_eq!(
            (&player["username"], &player["name"]),
            (&json!(username), &json!(username))
        );
        assert_eq!(player["chips"], 1000);
        assert_eq!(
            log_in(&server, spelling, PASSWORD).await.expect(201)["player"],
            player
        );
        register(&server.anonymous(), spelling)
            .await
            .problem(409, "username_taken");
    }
    assert_eq!(select(&server, "select count(*) from players").await, 2);
}

#[tokio::test]
async fn a_guest_who_registers_keeps_everything_but_the_device_secret() {
    let server = Server::start().await;
    let device = json!({"name": "Ann", "device_secret": "d".repeat(32)});
    let guest = guest_with(&server, device.clone()).await;
    claim(&guest, "daily").await.expect(200);
    let mut expected = me(&guest).await;
    expected["username"] = json!("ann_1");

    assert_eq!(
        register(&guest, "ann_1").await.expect(201)["player"],
        expected
    );

    assert_eq!(me(&guest).await, expected);
    let again = guest.signed_in(&log_in(&server, "ann_1", PASSWORD).await.expect(201));
    assert_eq!(
        column(&again.get("/v1/me/ledger").await.json, "reason"),
        json!(["daily", "opening"])
    );
    assert_ne!(guest_with(&server, device).await.id, guest.id);
}

#[tokio::test]
async fn registering_can_set_the_name_and_refuses_a_dead_token() {
    let server = Server::start().await;
    let guest = server.guest().await;
    let body = json!({"username": "ann", "password": PASSWORD, "name": "安"});
    let stale = guest.with_token("crd_revoked");
    stale
        .post("/v1/auth/register", body.clone())
        .await
        .problem(401, "unauthorized");
    assert_eq!(
        guest.post("/v1/auth/register", body).await.expect(201)["player"]["name"],
        "安"
    );
}

#[tokio::test]
async fn a_guest_can_repeat_a_registration_but_not_change_it() {
    let server = Server::start().await;
    let guest = server.guest().await;

    for reply in race(4, async |_| register(&guest, "ann").await).await {
        assert_eq!(
            me(&guest.signed_in(&reply.expect(201))).await["id"],
            guest.id
        );
    }

    register(&guest, "bob")
        .await
        .problem(409, "already_registered");
    let other_password = json!({"username": "ann", "password": "another password"});
    guest
        .post("/v1/auth/register", other_password)
        .await
        .problem(401, "invalid_credentials");
    log_in(&server, "ann", PASSWORD).await.expect(201);
}

#[tokio::test]
async fn one_of_the_guests_racing_for_a_username_gets_it() {
    let server = Server::start().await;
    let guests = join_all((0..6).map(|_| server.guest())).await;

    let replies = race(6, async |copy| {
        register(&guests[copy], ["ann", "ANN"][copy % 2]).await
    })
    .await;

    assert_eq!(
        (count_status(&replies, 201), count_status(&replies, 409)),
        (1, 5)
    );
    for (guest, reply) in guests.iter().zip(&replies) {
        assert_eq!(
            me(guest).await.get("username").is_some(),
            reply.status == 201
        );
    }
}

#[tokio::test]
async fn deleting_an_account_leaves_no_name_and_no_way_in() {
    let (server, operator) = operated_server(&[]).await;
    let other = server.second_instance().await;
    let zelda = guest_with(&server, json!({"name": "Zelda First"})).await;
    let tablet = zelda.signed_in(&register(&zelda, "zelda_login").await.expect(201));
    let identity = json!({"provider": "apple", "subject": "zelda", "player_id": zelda.id});
    operator
        .post("/v1/admin/identities", identity)
        .await
        .expect(201);
    operator
        .put(&admin_path(&zelda, ""), json!({"name": "Zelda Second"}))
        .await
        .expect(200);
    operator
        .get("/v1/admin/players?name=Zelda")
        .await
        .expect(200);
    let gift = json!({"amount": 5, "reason": "Zelda asked"});
    operator
        .with_key("zelda-1")
        .post(&admin_path(&zelda, "/chips"), gift.clone())
        .await
        .expect(200);

    zelda.delete("/v1/me").await.expect(204);

    for device in [&zelda, &tablet] {
        device
            .via(&other)
            .get("/v1/me")
            .await
            .problem(401, "unauthorized");
    }
    log_in(&other, "zelda_login", PASSWORD)
        .await
        .problem(401, "invalid_credentials");
    operator
        .with_key("zelda-2")
        .post(&admin_path(&zelda, "/chips"), gift)
        .await
        .problem(404, "not_found");
    assert_eq!(tables_holding(&server, "zelda").await, [""; 0]);
    let anonymous = server.anonymous();
    anonymous
        .get(&format!("/v1/players/{}", zelda.id))
        .await
        .problem(404, "not_found");
    let board = anonymous.get("/v1/leaderboards/chips").await.expect(200);
    assert_eq!((&board["items"], &board["total"]), (&json!([]), &json!(0)));
    assert_eq!(
        operator.get(&admin_path(&zelda, "")).await.expect(200)["deleted"],
        true
    );
    assert_ne!(registered(&server, "zelda_login").await.id, zelda.id);
}

#[tokio::test]
async fn a_request_overtaken_by_a_deletion_is_unauthorized() {
    let server = Server::start().await;
    let guest = server.guest().await;
    // Each request finds what it would if the deletion landed just after its token was checked.
    execute(&server, "update players set deleted = true").await;

    guest.get("/v1/me").await.problem(401, "unauthorized");
    guest
        .put("/v1/me", json!({"name": "Ann"}))
        .await
        .problem(401, "unauthorized");
    guest.delete("/v1/me").await.problem(401, "unauthorized");
    register(&guest, "ann").await.problem(401, "unauthorized");
}

#[tokio::test]
async fn no_sign_in_or_rename_that_races_a_deletion_outlives_it() {
    let server = Server::start().await;
    for round in 0..5 {
        let device = json!({"device_secret": format!("{round:032}")});
        let guest = guest_with(&server, device.clone()).await;
        let replies = race(12, async |copy| match copy {
            6 => guest.delete("/v1/me").await,
            _ if copy % 2 == 0 => guest.put("/v1/me", json!({"name": "Zelda"})).await,
            _ => {
                server
                    .anonymous()
                    .post("/v1/auth/guest", device.clone())
                    .await
            }
        })
        .await;

        assert_eq!(replies[6].status, 204);
        for reply in &replies {
            assert!(
                matches!(reply.code(), "" | "unauthorized" | "unavailable"),
                "{reply:?}"
            );
        }
        let tokens = format!(
            "select count(*) from tokens where player_id = '{}'",
            guest.id
        );
        assert_eq!(select(&server, &tokens).await, 0);
    }
    assert_eq!(tables_holding(&server, "Zelda").await, [""; 0]);
}

#[tokio::test]
async fn a_request_that_names_another_player_does_nothing() {
    let server = Server::start().await;
    let (shown, bob) = (server.guest().await, registered(&server, "bob").await);
    let meant = format!("?player_id={}", shown.id);
    bob.delete(&format!("/v1/me{meant}"))
        .await
        .problem(409, "wrong_account");
    let change = json!({"current_password": PASSWORD, "new_password": "rocket beats all"});
    bob.put(&format!("/v1/me/password{meant}"), change)
        .await
        .problem(409, "wrong_account");
    log_in(&server, "bob", PASSWORD).await.expect(201);
    shown.delete(&format!("/v1/me{meant}")).await.expect(204);
}

#[tokio::test]
async fn a_banned_player_can_log_out() {
    let (server, operator) = operated_server(&[]).await;
    let ann = server.guest().await;
    operator
        .post(&admin_path(&ann, "/ban"), json!({}))
        .await
        .expect(200);
    ann.post("/v1/auth/logout", json!({})).await.expect(204);
    operator
        .post(&admin_path(&ann, "/unban"), json!({}))
        .await
        .expect(200);
    ann.post("/v1/auth/logout", json!({}))
        .await
        .problem(401, "unauthorized");
}
