//! What an operator may ask for, the list, and repeats.

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};

use super::{Cup, prize, request};
use crate::{
    harness::eventually,
    players::{all_items, execute, race, select},
    sessions::{
        client::{each, time},
        operator, start_server,
    },
};

const CREATE: &str = "/v1/admin/tournaments";

#[tokio::test]
async fn a_bad_request_is_refused_by_name_and_creates_nothing() {
    let server = start_server().await;
    let hours = |hours| Utc::now() + TimeDelta::hours(hours);
    for (fields, name) in [
        (json!({"name": " "}), "name"),
        (json!({"name": "x".repeat(65)}), "name"),
        (json!({"game": "poker"}), "poker"),
        (json!({"fee": 5}), "fee"),
        (json!({"starts_at": "tomorrow"}), "starts_at"),
        (json!({"starts_at": hours(2)}), "ends_at"),
        (
            json!({"starts_at": hours(-2), "ends_at": hours(-1)}),
            "ends_at",
        ),
        (
            json!({"starts_at": "+262142-12-30T00:00:00Z", "ends_at": "+262142-12-31T23:59:59Z"}),
            "ends_at",
        ),
        (json!({"ends_at": hours(48), "repeat": "daily"}), "repeat"),
        (json!({"repeat": "hourly"}), "repeat"),
        (json!({"games": 0}), "games"),
        (json!({"games": 101}), "games"),
        (json!({"games": 1, "entry_fee": -1}), "entry_fee"),
        (json!({"entry_fee": 1}), "entry_fee"),
        (json!({"grace_seconds": 3601}), "grace_seconds"),
        (json!({"prizes": [prize(0, 1, 5)]}), "prizes[0].from_rank"),
        (
            json!({"prizes": [prize(1, 1, 5), prize(3, 2, 5)]}),
            "prizes[1].to_rank",
        ),
        (json!({"prizes": [prize(1, 1, 0)]}), "prizes[0].chips"),
        (
            json!({"prizes": [prize(3, 4, 5), prize(1, 3, 5)]}),
            "rank 3",
        ),
        (
            json!({"games": 1, "memory": {"rows": 3, "cols": 3}}),
            "rows",
        ),
        (json!({"memory": {"rows": 2, "cols": 2}}), "leaderboard"),
        (json!({"games": 1, "rounds": 3}), "rounds"),
        (json!({"games": 1, "bots": ["easy"]}), "bots"),
        (
            json!({"games": 1, "game": "dou_dizhu", "bots": ["hard"]}),
            "bots",
        ),
        (
            json!({"game": "dou_dizhu", "dou_dizhu": {"stake": 50}}),
            "season",
        ),
        (
            json!({"games": 1, "game": "san_gong", "san_gong": {"seats": 2}}),
            "seats",
        ),
        (
            json!({"games": 1, "game": "san_gong", "bankroll": 9}),
            "bankroll",
        ),
    ] {
        let refused = operator(&server).post(CREATE, request(fields)).await;
        let detail = refused.problem(400, "invalid_request");
        assert!(detail.contains(name), "{name}: {detail}");
    }
    server
        .guest()
        .await
        .post(CREATE, request(json!({})))
        .await
        .problem(401, "unauthorized");
    assert_eq!(select(&server, "select count(*) from tournaments").await, 0);

    let missing = Cup::of(&server, &json!(uuid::Uuid::new_v4()));
    let player = server.guest().await;
    for reply in [
        player.get(&missing.path("/standings")).await,
        missing.try_enter(&player).await,
        missing.try_open(&player).await,
        missing.order("cancel", json!({})).await,
        missing.order("hold", json!({})).await,
        missing
            .order("disqualify", json!({"player_id": player.id}))
            .await,
    ] {
        reply.problem(404, "not_found");
    }
}

#[tokio::test]
async fn a_repeated_request_creates_one_and_the_list_pages_and_filters() {
    let server = start_server().await;
    let (keyed, body) = (
        operator(&server).with_key("once"),
        request(json!({"games": 2, "name": "<b>'杯\""})),
    );
    let replies = race(5, async |_| keyed.post(CREATE, body.clone()).await).await;
    let first = replies[0].json.clone();
    assert!(replies.into_iter().all(|reply| reply.expect(201) == first));
    assert_eq!(first["name"], body["name"]);
    keyed
        .post(CREATE, request(json!({})))
        .await
        .problem(422, "idempotency_key_reused");

    let season = Cup::create(&server, json!({"game": "san_gong"})).await;
    let cancelled = Cup::create(&server, json!({})).await;
    cancelled
        .order("cancel", json!({"reason": "a mistake"}))
        .await
        .expect(200);
    let listed = async |query: &str| {
        let items = all_items(
            &server.anonymous(),
            &format!("/v1/tournaments?limit=1&{query}"),
        )
        .await;
        each(&items.into(), "id")
    };
    assert_eq!(
        listed("").await,
        json!([cancelled.id, season.id, first["id"]])
    );
    assert_eq!(
        listed("stage=current&game=memory").await,
        json!([first["id"]])
    );
    assert_eq!(listed("stage=past").await, json!([cancelled.id]));
    let record = operator(&server).get("/v1/admin/actions").await.expect(200)["items"][1].take();
    assert_eq!(
        json!([record["action"], record["tournament_id"], record["reason"]]),
        json!(["cancel_tournament", cancelled.id, "a mistake"])
    );
}

#[tokio::test]
async fn a_series_goes_on_once_skips_what_an_outage_swallowed_and_ends_with_a_cancellation() {
    let server = start_server().await;
    let _other = server.second_instance().await;
    let next_of = async |cup: &Cup| {
        let linked = async || Some(cup.view().await["next_id"].take()).filter(Value::is_string);
        Cup::of(&server, &eventually("the repeat exists", linked).await)
    };
    let first = Cup::create(
        &server,
        json!({"games": 2, "entry_fee": 5, "repeat": "weekly"}),
    )
    .await;
    let second = next_of(&first).await;
    let (before, after) = (first.view().await, second.view().await);
    for field in ["starts_at", "ends_at"] {
        assert_eq!(
            time(&after[field]) - time(&before[field]),
            TimeDelta::days(7)
        );
    }
    assert_eq!(
        json!([after["status"], after["entry_fee"], after["repeat"]]),
        json!(["upcoming", 5, "weekly"])
    );
    let early = second.entrant().await;
    assert!(
        second
            .try_open(&early)
            .await
            .problem(409, "tournament_not_open")
            .contains("starts at")
    );

    let sql = "update tournaments set starts_at = starts_at - interval '30 days', ends_at = ends_at - interval '30 days'";
    execute(&server, &format!("{sql} where id = '{}'", second.id)).await;
    let third = next_of(&second).await;
    assert_eq!(
        time(&third.view().await["ends_at"]) - time(&before["ends_at"]),
        TimeDelta::days(5)
    );
    second.reaches("settled").await;
    assert_eq!(select(&server, "select count(*) from tournaments").await, 3);

    let daily = Cup::create(&server, json!({"repeat": "daily"})).await;
    let tomorrow = next_of(&daily).await;
    daily.order("cancel", json!({})).await.expect(200);
    assert_eq!(tomorrow.view().await["status"], "cancelled");
}
