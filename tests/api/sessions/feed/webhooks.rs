//! Deliveries, to receivers that are stand-ins on loopback.

use std::{collections::BTreeSet, time::Duration};

use serde_json::{Value, json};

use super::Reader;
use crate::{
    harness::{Client, Heard, Says, Server, StandIn, eventually},
    players::{all_items, execute, select},
    sessions::{
        client::{Table, number, options, text},
        many, operator, start_server,
    },
};

struct Hook {
    operator: Client,
    path: String,
    secret: String,
    receiver: StandIn,
}

impl Hook {
    async fn add(server: &Server, says: Says, types: Value) -> Self {
        let (operator, receiver) = (operator(server), StandIn::always(says));
        let made = operator
            .post(
                "/v1/admin/webhooks",
                json!({"url": receiver.url, "types": types}),
            )
            .await
            .expect(201);
        let path = format!("/v1/admin/webhooks/{}", text(&made["id"]));
        Self {
            operator,
            path,
            secret: text(&made["secret"]).into(),
            receiver,
        }
    }

    async fn view(&self) -> Value {
        self.operator.get(&self.path).await.expect(200)
    }

    async fn set_paused(&self, paused: bool) {
        self.operator
            .put(
                &self.path,
                json!({"url": self.receiver.url, "paused": paused}),
            )
            .await
            .expect(200);
    }

    async fn log(&self, status: &str) -> Vec<Value> {
        all_items(
            &self.operator,
            &format!("{}/deliveries?limit=100&status={status}", self.path),
        )
        .await
    }

    async fn latest_once(&self, holds: impl Fn(&Value) -> bool) -> Value {
        eventually("the log shows it", async || {
            self.log("").await.into_iter().next().filter(&holds)
        })
        .await
    }
}

fn ids(heard: &[Heard]) -> BTreeSet<String> {
    heard
        .iter()
        .map(|heard| text(&heard.json()["id"]).into())
        .collect()
}

#[tokio::test]
async fn two_instances_deliver_each_later_event_of_its_types_once_and_signed() {
    let server = start_server().await;
    let other = server.second_instance().await;
    server.guest().await;
    let mut reader = Reader::of(&server);
    reader.news().await;
    let all = Hook::add(&server, Says::Status(204), Value::Null).await;
    let ends = Hook::add(&other, Says::Status(200), json!(["session.finished"])).await;
    many(80, async |n| {
        Table::of_guest([&server, &other][n % 2], options::memory(2, 2))
            .await
            .play_out()
            .await
    })
    .await;

    let events = reader.news().await;
    for (hook, count) in [(&all, 160), (&ends, 80)] {
        eventually("all is delivered", async || {
            (hook.log("delivered").await.len() == count).then_some(())
        })
        .await;
        let heard = hook.receiver.heard();
        assert_eq!((heard.len(), ids(&heard).len()), (count, count));
        for delivery in heard {
            assert!(events.contains(&delivery.json()) && delivery.is_signed_with(&hook.secret));
            assert_eq!(delivery.headers["webhook-id"], text(&delivery.json()["id"]));
        }
        assert!(hook.view().await.get("secret").is_none());
    }
    assert!(
        ends.receiver
            .heard()
            .iter()
            .all(|heard| heard.json()["type"] == "session.finished"
                && !heard.is_signed_with(&all.secret))
    );
}

#[tokio::test]
async fn a_failure_is_logged_retried_given_up_and_can_be_resent() {
    let server = start_server().await;
    let hook = Hook::add(
        &server,
        Says::WithHeader(307, "Location", "/elsewhere".into()),
        Value::Null,
    )
    .await;
    server.guest().await;
    let first = hook
        .latest_once(|delivery| delivery["http_status"] == 307)
        .await;
    assert_eq!(
        [&first["status"], &first["attempts"]],
        [&json!("pending"), &json!(1)]
    );
    hook.receiver
        .now_says(Says::WithHeader(429, "Retry-After", "7200".into()));
    let heard = hook.receiver.hears(2).await;
    assert!(heard[1].at - heard[0].at > Duration::from_secs(4) && heard[1].path == "/");
    assert_eq!(
        (&heard[0].body, &heard[0].headers["webhook-id"]),
        (&heard[1].body, &heard[1].headers["webhook-id"])
    );
    assert_ne!(
        heard[0].headers["webhook-timestamp"],
        heard[1].headers["webhook-timestamp"]
    );
    hook.latest_once(|delivery| delivery["http_status"] == 429)
        .await;
    assert_eq!(
        select(&server, "select due_at - attempted_at from deliveries").await,
        "02:00:00"
    );

    execute(
        &server,
        "update deliveries set attempts = 11, due_at = now()",
    )
    .await;
    let failed = hook
        .latest_once(|delivery| delivery["status"] == "failed")
        .await;
    assert_eq!(hook.log("failed").await, std::slice::from_ref(&failed));
    hook.receiver.now_says(Says::Status(200));
    let resend = async |number| {
        hook.operator
            .post(
                &format!("{}/deliveries/{number}/resend", hook.path),
                json!({}),
            )
            .await
    };
    resend(number(&failed["number"])).await.expect(204);
    resend(99).await.problem(404, "not_found");
    let delivered = hook
        .latest_once(|delivery| delivery["status"] == "delivered")
        .await;
    assert!(delivered["attempts"] == 13 && delivered.get("failure").is_none());
}

