//! What a retention period deletes, and what it keeps.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{DELETE_SOON, answers, kill_in_a_step, pack_all, sessions_of_every_kind};
use crate::{
    harness::{Server, eventually},
    players::{all_items, current},
    sessions::{
        assert_audit_is_clean, assert_replay_verifies,
        client::{Table, action, number, options, text},
        operator, start_server, start_server_on,
        tournaments::Cup,
    },
};

async fn await_deletion(table: &Table) {
    let is_gone = async || (table.get("").await.status == 410).then_some(());
    eventually(&format!("{} is deleted", table.id), is_gone).await;
}

/// The walk goes by age, so it has passed every older session once it has deleted a new one.
async fn await_a_whole_walk(server: &Server) {
    let newest = Table::of_guest(server, options::dou_dizhu()).await;
    newest.act(action::leave()).await;
    await_deletion(&newest).await;
}

async fn played(server: &Server, game: Value) -> Table {
    let table = Table::of_guest(server, game).await;
    table.play_out().await;
    table
}

#[tokio::test]
async fn a_deleted_game_says_so_and_changes_no_balance_or_board() {
    let server = start_server().await;
    let mut tables = sessions_of_every_kind(&server).await;
    // The one finished game of solo Memory is its player's best.
    let best = tables.remove(4);
    let books = async |table: &Table| {
        let boards = [
            "chips",
            "dou_dizhu_winnings",
            "dou_dizhu_rating",
            "san_gong_winnings",
        ];
        let mut paths = boards
            .map(|board| format!("/v1/leaderboards/{board}?around=me"))
            .to_vec();
        paths.extend(["/v1/me".into(), "/v1/me/ledger".into()]);
        paths.push(format!("/v1/players/{}", table.player.id));
        answers(&table.player, &paths).await
    };
    let mut before = Vec::new();
    for table in &tables {
        before.push(books(table).await);
    }

    let _deleter = start_server_on(&server.database, &[DELETE_SOON]).await;
    for (table, before) in tables.iter().zip(before) {
        await_deletion(table).await;
        assert_eq!(books(table).await, before);
        let void = format!("/v1/admin/sessions/{}/void", table.id);
        for reply in [
            table.get("/replay").await,
            table.get("/review").await,
            table.get("?after_version=0&wait=5").await,
            table.try_act(action::leave()).await,
            table.try_rematch().await,
            table
                .player
                .post("/v1/reports", json!({"session_id": table.id}))
                .await,
            operator(&server)
                .post(&void, json!({"reason": "late"}))
                .await,
        ] {
            reply.problem(410, "session_deleted");
        }
        for list in ["/v1/me/sessions?limit=100", "/v1/me/history?limit=100"] {
            let listed = json!(all_items(&table.player, list).await);
            assert!(!listed.to_string().contains(&table.id), "{listed}");
        }
        table.player.get("/v1/me/export").await.expect(200);
    }
    assert_replay_verifies(&server, &best).await;
    assert_audit_is_clean(&server).await;

    for game in options::solo_games() {
        Table::create(&tables[0].player, game)
            .await
            .play_out()
            .await;
    }
    tables[0].player.delete("/v1/me").await.expect(204);
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn games_behind_an_entry_a_prize_or_an_open_report_are_kept() {
    let server = start_server().await;
    let prizes = json!([{"from_rank": 1, "to_rank": 1, "chips": 300}]);
    let cup = Cup::create(&server, json!({"games": 1, "prizes": prizes})).await;
    let in_cup = cup.open(&cup.entrant().await).await;
    in_cup.play_out().await;
    let on_board = played(&server, options::memory(4, 4)).await;
    let reported = played(&server, options::dou_dizhu()).await;
    let report = on_board
        .player
        .post("/v1/reports", json!({"session_id": reported.id}));
    let report = report.await.expect(201);
    let season = Cup::create(&server, json!({"game": "dou_dizhu", "prizes": prizes})).await;
    let mut in_season = [
        played(&server, options::dou_dizhu()).await,
        played(&server, options::dou_dizhu()).await,
    ];
    // Players who share a rank would both get its prize.
    let value = async |table: &Table| number(&season.standing(&table.player).await["value"]);
    while value(&in_season[0]).await == value(&in_season[1]).await {
        Table::create(&in_season[1].player, options::dou_dizhu())
            .await
            .play_out()
            .await;
    }
    if value(&in_season[0]).await < value(&in_season[1]).await {
        in_season.reverse();
    }

    let _deleter = start_server_on(&server.database, &[DELETE_SOON]).await;
    await_a_whole_walk(&server).await;
    for table in in_season.iter().chain([&in_cup, &on_board, &reported]) {
        assert_replay_verifies(&server, table).await;
    }

    for tournament in [&cup, &season] {
        tournament.end_window().await;
        tournament.reaches("settled").await;
    }
    let close = format!("/v1/admin/reports/{}", text(&report["id"]));
    let closed = operator(&server)
        .put(&close, json!({"status": "dismissed"}))
        .await;
    closed.expect(200);
    await_deletion(&reported).await;
    await_deletion(&in_season[1]).await;
    await_a_whole_walk(&server).await;
    for table in [&in_cup, &on_board, &in_season[0]] {
        assert_replay_verifies(&server, table).await;
    }
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_kill_in_the_middle_of_a_step_leaves_the_game_whole() {
    let server = start_server().await;
    let table = played(&server, options::dou_dizhu()).await;
    pack_all(&server).await;
    kill_in_a_step(&server, DELETE_SOON, "packed_sessions").await;
    let history = all_items(&table.player, "/v1/me/history?limit=9").await;
    assert_eq!(history[0]["id"], table.id);
    assert_replay_verifies(&server, &table).await;

    let _deleter = start_server_on(&server.database, &[DELETE_SOON]).await;
    await_deletion(&table).await;
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn a_step_spends_none_of_its_places_on_games_that_are_deleted_already() {
    let server = start_server().await;
    let table = played(&server, options::dou_dizhu()).await;
    pack_all(&server).await;
    let older_and_deleted = "insert into packed_sessions
            (id, ended_at, version, rules_version, state_format, game, status, secret, players, packed_log)
        select lpad(n::text, 32, '0')::uuid, 'epoch', 1, 1, 1, 'memory', 'deleted', '', '{}', ''
        from generate_series(1, 1000) n";
    let db = server.db();
    sqlx::query(older_and_deleted).execute(db).await.unwrap();

    let step = sqlx::query_as(current(
        "select last::text, deleted from cardroom.delete_sessions($1, $2, 'infinity', 1)",
    ));
    let step = step.bind(Uuid::nil()).bind(Uuid::max()).fetch_one(db);
    let (last, deleted): (String, i32) = step.await.unwrap();
    assert_eq!((&last, deleted), (&table.id, 1));
}

#[tokio::test]
async fn the_audit_still_notices_damage_to_a_deleted_games_chips() {
    let server = start_server().await;
    let table = played(&server, options::dou_dizhu()).await;
    let _deleter = start_server_on(&server.database, &[DELETE_SOON]).await;
    await_deletion(&table).await;
    server
        .database
        .execute("update results set net = net + 1")
        .await;
    assert_eq!(server.run(&["audit"]).await.code, Some(1));
}
