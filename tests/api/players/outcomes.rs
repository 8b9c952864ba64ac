//! What results do to boards and profiles. They are recorded directly, as a game's commit does, so
//! that each test chooses their times and values.

use cardroom::internals::{
    GameKind, Outcome, Played, Rated, ResultRow, dou_dizhu_outcome, memory_outcome,
};
use chrono_tz::{America, Asia, Tz};

use super::*;

const NOON: &str = "2026-03-04T12:00:00.000Z";

fn played(game: &str, session: u128, player: &Client, at: &str) -> Played {
    Played {
        session_id: Uuid::from_u128(session),
        game: GameKind::named(game).unwrap(),
        ranked: true,
        round: 1,
        player_id: player.id.parse().unwrap(),
        at: at.parse().unwrap(),
    }
}

fn san_gong(player: &Client, at: &str, zone: Tz, net: i64) -> ResultRow {
    let played = played("san_gong", rand::random(), player, at);
    ResultRow::new(played, Outcome::of_chips(net > 0, net), zone)
}

fn memory(
    session: u128,
    player: &Client,
    sides: (u8, u8),
    moves: u32,
    elapsed_ms: i64,
) -> ResultRow {
    cleared(
        session,
        player,
        memory_outcome(sides, moves, elapsed_ms, 1000 - moves, 1),
    )
}

fn cleared(session: u128, player: &Client, outcome: Outcome) -> ResultRow {
    ResultRow::new(played("memory", session, player, NOON), outcome, Tz::UTC)
}

/// One game's outcomes. The landlord is first, and an empty seat is a bot rated 1,700.
fn dou_dizhu(players: [Option<&Client>; 3], landlord_won: bool, ranked: bool) -> Vec<ResultRow> {
    let session = rand::random();
    let rated = |seat: usize| Rated {
        won: (seat == 0) == landlord_won,
        player_id: players[seat].map(|human| human.id.parse().unwrap()),
        bot_rating: players[seat].is_none().then_some(1700),
    };
    let row = |seat: usize| {
        let (landlord, won) = (seat == 0, rated(seat).won);
        let net = if landlord { 20 } else { 10 } * if won { 1 } else { -1 };
        let outcome = dou_dizhu_outcome(landlord, won, net, (0..3).map(rated).collect());
        let played = Played {
            ranked,
            ..played("dou_dizhu", session, players[seat]?, NOON)
        };
        Some(ResultRow::new(played, outcome, Tz::UTC))
    };
    (0..3).filter_map(row).collect()
}

async fn record(server: &Server, outcomes: &[ResultRow]) {
    let record = sqlx::query(current(
        "select cardroom.add_to_boards(cardroom.record_outcomes($1))",
    ))
    .bind(outcomes);
    record.execute(server.db()).await.unwrap();
}

async fn board(reader: &Client, name_and_query: &str) -> Value {
    reader
        .get(&format!("/v1/leaderboards/{name_and_query}"))
        .await
        .expect(200)
}

/// Checks one San Gong period: its bounds, and the reader's winnings in it.
async fn assert_period(reader: &Client, query: &str, [starts_at, ends_at]: [&str; 2], net: i64) {
    let page = board(reader, &format!("san_gong_winnings?{query}")).await;
    let served = json!([page["starts_at"], page["ends_at"], page["me"]["value"]]);
    assert_eq!(served, json!([starts_at, ends_at, net]), "{query}");
}

#[tokio::test]
async fn days_and_weeks_turn_at_midnight_in_shanghai() {
    let server = Server::start_with(&[("CARDROOM_TIMEZONE", "Asia/Shanghai")]).await;
    let ann = server.guest().await;
    let rounds = [
        ("2026-02-28T15:59:59.999Z", 1),
        ("2026-03-01T15:59:59.999Z", 10),
        ("2026-03-01T16:00:00.000Z", 100),
        ("2026-03-08T15:59:59.999Z", 1000),
    ];
    record(
        &server,
        &rounds.map(|(at, net)| san_gong(&ann, at, Asia::Shanghai, net)),
    )
    .await;

    let monday = "2026-03-01T16:00:00.000Z";
    assert_period(
        &ann,
        "period=daily&date=2026-03-01",
        ["2026-02-28T16:00:00.000Z", monday],
        10,
    )
    .await;
    assert_period(
        &ann,
        "period=daily&date=2026-03-02",
        [monday, "2026-03-02T16:00:00.000Z"],
        100,
    )
    .await;
    assert_period(
        &ann,
        "period=weekly&date=2026-03-01",
        ["2026-02-22T16:00:00.000Z", monday],
        11,
    )
    .await;
    assert_period(
        &ann,
        "period=weekly&date=2026-03-05",
        [monday, "2026-03-08T16:00:00.000Z"],
        1100,
    )
    .await;
    assert_eq!(board(&ann, "san_gong_winnings").await["me"]["value"], 1111);
    assert_eq!(
        board(&ann, "san_gong_winnings?period=weekly&date=2026-03-09").await["total"],
        0
    );
}