#[tokio::test]
async fn a_gone_or_paused_webhook_is_sent_nothing_and_catches_up_when_resumed() {
    let server = start_server().await;
    let hook = Hook::add(&server, Says::Status(410), Value::Null).await;
    let witness = Hook::add(&server, Says::Status(200), Value::Null).await;
    server.guest().await;
    eventually("it is gone", async || {
        (hook.view().await["status"] == "gone").then_some(())
    })
    .await;
    server.guest().await;
    witness.receiver.hears(2).await;
    hook.set_paused(true).await;
    server.guest().await;
    witness.receiver.hears(3).await;
    assert_eq!(
        (
            hook.receiver.heard().len(),
            &hook.view().await["events_behind"]
        ),
        (1, &json!(2))
    );
    hook.receiver.now_says(Says::Status(200));
    hook.set_paused(false).await;
    assert_eq!(
        ids(&hook.receiver.hears(4).await),
        ids(&witness.receiver.heard())
    );
}

#[tokio::test]
async fn a_rotated_secret_signs_beside_the_old_one_for_a_day() {
    let server = start_server().await;
    let hook = Hook::add(&server, Says::Status(200), Value::Null).await;
    let rotate = async || {
        hook.operator
            .with_key("k")
            .post(&format!("{}/rotate", hook.path), json!({}))
            .await
            .expect(200)
    };
    let rotated = rotate().await;
    assert_eq!(rotate().await, rotated);
    for (count, old_signs) in [(1, true), (2, false)] {
        server.guest().await;
        let delivery = &hook.receiver.hears(count).await[count - 1];
        assert!(delivery.is_signed_with(text(&rotated["secret"])));
        assert_eq!(delivery.is_signed_with(&hook.secret), old_signs);
        execute(&server, "update webhooks set previous_secret_until = previous_secret_until - interval '24 hours'").await;
    }
}

#[tokio::test]
async fn a_silent_or_broken_receiver_holds_up_no_other_and_loses_nothing_in_a_crash() {
    let mut server = start_server().await;
    let mut silent = Hook::add(&server, Says::Nothing, Value::Null).await;
    let mut broken = Hook::add(&server, Says::Status(500), Value::Null).await;
    let sound = Hook::add(&server, Says::Status(200), Value::Null).await;
    many(300, async |_| server.guest().await).await;
    let all = ids(&sound.receiver.hears(300).await);
    assert!(silent.log("delivered").await.is_empty() && silent.receiver.heard().len() < 300);
    assert!(
        ids(&broken.receiver.heard()).len() < 300,
        "a receiver that keeps failing is spared"
    );

    server.restart().await;
    for hook in [&mut silent, &mut broken] {
        hook.receiver.now_says(Says::Status(200));
        hook.operator = operator(&server);
    }
    execute(
        &server,
        "update deliveries set due_at = now() where due_at is not null",
    )
    .await;
    for hook in [silent, broken] {
        eventually("all is delivered", async || {
            (hook.log("delivered").await.len() == 300).then_some(())
        })
        .await;
        assert_eq!(ids(&hook.receiver.heard()), all);
    }
}

#[tokio::test]
async fn webhooks_are_checked_limited_and_deleted_with_their_log() {
    let mut server = start_server().await;
    let hook = Hook::add(&server, Says::Status(200), json!([])).await;
    let add = async |client: Client, body| client.post("/v1/admin/webhooks", body).await;
    for body in [
        json!({"url": "backend/hook"}),
        json!({"url": "file:///hook"}),
        json!({"url": hook.receiver.url, "types": ["turn"]}),
    ] {
        add(operator(&server), body)
            .await
            .problem(400, "invalid_request");
    }
    let paused = json!({"url": format!(" {}\n", hook.receiver.url), "paused": true});
    let made = many(38, async |n| {
        add(
            operator(&server).with_key(&(n / 2).to_string()),
            paused.clone(),
        )
        .await
        .expect(201)
    })
    .await;
    assert!(made.chunks(2).all(|copies| copies[0] == copies[1]));
    add(operator(&server), paused)
        .await
        .problem(409, "limit_reached");

    server.guest().await;
    hook.latest_once(|delivery| delivery["status"] == "delivered")
        .await;
    hook.operator.delete(&hook.path).await.expect(204);
    hook.operator
        .get(&hook.path)
        .await
        .problem(404, "not_found");
    server.restart().await;
    let kept = "select count(*) from deliveries";
    eventually("its log is swept", async || {
        (select(&server, kept).await == 0).then_some(())
    })
    .await;
}

#[tokio::test]
async fn only_an_owner_sees_the_credentials_in_a_url() {
    let server = start_server().await;
    let (owner, url) = (
        operator(&server),
        "http://user:secret@127.0.0.1:9/hook?token=secret",
    );
    let made = owner
        .post("/v1/admin/webhooks", json!({"url": url, "paused": true}))
        .await
        .expect(201);
    let key = owner
        .post(
            "/v1/admin/keys",
            json!({"name": "reader", "scopes": ["feed"]}),
        )
        .await
        .expect(201);
    for (client, shown) in [
        (owner.clone(), url),
        (
            owner.with_token(text(&key["secret"])),
            "http://127.0.0.1:9/hook",
        ),
    ] {
        assert_eq!(
            client.get("/v1/admin/webhooks").await.expect(200)["items"][0]["url"],
            shown
        );
        assert_eq!(
            client
                .get(&format!("/v1/admin/webhooks/{}", text(&made["id"])))
                .await
                .expect(200)["url"],
            shown
        );
    }
}
