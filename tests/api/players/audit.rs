//! `cardroom audit`, against each thing that it checks.

use std::cell::Cell;

use super::{play::*, *};
use crate::harness::{Process, cardroom};

/// The check that must notice, the table, and the damage done to it.
#[rustfmt::skip]
const DAMAGE: &[(&str, &str, &str)] = &[
    ("accounts", "players", "update players set name = 'Zelda' where deleted"),
    ("accounts", "tokens", "insert into tokens select 'x', id, 'infinity' from players where deleted"),
    ("accounts", "credentials", "insert into credentials values ('x', gen_random_uuid(), 'x', 'x')"),
    ("accounts", "identities", "insert into identities select 'x', id from players where deleted"),
    ("accounts", "wallets", "insert into wallets values (gen_random_uuid())"),
    ("balances", "wallets", "update wallets set chips = chips + 1"),
    ("balances", "wallets", "update wallets set ledger_length = ledger_length + 1"),
    ("balances", "ledger", "delete from ledger where reason = 'daily'"),
    ("ledger", "ledger", "update ledger set balance_after = 7 where reason = 'daily'"),
    ("ledger", "ledger", "update ledger set number = 999 where reason = 'daily'"),
    ("escrow", "wallets", "update wallets set in_play = 0"),
    ("escrow", "wallets", "update wallets set in_play = 5 where in_play = 0"),
    ("movements", "ledger", "update ledger set reason = 'payout' where reason = 'daily'"),
    ("movements", "ledger", "update ledger set reason = 'daily', session_id = null where reason = 'buy_in'"),
    ("movements", "ledger", "update ledger set amount = -9 where reason = 'bet'"),
    ("sessions", "sessions", "update sessions set version = version + 1 where status = 'finished'"),
    ("sessions", "sessions", "update sessions set status = 'cancelled' where status = 'finished'"),
    ("sessions", "sessions", "update sessions set secret = sha256(secret)"),
    ("sessions", "sessions", "update sessions set state = '{}'"),
    ("sessions", "sessions", r#"update sessions set state = replace(state::text, '"escrow":70', '"escrow":71')::json"#),
    ("sessions", "log", "delete from log where version = 3"),
    ("sessions", "log", "update log set events = '[]' where version = 2"),
    ("sessions", "log", r#"update log set action = replace(action::text, '"amount":10', '"amount":11')::json"#),
    ("sessions", "sessions", "delete from sessions where game = 'memory'"),
    ("sessions", "seats", "update seats set open = not open"),
    ("results", "results", "update results set net = net + 1 where game = 'san_gong'"),
    ("results", "results", "update results set won = not won where game = 'dou_dizhu'"),
    ("results", "results", "update results set score = score + 1"),
    ("results", "results", "update results set day = day + 2"),
    ("results", "results", "update results set round = 77 where round = 2"),
    ("results", "results", "delete from results where game = 'memory'"),
    ("ratings", "results", "update results set rating_change = -rating_change"),
    ("ratings", "results", "update results set rating_change = null"),
    ("ratings", "results", "update results set rating_change = rating_change + sign(rating_change)"),
    ("ratings", "results", "update results set rating_change = rating_change + sign(rating_change), rating_before = null"),
    ("ratings", "results", "update results set rating_before = rating_before + 1"),
    ("ratings", "results", "update results set rating_change = 0 where game = 'san_gong'"),
    ("statistics", "statistics", "update statistics set won = won + 1"),
    ("statistics", "statistics", "update statistics set played_as_landlord = played_as_landlord + 1"),
    ("statistics", "statistics", r#"update statistics set counters = '{"folded": 1}'"#),
    ("statistics", "statistics", "delete from statistics where game = 'dou_dizhu'"),
    ("personal bests", "memory_bests", "update memory_bests set moves = 2"),
    ("personal bests", "memory_bests", "update memory_bests set top_score = 1"),
    ("personal bests", "memory_bests", "update memory_bests set session_id = player_id"),
    ("personal bests", "results", "update results set personal_best = false"),
    ("boards", "board_entries", "update board_entries set key = key - 1 where board = cardroom.board_id(1)"),
    ("boards", "board_entries", "update board_entries set key = key - 1 where board = cardroom.board_id(2)"),
    ("boards", "board_entries", "update board_entries set key = key - 1 where board = cardroom.board_id(144)"),
    ("boards", "board_entries", "delete from board_entries where board > cardroom.board_id(4) and board < cardroom.board_id(5)"),
    ("boards", "board_entries", "update board_entries set listed = true"),
    ("boards", "board_entries", "update board_entries set score = score + 1"),
    ("rank counts", "rank_counts", "update rank_counts set entries[1] = entries[1] + 1 where level = 0"),
    ("rank counts", "rank_counts", "delete from rank_counts where level = 8"),
    ("rank counts", "rank_changes", "insert into rank_changes values (cardroom.board_id(1), '{5}', '{6}')"),
];

/// Every game, a grant, an open bet and a deleted player.
async fn play_a_little_of_everything(server: &Server) {
    let (ann, bob, gone) = (
        server.guest().await,
        server.guest().await,
        server.guest().await,
    );
    claim(&ann, "daily").await.expect(200);
    finish_dou_dizhu(&ann).await;
    finish_memory(&ann).await;
    play_san_gong(&ann, 3).await;
    leave_a_bet_open(&bob, &ann).await;
    gone.delete("/v1/me").await.expect(204);
}

#[tokio::test]
async fn each_kind_of_damage_is_named() {
    let mut server = Server::start_with(&[("CARDROOM_TURN_SECONDS", "600")]).await;
    play_a_little_of_everything(&server).await;
    server.kill();
    execute(&server, "select cardroom.fold_rank_changes(1000)").await;
    assert_audit_is_clean(&server).await;

    for (check, table, damage) in DAMAGE {
        assert_audit_notices(&server, check, table, damage).await;
    }
    assert_audit_is_clean(&server).await;
}

/// A call that lacks its `cardroom.` would silently run the function that release 0.1 left behind.
#[tokio::test]
async fn nothing_calls_a_function_that_a_migration_holds() {
    let (server, operator) = operated_server(&[("CARDROOM_TURN_SECONDS", "600")]).await;
    // Those that indexes are built on stay, and the one that Citus's workers run.
    let released = "select string_agg(oid::regprocedure::text, ', ') from pg_proc
        where pronamespace = 'public'::regnamespace and not starts_with(proname, 'cardroom.')
            and prorettype <> 'trigger'::regtype and proname not in ('visible_username_key', 'searchable_name', 'name_grams', 'no_commit_is_in_doubt')";
    let released = select(&server, released).await;
    execute(
        &server,
        &format!("drop function {}", released.as_str().unwrap()),
    )
    .await;

    play_a_little_of_everything(&server).await;

    let ann = server.guest().await;
    finish_dou_dizhu(&ann).await;
    assert_eq!(statistics(&ann).await["dou_dizhu"]["played"], 1);
    let board = "/v1/leaderboards/dou_dizhu_rating?limit=1&around=me";
    assert_eq!(ann.get(board).await.expect(200)["total"], 2);
    operator
        .post(&admin_path(&ann, "/ban"), json!({}))
        .await
        .expect(200);
    execute(&server, "select cardroom.fold_rank_changes(1000)").await;
    assert_audit_is_clean(&server).await;
}

#[tokio::test]
async fn widespread_damage_is_counted_but_not_all_printed() {
    let server = Server::start().await;
    join_all((0..25).map(|_| server.guest())).await;
    execute(&server, "update wallets set ledger_length = 2").await;

    let audit = server.run(&["audit"]).await;

    assert_eq!(audit.stdout.lines().count(), 21);
    assert!(
        audit.stdout.ends_with("balances: and 5 more\n") && audit.stderr.contains("mismatches: 25"),
        "{audit:?}"
    );
}

#[tokio::test]
async fn a_busy_server_raises_no_false_alarm() {
    let server = Server::start().await;
    let auditing = Cell::new(true);
    let play = async || {
        while auditing.get() {
            play_a_little_of_everything(&server).await;
        }
    };
    let audit = async {
        play_a_little_of_everything(&server).await;
        for _ in 0..3 {
            assert_audit_is_clean(&server).await;
        }
        auditing.set(false);
    };
    tokio::join!(play(), play(), audit);
}

#[tokio::test]
async fn the_private_database_is_audited_while_its_server_runs_and_after() {
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    let spawn = |command| {
        Process::spawn(
            cardroom()
                .env("CARDROOM_DATA_DIR", folder.path())
                .arg(command),
        )
    };
    let nothing_yet = spawn("audit").finish().await;
    assert!(
        nothing_yet.code == Some(1) && nothing_yet.stderr.contains("no database"),
        "{nothing_yet:?}"
    );

    let mut server = spawn("serve");
    let anonymous = Client::new(&server.serving_url().await);
    let ann = anonymous.signed_in(
        &anonymous
            .post("/v1/auth/guest", json!({}))
            .await
            .expect(201),
    );
    play_san_gong(&ann, 2).await;
    let beside = spawn("audit").finish().await;
    me(&ann).await;
    server.terminate();
    server.finish().await;
    let after = spawn("audit").finish().await;

    for audit in [beside, after] {
        assert_eq!(
            (audit.code, audit.stdout.as_str()),
            (Some(0), "no mismatch (players: 1, sessions: 1)\n")
        );
    }
}
