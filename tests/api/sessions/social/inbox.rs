//! One long poll for all that concerns a player.

use serde_json::{Value, json};

use super::{Inbox, befriend, take_off};
use crate::{
    harness::Reply,
    players::{adjust, admin_path, execute, race},
    sessions::{
        client::{Party, Table, action, each, number, options, text},
        many, operator, start_server,
        tournaments::Cup,
    },
};

async fn invite(table: &Table, friend_id: &str) -> Reply {
    table
        .player
        .post(&table.path("/invitations"), json!({"player_id": friend_id}))
        .await
}

#[tokio::test]
async fn a_poll_on_another_instance_hears_of_a_turn_which_goes_once_it_is_taken() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    let first = party.deal().await;
    let next = &party[(first + 1) % 3];
    let mut inbox = Inbox::of(&next.player.via(&other));
    assert_eq!(inbox.read(0).await, [json!(null); 0]);
    let bid = async {
        other.metric_reaches("cardroom_requests_waiting", 1).await;
        party[first].act(action::bid(1)).await
    };
    let (items, session) = tokio::join!(inbox.read(30), bid);
    let told = Value::from_iter(items.iter().map(|item| {
        json!([
            item["type"],
            item["session_id"],
            item["game"],
            item["expires_at"]
        ])
    }));
    assert_eq!(
        told,
        json!([["turn.started", next.id, "dou_dizhu", session["deadline"]]])
    );
    assert_eq!(Inbox::of(&next.player).read(0).await, items);
    next.act(action::pass()).await;
    assert_eq!(Inbox::of(&next.player).read(0).await, [json!(null); 0]);
}

#[tokio::test]
async fn prizes_and_grants_arrive_with_their_words_and_can_be_dismissed() {
    let server = start_server().await;
    let cup = Cup::create(
        &server,
        json!({"games": 1, "prizes": [{"from_rank": 1, "to_rank": 1, "chips": 500}]}),
    )
    .await;
    let ann = cup.entrant().await;
    cup.open(&ann).await.play_out().await;
    let mut inbox = Inbox::of(&ann);
    cup.end_window().await;
    let prize = inbox.read(30).await.remove(0);
    assert_eq!(
        json!([
            prize["type"],
            prize["chips"],
            prize["rank"],
            prize["tournament_name"]
        ]),
        json!(["prize.paid", 500, 1, "Cup"])
    );
    assert_eq!(cup.standings_among_friends(&ann).await["total"], 1);

    let gift = json!({"amount": 70, "reason": "private", "message": "<b>enjoy</b>"});
    for _ in 0..2 {
        operator(&server)
            .with_key("k")
            .post(&admin_path(&ann, "/chips"), gift.clone())
            .await
            .expect(200);
    }
    let grants = json!(inbox.read(0).await);
    assert_eq!(
        json!([each(&grants, "chips"), grants[0]["message"]]),
        json!([[70], "<b>enjoy</b>"])
    );

    let path = format!("/v1/me/inbox/{}", text(&prize["id"]));
    server.guest().await.delete(&path).await.expect(204);
    assert_eq!(Inbox::of(&ann).read(0).await.len(), 2);
    ann.delete(&path).await.expect(204);
    assert_eq!(json!(Inbox::of(&ann).read(0).await), grants);
    execute(&server, "update inbox set expires_at = now()").await;
    assert_eq!(Inbox::of(&ann).read(0).await, [json!(null); 0]);
}

#[tokio::test]
async fn a_reader_gets_each_item_once_while_several_instances_write() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let ann = server.guest().await;
    let mut inbox = Inbox::of(&ann);
    let read = async {
        let mut amounts = Vec::new();
        while amounts.len() < 60 {
            amounts.extend(
                inbox
                    .read(30)
                    .await
                    .iter()
                    .map(|item| number(&item["chips"])),
            );
        }
        amounts
    };
    let write = many(60, async |n| {
        adjust(&operator([&server, &other][n % 2]), &ann, n as i64 + 1)
            .await
            .expect(200)
    });
    let (mut amounts, _) = tokio::join!(read, write);
    amounts.sort();
    assert_eq!(amounts, Vec::from_iter(1..=60));

    execute(
        &server,
        "delete from events; update feed_head set number = 1",
    )
    .await;
    ann.get(&format!("/v1/me/inbox?cursor={}", inbox.cursor))
        .await
        .problem(410, "cursor_expired");
}