#[tokio::test]
async fn a_day_has_23_or_25_hours_when_the_clocks_change() {
    let server = Server::start_with(&[("CARDROOM_TIMEZONE", "America/New_York")]).await;
    let ann = server.guest().await;
    let rounds = [
        ("2025-03-09T05:00:00.000Z", 1),
        ("2025-03-10T03:59:59.999Z", 2),
        ("2025-03-10T04:00:00.000Z", 4),
        ("2025-11-02T04:00:00.000Z", 8),
        ("2025-11-03T04:59:59.999Z", 16),
        ("2025-11-03T05:00:00.000Z", 32),
    ];
    record(
        &server,
        &rounds.map(|(at, net)| san_gong(&ann, at, America::New_York, net)),
    )
    .await;

    assert_period(
        &ann,
        "period=daily&date=2025-03-09",
        ["2025-03-09T05:00:00.000Z", "2025-03-10T04:00:00.000Z"],
        3,
    )
    .await;
    assert_period(
        &ann,
        "period=daily&date=2025-11-02",
        ["2025-11-02T04:00:00.000Z", "2025-11-03T05:00:00.000Z"],
        24,
    )
    .await;
    assert_period(
        &ann,
        "period=weekly&date=2025-11-02",
        ["2025-10-27T04:00:00.000Z", "2025-11-03T05:00:00.000Z"],
        24,
    )
    .await;
}

#[tokio::test]
async fn winnings_rank_losses_and_ties_and_leave_out_those_who_have_not_played() {
    let (server, operator) = operated_server(&[]).await;
    let players = join_all((0..6).map(|_| server.guest())).await;
    let (banned, idle) = (&players[4], &players[5]);
    operator
        .post(&admin_path(banned, "/ban"), json!({}))
        .await
        .expect(200);
    let rounds = [
        (0, 30),
        (0, -10),
        (1, 0),
        (2, 10),
        (2, -10),
        (3, -200),
        (4, 400),
    ];
    record(
        &server,
        &rounds.map(|(player, net)| san_gong(&players[player], NOON, Tz::UTC, net)),
    )
    .await;

    let page = board(idle, "san_gong_winnings?around=me").await;

    assert_eq!(column(&page, "value"), json!([20, 0, 0, -200]));
    assert_eq!(column(&page, "rank"), json!([1, 2, 2, 4]));
    assert_eq!(page, board(&server.anonymous(), "san_gong_winnings").await);
    assert_eq!(
        statistics(&players[0]).await["san_gong"],
        json!({"played": 2, "won": 1, "net": 20})
    );
    operator
        .post(&admin_path(banned, "/unban"), json!({}))
        .await
        .expect(200);
    assert_eq!(
        board(banned, "san_gong_winnings?period=daily&date=2026-03-04").await["me"]["rank"],
        1
    );
}

#[tokio::test]
async fn every_round_counts_when_one_settlement_has_several_of_a_player_who_is_on_the_board() {
    let server = Server::start().await;
    let players = join_all((0..3).map(|_| server.guest())).await;
    let round = |(player, net): (usize, i64)| san_gong(&players[player], NOON, Tz::UTC, net);
    record(&server, &[(0, 1), (1, 50)].map(round)).await;

    let rounds = [(0, 10), (2, 7), (0, 100), (1, 5), (2, 70), (0, -1), (1, -5)];
    record(&server, &rounds.map(round)).await;

    for period in [
        "all_time",
        "daily&date=2026-03-04",
        "weekly&date=2026-03-04",
    ] {
        let name = format!("san_gong_winnings?period={period}");
        assert_eq!(
            column(&board(&players[0], &name).await, "value"),
            json!([110, 77, 50])
        );
        assert_eq!(board(&players[1], &name).await["me"]["rank"], 3);
    }
}

#[tokio::test]
async fn a_cursor_stays_on_the_day_that_it_came_from() {
    let server = Server::start().await;
    let (ann, bob) = (server.guest().await, server.guest().await);
    record(
        &server,
        &[
            san_gong(&ann, NOON, Tz::UTC, 20),
            san_gong(&bob, NOON, Tz::UTC, 10),
        ],
    )
    .await;

    let first = board(
        &ann,
        "san_gong_winnings?period=daily&date=2026-03-04&limit=1",
    )
    .await;
    let cursor = first["next_cursor"].as_str().unwrap();
    let second = board(
        &ann,
        &format!("san_gong_winnings?period=daily&cursor={cursor}"),
    )
    .await;

    assert_eq!(
        (column(&second, "player_id"), &second["starts_at"]),
        (json!([bob.id]), &first["starts_at"])
    );
}

