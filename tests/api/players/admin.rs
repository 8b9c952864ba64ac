//! The admin routes on players.

use reqwest::Method;

use super::*;

async fn exchange(operator: &Client, body: Value) -> Reply {
    operator.post("/v1/admin/identities", body).await
}

#[tokio::test]
async fn every_admin_route_needs_the_admin_token_and_is_absent_without_one() {
    let (server, operator) = operated_server(&[]).await;
    let unoperated = Server::start_on(&server.database, &[]).await;
    let ann = server.guest().await;
    let document = ann.get("/openapi.json").await.expect(200);
    let paths = document["paths"].as_object().unwrap();

    let mut routes = 0;
    for (path, methods) in paths
        .iter()
        .filter(|(path, _)| path.starts_with("/v1/admin"))
    {
        let path = path.replace("{id}", &ann.id);
        for method in methods.as_object().unwrap().keys() {
            let method: Method = method.to_uppercase().parse().unwrap();
            for stranger in [
                &server.anonymous(),
                &ann,
                &ann.with_token(&ADMIN_TOKEN[1..]),
            ] {
                stranger
                    .send(method.clone(), &path, "")
                    .await
                    .problem(401, "unauthorized");
            }
            operator
                .via(&unoperated)
                .send(method, &path, "")
                .await
                .problem(404, "not_found");
            routes += 1;
        }
    }
    assert!(routes >= 10);
    operator.get("/v1/me").await.problem(401, "unauthorized");
    assert_eq!(
        select(&server, "select count(*) from admin_actions").await,
        0
    );
}

#[tokio::test]
async fn players_are_found_by_name_username_or_identity() {
    let (server, operator) = operated_server(&[]).await;
    for name in ["Anna", "ann", "ANN", "Ann🃏", "Bob", "A%", "小明"] {
        guest_with(&server, json!({"name": name})).await;
    }
    let carl = registered(&server, "Carl").await;
    exchange(
        &operator,
        json!({"provider": "wechat", "subject": "o1", "player_id": carl.id}),
    )
    .await
    .expect(201);
    let names = async |query: &str| -> Vec<String> {
        let found = all_items(&operator, &format!("/v1/admin/players?limit=1&{query}")).await;
        found
            .iter()
            .map(|player| player["name"].as_str().unwrap().to_lowercase())
            .collect()
    };

    assert_eq!(names("name=aNn").await, ["ann", "ann", "anna", "ann🃏"]);
    assert_eq!(names("name=a%25").await, ["a%"]);
    assert_eq!(names("name=小").await, ["小明"]);
    assert_eq!(names("username=CARL").await, ["carl"]);
    assert_eq!(names("provider=WeChat&subject=o1").await, ["carl"]);
    assert_eq!(names("username=car").await, [""; 0]);
    assert_eq!(
        operator.get(&admin_path(&carl, "")).await.expect(200)["providers"],
        json!(["wechat"])
    );
    for query in ["", "name=a&username=a", "provider=wechat", "name=a%00"] {
        operator
            .get(&format!("/v1/admin/players?{query}"))
            .await
            .problem(400, "invalid_request");
    }
}

#[tokio::test]
async fn a_ban_holds_on_every_instance_and_an_unban_restores_everything() {
    let (server, operator) = operated_server(&[]).await;
    let other = server.second_instance().await;
    let device = json!({"device_secret": "d".repeat(32)});
    let (ann, guest) = (
        registered(&server, "ann").await.via(&other),
        guest_with(&server, device.clone()).await,
    );
    let board = async || {
        other
            .anonymous()
            .get("/v1/leaderboards/chips")
            .await
            .expect(200)
    };
    let board_before = board().await;

    for player in [&ann, &guest, &ann] {
        assert_eq!(
            operator
                .post(&admin_path(player, "/ban"), json!({}))
                .await
                .expect(200)["banned"],
            true
        );
    }

    ann.get("/v1/me").await.problem(403, "banned");
    log_in(&other, "ann", PASSWORD).await.problem(403, "banned");
    log_in(&other, "ann", "a guess")
        .await
        .problem(401, "invalid_credentials");
    other
        .anonymous()
        .post("/v1/auth/guest", device)
        .await
        .problem(403, "banned");
    adjust(&operator, &ann, 7).await.expect(200);
    assert_eq!(
        (&board().await["items"], &board().await["total"]),
        (&json!([]), &json!(0))
    );

    adjust(&operator, &ann, -7).await.expect(200);
    for player in [&ann, &guest, &ann] {
        operator
            .post(&admin_path(player, "/unban"), json!({}))
            .await
            .expect(200);
    }
    me(&ann).await;
    assert_eq!(board().await, board_before);
}