#[tokio::test]
async fn an_invitation_gives_a_friend_the_code_for_as_long_as_it_is_of_use() {
    let server = start_server().await;
    let party = Party::in_room(
        &server,
        json!({"game": "dou_dizhu", "bots": ["easy", "easy"]}),
        1,
    )
    .await;
    let (host, friend) = (&party[0], server.guest().await);
    invite(host, &friend.id).await.problem(403, "not_eligible");
    befriend(&host.player, &friend).await;
    invite(&host.seen_by(&friend), &host.player.id)
        .await
        .problem(403, "not_seated");
    for reply in race(3, async |_| invite(&host.with_key("k"), &friend.id).await).await {
        reply.expect(201);
    }
    let invitations = async || Inbox::of(&friend).news_of("invitation.received").await;
    assert_eq!(invitations().await.len(), 1);
    invite(host, &friend.id).await.expect(201);
    let code = host.invitation().await["invite_code"].take();
    assert!(
        !operator(&server)
            .get("/v1/admin/events?limit=100")
            .await
            .text
            .contains(text(&code))
    );

    host.play_out().await;
    let next = party.next_hand().await;
    let items = json!(invitations().await);
    assert_eq!(
        json!([
            each(&items, "invite_code"),
            items[0]["session_id"],
            items[0]["sender_id"]
        ]),
        json!([[code], next[0].id, host.player.id])
    );
    let joined = next[0].invite(&friend).await;
    assert!(invitations().await.is_empty());
    joined.act(action::leave()).await;
    next[0].act(action::plain("close_room")).await;
    assert!(invitations().await.is_empty());

    invite(&next[0], &friend.id)
        .await
        .problem(409, "wrong_phase");
    take_off("friends", &friend, &host.player).await;
    let table = Table::create(&host.player, options::private_dou_dizhu()).await;
    invite(&table, &friend.id)
        .await
        .problem(403, "not_eligible");
}

#[tokio::test]
async fn a_turn_has_one_item_whatever_the_host_does_meanwhile() {
    let server = start_server().await;
    let party = Party::in_room(&server, json!({"game": "san_gong"}), 3).await;
    let turns = async |seat: usize| {
        Inbox::of(&party[seat].player)
            .news_of("turn.started")
            .await
            .len()
    };
    party[0].act(action::start()).await;
    party[0].invite(&server.guest().await).await;
    party[0]
        .act(json!({"type": "set_room", "turn_seconds": 100}))
        .await;
    party[0]
        .act(action::on_player("remove_player", &party[2].player.id))
        .await;
    assert_eq!([turns(0).await, turns(1).await, turns(2).await], [1, 1, 0]);
    party[1].act(action::bet(10)).await;
    assert_eq!([turns(0).await, turns(1).await], [1, 0]);
}

#[tokio::test]
async fn an_item_that_has_lapsed_never_comes_back() {
    let server = start_server().await;
    let party = Party::in_room(&server, json!({"game": "san_gong"}), 1).await;
    let (host, friend) = (&party[0].player, server.guest().await);
    let items = async |player, kind| Inbox::of(player).news_of(kind).await.len();
    befriend(host, &friend).await;
    invite(&party[0], &friend.id).await.expect(201);
    assert_eq!(items(&friend, "invitation.received").await, 1);
    party[0].invite(&friend).await;
    party[0]
        .act(action::on_player("remove_player", &friend.id))
        .await;
    assert_eq!(items(&friend, "invitation.received").await, 0);
    invite(&party[0], &friend.id)
        .await
        .problem(403, "not_eligible");

    assert_eq!(items(host, "friend_request.accepted").await, 1);
    take_off("friends", host, &friend).await;
    befriend(&friend, host).await;
    assert_eq!(items(host, "friend_request.accepted").await, 0);

    friend.delete("/v1/me").await.expect(204);
    assert_eq!(
        host.get("/v1/me/export").await.expect(200)["inbox"],
        json!([])
    );
}