#[tokio::test]
async fn memory_ranks_each_players_best_by_moves_and_then_time() {
    let server = Server::start().await;
    let (ann, bob, cat) = (
        server.guest().await,
        server.guest().await,
        server.guest().await,
    );
    let games = [
        memory(1, &ann, (6, 4), 40, 9_000),
        memory(2, &ann, (4, 6), 30, 86_400_000),
        memory(3, &ann, (6, 4), 32, 1_000),
        memory(4, &ann, (6, 4), 30, 86_400_000),
        memory(5, &ann, (2, 2), 4, 500),
        memory(6, &bob, (6, 4), 30, 86_399_999),
        memory(7, &cat, (6, 4), 32, 0),
    ];
    record(&server, &games).await;

    for period in [
        "",
        "?period=daily&date=2026-03-04",
        "?period=weekly&date=2026-03-08",
    ] {
        let page = board(&ann, &format!("memory_6x4{period}")).await;
        assert_eq!(
            (column(&page, "player_id"), &page["total"]),
            (json!([bob.id, ann.id, cat.id]), &json!(3))
        );
        let best =
            ["rank", "value", "elapsed_ms", "score", "session_id"].map(|field| &page["me"][field]);
        assert_eq!(
            json!(best),
            json!([2, 30, 86_400_000, 970, Uuid::from_u128(2)])
        );
    }
    let flags = select(
        &server,
        "select array_agg(personal_best order by session_id) from results",
    )
    .await;
    assert_eq!(flags, json!([true, true, false, false, true, true, true]));
    let played = statistics(&ann).await["memory"].take();
    assert_eq!(
        (
            &played["played"],
            column(&json!({"items": played["bests"]}), "moves")
        ),
        (&json!(5), json!([4, 30]))
    );
}

#[tokio::test]
async fn another_score_formula_never_mixes_with_this_one() {
    let server = Server::start().await;
    let ann = server.guest().await;
    let newer = memory_outcome((4, 4), 16, 1, 5, 2);

    record(
        &server,
        &[cleared(1, &ann, newer), memory(2, &ann, (4, 4), 20, 1)],
    )
    .await;

    assert_eq!(
        column(&board(&ann, "memory_4x4").await, "value"),
        json!([20])
    );
    assert_eq!(
        select(&server, "select bool_and(personal_best) from results").await,
        true
    );
}

#[tokio::test]
async fn elo_sets_the_landlord_against_the_peasants_mean() {
    let server = Server::start().await;
    let (ann, bob, cat) = (
        server.guest().await,
        server.guest().await,
        server.guest().await,
    );
    let ratings = async || {
        let ratings = [&ann, &bob, &cat]
            .map(async |player| board(player, "dou_dizhu_rating").await["me"]["value"].take());
        json!(join_all(ratings).await)
    };
    record(&server, &dou_dizhu([Some(&ann), None, None], true, false)).await;
    assert_eq!(ratings().await, json!([null, null, null]));
    assert_eq!(board(&ann, "dou_dizhu_winnings").await["total"], 0);

    // Two games in one commit. Level players move by 16. Then 1,484 loses to the mean of 1,516
    // and 1,700, against which it expected 0.329 of a win, and so gives up 11.
    let level = dou_dizhu([Some(&ann), Some(&bob), Some(&cat)], true, true);
    let uneven = dou_dizhu([Some(&bob), Some(&ann), None], false, true);
    record(&server, &[level, uneven].concat()).await;

    assert_eq!(ratings().await, json!([1527, 1473, 1484]));
    assert_eq!(
        column(&board(&ann, "dou_dizhu_winnings").await, "value"),
        json!([30, -10, -30])
    );
    let expected = json!({"played": 3, "won": 3, "played_as_landlord": 2, "won_as_landlord": 2, "net": 30, "rating": 1527});
    assert_eq!(statistics(&ann).await["dou_dizhu"], expected);
}

