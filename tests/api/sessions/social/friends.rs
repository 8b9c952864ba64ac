//! Adding, removing and blocking, boards among friends, and avatars.

use serde_json::json;

use super::{Inbox, ask_by_code, befriend, put_on, statuses, take_off};
use crate::{
    players::{all_items, execute, me, race, select, tables_holding},
    sessions::{
        client::{Party, Table, action, each, list, options, text},
        guest_holding, many, start_server,
    },
};

#[tokio::test]
async fn a_friend_is_asked_by_code_then_accepted_declined_or_removed() {
    let server = start_server().await;
    let (ann, bob) = (server.guest().await, server.guest().await);
    let code = bob.get("/v1/me/friend-code").await.expect(200);
    let typed = json!({"friend_code": format!(" {}-", text(&code["friend_code"]).to_lowercase())});
    for _ in 0..2 {
        let asked = ann.post("/v1/me/friends", typed.clone()).await.expect(200);
        assert_eq!(
            json!([asked["player_id"], asked["status"]]),
            json!([bob.id, "outgoing"])
        );
    }
    assert_eq!(statuses(&bob).await, json!(["incoming"]));
    assert_eq!(
        each(&json!(Inbox::of(&bob).read(0).await), "sender_id"),
        json!([ann.id])
    );
    take_off("friends", &bob, &ann).await;
    assert_eq!(
        (statuses(&ann).await, Inbox::of(&bob).read(0).await),
        (json!([]), vec![])
    );

    befriend(&ann, &bob).await;
    assert_eq!(
        Inbox::of(&ann).read(0).await[0]["type"],
        "friend_request.accepted"
    );
    assert_eq!(
        (statuses(&ann).await, statuses(&bob).await),
        (json!(["friend"]), json!(["friend"]))
    );
    assert_eq!(
        ann.get("/v1/me/friends?status=incoming").await.expect(200)["items"],
        json!([])
    );
    take_off("friends", &ann, &bob).await;
    assert_eq!(statuses(&bob).await, json!([]));

    ask_by_code(&ann, &ann)
        .await
        .problem(400, "invalid_request");
    bob.delete("/v1/me/friend-code").await.expect(204);
    ann.post("/v1/me/friends", code.clone())
        .await
        .problem(404, "not_found");
    assert_ne!(bob.get("/v1/me/friend-code").await.expect(200), code);
}

#[tokio::test]
async fn an_id_is_enough_only_from_a_recent_table_and_two_who_ask_at_once_are_friends() {
    let server = start_server().await;
    let party = Party::matched(&server, options::san_gong(2), 2).await;
    let players = [&party[0].player, &party[1].player];
    put_on("friends", &server.guest().await, players[0])
        .await
        .problem(403, "not_eligible");
    let met = players[0].get("/v1/me/recent-players").await.expect(200)["items"].take();
    assert_eq!(
        json!([each(&met, "player_id"), met[0]["session_id"]]),
        json!([[players[1].id], party[0].id])
    );

    for reply in race(6, async |n| {
        put_on("friends", players[n % 2], players[1 - n % 2]).await
    })
    .await
    {
        reply.expect(200);
    }
    for player in players {
        assert_eq!(statuses(player).await, json!(["friend"]));
        assert_eq!(
            player.get("/v1/me/recent-players").await.expect(200)["items"][0]["status"],
            "friend"
        );
    }
}

#[tokio::test]
async fn a_block_ends_a_friendship_and_is_not_told() {
    let server = start_server().await;
    let (ann, pest) = (server.guest().await, server.guest().await);
    befriend(&ann, &pest).await;
    assert_eq!(
        put_on("blocks", &ann, &pest).await.expect(200)["status"],
        "blocked"
    );
    assert_eq!(
        ask_by_code(&pest, &ann).await.expect(200)["status"],
        "outgoing"
    );
    assert_eq!(
        (statuses(&ann).await, Inbox::of(&ann).read(0).await),
        (json!([]), vec![])
    );
    assert!(!pest.get("/v1/me/export").await.text.contains("blocked"));
    ask_by_code(&ann, &pest).await.problem(403, "not_eligible");
    assert_eq!(
        each(
            &ann.get("/v1/me/blocks").await.expect(200)["items"],
            "player_id"
        ),
        json!([pest.id])
    );

    take_off("blocks", &ann, &pest).await;
    assert_eq!(
        ask_by_code(&ann, &pest).await.expect(200)["status"],
        "friend"
    );
}

