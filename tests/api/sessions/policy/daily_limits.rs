//! The day's limits on winnings from the house and on ranked attempts.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{my_limits, server_under, standing_of};
use crate::{
    harness::{Client, Server},
    players::{adjust, assert_audit_notices, claim, current, execute, race},
    sessions::{
        assert_audit_is_clean,
        client::{Party, Table, action, list, number, options},
        ledger, on_board, operator, wallet,
    },
};

#[tokio::test]
async fn the_house_pays_no_more_than_the_limit_however_many_tables_are_played_at_once() {
    let server = server_under(json!({"house_winnings_a_day": 15})).await;
    // Any win passes the limit. One guest after another tries, until one ends at it.
    let (player, tables) = loop {
        let player = server.guest().await;
        let tables = join_all((0..8).map(|_| Table::create(&player, options::san_gong(1)))).await;
        for reply in race(8, async |n| tables[n].try_act(action::bet(20)).await).await {
            match reply.status {
                200 => assert!(number(&reply.json["chips"]) <= 1015),
                _ => drop(reply.problem(409, "daily_limit_reached")),
            }
        }
        if wallet(&player).await.0 == 1015 {
            break (player, tables);
        }
    };
    let refused = tables[0].try_act(action::bet(10)).await;
    refused.problem(409, "daily_limit_reached");
    assert!(refused.header("retry-after").is_some());
    assert_eq!(on_board(&player, "san_gong_winnings").await, 15);
    assert_eq!(tables[0].view().await["winnings_left"], 0);
    assert_eq!(my_limits(&player).await["winnings_left"], 0);
    let lines = join_all(tables.iter().map(ledger)).await.concat();
    assert!(lines.iter().any(|line| line[0] == "over_limit"));

    for game in [options::san_gong(1), options::dou_dizhu()] {
        let for_fun = Table::create(&player, game).await.play_out().await;
        assert_eq!(standing_of(&for_fun), json!([false, "daily_winnings"]));
    }
    assert_eq!(wallet(&player).await, (1015, 0));
    assert_audit_is_clean(&server).await;
    assert_audit_notices(
        &server,
        "daily limit",
        "results",
        "update results set withheld = from_house + 1",
    )
    .await;

    execute(&server, "update daily_counts set day = day - 1").await;
    assert_eq!(tables[0].act(action::bet(10)).await["ranked"], true);
}

#[tokio::test]
async fn games_that_settle_in_one_batch_are_held_to_their_limits_as_if_one_followed_another() {
    let server = server_under(json!({})).await;
    // Each game is its table's limit and what the house paid.
    let cases = [
        (vec![(100, 60), (100, 40)], vec![0, 0]),
        (vec![(100, 80), (100, 80), (100, 80)], vec![0, 60, 80]),
        (vec![(100, 150), (100, -30)], vec![50, 0]),
        (vec![(100, -30), (100, 150)], vec![0, 20]),
        (vec![(1000, 900), (100, 200)], vec![0, 200]),
    ];
    for (games, expected) in cases {
        let player = server.guest().await;
        let withheld = count_winnings(&server, &player, &games).await;
        assert_eq!(withheld, expected, "{games:?}");
        assert_eq!(wallet(&player).await.0, 1000 - expected.iter().sum::<i64>());
    }

    // A count that exists is changed another way. Either game may be the first.
    let player = server.guest().await;
    assert_eq!(count_winnings(&server, &player, &[(100, 10)]).await, [0]);
    let mut withheld = count_winnings(&server, &player, &[(100, 80), (100, 80)]).await;
    withheld.sort();
    assert_eq!(withheld, [0, 70]);
    assert_eq!(count_winnings(&server, &player, &[(100, 5)]).await, [5]);
    assert_eq!(wallet(&player).await.0, 925);
}

/// Takes back what passes the limit, and gives that for each game.
async fn count_winnings(server: &Server, player: &Client, games: &[(i64, i64)]) -> Vec<i64> {
    let outcome = |&(limit, paid): &(i64, i64)| {
        json!({
            "player_id": player.id, "at": "2026-03-04T12:00:00Z", "day": "2026-03-04",
            "house_limit": limit, "from_house": paid, "withheld": 0,
        })
    };
    let count = sqlx::query_scalar(current(
        "select array(select withheld from unnest(outcomes)),
            case when takebacks is not null then cardroom.write_ledger(takebacks, 1)::text end
        from cardroom.count_winnings(array(select o from jsonb_populate_recordset(null::cardroom.outcome, $1) o))",
    ));
    let count = count.bind(Value::from_iter(games.iter().map(outcome)));
    count.fetch_one(server.db()).await.unwrap()
}

#[tokio::test]
async fn relief_and_winnings_from_newcomers_count_towards_the_limit() {
    let server = server_under(json!({"house_winnings_a_day": 2000})).await;
    let broke = server.guest().await;
    adjust(&operator(&server), &broke, -1000).await.expect(200);
    claim(&broke, "relief").await.expect(200);
    assert_eq!(my_limits(&broke).await["winnings_left"], 1000);

    let party = Party::matched(&server, options::dou_dizhu(), 3).await;
    let result = party.play_out().await["dou_dizhu"]["result"].take();
    for (table, share) in party.iter().zip(list(&result["net"])) {
        assert_eq!(
            table.view().await["winnings_left"],
            2000 - number(&share["net"])
        );
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn only_so_many_attempts_a_day_are_ranked_however_they_are_opened() {
    let server = server_under(json!({"memory": {"ranked_attempts_a_day": 3}})).await;
    let other = server.second_instance().await;
    let player = server.guest().await;
    Table::create(&player, options::memory(2, 2)).await;
    let left = async || my_limits(&player).await["attempts"].take();
    assert_eq!(left().await, json!([{"game": "memory", "ranked_left": 3}]));

    let open = async |n: usize| {
        let player = player.via([&server, &other][n % 2]);
        player.post("/v1/sessions", options::memory(4, 4)).await
    };
    let opened: Vec<Value> = race(10, open)
        .await
        .into_iter()
        .map(|reply| reply.expect(201))
        .collect();
    let (ranked, unranked): (Vec<_>, Vec<_>) = opened.iter().partition(|one| one["ranked"] == true);
    assert_eq!(ranked.len(), 3);
    assert_eq!(left().await[0]["ranked_left"], 0);

    let late = Table::new(&player, unranked[0]).play_out().await;
    assert_eq!(standing_of(&late), json!([false, "daily_attempts"]));
    assert_eq!(on_board(&player, "memory_4x4").await, Value::Null);
    let counted = Table::new(&player, ranked[0]);
    let moves = counted.play_out().await["memory"]["moves"].take();
    assert_eq!(on_board(&player, "memory_4x4").await, moves);
    assert_eq!(counted.try_rematch().await.expect(200)["ranked"], false);
    assert_audit_is_clean(&server).await;
}
