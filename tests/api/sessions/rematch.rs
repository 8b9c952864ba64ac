//! Playing again.

use serde_json::json;

use super::{
    assert_audit_is_clean,
    client::{
        Party, Socket, Table,
        action::{leave, start},
        each, options,
    },
    run_out_clock, start_server, wallet,
};
use crate::{harness::Server, players::race};

/// Three strangers whose game is over.
async fn finished_party(server: &Server) -> Party {
    let party = Party::matched(server, options::dou_dizhu(), 3).await;
    party.deal().await;
    for table in party.iter() {
        table.act(leave()).await;
    }
    party
}

#[tokio::test]
async fn a_rematch_keeps_the_options_and_the_bots_and_charges_once() {
    let server = start_server().await;
    let body = json!({"game": "dou_dizhu", "dou_dizhu": {"stake": 2}, "bots": ["hard", "medium"]});
    let table = Table::of_guest(&server, body).await;
    table
        .try_rematch()
        .await
        .problem(409, "session_not_finished");
    table.act(leave()).await;
    let stranger = table.seen_by(&server.guest().await);
    stranger.try_rematch().await.problem(403, "not_seated");

    let next = table.try_rematch().await.expect(200);
    assert_eq!(
        (&next["status"], &next["ranked"]),
        (&json!("active"), &json!(true))
    );
    assert_eq!(each(&next["seats"], "bot"), json!([null, "hard", "medium"]));
    let old = table.view().await;
    assert_eq!(old["rematch_id"], next["id"]);
    assert_ne!(old["commitment"], next["commitment"]);
    assert_eq!(table.try_rematch().await.expect(200)["id"], next["id"]);
    assert_eq!(wallet(&table.player).await, (904, 96));

    let other_stake = table
        .player
        .post(&table.path("/rematch"), json!({"stake": 5}))
        .await;
    assert!(
        other_stake
            .problem(400, "invalid_request")
            .contains("stake")
    );
    Table::new(&table.player, &next).act(leave()).await;
    assert_ne!(table.try_rematch().await.expect(200)["id"], next["id"]);
    assert_eq!(wallet(&table.player).await, (904, 96));
}

#[tokio::test]
async fn players_who_ask_at_once_keep_their_seats_at_one_unranked_table() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let party = finished_party(&server).await;
    let ask = async |seat: usize| {
        party[seat]
            .via([&server, &other][seat % 2])
            .try_rematch()
            .await
    };
    let replies = race(3, ask).await;

    let rematch_id = &party[0].view().await["rematch_id"];
    for (seat, reply) in replies.into_iter().enumerate() {
        let next = reply.expect(200);
        assert_eq!((&next["id"], &next["seat"]), (rematch_id, &json!(seat)));
        assert_eq!(next["ranked"], false);
        assert_eq!(wallet(&party[seat].player).await.1, 0);
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_rematch_wakes_the_old_tables_watchers_and_seats_nobody_else() {
    let server = start_server().await;
    let other = server.second_instance().await;
    let party = finished_party(&server).await;
    let version = party[0].version().await;
    let mut socket = Socket::open(&server, &party[0], version).await;
    let poller = party[1].via(&other);
    let ask = async {
        other.metric_reaches("cardroom_watched_sessions", 1).await;
        party[2].try_rematch().await.expect(200)
    };
    let (polled, next) = tokio::join!(poller.poll(version), ask);
    assert_eq!(polled["rematch_id"], next["id"]);
    assert_eq!(socket.next_session().await["rematch_id"], next["id"]);
    assert_eq!(
        (each(&next["seats"], "seat"), &next["host"]),
        (json!([2]), &json!(2))
    );

    let filled = run_out_clock(&server, &Table::new(&party[2].player, &next)).await;
    assert_eq!(
        each(&filled["seats"], "bot"),
        json!(["medium", "medium", null])
    );

    // Those who come too late meet at a new follow-up.
    let late = race(2, async |seat| party[seat].try_rematch().await).await;
    let late: Vec<_> = late.into_iter().map(|reply| reply.expect(200)).collect();
    assert_ne!(late[0]["id"], next["id"]);
    assert_eq!(
        (&late[0]["id"], &late[0]["ranked"]),
        (&late[1]["id"], &json!(false))
    );
}

#[tokio::test]
async fn the_others_still_get_their_rematch_when_the_first_to_ask_backs_out() {
    let server = start_server().await;
    let party = finished_party(&server).await;
    let abandoned = Table::new(&party[0].player, &party[0].try_rematch().await.expect(200));
    assert_eq!(abandoned.act(leave()).await["status"], "cancelled");

    let replies = race(3, async |seat| party[seat].try_rematch().await).await;
    let rematch_id = party[0].view().await["rematch_id"].take();
    assert_ne!(rematch_id, abandoned.id);
    for reply in replies {
        assert_eq!(reply.expect(200)["id"], rematch_id);
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_private_tables_rematch_has_a_code_for_its_unclaimed_seats() {
    let server = start_server().await;
    let party = Party::invited(&server, options::san_gong(2), 2).await;
    party.play_out().await;
    let next = Table::new(&party[1].player, &party[1].try_rematch().await.expect(200));
    let newcomer = next.invite(&server.guest().await).await;
    assert_eq!(newcomer.view().await["status"], "active");
}

#[tokio::test]
async fn a_private_table_that_bots_filled_stays_unranked_through_its_rematches() {
    let server = start_server().await;
    let mut table = Table::of_guest(&server, options::private_dou_dizhu()).await;
    table.act(start()).await;
    for _ in 0..2 {
        table.act(leave()).await;
        let next = table.try_rematch().await.expect(200);
        assert_eq!(
            (&next["status"], &next["ranked"], &next["chips"]),
            (&json!("active"), &json!(false), &json!(1000))
        );
        table = Table::new(&table.player, &next);
    }
}