#[tokio::test]
async fn matchmaking_never_seats_a_blocked_pair_together() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let players = many(6, async |_| server.guest().await).await;
    for blocked in &players[1..] {
        put_on("blocks", &players[0], blocked).await.expect(200);
    }
    for asked in [options::dou_dizhu(), options::san_gong(6)] {
        let tables = many(6, async |n| {
            Table::find_match(&players[n].via([&server, &other][n % 2]), asked.clone()).await
        })
        .await;
        assert_eq!(list(&tables[0].view().await["seats"]).len(), 1);
        assert!(list(&tables[1].view().await["seats"]).len() > 1);
    }
    for (first, second) in [(0, 1), (2, 0)] {
        let asked = options::san_gong(2 + first);
        let waiting = Table::find_match(&players[first], asked.clone()).await;
        assert_ne!(
            Table::find_match(&players[second], asked).await.id,
            waiting.id
        );
    }
}

#[tokio::test]
async fn a_rematch_at_a_public_table_keeps_a_blocked_pair_apart_too() {
    let server = start_server().await;
    let party = Party::matched(&server, options::san_gong(2), 2).await;
    party.play_out().await;
    put_on("blocks", &party[0].player, &party[1].player)
        .await
        .expect(200);
    assert_ne!(
        party[0].try_rematch().await.expect(200)["id"],
        party[1].try_rematch().await.expect(200)["id"]
    );
}

#[tokio::test]
async fn a_board_among_friends_has_its_own_ranks_and_pages() {
    let server = start_server().await;
    let players = many(6, async |n| {
        guest_holding(&server, [5000, 4000, 4000, 3000, 2000, 9000][n]).await
    })
    .await;
    let ann = &players[3];
    for friend in [0, 1, 2, 4] {
        befriend(ann, &players[friend]).await;
    }
    ask_by_code(ann, &players[5]).await.expect(200);
    let path = "/v1/leaderboards/chips?among=friends&limit=2";
    assert_eq!(
        each(&json!(all_items(ann, path).await), "rank"),
        json!([1, 2, 2, 4, 5])
    );
    let around = ann.get(&format!("{path}&around=me")).await.expect(200);
    assert_eq!(
        json!([
            around["total"],
            around["me"]["rank"],
            each(&around["items"], "value")
        ]),
        json!([5, 4, [4000, 3000]])
    );
    let above = ann
        .get(&format!(
            "{path}&cursor={}",
            text(&around["previous_cursor"])
        ))
        .await
        .expect(200);
    assert_eq!(
        json!([each(&above["items"], "value"), above.get("previous_cursor")]),
        json!([[5000, 4000], null])
    );

    Table::create(&players[0], options::memory(4, 4))
        .await
        .play_out()
        .await;
    let daily = ann
        .get("/v1/leaderboards/memory_4x4?period=daily&among=friends")
        .await
        .expect(200);
    assert_eq!(
        json!([each(&daily["items"], "player_id"), daily.get("me")]),
        json!([[players[0].id], null])
    );
    server
        .anonymous()
        .get(path)
        .await
        .problem(401, "unauthorized");
}

