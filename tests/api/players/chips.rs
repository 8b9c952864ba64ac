//! The ledger and the grants.

use cardroom::internals::{Movement, Posting, Reason};
use chrono::{DateTime, TimeDelta, Utc};

use super::*;

async fn grants(player: &Client) -> [Value; 2] {
    serde_json::from_value(player.get("/v1/me/grants").await.expect(200)["items"].take()).unwrap()
}

fn movement(player: &Client, session: u128, (amount, in_play): (i64, i64)) -> Movement {
    Movement {
        player_id: player.id.parse().unwrap(),
        amount,
        in_play,
        reason: Reason::Bet,
        session_id: Some(Uuid::from_u128(session)),
        at: DateTime::UNIX_EPOCH,
    }
}

async fn write_ledger(server: &Server, movements: &[Movement]) -> sqlx::Result<()> {
    let post = sqlx::query(current(
        "select cardroom.add_to_boards(gains) from cardroom.write_ledger($1, 1)",
    ));
    let post = post.bind(Posting::all_of(movements));
    post.execute(server.db()).await.map(drop)
}

async fn post_movements(
    server: &Server,
    player: &Client,
    changes: &[(i64, i64)],
) -> sqlx::Result<()> {
    let movements = changes.iter().map(|&change| movement(player, 1, change));
    write_ledger(server, &Vec::from_iter(movements)).await
}

#[tokio::test]
async fn the_ledger_lists_every_movement_newest_first_across_pages() {
    let (server, operator) = operated_server(&[]).await;
    let (ann, bob) = (server.guest().await, server.guest().await);
    claim(&ann, "daily").await.expect(200);
    adjust(&operator, &ann, -1190).await.expect(200);
    claim(&ann, "relief").await.expect(200);

    let ledger = json!({"items": all_items(&ann, "/v1/me/ledger?limit=3").await});

    assert_eq!(
        column(&ledger, "reason"),
        json!(["relief", "operator", "daily", "opening"])
    );
    assert_eq!(column(&ledger, "amount"), json!([990, -1190, 200, 1000]));
    assert_eq!(
        column(&ledger, "balance_after"),
        json!([1000, 10, 1200, 1000])
    );
    assert_eq!(
        operator.get(&admin_path(&ann, "/ledger")).await.expect(200),
        ledger
    );
    assert_eq!(all_items(&bob, "/v1/me/ledger?limit=1").await.len(), 1);
    for (query, cause) in [
        ("limit=101", "limit"),
        ("cursor=junk", "cursor"),
        ("page=2", "page"),
    ] {
        let detail = ann
            .get(&format!("/v1/me/ledger?{query}"))
            .await
            .problem(400, "invalid_request");
        assert!(detail.contains(cause), "{detail}");
    }
}

#[tokio::test]
async fn the_database_refuses_to_change_the_ledger() {
    let server = Server::start().await;
    server.guest().await;
    for sql in [
        "update ledger set amount = 5",
        "delete from ledger",
        "truncate ledger",
    ] {
        let refusal = sqlx::raw_sql(sql).execute(server.db()).await.unwrap_err();
        assert!(refusal.to_string().contains("append-only"), "{refusal}");
    }
}

#[tokio::test]
async fn one_batch_pays_a_player_from_several_sessions_and_nobody_who_has_no_wallet() {
    let server = Server::start().await;
    let (ann, bob) = (server.guest().await, server.guest().await);
    let wins = [(&ann, 1, 1), (&bob, 1, 20), (&ann, 2, 300), (&ann, 3, 4000)];
    let wins = wins.map(|(player, session, chips)| movement(player, session, (chips, 0)));
    let to_nobody = Movement {
        player_id: Uuid::nil(),
        ..wins[0]
    };

    let refusal = write_ledger(&server, &[wins[0], to_nobody])
        .await
        .unwrap_err();
    assert!(refusal.to_string().contains("has no wallet"), "{refusal}");
    write_ledger(&server, &wins).await.unwrap();

    let ledger = ann.get("/v1/me/ledger").await.expect(200);
    assert_eq!(column(&ledger, "number"), json!([4, 3, 2, 1]));
    assert_eq!(ledger["items"][0]["balance_after"], 5301);
    let board = bob.get("/v1/leaderboards/chips").await.expect(200);
    assert_eq!(column(&board, "value"), json!([5301, 1020]));
}

#[tokio::test]
async fn movements_apply_in_order_and_no_running_balance_is_overdrawn() {
    let server = Server::start().await;
    let ann = server.guest().await;

    for overdraft in [&[(-1001, 1001)][..], &[(-1001, 1001), (2002, -1001)]] {
        let refusal = post_movements(&server, &ann, overdraft).await.unwrap_err();
        assert_eq!(
            refusal.as_database_error().unwrap().constraint(),
            Some("no_overdraft")
        );
    }
    post_movements(
        &server,
        &ann,
        &[(-1000, 1000), (0, -600), (800, -400), (-50, 50)],
    )
    .await
    .unwrap();

    let ledger = ann.get("/v1/me/ledger").await.expect(200);
    assert_eq!(column(&ledger, "balance_after"), json!([750, 800, 0, 1000]));
    assert_eq!(me(&ann).await["chips_in_play"], 50);
    assert_eq!(
        ann.get("/v1/leaderboards/chips").await.json["me"]["value"],
        800
    );
}

