//! The daily totals.

use serde_json::{Value, json};

use super::{
    client::{Party, Table, each, list, number, options},
    many, operator, override_policy, start_server, start_server_on,
};
use crate::{
    harness::{Database, Server, eventually},
    players::{adjust, claim, execute, select},
};

/// Once the background has caught up.
async fn days(server: &Server, count: u32) -> Value {
    let caught_up = "select counted_until > now() - interval '25 seconds' from counting";
    eventually("the past is counted", async || {
        (select(server, caught_up).await == true).then_some(())
    })
    .await;
    operator(server)
        .get(&format!("/v1/admin/totals?days={count}"))
        .await
        .expect(200)["days"]
        .take()
}

#[tokio::test]
async fn the_causes_add_up_to_the_chips_that_players_hold() {
    let server = start_server().await;
    override_policy(&server, json!({"table_fee_percent": 10})).await;
    let ann = server.guest().await;
    claim(&ann, "daily").await.expect(200);
    for amount in [700, -200] {
        adjust(&operator(&server), &ann, amount).await.expect(200);
    }
    for game in options::solo_games() {
        let table = Table::create(&ann, game).await;
        table.play_out().await;
        operator(&server)
            .post(&format!("/v1/admin/sessions/{}/void", table.id), json!({}))
            .await
            .expect(200);
    }
    Party::matched(&server, options::dou_dizhu(), 3)
        .await
        .play_out()
        .await;
    Table::create(&ann, options::dou_dizhu()).await;

    // Two days, in case midnight has just passed.
    let days = days(&server, 2).await;
    assert_eq!(
        days[1]["supply"],
        select(&server, "select sum(chips + in_play) from wallets").await
    );
    let sum = |of: &str, by: &str, name: &str, field: &str| -> i64 {
        let rows = list(&days).iter().flat_map(|day| list(&day[of]));
        rows.filter(|row| row[by] == name)
            .map(|row| number(&row[field]))
            .sum()
    };
    let flow = |cause| ["made", "destroyed"].map(|field| sum("chips", "cause", cause, field));
    assert_eq!(
        ["opening", "daily", "operator"].map(flow),
        [[4000, 0], [200, 0], [700, 200]]
    );
    assert!(
        flow("fee")[1] > 0 && flow("dou_dizhu").contains(&0),
        "{days}"
    );
    assert_eq!(
        ["dou_dizhu", "san_gong", "memory"].map(|game| sum("games", "game", game, "count")),
        [2, 3, 1]
    );
    for query in ["days=0", "days=367"] {
        operator(&server)
            .get(&format!("/v1/admin/totals?{query}"))
            .await
            .problem(400, "invalid_request");
    }
}

#[tokio::test]
async fn an_older_past_is_counted_once_by_two_instances_in_the_operators_zone() {
    // A zone in which it is now about noon, so that no day turns during the test.
    let offset = 12 - i64::from(chrono::Timelike::hour(&chrono::Utc::now()));
    let zone = format!("Etc/GMT{:+}", -offset);
    let server = start_server_on(&Database::create().await, &[("CARDROOM_TIMEZONE", &zone)]).await;
    let _other = server.second_instance().await;
    // Of 300 who joined just after midnight nine days ago, a third came back late the next day, and a
    // tenth on the seventh. Each claimed many grants, so that a day takes several steps.
    let past = format!(
        "set timezone = '{zone}';
         create temporary table cohort as
            select gen_random_uuid() as id, n, date_trunc('day', now()) - interval '9 days' + interval '1 second' as joined
            from generate_series(1, 300) n;
         insert into players (id, name, created_at) select id, 'Ann', joined from cohort;
         insert into ledger (player_id, number, amount, balance_after, at, reason)
         select id, day * 1000 + line, 1, 1, joined + make_interval(days => day, hours => 23, secs => line), 'daily'
         from cohort, (values (1, 3), (7, 10)) back (day, one_in), generate_series(1, 150) line where n % one_in = 0;
         update counting set counted_until = 'epoch';
         reset timezone"
    );
    execute(&server, &past).await;
    many(2, async |_| server.guest().await).await;

    let ten = days(&server, 10).await;
    assert_eq!(
        each(&ten, "new_players"),
        json!([300, 0, 0, 0, 0, 0, 0, 0, 0, 2])
    );
    assert_eq!(
        each(&ten, "active_players"),
        json!([300, 100, 0, 0, 0, 0, 0, 30, 0, 2])
    );
    assert_eq!(
        each(&ten, "returned_next_day"),
        json!([100, 0, 0, 0, 0, 0, 0, 0, 0, null])
    );
    assert_eq!(
        each(&ten, "returned_after_week"),
        json!([30, 0, 0, null, null, null, null, null, null, null])
    );
    assert_eq!([&ten[1]["supply"], &ten[9]["supply"]], [15_000, 21_500]);
    assert_eq!(days(&server, 1).await, json!([ten[9]]));
}
