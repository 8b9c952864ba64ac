//! Pages, ranks and `around=me`, against one full ordering computed here.

use std::cmp::Reverse;

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::*;
use crate::harness::eventually;

const CHIPS: &str = "/v1/leaderboards/chips";

/// Players, and the chips that each should have.
struct Field(Vec<(Client, i64)>);

impl Field {
    async fn with_chips(
        server: &Server,
        operator: &Client,
        chips: impl IntoIterator<Item = i64>,
    ) -> Self {
        let mut field = Self(Vec::new());
        for (index, chips) in chips.into_iter().enumerate() {
            let name = json!({"name": "Player"});
            field.0.push((guest_with(server, name).await, 1000));
            field.set_chips(operator, index, chips).await;
        }
        field
    }

    async fn set_chips(&mut self, operator: &Client, index: usize, chips: i64) {
        let (player, held) = &mut self.0[index];
        if chips != *held {
            adjust(operator, player, chips - *held).await.expect(200);
        }
        *held = chips;
    }

    /// Each player with their entry, best first.
    fn ordering(&self) -> (Vec<&Client>, Vec<Value>) {
        let mut sorted: Vec<_> = self.0.iter().collect();
        sorted.sort_by_key(|(player, chips)| (Reverse(*chips), &player.id));
        let entry = |(player, chips): &(Client, i64)| {
            let ahead = self.0.iter().filter(|(_, other)| other > chips).count();
            json!({"rank": ahead + 1, "player_id": player.id, "name": "Player", "value": chips})
        };
        sorted
            .into_iter()
            .map(|held| (&held.0, entry(held)))
            .unzip()
    }

    async fn assert_served_in_order(&self, limit: usize) {
        let (players, entries) = self.ordering();
        assert_eq!(
            all_items(
                &players[0].with_token(""),
                &format!("{CHIPS}?limit={limit}")
            )
            .await,
            entries
        );
        for (place, player) in players.iter().enumerate() {
            let path = format!("{CHIPS}?around=me&limit={limit}");
            let page = player.get(&path).await.expect(200);
            let first = place
                .saturating_sub(limit / 2)
                .min(entries.len().saturating_sub(limit));
            let end = entries.len().min(first + limit);
            assert_eq!(
                page["items"],
                json!(entries[first..end]),
                "around place {place}"
            );
            assert_eq!(
                (&page["me"], &page["total"]),
                (&entries[place], &json!(entries.len()))
            );
            assert_eq!(page["next_cursor"].is_string(), end < entries.len());
            if let Some(cursor) = page["next_cursor"].as_str() {
                let next = player
                    .get(&format!("{path}&cursor={cursor}"))
                    .await
                    .expect(200);
                assert_eq!(
                    (&next["items"][0], &next["me"]),
                    (&entries[end], &entries[place])
                );
            }
        }
    }
}

/// Keeps every instance from folding until it is dropped.
async fn hold_off_folding(server: &Server) -> sqlx::Transaction<'static, sqlx::Postgres> {
    let mut holder = server.db().begin().await.unwrap();
    let lock = sqlx::raw_sql("select pg_advisory_xact_lock('rank_counts'::regclass::integer, 0)");
    lock.execute(&mut *holder).await.unwrap();
    holder
}

async fn wait_for_fold(server: &Server) {
    let unfolded = "select count(*) from rank_changes";
    eventually("the changes are folded", async || {
        (select(server, unfolded).await == 0).then_some(())
    })
    .await;
}

#[tokio::test]
async fn every_read_agrees_with_one_ordering_before_and_after_the_fold() {
    let (server, operator) = operated_server(&[]).await;
    let holder = hold_off_folding(&server).await;
    // A tie longer than a page, short ties, and values on both sides of the counts' boundaries.
    let chips = [1000; 12].into_iter().chain([
        0,
        0,
        1,
        63,
        64,
        65,
        4095,
        4096,
        4097,
        4097,
        262_144,
        999_999_999,
    ]);
    let field = Field::with_chips(&server, &operator, chips).await;

    field.assert_served_in_order(5).await;
    assert_eq!(select(&server, "select count(*) from rank_counts").await, 0);

    drop(holder);
    wait_for_fold(&server).await;
    for limit in [1, 2, 5, 24, 100] {
        field.assert_served_in_order(limit).await;
    }
}

#[tokio::test]
async fn ranks_stay_exact_while_values_change_and_two_instances_fold() {
    let (server, operator) = operated_server(&[]).await;
    let _other = server.second_instance().await;
    let mut field = Field::with_chips(&server, &operator, [1000; 10]).await;
    let mut random = StdRng::seed_from_u64(4);

    for step in 0..60 {
        let chips = random.random_range(0..4) << (6 * random.random_range(0..5));
        field
            .set_chips(&operator, random.random_range(0..10), chips)
            .await;
        if step % 7 == 0 {
            execute(&server, "select cardroom.fold_rank_changes(2)").await;
        }
        assert_eq!(
            all_items(&field.0[0].0, &format!("{CHIPS}?limit=3")).await,
            field.ordering().1
        );
    }

    for index in 0..10 {
        field.set_chips(&operator, index, 7).await;
    }
    wait_for_fold(&server).await;
    assert_eq!(
        select(&server, "select count(*) from rank_counts").await,
        9,
        "emptied nodes are deleted"
    );
}