#[tokio::test]
async fn a_new_players_profile_is_all_zeros_and_holds_nothing_private() {
    let server = Server::start().await;
    let ann = registered(&server, "ann").await;

    let profile = server
        .anonymous()
        .get(&format!("/v1/players/{}", ann.id))
        .await
        .expect(200);

    let statistics = json!({
        "dou_dizhu": {"played": 0, "won": 0, "played_as_landlord": 0, "won_as_landlord": 0, "net": 0},
        "san_gong": {"played": 0, "won": 0, "net": 0},
        "memory": {"played": 0, "bests": []},
    });
    let created_at = me(&ann).await["created_at"].take();
    assert_eq!(
        profile,
        json!({"id": ann.id, "name": "ann", "created_at": created_at, "statistics": statistics})
    );
    ann.get(&format!("/v1/players/{}", Uuid::nil()))
        .await
        .problem(404, "not_found");
}

/// A connection plans once, so a plan made for a tiny table must not scan it when it has grown.
#[tokio::test]
async fn plans_made_on_tiny_tables_stay_index_lookups() {
    const ROWS_READ: &str = "select sum(pg_stat_get_xact_tuples_returned(oid))::bigint
        from pg_class where relnamespace = 'public'::regnamespace";
    let server = Server::start().await;
    let ann = server.guest().await;
    execute(&server, "vacuum analyze").await;
    // One transaction, which keeps autovacuum from seeing the growth and replacing the plans.
    let mut tx = server.db().begin().await.unwrap();
    let mut rows_read = Vec::new();
    for size in [0, 3000] {
        let growth = format!(
            "with p as (insert into players (id, name) select gen_random_uuid(), 'p' from generate_series(1, {size}) returning id),
                w as (insert into wallets select id from p),
                b as (insert into memory_bests select id, 1, 4, 4, 99, 0, 1, id, 0 from p),
                r as (insert into results (session_id, player_id, at, round, day, game) select id, id, now(), 1, now(), '' from p)
             insert into board_entries select id, cardroom.board_id(board), 0, true from p, unnest(array[1, 2, 144]) board"
        );
        sqlx::raw_sql(current(&growth))
            .execute(&mut *tx)
            .await
            .unwrap();
        let before: i64 = sqlx::query_scalar(ROWS_READ)
            .fetch_one(&mut *tx)
            .await
            .unwrap();
        let mut outcomes = dou_dizhu([Some(&ann), None, None], true, true);
        outcomes.extend([
            san_gong(&ann, NOON, Tz::UTC, 5),
            memory(size, &ann, (4, 4), 30, 5000 - size as i64),
        ]);
        let work = sqlx::query(current(
            "select cardroom.post_chips(array[$2::uuid], array[5], 'payout', 1), cardroom.add_to_boards(cardroom.record_outcomes($1)), cardroom.read_board(cardroom.board_id(1), 20, $2::uuid, true, 0, $2::uuid)::text",
        ));
        work.bind(outcomes)
            .bind(&ann.id)
            .execute(&mut *tx)
            .await
            .unwrap();
        let after: i64 = sqlx::query_scalar(ROWS_READ)
            .fetch_one(&mut *tx)
            .await
            .unwrap();
        rows_read.push(after - before);
    }
    assert!(
        (1..500).contains(&rows_read[1]),
        "rows read when tiny and when grown: {rows_read:?}"
    );
}

#[tokio::test]
async fn the_top_score_stays_when_a_game_with_fewer_moves_scores_less() {
    let server = Server::start().await;
    let ann = server.guest().await;
    for (session, moves, score) in [(1, 20, 700), (2, 16, 655)] {
        let outcome = memory_outcome((4, 4), moves, 1000, score, 1);
        record(&server, &[cleared(session, &ann, outcome)]).await;
    }
    let best = &statistics(&ann).await["memory"]["bests"][0];
    assert_eq!(
        json!([best["moves"], best["score"], best["top_score"]]),
        json!([16, 655, 700])
    );
}

#[tokio::test]
async fn a_game_moves_no_board_but_its_own_whatever_its_outcome_says() {
    let server = Server::start().await;
    let ann = server.guest().await;
    let seat = |won, player_id, bot_rating| Rated {
        won,
        player_id,
        bot_rating,
    };
    let greedy = Outcome {
        teams: Some(vec![
            seat(true, ann.id.parse().ok(), None),
            seat(false, None, Some(1500)),
        ]),
        attempt: memory_outcome((4, 4), 16, 1, 900, 1).attempt,
        ..Outcome::of_chips(true, 5)
    };

    record(
        &server,
        &[ResultRow::new(
            played("san_gong", 1, &ann, NOON),
            greedy,
            Tz::UTC,
        )],
    )
    .await;

    assert_eq!(statistics(&ann).await["san_gong"]["played"], 1);
    for name in ["dou_dizhu_rating", "dou_dizhu_winnings", "memory_4x4"] {
        assert_eq!(board(&ann, name).await["total"], 0, "{name}");
    }
}
