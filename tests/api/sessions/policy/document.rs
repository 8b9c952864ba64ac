//! Reading and changing the document.

use serde_json::{Value, json};

use super::server_under;
use crate::{
    harness::{Database, Server, eventually},
    players::{adjust, claim, me},
    sessions::{
        assert_audit_is_clean,
        client::{Table, each, list, options},
        operator, override_policy, start_server, start_server_on,
    },
};

async fn in_force(server: &Server) -> Value {
    server.anonymous().get("/v1/games").await.expect(200)["policy"].take()
}

#[tokio::test]
async fn a_change_reaches_every_instance_and_is_recorded() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let overrides = json!({"opening_chips": 70, "san_gong": {"max_bet": 50}});
    let changed = override_policy(&server, overrides.clone()).await;
    assert_eq!(
        changed["policy"]["san_gong"],
        json!({"min_bet": 10, "max_bet": 50})
    );
    let followed = async || (in_force(&other).await == changed["policy"]).then_some(());
    eventually("the other instance follows", followed).await;
    assert_eq!(me(&other.guest().await).await["chips"], 70);
    let games = other.anonymous().get("/v1/games").await.expect(200);
    assert_eq!(
        games["items"][1]["san_gong"]["bet"],
        json!({"min": 10, "max": 50})
    );

    assert_eq!(override_policy(&other, overrides.clone()).await, changed);
    assert_eq!(
        override_policy(&other, json!({})).await["policy"]["opening_chips"],
        1000
    );
    let changes = operator(&server)
        .get("/v1/admin/policy/changes")
        .await
        .expect(200);
    assert_eq!(
        each(&changes["items"], "overrides"),
        json!([{}, overrides, {}])
    );
    assert_eq!(each(&changes["items"], "version"), json!([3, 2, 1]));
    let player = server.guest().await;
    player
        .put("/v1/admin/policy", json!({}))
        .await
        .problem(401, "unauthorized");
}

#[tokio::test]
async fn a_bad_value_is_refused_by_name_and_changes_nothing() {
    let server = server_under(json!({"opening_chips": 500.0})).await;
    let before = operator(&server).get("/v1/admin/policy").await.expect(200);
    assert_eq!(before["overrides"], json!({"opening_chips": 500}));
    for (overrides, name) in [
        (json!({"opening_chip": 5}), "opening_chip"),
        (json!({"opening_chips": 0}), "opening_chips"),
        (json!({"opening_chips": -1}), "opening_chips"),
        (json!({"opening_chips": 2.5}), "opening_chips"),
        (json!({"opening_chips": "many"}), "opening_chips"),
        (json!({"opening_chips": {"a": 1}}), "opening_chips"),
        (json!({"grants": 3}), "grants"),
        (json!({"grants": {"weekly": 3}}), "grants.weekly"),
        (
            json!({"grants": {"relief_to_chips": 59}}),
            "grants.relief_to_chips",
        ),
        (json!({"table_fee_percent": 51}), "table_fee_percent"),
        (
            json!({"house_winnings_a_day": 1_000_000_001}),
            "house_winnings_a_day",
        ),
        (json!({"boards_for": "friends"}), "boards_for"),
        (
            json!({"dou_dizhu": {"public_stakes": []}}),
            "dou_dizhu.public_stakes",
        ),
        (
            json!({"dou_dizhu": {"public_stakes": [10, 1001]}}),
            "dou_dizhu.public_stakes",
        ),
        (json!({"san_gong": {"min_bet": 201}}), "san_gong.min_bet"),
        (json!({"san_gong": {"max_bet": true}}), "san_gong.max_bet"),
        (json!({"san_gong": []}), "san_gong"),
        (
            json!({"memory": {"least_ms_per_move": 10_001}}),
            "memory.least_ms_per_move",
        ),
    ] {
        let refused = operator(&server).put("/v1/admin/policy", overrides).await;
        let detail = refused.problem(400, "invalid_request");
        assert!(detail.starts_with(&format!("{name}: ")), "{name}: {detail}");
    }
    assert_eq!(
        operator(&server).get("/v1/admin/policy").await.expect(200),
        before
    );
}

#[tokio::test]
async fn an_instance_with_another_preset_changes_it_for_all_and_keeps_the_overrides() {
    let database = Database::create().await;
    let open = start_server_on(&database, &[]).await;
    override_policy(&open, json!({"table_fee_percent": 9})).await;
    let live = start_server_on(&database, &[("CARDROOM_POLICY", " Live")]).await;
    let policy = in_force(&live).await;
    assert_eq!(
        (&policy["boards_for"], &policy["table_fee_percent"]),
        (&json!("registered"), &json!(9))
    );
    eventually("the first follows", async || {
        (in_force(&open).await == policy).then_some(())
    })
    .await;
    let changes = operator(&open)
        .get("/v1/admin/policy/changes")
        .await
        .expect(200);
    assert_eq!(
        each(&changes["items"], "preset"),
        json!(["live", "open", "open"])
    );
}

#[tokio::test]
async fn grants_and_public_stakes_follow_it() {
    let grants = json!({"daily_chips": 0, "reliefs_a_day": 1, "relief_under_chips": 100, "relief_to_chips": 300});
    let server = server_under(json!({"grants": grants, "dou_dizhu": {"public_stakes": [5]}})).await;
    let player = server.guest().await;
    assert!(
        claim(&player, "daily")
            .await
            .problem(409, "grant_not_due")
            .contains("switched off")
    );
    adjust(&operator(&server), &player, -901).await.expect(200);
    assert_eq!(claim(&player, "relief").await.expect(200)["chips"], 300);
    let grants = player.get("/v1/me/grants").await.expect(200);
    assert!(
        list(&grants["items"])
            .iter()
            .all(|grant| grant["claims_left"] == 0)
    );

    let refused = player.post("/v1/matchmaking", options::dou_dizhu()).await;
    assert!(refused.problem(400, "invalid_request").contains("[5]"));
    Table::find_match(&player, options::dou_dizhu_with(json!({"stake": 5}))).await;
    assert_audit_is_clean(&server).await;
}