#[tokio::test]
async fn an_avatar_shows_wherever_the_name_does() {
    let server = start_server().await;
    let party = Party::invited(&server, options::san_gong(2), 2).await;
    let (ann, bob) = (&party[0].player, &party[1].player);
    for avatar in list(&ann.get("/v1/avatars").await.expect(200)["items"])
        .iter()
        .rev()
    {
        ann.put("/v1/me/preferences", json!({"avatar": avatar["id"]}))
            .await
            .expect(200);
    }
    ann.put("/v1/me/preferences", json!({"avatar": "<b>"}))
        .await
        .problem(400, "invalid_request");
    for shown in [
        me(ann).await,
        bob.get(&format!("/v1/players/{}", ann.id))
            .await
            .expect(200),
        party[0].act(action::bet(10)).await["seats"][0].take(),
        party[1].view().await["seats"][0].take(),
        ann.get("/v1/leaderboards/chips").await.expect(200)["me"].take(),
        ask_by_code(bob, ann).await.expect(200),
    ] {
        assert_eq!(shown["avatar"], "rat", "{shown}");
    }
    assert_eq!(
        ann.put("/v1/me/preferences", json!({})).await.expect(200),
        json!({"emotes_muted": false})
    );
}

#[tokio::test]
async fn each_list_has_its_limit() {
    let server = start_server().await;
    let (ann, bob) = (server.guest().await, server.guest().await);
    for (owner, kind, count, list) in [
        (&ann, "friend", 500, None),
        (&bob, "incoming", 100, None),
        (&ann, "blocked", 200, Some("blocks")),
        (&ann, "muted", 200, Some("mutes")),
    ] {
        let fill = format!(
            "insert into relations (player_id, other_id, kind) select '{}', gen_random_uuid(), '{kind}' from generate_series(1, {count})",
            owner.id
        );
        execute(&server, &fill).await;
        let refused = match list {
            Some(list) => put_on(list, &ann, &bob).await,
            None => ask_by_code(&ann, &bob).await,
        };
        assert!(
            refused
                .problem(409, "limit_reached")
                .contains(&count.to_string())
        );
        execute(&server, "delete from relations").await;
    }
}

#[tokio::test]
async fn it_is_all_exported_and_goes_with_the_account() {
    let server = start_server().await;
    let players = many(3, async |_| server.guest().await).await;
    let [ann, bob, cat] = &players[..] else {
        unreachable!()
    };
    ann.put("/v1/me/preferences", json!({"avatar": "panda"}))
        .await
        .expect(200);
    befriend(bob, ann).await;
    befriend(ann, cat).await;
    put_on("mutes", bob, ann).await.expect(200);
    put_on("blocks", ann, &server.guest().await)
        .await
        .expect(200);
    Inbox::of(ann).read(0).await;
    let export = ann.get("/v1/me/export").await.expect(200);
    assert_eq!(
        each(&export["relations"], "kind"),
        json!(["blocked", "friend", "friend"])
    );
    assert!(list(&each(&export["inbox"], "type")).contains(&json!("friend_request.accepted")));
    assert_eq!(export["player"]["avatar"], "panda");

    ann.delete("/v1/me").await.expect(204);
    assert_eq!(select(&server, "select count(*) from relations").await, 0);
    assert_eq!(
        select(
            &server,
            &format!("select count(*) from inbox where player_id = '{}'", ann.id)
        )
        .await,
        0
    );
    assert_eq!(
        tables_holding(&server, text(&export["player"]["friend_code"])).await,
        [""; 0]
    );
    assert_eq!(Inbox::of(bob).read(0).await, [json!(null); 0]);
}

#[tokio::test]
async fn a_request_that_a_block_kept_back_is_delivered_when_it_is_made_again() {
    let server = start_server().await;
    let (ann, bob) = (server.guest().await, server.guest().await);
    put_on("blocks", &ann, &bob).await.expect(200);
    ask_by_code(&bob, &ann).await.expect(200);
    take_off("blocks", &ann, &bob).await;
    assert_eq!(statuses(&ann).await, json!([]));
    assert_eq!(
        put_on("friends", &bob, &ann).await.expect(200)["status"],
        "outgoing"
    );
    assert_eq!(statuses(&ann).await, json!(["incoming"]));
}
