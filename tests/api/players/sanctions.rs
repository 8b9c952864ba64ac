//! Bans with an end and a message, a place off the boards, locked names, and the list of words.

use chrono::{SecondsFormat, TimeDelta, Utc};
use serde_json::{Value, json};

use super::{
    PASSWORD, admin_path, all_items, claim, column, execute, guest_with, log_in, me,
    operated_server, register, registered, select, tables_holding,
};
use crate::harness::{Client, Reply, Server, eventually};

async fn on_the_board(server: &Server) -> Value {
    server
        .anonymous()
        .get("/v1/leaderboards/chips")
        .await
        .expect(200)["total"]
        .take()
}

async fn rename(player: &Client, name: &str) -> Reply {
    player.put("/v1/me", json!({"name": name})).await
}

#[tokio::test]
async fn a_ban_tells_the_player_its_message_and_end_but_not_its_reason_and_then_ends() {
    let (server, operator) = operated_server(&[]).await;
    let ann = registered(&server, "ann").await;
    let ban = async |body| operator.post(&admin_path(&ann, "/ban"), body).await;
    ban(json!({"ends_at": Utc::now() - TimeDelta::seconds(1)}))
        .await
        .problem(400, "invalid_request");
    ban(json!({"message": "a\nb"}))
        .await
        .problem(400, "invalid_request");
    me(&ann).await;

    let ends_at = (Utc::now() + TimeDelta::days(3)).to_rfc3339_opts(SecondsFormat::Millis, true);
    let told = json!({"message": "故意放水 <b>", "ends_at": ends_at});
    let banned =
        ban(json!({"reason": "a private note", "message": " 故意放水 <b> ", "ends_at": ends_at}))
            .await;
    assert_eq!(banned.expect(200)["ban"], told);
    for refusal in [
        ann.get("/v1/me").await,
        ann.post("/v1/sessions", json!({"game": "memory"})).await,
        log_in(&server, "ann", PASSWORD).await,
    ] {
        assert!(
            refusal.problem(403, "banned").contains(&ends_at) && !refusal.text.contains("private")
        );
        assert_eq!(refusal.json["ban"], told);
    }
    assert_eq!(on_the_board(&server).await, 0);

    execute(
        &server,
        "update sanctions set ban_ends_at = now() - interval '1 millisecond'",
    )
    .await;
    me(&ann).await;
    eventually("she is listed again", async || {
        (on_the_board(&server).await == 1).then_some(())
    })
    .await;
    assert_eq!(ban(json!({})).await.expect(200)["ban"], json!({}));
    let events = operator.get("/v1/admin/events").await.expect(200);
    assert_eq!(
        column(&events, "type"),
        json!([
            "player.created",
            "player.banned",
            "player.unbanned",
            "player.banned"
        ])
    );
}

#[tokio::test]
async fn a_banned_account_that_is_deleted_keeps_its_identities_out_for_as_long_as_the_ban() {
    let (server, operator) = operated_server(&[]).await;
    let (anyone, device) = (server.anonymous(), json!({"device_secret": "d".repeat(32)}));
    let outside = json!({"provider": "wechat", "subject": "o1"});
    let ways_in = async || {
        [
            anyone.post("/v1/auth/guest", device.clone()).await,
            operator.post("/v1/admin/identities", outside.clone()).await,
        ]
    };
    let accomplice = server.guest().await;
    let link_to = async |player: &Client| {
        operator
            .post(
                "/v1/admin/identities",
                json!({"provider": "wechat", "subject": "o1", "player_id": player.id}),
            )
            .await
    };
    for is_timed in [false, true] {
        let cheat = guest_with(&server, device.clone()).await;
        link_to(&cheat).await.expect(201);
        let ban = json!({"message": "Dear Zhangsan", "ends_at": is_timed.then(|| Utc::now() + TimeDelta::days(1))});
        operator
            .post(&admin_path(&cheat, "/ban"), ban)
            .await
            .expect(200);
        operator.delete(&admin_path(&cheat, "")).await.expect(204);
        for refusal in ways_in().await {
            refusal.problem(403, "banned");
        }
        link_to(&accomplice).await.problem(409, "identity_taken");
        assert_eq!(tables_holding(&server, "Zhangsan").await, [""; 0]);
        assert_eq!(server.run(&["audit"]).await.code, Some(0));
        let found = operator
            .get("/v1/admin/players?provider=wechat&subject=o1")
            .await
            .expect(200);
        assert_eq!(column(&found, "id"), json!([cheat.id]));

        match is_timed {
            true => {
                execute(
                    &server,
                    "update sanctions set ban_ends_at = now() where ban_ends_at is not null",
                )
                .await
            }
            false => drop(
                operator
                    .post(&admin_path(&cheat, "/unban"), json!({}))
                    .await
                    .expect(200),
            ),
        }
        let kept = "select count(*) from identities";
        eventually("nothing is kept", async || {
            (select(&server, kept).await == 0).then_some(())
        })
        .await;
    }
    for sign_in in ways_in().await {
        assert_eq!(sign_in.expect(201)["player"]["chips"], 1000);
    }
}

#[tokio::test]
async fn a_player_off_the_boards_plays_on_and_comes_back_with_what_they_have() {
    let (server, operator) = operated_server(&[]).await;
    let ann = server.guest().await;
    let restrict = async |body| {
        operator
            .put(&admin_path(&ann, "/restrictions"), body)
            .await
            .expect(200)
    };
    restrict(json!({"off_boards": true})).await;
    claim(&ann, "daily").await.expect(200);
    register(&ann, "ann").await.expect(201);
    for order in ["/ban", "/unban"] {
        operator
            .post(&admin_path(&ann, order), json!({}))
            .await
            .expect(200);
    }
    assert_eq!(
        restrict(json!({"name_locked": true})).await["off_boards"],
        true
    );
    assert_eq!(on_the_board(&server).await, 0);
    let limits = ann.get("/v1/me/limits").await.expect(200);
    assert_eq!([&limits["on_boards"], &limits["off_boards"]], [false, true]);
    assert_eq!(server.run(&["audit"]).await.code, Some(0));
    restrict(json!({"off_boards": false})).await;
    assert_eq!(
        ann.get("/v1/leaderboards/chips").await.expect(200)["me"]["value"],
        1200
    );
}

