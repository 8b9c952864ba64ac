//! A player's games and opponents, and a table, as an operator sees them.

use serde_json::json;

use super::{thrown_game, void};
use crate::{
    players::{admin_path, all_items},
    sessions::{
        client::{Party, Table, action, each, list, number, options},
        ledger, many, operator, start_server,
    },
};

#[tokio::test]
async fn an_operator_sees_a_live_table_exactly_as_a_spectator_does() {
    let server = start_server().await;
    let party = Party::invited(&server, options::private_dou_dizhu(), 3).await;
    let bidder = party.deal().await;
    let (operator, path) = (
        operator(&server),
        format!("/v1/admin/sessions/{}", party[0].id),
    );
    let mut expected = party[0].seen_by(&server.guest().await).since(0).await;
    let mut seen = operator
        .get(&format!("{path}?after_version=0"))
        .await
        .expect(200)["session"]
        .take();
    for session in [&mut expected, &mut seen] {
        session
            .as_object_mut()
            .unwrap()
            .retain(|name, _| name != "server_time" && name != "chips");
    }
    assert_eq!(seen, expected);
    operator
        .get(&format!("{path}/replay"))
        .await
        .problem(409, "session_not_finished");
    let listed = operator
        .get(&admin_path(&party[0].player, "/sessions?status=active"))
        .await
        .expect(200);
    assert_eq!(
        listed["items"][0]["session"]["dou_dizhu"],
        expected["dou_dizhu"]
    );

    let follow = format!("{path}?after_version={}&wait=30", seen["version"]);
    let bid = async {
        server.metric_reaches("cardroom_requests_waiting", 1).await;
        party[bidder].act(action::bid(3)).await
    };
    let (woken, after) = tokio::join!(operator.get(&follow), bid);
    assert_eq!(woken.expect(200)["session"]["version"], after["version"]);
    party
        .play_meekly_until(|session| number(&session["version"]) > 45)
        .await;
    let whole = operator
        .get(&format!("{path}?after_version=0"))
        .await
        .expect(200);
    assert!(list(&whole["session"]["events"]).len() > 40);
}

#[tokio::test]
async fn a_players_games_and_victims_are_listed() {
    let server = start_server().await;
    let (party, landlord) = thrown_game(&many(3, async |_| server.guest().await).await).await;
    let (winner, victim, operator) = (
        &party[landlord],
        &party[(landlord + 1) % 3],
        operator(&server),
    );
    let solo = Table::create(&winner.player, options::memory(2, 2)).await;
    solo.play_out().await;
    let listed =
        json!(all_items(&operator, &admin_path(&winner.player, "/sessions?limit=1")).await);
    assert_eq!(
        each(&each(&listed, "session"), "id"),
        json!([solo.id, winner.id])
    );
    assert_eq!(
        list(&listed[1]["results"])
            .iter()
            .map(|result| number(&result["net"]))
            .sum::<i64>(),
        0
    );

    let lost: i64 = ledger(victim)
        .await
        .iter()
        .map(|line| number(&line[1]))
        .sum();
    let opponents = async |of: &Table| {
        let found = all_items(&operator, &admin_path(&of.player, "/opponents?limit=1")).await;
        Vec::from_iter(
            found
                .iter()
                .map(|met| ["games", "wins", "losses", "chips"].map(|field| number(&met[field]))),
        )
    };
    assert_eq!(opponents(winner).await, [[1, 1, 0, -lost]; 2]);
    assert_eq!(opponents(victim).await, [[1, 0, 0, 0], [1, 0, 1, lost]]);
    void(&server, winner).await.expect(200);
    assert!(opponents(winner).await.is_empty());
}