#[tokio::test]
async fn the_daily_grant_is_claimed_once_a_day_however_many_race() {
    let server = Server::start_with(&[("CARDROOM_TIMEZONE", "Asia/Shanghai")]).await;
    let instances = [&server, &server.second_instance().await];
    let ann = server.guest().await;
    let [daily, _] = grants(&ann).await;
    assert_eq!(
        daily,
        json!({"kind": "daily", "available": true, "amount": 200, "claims_left": 1})
    );

    let replies = race(20, async |copy| {
        claim(&ann.via(instances[copy % 2]), "daily").await
    })
    .await;

    assert_eq!(
        (count_status(&replies, 200), count_status(&replies, 409)),
        (1, 19)
    );
    assert_eq!(me(&ann).await["chips"], 1200);
    let [daily, _] = grants(&ann).await;
    let next_at: DateTime<Utc> = serde_json::from_value(daily["next_at"].clone()).unwrap();
    assert_eq!(
        (next_at.time().to_string().as_str(), &daily["available"]),
        ("16:00:00", &json!(false))
    );
    assert!(next_at - Utc::now() <= TimeDelta::days(1));
    let early = claim(&ann, "daily").await;
    assert!(
        early
            .problem(409, "grant_not_due")
            .contains(daily["next_at"].as_str().unwrap())
    );
    assert!(early.header("retry-after").is_some());

    execute(&server, "update grant_claims set day = day - 1").await;
    assert_eq!(claim(&ann, "daily").await.expect(200)["chips"], 1400);
    claim(&ann, "daily").await.problem(409, "grant_not_due");
}

#[tokio::test]
async fn relief_needs_under_60_chips_counting_those_in_play() {
    let (server, operator) = operated_server(&[]).await;
    let ann = server.guest().await;
    post_movements(&server, &ann, &[(-40, 40)]).await.unwrap();
    adjust(&operator, &ann, -940).await.expect(200);

    assert!(
        claim(&ann, "relief")
            .await
            .problem(409, "grant_not_due")
            .contains("under 60")
    );
    assert_eq!(
        grants(&ann).await[1],
        json!({"kind": "relief", "available": false, "claims_left": 3})
    );

    adjust(&operator, &ann, -1).await.expect(200);
    assert_eq!(grants(&ann).await[1]["amount"], 941);
    assert_eq!(
        claim(&ann, "relief").await.expect(200),
        json!({"kind": "relief", "amount": 941, "chips": 960})
    );
}

#[tokio::test]
async fn relief_is_claimed_three_times_a_day_however_many_race() {
    let (server, operator) = operated_server(&[]).await;
    let ann = server.guest().await;
    for expected_claims in [1, 1, 1, 0] {
        adjust(&operator, &ann, -1000).await.expect(200);
        let replies = race(10, async |_| claim(&ann, "relief").await).await;
        assert_eq!(count_status(&replies, 200), expected_claims);
        assert_eq!(count_status(&replies, 409), 10 - expected_claims);
    }
    assert!(grants(&ann).await[1]["next_at"].is_string());

    execute(&server, "update grant_claims set day = day - 1").await;
    assert_eq!(claim(&ann, "relief").await.expect(200)["chips"], 1000);
    assert_eq!(grants(&ann).await[1]["claims_left"], 2);
}

#[tokio::test]
async fn copies_of_one_key_claim_once_and_get_one_answer() {
    let server = Server::start().await;
    let ann = server.guest().await.with_key("one");
    claim(&ann, "relief").await.problem(409, "grant_not_due");

    let replies = race(20, async |_| claim(&ann, "daily").await).await;

    let replayed = replies
        .iter()
        .filter(|reply| reply.header("idempotent-replayed") == Some("true"));
    assert_eq!(replayed.count(), 19);
    for reply in replies {
        assert_eq!(
            reply.expect(200),
            json!({"kind": "daily", "amount": 200, "chips": 1200})
        );
    }
    claim(&ann, "relief")
        .await
        .problem(422, "idempotency_key_reused");
    let bob = server.guest().await;
    claim(&bob.with_key(&"k".repeat(256)), "daily")
        .await
        .problem(400, "invalid_request");
    claim(&bob, "weekly").await.problem(400, "invalid_request");
    assert_eq!(
        claim(&bob.with_key("one"), "daily")
            .await
            .header("idempotent-replayed"),
        None
    );
    assert_eq!(me(&ann).await["chips"], 1200);
}