#[tokio::test]
async fn a_banned_player_can_be_deleted_on_request() {
    let (server, operator) = operated_server(&[]).await;
    let ann = registered(&server, "ann").await;
    let (ban, account) = (admin_path(&ann, "/ban"), admin_path(&ann, ""));
    operator.post(&ban, json!({})).await.expect(200);
    assert_eq!(operator.delete(&account).await.status, 204);

    ann.get("/v1/me").await.problem(401, "unauthorized");
    let shown = operator.get(&account).await.expect(200);
    assert_eq!(
        (&shown["deleted"], &shown["name"]),
        (&json!(true), &json!(""))
    );
    operator.delete(&account).await.problem(404, "not_found");
    assert_eq!(server.run(&["audit"]).await.code, Some(0));
}

#[tokio::test]
async fn chips_move_once_for_a_key_and_never_overdraw() {
    let (server, operator) = operated_server(&[]).await;
    let ann = server.guest().await;
    let (path, reward) = (
        admin_path(&ann, "/chips"),
        json!({"amount": 50, "reason": "rewarded ad"}),
    );
    let keyed = operator.with_key("ad-1");
    // A player's key of the same text must not use up the operator's.
    claim(&ann.with_key("ad-1"), "daily").await.expect(200);

    for reply in race(20, async |_| keyed.post(&path, reward.clone()).await).await {
        assert_eq!(
            reply.expect(200),
            json!({"player_id": ann.id, "amount": 50, "chips": 1250})
        );
    }
    keyed
        .post(&path, json!({"amount": 51, "reason": "rewarded ad"}))
        .await
        .problem(422, "idempotency_key_reused");

    let takings = race(20, async |_| adjust(&operator, &ann, -100).await).await;
    assert_eq!(
        (count_status(&takings, 200), count_status(&takings, 422)),
        (12, 8)
    );
    assert_eq!(me(&ann).await["chips"], 50);
}

#[tokio::test]
async fn a_bad_adjustment_names_its_cause() {
    let (server, operator) = operated_server(&[]).await;
    let ann = server.guest().await;
    let (path, keyed) = (admin_path(&ann, "/chips"), operator.with_key("k"));
    for (client, body, cause) in [
        (
            &operator,
            json!({"amount": 5, "reason": "why"}),
            "Idempotency-Key",
        ),
        (&keyed, json!({"amount": 5}), "reason"),
        (&keyed, json!({"amount": 5, "reason": " "}), "reason"),
        (
            &keyed,
            json!({"amount": 5, "reason": "x".repeat(201)}),
            "reason",
        ),
        (&keyed, json!({"amount": 0, "reason": "why"}), "amount"),
        (&keyed, json!({"amount": 1.5, "reason": "why"}), "amount"),
        (
            &keyed,
            json!({"amount": i64::MIN, "reason": "why"}),
            "amount",
        ),
        (
            &keyed,
            json!({"amount": 1_000_000_001, "reason": "why"}),
            "amount",
        ),
    ] {
        let detail = client
            .post(&path, body)
            .await
            .problem(400, "invalid_request");
        assert!(detail.contains(cause), "{detail}");
    }
    assert_eq!(me(&ann).await["chips"], 1000);
}