#[tokio::test]
async fn a_settlement_waits_for_neither_another_player_nor_the_fold() {
    let (server, operator) = operated_server(&[]).await;
    let (ann, bob) = (server.guest().await, server.guest().await);
    let mut unfinished = hold_off_folding(&server).await;
    let same_change = format!(
        "select cardroom.add_to_boards(array[('{}', cardroom.board_id(1), 5)::board_gain]), cardroom.fold_rank_changes(100)",
        bob.id
    );
    sqlx::raw_sql(current(&same_change))
        .execute(&mut *unfinished)
        .await
        .unwrap();

    adjust(&operator, &ann, 5).await.expect(200);

    assert_eq!(
        column(&ann.get(CHIPS).await.expect(200), "rank"),
        json!([1, 2])
    );
    unfinished.commit().await.unwrap();
    assert_eq!(
        column(&ann.get(CHIPS).await.expect(200), "rank"),
        json!([1, 1])
    );
}

#[tokio::test]
async fn every_listed_board_and_period_can_be_read() {
    let server = Server::start().await;
    let anonymous = server.anonymous();
    let list = anonymous.get("/v1/leaderboards").await.expect(200);
    let names = [
        "chips",
        "dou_dizhu_rating",
        "dou_dizhu_winnings",
        "san_gong_winnings",
        "memory_4x4",
        "memory_6x4",
        "memory_6x6",
    ];
    assert_eq!(column(&list, "board"), json!(names));

    for (name, listed) in names.iter().zip(list["items"].as_array().unwrap()) {
        for period in ["all_time", "daily", "weekly"] {
            let reply = anonymous
                .get(&format!("/v1/leaderboards/{name}?period={period}"))
                .await;
            if listed["periods"]
                .as_array()
                .unwrap()
                .contains(&json!(period))
            {
                let page = reply.expect(200);
                assert_eq!((&page["items"], &page["total"]), (&json!([]), &json!(0)));
                assert_eq!(page["ends_at"].is_string(), period != "all_time");
            } else {
                assert!(reply.problem(400, "invalid_request").contains("all_time"));
            }
        }
    }
}

#[tokio::test]
async fn a_bad_read_names_its_cause() {
    let server = Server::start().await;
    let (ann, _) = (server.guest().await, server.guest().await);
    let cursor = ann.get(&format!("{CHIPS}?limit=1")).await.json["next_cursor"].take();
    let from_another_board = format!("cursor={}", cursor.as_str().unwrap());
    for (query, cause) in [
        ("period=monthly", "period"),
        ("period=daily&date=2026-02-30", "date"),
        ("period=weekly&date=%2B262142-12-31", "date"),
        ("date=2026-03-01", "date"),
        ("around=you", "around"),
        ("limit=0", "limit"),
        ("cursor=junk", "cursor"),
        (&from_another_board, "cursor"),
    ] {
        let reply = ann
            .get(&format!("/v1/leaderboards/memory_4x4?{query}"))
            .await;
        assert!(
            reply.problem(400, "invalid_request").contains(cause),
            "{query}: {}",
            reply.text
        );
    }
    assert!(
        ann.get("/v1/leaderboards/poker")
            .await
            .problem(404, "not_found")
            .contains("memory_4x4")
    );
    server
        .anonymous()
        .get(&format!("{CHIPS}?around=me"))
        .await
        .problem(401, "unauthorized");
    ann.with_token("crd_revoked")
        .get(CHIPS)
        .await
        .problem(401, "unauthorized");
}

#[tokio::test]
async fn paging_upwards_from_any_player_gives_every_entry_above_once() {
    let (server, operator) = operated_server(&[]).await;
    let chips = [900, 900, 900, 900, 900, 900, 800, 700, 700, 700, 600];
    let field = Field::with_chips(&server, &operator, chips).await;
    let (players, entries) = field.ordering();
    for player in players {
        let read = async |query: String| {
            player
                .get(&format!("{CHIPS}?limit=3&{query}"))
                .await
                .expect(200)
        };
        let mut page = read("around=me".into()).await;
        let mut seen = page["items"].as_array().unwrap().clone();
        while let Some(cursor) = page["previous_cursor"].as_str() {
            page = read(format!("cursor={cursor}")).await;
            let below = read(format!("cursor={}", page["next_cursor"].as_str().unwrap())).await;
            assert_eq!(below["items"][0], seen[0]);
            seen.splice(..0, page["items"].as_array().unwrap().clone());
        }
        assert_eq!(seen, entries[..seen.len()]);
    }
}
