//! Exporting all that is held on a player.

use serde_json::json;

use crate::{
    harness::Database,
    players::{admin_path, all_items, claim, register, select, statistics},
    sessions::{
        client::{Table, action, each, list, options, text},
        operator, start_server, start_server_on,
        tournaments::Cup,
    },
};

#[tokio::test]
async fn an_export_holds_the_whole_history_and_no_secret() {
    let server = start_server().await;
    let cup = Cup::create(&server, json!({"games": 1})).await;
    let (ann, bob, operator) = (cup.entrant().await, server.guest().await, operator(&server));
    let code = register(&ann, "ann").await.expect(201)["recovery_code"].take();
    claim(&ann, "daily").await.expect(200);
    let gift = json!({"amount": 9000, "reason": "a private note", "message": "enjoy"});
    operator
        .with_key("k")
        .post(&admin_path(&ann, "/chips"), gift)
        .await
        .expect(200);
    ann.post(
        "/v1/reports",
        json!({"player_id": bob.id, "comment": "by ann"}),
    )
    .await
    .expect(201);
    bob.post(
        "/v1/reports",
        json!({"player_id": ann.id, "comment": "by bob"}),
    )
    .await
    .expect(201);
    Table::create(&ann, options::memory(4, 4))
        .await
        .play_out()
        .await;
    cup.open(&ann).await.play_out().await;
    let (long, live) = (
        Table::create(&ann, options::san_gong(1)).await,
        Table::create(&ann, options::dou_dizhu()).await,
    );
    for _ in 0..210 {
        long.act(action::bet(10)).await;
    }
    let hand = live.act(action::ready()).await["dou_dizhu"]["hand"].take();

    let own = ann.get("/v1/me/export").await;
    let mut ledger = all_items(&ann, "/v1/me/ledger?limit=100").await;
    ledger.reverse();
    assert_eq!(own.json["ledger"], json!(ledger));
    assert_eq!(own.json["player"]["username"], "ann");
    assert_eq!(own.json["statistics"], statistics(&ann).await);
    assert_eq!(
        each(&own.json["sessions"], "game"),
        json!(["memory", "memory", "san_gong", "dou_dizhu"])
    );
    assert_eq!(list(&own.json["sessions"][2]["results"]).len(), 210);
    assert_eq!(
        own.json["tournaments"][0]["standing"],
        cup.standing(&ann).await["value"]
    );
    assert_eq!(each(&own.json["tournaments"], "id"), json!([cup.id]));
    assert_eq!(
        each(&own.json["reports_sent"], "comment"),
        json!(["by ann"])
    );
    for entry in list(&own.json["board_entries"]) {
        let date = entry["date"].as_str().unwrap_or_default();
        let path = format!(
            "/v1/leaderboards/{}?period={}&date={date}",
            text(&entry["board"]),
            text(&entry["period"])
        );
        assert_eq!(
            ann.get(&path).await.expect(200)["me"]["value"],
            entry["value"]
        );
    }
    let operators = operator.get(&admin_path(&ann, "/export")).await;
    for private in ["a private note", "by bob"] {
        assert!(operators.text.contains(private) && !own.text.contains(private));
    }
    for secret in [
        text(&code),
        &ann.token,
        "argon2",
        "\\\\x",
        &hand[0].to_string(),
    ] {
        assert!(!operators.text.contains(secret), "{secret}");
    }
    ann.delete("/v1/me").await.expect(204);
    assert_eq!(
        operator.get(&admin_path(&ann, "/export")).await.expect(200)["player"]["deleted"],
        true
    );
    operator
        .get(&format!("/v1/admin/players/{}/export", live.id))
        .await
        .problem(404, "not_found");
}

/// A new table that names players fails this, until someone has decided whether it is exported.
#[tokio::test]
async fn every_table_that_names_a_player_is_exported_or_left_out_on_purpose() {
    let left_out = [
        // A player's moves are in the replays that the export links to.
        "log",
        // These last a day or two, and repeat what is exported.
        "request_keys",
        "active_players",
        // `statistics` in the export is made from these.
        "statistics",
        "memory_bests",
    ];
    let server = start_server().await;
    let sql = "select array_agg(table_name::text) from information_schema.columns where table_schema = 'public' and column_name = 'player_id'";
    let sections = include_str!("../../../../src/export/sections.rs");
    for table in list(&select(&server, sql).await).iter().map(text) {
        let is_read = ["from", "join"]
            .iter()
            .any(|verb| sections.contains(&format!("{verb} {table}")));
        assert!(is_read || left_out.contains(&table), "{table}");
    }
}

#[tokio::test]
async fn a_player_has_a_few_exports_at_a_time() {
    let server =
        start_server_on(&Database::create().await, &[("CARDROOM_RATE_LIMITS", "on")]).await;
    let ann = server.guest().await;
    for status in [200, 200, 200, 200, 200, 429] {
        ann.get("/v1/me/export").await.expect(status);
    }
}
