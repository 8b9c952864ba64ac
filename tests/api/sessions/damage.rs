//! A session whose stored state cannot be read stands in nobody's way.

use serde_json::json;

use super::{
    assert_audit_is_clean,
    client::{Party, Table, action::bet, each, options},
    corrupt, operator, start_server, wallet,
};
use crate::players::{all_items, execute};

#[tokio::test]
async fn history_pages_past_a_session_that_it_cannot_read() {
    let server = start_server().await;
    let ann = server.guest().await;
    let mut tables = Vec::new();
    for _ in 0..4 {
        tables.push(Table::create(&ann, options::memory(2, 2)).await);
    }
    corrupt(&server, &tables[1]).await;
    let newer = format!(
        "update sessions set state_format = 99 where id = '{}'",
        tables[2].id
    );
    execute(&server, &newer).await;
    for limit in [1, 2, 20] {
        let listed = all_items(&ann, &format!("/v1/me/sessions?limit={limit}")).await;
        assert_eq!(
            each(&listed.into(), "id"),
            json!([tables[3].id, tables[0].id])
        );
    }
    assert!(server.process.log().contains(&tables[1].id));
}

#[tokio::test]
async fn an_operator_cancels_it_from_its_log_and_every_stake_returns() {
    let server = start_server().await;
    let party = Party::matched(&server, options::dou_dizhu(), 3).await;
    party.crown().await;
    corrupt(&server, &party[0]).await;
    party[0].get("").await.problem(500, "internal");

    let path = format!("/v1/admin/sessions/{}/cancel", party[0].id);
    operator(&server).post(&path, json!({})).await.expect(204);
    for table in party.iter() {
        assert_eq!(table.view().await["status"], "cancelled");
        assert_eq!(wallet(&table.player).await, (1000, 0));
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn its_player_can_delete_their_account_even_if_its_log_is_lost_too() {
    let server = start_server().await;
    let party = Party::invited(&server, options::san_gong(2), 2).await;
    party[1].act(bet(10)).await;
    let lost = Table::create(&party[0].player, options::memory(2, 2)).await;
    corrupt(&server, &party[0]).await;
    corrupt(&server, &lost).await;
    execute(
        &server,
        &format!("delete from log where session_id = '{}'", lost.id),
    )
    .await;

    party[0].player.delete("/v1/me").await.expect(204);
    assert_eq!(party[1].view().await["san_gong"]["round"], 2);
}
