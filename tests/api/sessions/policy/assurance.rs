//! Who may appear on boards and play for high stakes.

use serde_json::{Value, json};

use super::{my_limits, server_under};
use crate::{
    harness::{Server, eventually},
    players::register,
    sessions::{
        assert_audit_is_clean,
        client::{Table, action, options},
        many, on_board, operator, override_policy, start_server, wallet,
    },
};

async fn await_players_on_boards(server: &Server, count: i64) {
    let reached = async || {
        let board = server.anonymous().get("/v1/leaderboards/chips").await;
        (board.expect(200)["total"] == count).then_some(())
    };
    eventually(&format!("{count} players are on the board"), reached).await;
}

#[tokio::test]
async fn boards_show_exactly_those_whom_the_policy_allows() {
    let server = start_server().await;
    // More than one batch of the chore.
    let players = many(230, async |_| server.guest().await).await;
    let (ann, bob, guest) = (&players[0], &players[1], &players[2]);
    let moves = Table::create(guest, options::memory(4, 4))
        .await
        .play_out()
        .await["memory"]["moves"]
        .take();
    register(ann, "ann").await.expect(201);

    override_policy(&server, json!({"boards_for": "registered"})).await;
    server.guest().await;
    await_players_on_boards(&server, 1).await;
    assert_eq!(on_board(guest, "memory_4x4").await, Value::Null);
    assert_eq!(my_limits(guest).await["on_boards"], false);
    assert_audit_is_clean(&server).await;
    register(guest, "guest").await.expect(201);
    assert_eq!(on_board(guest, "memory_4x4").await, moves);

    override_policy(&server, json!({"boards_for": "verified"})).await;
    await_players_on_boards(&server, 0).await;
    let identity = json!({"provider": "wechat", "subject": "bob", "player_id": bob.id});
    operator(&server)
        .post("/v1/admin/identities", identity)
        .await
        .expect(201);
    assert_eq!(on_board(bob, "chips").await, 1000);
    assert_eq!(my_limits(bob).await["assurance"], "verified");

    override_policy(&server, json!({})).await;
    await_players_on_boards(&server, 231).await;
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn high_stakes_need_the_assurance_that_the_policy_names() {
    let server =
        server_under(json!({"high_stakes_for": "registered", "high_stakes_over_chips": 100})).await;
    let player = server.guest().await;
    for route in ["/v1/sessions", "/v1/matchmaking"] {
        let refused = player.post(route, options::dou_dizhu()).await;
        assert!(refused.problem(403, "not_eligible").contains("registered"));
    }
    assert_eq!(wallet(&player).await, (1000, 0));
    Table::create(&player, options::private_dou_dizhu()).await;
    let table = Table::create(&player, options::san_gong(1)).await;
    table
        .try_act(action::bet(101))
        .await
        .problem(403, "not_eligible");
    table.act(action::bet(100)).await;
    let refusal_in_a_check = async || {
        let path = format!("/v1/sessions/{}/actions/check", table.id);
        let check = player.post(&path, json!({"action": action::bet(101)}));
        check.await.expect(200)["refusal"]["code"].take()
    };
    assert_eq!(refusal_in_a_check().await, "not_eligible");

    register(&player, "ann").await.expect(201);
    assert_eq!(refusal_in_a_check().await, json!(null));
    table.act(action::bet(101)).await;
    Table::find_match(&player, options::dou_dizhu()).await;
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_check_fails_whole_if_its_token_ends_while_its_assurance_is_read() {
    let server =
        server_under(json!({"high_stakes_for": "registered", "high_stakes_over_chips": 100})).await;
    let player = server.guest().await;
    let table = Table::create(&player, options::san_gong(1)).await;
    let path = format!("/v1/sessions/{}/actions/check", table.id);
    let lock = server.lock_table("identities").await;
    let end_token = async {
        server.await_lock_waiters(1).await;
        let delete = sqlx::query("delete from tokens");
        delete.execute(server.db()).await.unwrap();
        // The read has given up on the lock, so its next try finds no token.
        let given_up = "cardroom_requests_run_alone_total";
        server.metric_reaches(given_up, 1).await;
        lock.commit().await.unwrap();
    };
    let check = player.post(&path, json!({"action": action::bet(101)}));
    tokio::join!(check, end_token)
        .0
        .problem(401, "unauthorized");
}