#[tokio::test]
async fn a_locked_name_changes_only_for_an_operator() {
    let (server, operator) = operated_server(&[]).await;
    let ann = server.guest().await;
    operator
        .put(
            &admin_path(&ann, ""),
            json!({"name": "官方客服", "name_locked": true}),
        )
        .await
        .expect(200);
    rename(&ann, "Rude").await.problem(403, "name_locked");
    let registering = json!({"username": "ann", "password": PASSWORD, "name": "Rude"});
    ann.post("/v1/auth/register", registering)
        .await
        .problem(403, "name_locked");
    rename(&ann, "官方客服").await.expect(200);
    assert_eq!(
        register(&ann, "ann").await.expect(201)["player"]["name"],
        "官方客服"
    );
    operator
        .put(
            &admin_path(&ann, "/restrictions"),
            json!({"name_locked": false}),
        )
        .await
        .expect(200);
    rename(&ann, "Ann").await.expect(200);
}

#[tokio::test]
async fn listed_words_are_refused_wherever_a_name_is_chosen() {
    let (server, operator) = operated_server(&[]).await;
    let (other, device) = (
        server.second_instance().await,
        json!({"device_secret": "d".repeat(32), "name": "Darn it"}),
    );
    let ann = guest_with(&server, device.clone()).await.via(&other);
    let add = async |kind, words: Value| {
        operator
            .post("/v1/admin/words", json!({"kind": kind, "words": words}))
            .await
    };
    assert_eq!(
        add("blocked", json!(["\u{feff}darn\r", "", "DARN", "笨蛋"]))
            .await
            .expect(200)["total"],
        6
    );
    add("reserved", json!(["admin"])).await.expect(200);
    assert!(
        add("blocked", json!(["fine", "x".repeat(33)]))
            .await
            .problem(400, "invalid_request")
            .contains("words[1]")
    );

    let anyone = other.anonymous();
    for name in [
        "官方客服",
        "官 方 客 服01",
        "Bot 2",
        "ｂｏｔ２",
        "xxD-A-R-Nxx",
        "大笨\u{200B}蛋",
        "Admin_7",
    ] {
        rename(&ann, name).await.problem(422, "name_not_allowed");
        anyone
            .post("/v1/auth/guest", json!({"name": name}))
            .await
            .problem(422, "name_not_allowed");
        register(&anyone, name)
            .await
            .problem(422, "name_not_allowed");
        let nickname = json!({"provider": "wechat", "subject": name, "name": name});
        let signed_in = operator
            .post("/v1/admin/identities", nickname)
            .await
            .expect(201);
        assert!(
            signed_in["player"]["name"]
                .as_str()
                .unwrap()
                .starts_with("Guest ")
        );
    }
    assert_eq!(guest_with(&server, device).await.id, ann.id);
    for name in [
        "Robot 2",
        "Bot 25",
        "badminton",
        "fine",
        "\u{FDFA}".repeat(32).as_str(),
    ] {
        rename(&ann, name).await.expect(200);
    }

    operator
        .delete("/v1/admin/words?word=BOT2")
        .await
        .expect(204);
    rename(&ann, "Bot 2").await.expect(200);
    let listed = all_items(&operator, "/v1/admin/words?limit=1&contains=Bot").await;
    assert_eq!(
        listed,
        ["Bot 1", "Bot 3"].map(|word| json!({"word": word, "kind": "reserved"}))
    );
}

#[tokio::test]
async fn search_finds_any_part_of_a_name() {
    let (server, operator) = operated_server(&[]).await;
    for name in [
        "Joanna",
        "ＡＮＮ",
        "nan oan",
        "王小明",
        "50% off",
        "Ann",
        "ÉMI\u{200B}LE",
        "ДУРАК",
    ] {
        guest_with(&server, json!({"name": name})).await;
    }
    for (part, expected) in [
        ("aNn", json!(["Ann", "Joanna", "ＡＮＮ"])),
        ("明", json!(["王小明"])),
        ("emile", json!(["ÉMI\u{200B}LE"])),
        ("ду%20ра", json!(["ДУРАК"])),
        ("%25", json!(["50% off"])),
        ("_", json!([])),
    ] {
        let found = all_items(
            &operator,
            &format!("/v1/admin/players?limit=1&name_contains={part}"),
        )
        .await;
        assert_eq!(column(&json!({"items": found}), "name"), expected, "{part}");
    }
}

#[tokio::test]
async fn a_grant_carries_a_message_that_goes_with_the_account() {
    let (server, operator) = operated_server(&[]).await;
    let ann = server.guest().await;
    for _ in 0..2 {
        let gift =
            json!({"amount": 88, "reason": "a private note", "message": "新年快乐, Zhangsan!"});
        operator
            .with_key("k")
            .post(&admin_path(&ann, "/chips"), gift)
            .await
            .expect(200);
    }
    let ledger = ann.get("/v1/me/ledger").await;
    assert_eq!(
        column(&ledger.json, "message"),
        json!(["新年快乐, Zhangsan!", null])
    );
    assert!(!ledger.text.contains("private"));
    ann.delete("/v1/me").await.expect(204);
    assert_eq!(tables_holding(&server, "Zhangsan").await, [""; 0]);
}