#[tokio::test]
async fn an_outside_identity_always_signs_in_one_player() {
    let (server, operator) = operated_server(&[]).await;
    let wechat = json!({"provider": "wechat", "subject": "openid-1", "name": "小明"});

    let replies = race(10, async |_| exchange(&operator, wechat.clone()).await).await;

    let ming = server.anonymous().signed_in(&replies[0].json);
    assert!(
        replies
            .iter()
            .all(|reply| reply.json["player"]["id"] == ming.id)
    );
    assert_eq!(me(&ming).await["name"], "小明");
    assert_eq!(tables_holding(&server, "openid-1").await, [""; 0]);
    register(&ming, "ming").await.expect(201);
    assert_eq!(
        exchange(&operator, wechat.clone()).await.expect(201)["player"]["id"],
        ming.id
    );
    let apple = json!({"provider": "apple", "subject": "openid-1"});
    assert_ne!(
        exchange(&operator, apple).await.expect(201)["player"]["id"],
        ming.id
    );
    exchange(&operator, json!({"provider": "", "subject": "x"}))
        .await
        .problem(400, "invalid_request");
    operator
        .post(&admin_path(&ming, "/ban"), json!({}))
        .await
        .expect(200);
    exchange(&operator, wechat).await.problem(403, "banned");
}

#[tokio::test]
async fn an_identity_can_be_given_to_one_existing_player() {
    let (server, operator) = operated_server(&[]).await;
    let (ann, bob) = (server.guest().await, server.guest().await);
    let for_player =
        |id: Option<&str>| json!({"provider": "apple", "subject": "sub-1", "player_id": id});

    exchange(&operator, for_player(Some(&Uuid::nil().to_string())))
        .await
        .problem(404, "not_found");
    for id in [Some(ann.id.as_str()), Some(&ann.id), None] {
        assert_eq!(
            exchange(&operator, for_player(id)).await.expect(201)["player"]["id"],
            ann.id
        );
    }
    exchange(&operator, for_player(Some(&bob.id)))
        .await
        .problem(409, "identity_taken");
}

#[tokio::test]
async fn every_use_is_recorded_with_how_it_ended() {
    let (server, operator) = operated_server(&[]).await;
    let signed_in = exchange(&operator, json!({"provider": "apple", "subject": "s"}))
        .await
        .expect(201);
    let ann = server.anonymous().signed_in(&signed_in);
    operator.get("/v1/admin/players?name=x").await.expect(200);
    operator
        .put(&admin_path(&ann, ""), json!({"name": "Polite"}))
        .await
        .expect(200);
    assert_eq!(me(&ann).await["name"], "Polite");
    for _ in 0..2 {
        let gift = json!({"amount": 5, "reason": " ticket 7 "});
        operator
            .with_key("k")
            .post(&admin_path(&ann, "/chips"), gift)
            .await
            .expect(200);
    }
    adjust(&operator, &ann, -5000)
        .await
        .problem(422, "insufficient_chips");
    operator
        .post(&admin_path(&ann, "/ban"), json!({"reason": "spam"}))
        .await
        .expect(200);

    let everything = operator.get("/v1/admin/actions").await.expect(200);
    let path = format!("/v1/admin/actions?limit=2&player_id={}", ann.id);
    let on_ann = json!({"items": all_items(&operator, &path).await});

    assert_eq!(
        column(&everything, "action"),
        json!([
            "list_actions",
            "ban",
            "adjust_chips",
            "adjust_chips",
            "adjust_chips",
            "rename",
            "find_players",
            "exchange_identity"
        ])
    );
    assert_eq!(
        column(&on_ann, "outcome"),
        json!(["ok", "insufficient_chips", "replayed", "ok", "ok", "ok"])
    );
    assert_eq!(
        column(&on_ann, "reason"),
        json!(["spam", "a test", "ticket 7", "ticket 7", null, null])
    );
    assert_eq!(
        column(&on_ann, "amount"),
        json!([null, -5000, 5, 5, null, null])
    );
}
