//! Sending reports, and working through them.

use serde_json::{Value, json};

use crate::{
    harness::{Client, Reply},
    players::{all_items, count_status, execute, race, tables_holding},
    sessions::{
        assert_audit_is_clean,
        client::{Table, each, options, text},
        feed::Reader,
        many, operator, start_server,
    },
};

async fn report(reporter: &Client, body: Value) -> Reply {
    reporter.post("/v1/reports", body).await
}

#[tokio::test]
async fn reports_are_a_queue_that_an_operator_closes() {
    let server = start_server().await;
    let (ann, table) = (
        server.guest().await,
        Table::of_guest(&server, options::memory(2, 2)).await,
    );
    let (rude, operator) = (&table.player, operator(&server));
    rude.put("/v1/me", json!({"name": "Zhangsan"}))
        .await
        .expect(200);
    let of_name =
        json!({"player_id": rude.id, "category": "name", "comment": " Zhangsan\r\n<b>rude</b> "});
    let copies = race(4, async |_| report(&ann, of_name.clone()).await).await;
    let first = &copies[0].json["id"];
    assert!(
        copies
            .iter()
            .all(|copy| copy.status == 201 && copy.json["id"] == *first)
    );
    let second = report(&ann, json!({"session_id": table.id}))
        .await
        .expect(201)["id"]
        .take();
    rude.put("/v1/me", json!({"name": "Polite"}))
        .await
        .expect(200);
    assert_eq!(
        Reader::of(&server).news_of("report.created").await,
        [
            json!({"report_id": first, "player_id": rude.id}),
            json!({"report_id": second, "session_id": table.id})
        ]
    );

    let listed = async |query: &str| {
        json!(all_items(&operator, &format!("/v1/admin/reports?limit=1&{query}")).await)
    };
    let open = listed("status=open").await;
    assert_eq!(each(&open, "id"), json!([first, second]));
    assert_eq!(
        ["comment", "reported_name", "player_name"].map(|field| text(&open[0][field])),
        ["Zhangsan <b>rude</b>", "Zhangsan", "Polite"]
    );
    let judge = async |status| {
        operator
            .put(
                &format!("/v1/admin/reports/{}", text(first)),
                json!({"status": status}),
            )
            .await
            .expect(200)
    };
    assert_eq!(judge("upheld").await["closed_by"], "CARDROOM_ADMIN_TOKEN");
    assert_eq!(each(&listed("status=open").await, "id"), json!([second]));
    assert_eq!(
        each(&listed(&format!("player_id={}", rude.id)).await, "status"),
        json!(["upheld"])
    );
    assert!(judge("open").await.get("closed_at").is_none());

    rude.delete("/v1/me").await.expect(204);
    assert_eq!(tables_holding(&server, "Zhangsan").await, [""; 0]);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_report_must_make_sense_and_a_player_has_twenty_a_day() {
    let server = start_server().await;
    let (ann, table) = (
        server.guest().await,
        Table::of_guest(&server, options::memory(2, 2)).await,
    );
    let others = many(25, async |_| server.guest().await).await;
    for (body, status) in [
        (json!({"comment": "about nothing"}), 400),
        (json!({"player_id": ann.id}), 400),
        (
            json!({"player_id": others[0].id, "session_id": table.id}),
            400,
        ),
        (
            json!({"session_id": table.id, "comment": "长".repeat(501)}),
            400,
        ),
        (json!({"player_id": table.id}), 404),
        (json!({"session_id": ann.id}), 404),
    ] {
        report(&ann, body).await.expect(status);
    }
    let replies = race(25, async |n| {
        report(&ann, json!({"player_id": others[n].id})).await
    })
    .await;
    assert_eq!(
        (count_status(&replies, 201), count_status(&replies, 429)),
        (20, 5)
    );
    execute(
        &server,
        "update reports set created_at = created_at - interval '1 day'",
    )
    .await;
    report(
        &ann,
        json!({"player_id": table.player.id, "session_id": table.id}),
    )
    .await
    .expect(201);
}
