//! My sessions, for resuming and looking back.

use serde_json::{Value, json};

use super::{
    client::{Party, Table, action::leave, each, options},
    start_server,
};
use crate::{harness::Client, players::all_items};

async fn listed(player: &Client, filter: &str) -> Value {
    let path = format!("/v1/me/sessions?limit=2{filter}");
    each(&all_items(player, &path).await.into(), "id")
}

#[tokio::test]
async fn my_sessions_come_newest_first_by_page_status_and_game() {
    let server = start_server().await;
    let player = server.guest().await;
    let finished = Table::create(&player, options::memory(2, 2)).await;
    finished.play_out().await;
    let cancelled = Table::create(&player, options::memory(2, 2)).await;
    cancelled.act(leave()).await;
    let active = Table::create(&player, options::dou_dizhu()).await;
    let host = Table::of_guest(&server, options::san_gong(3)).await;
    let waiting = host.invite(&player).await;
    Table::of_guest(&server, options::memory(2, 2))
        .await
        .seen_by(&player)
        .view()
        .await;
    let newest = Table::create(&player, options::memory(2, 2)).await;

    let filters = [
        ("", vec![&newest, &waiting, &active, &cancelled, &finished]),
        ("&status=active", vec![&newest, &active]),
        ("&status=waiting", vec![&waiting]),
        ("&status=finished", vec![&finished]),
        ("&status=cancelled", vec![&cancelled]),
        ("&game=memory", vec![&newest, &cancelled, &finished]),
        ("&game=memory&status=active", vec![&newest]),
        ("&game=san_gong&status=finished", vec![]),
    ];
    for (filter, tables) in filters {
        let ids: Value = tables.iter().map(|table| table.id.as_str()).collect();
        assert_eq!(listed(&player, filter).await, ids, "{filter}");
    }

    let page = player
        .get("/v1/me/sessions?status=waiting")
        .await
        .expect(200);
    let mut session = waiting.view().await;
    session["server_time"] = page["items"][0]["server_time"].clone();
    assert_eq!(page, json!({"items": [session]}));
    for query in ["status=over", "game=poker", "limit=0", "cursor=x"] {
        let refused = player.get(&format!("/v1/me/sessions?{query}")).await;
        refused.problem(400, "invalid_request");
    }
}

#[tokio::test]
async fn a_seat_can_be_resumed_for_as_long_as_it_can_be_played() {
    let server = start_server().await;
    let unstarted = Party::invited(&server, options::san_gong(3), 2).await;
    unstarted[1].act(leave()).await;
    assert_eq!(listed(&unstarted[1].player, "").await, json!([]));

    let san_gong = Party::invited(&server, options::san_gong(2), 2).await;
    san_gong[1].act(leave()).await;
    assert_eq!(
        listed(&san_gong[1].player, "&status=active").await,
        json!([])
    );
    assert_eq!(
        listed(&san_gong[1].player, "").await,
        json!([san_gong[1].id])
    );

    let dou_dizhu = Party::matched(&server, options::dou_dizhu(), 3).await;
    let on_autoplay = &dou_dizhu[dou_dizhu.crown().await[1]];
    on_autoplay.act(leave()).await;
    assert_eq!(
        listed(&on_autoplay.player, "&status=active").await,
        json!([on_autoplay.id])
    );
}
