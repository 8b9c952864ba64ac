//! Emotes and quick phrases.

use serde_json::{Value, json};

use super::{Inbox, put_on, take_off};
use crate::{
    harness::{Database, Reply},
    sessions::{
        client::{Party, Table, action, each, list, options},
        fingerprint, start_server, start_server_on,
    },
};

async fn send(table: &Table, emote: impl Into<Value>) -> Reply {
    table
        .player
        .post(&table.path("/emotes"), json!({"emote": emote.into()}))
        .await
}

#[tokio::test]
async fn every_listed_emote_reaches_the_table_and_makes_no_move_stale() {
    let server = start_server().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    let bidder = &party[party.deal().await];
    let (version, before) = (bidder.version().await, fingerprint(&server).await);
    let listed = each(
        &server.anonymous().get("/v1/emotes").await.expect(200)["items"],
        "id",
    );
    for id in list(&listed) {
        send(&party[1], id.clone()).await.expect(200);
    }
    for table in party.iter() {
        let heard = json!(Inbox::of(&table.player).news_of("emote.received").await);
        assert_eq!(
            json!([
                each(&heard, "emote"),
                heard[0]["seat"],
                heard[0]["session_id"]
            ]),
            json!([listed, 1, table.id])
        );
    }
    assert_eq!(fingerprint(&server).await, before);
    bidder.try_act_at(version, action::bid(1)).await.expect(200);

    send(&party[1], "you are slow")
        .await
        .problem(400, "invalid_request");
    send(&party[1].seen_by(&server.guest().await), "smile")
        .await
        .problem(403, "not_seated");
}

#[tokio::test]
async fn a_player_mutes_one_sender_or_all_and_a_retry_is_heard_once() {
    let server = start_server().await;
    let party = Party::invited(&server, options::san_gong(3), 3).await;
    let (ann, bob) = (&party[0].player, &party[1].player);
    let mut inbox = Inbox::of(ann);
    let mut seats_heard = async || {
        send(&party[1], "smile").await.expect(200);
        send(&party[2], "smile").await.expect(200);
        each(&json!(inbox.news_of("emote.received").await), "seat")
    };
    for list in ["mutes", "blocks"] {
        put_on(list, ann, bob).await.expect(200);
        assert_eq!(seats_heard().await, json!([2]));
        take_off(list, ann, bob).await;
        assert_eq!(seats_heard().await, json!([1, 2]));
    }
    ann.put("/v1/me/preferences", json!({"emotes_muted": true}))
        .await
        .expect(200);
    assert_eq!(seats_heard().await, json!([]));

    for _ in 0..2 {
        send(&party[0].with_key("k"), "tea").await.expect(200);
    }
    assert_eq!(inbox.news_of("emote.received").await.len(), 1);
}

#[tokio::test]
async fn a_flood_of_emotes_is_refused_and_play_goes_on() {
    let server =
        start_server_on(&Database::create().await, &[("CARDROOM_RATE_LIMITS", "on")]).await;
    let party = Party::invited(&server, options::san_gong(2), 2).await;
    let mut sent = 0;
    while send(&party[0], "laugh").await.code() != "rate_limited" {
        sent += 1;
        assert!(sent < 50);
    }
    assert!(sent >= 5);
    send(&party[1], "laugh").await.expect(200);
    party[0].act(action::bet(10)).await;
}
