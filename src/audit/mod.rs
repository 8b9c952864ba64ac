//! Checks that everything in the database follows from the game logs and the ledger.
//!
//! It all happens in one snapshot, so a running server causes no false alarm. Logs are replayed
//! here a batch at a time and every comparison is a query, so its footprint does not grow with the data.

mod logs;

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use indicatif::{ProgressBar, ProgressStyle};
use sqlx::{AssertSqlSafe, PgConnection, PgPool};

use crate::{catalog::GameKind, db, engine::Board};

/// A damaged table could otherwise print a line for each of its rows.
const MAX_LINES_PER_CHECK: u64 = 20;

/// Each query gives one sentence for each mismatch. [`logs::replay_all`] fills the `logged_*` tables.
const CHECKS: [(&str, &str); 17] = [
    ("sessions", include_str!("checks/orphans.sql")),
    ("accounts", include_str!("checks/accounts.sql")),
    ("balances", include_str!("checks/balances.sql")),
    ("ledger", include_str!("checks/ledger.sql")),
    ("escrow", include_str!("checks/escrow.sql")),
    ("movements", include_str!("checks/movements.sql")),
    ("results", include_str!("checks/results.sql")),
    ("voids", include_str!("checks/voids.sql")),
    ("ratings", include_str!("checks/ratings.sql")),
    ("statistics", include_str!("checks/statistics.sql")),
    ("personal bests", include_str!("checks/personal_bests.sql")),
    ("boards", include_str!("checks/boards.sql")),
    ("rank counts", include_str!("checks/rank_counts.sql")),
    ("daily limit", include_str!("checks/daily_limit.sql")),
    ("entry fees", include_str!("checks/entry_fees.sql")),
    ("standings", include_str!("checks/standings.sql")),
    ("prizes", include_str!("checks/prizes.sql")),
];

pub struct Summary {
    pub players: u64,
    pub sessions: u64,
    pub mismatches: u64,
}

/// Prints each mismatch to standard output, and shows progress if standard error is a terminal.
pub async fn run(db: &PgPool) -> Result<Summary> {
    let mut snapshot = db::snapshot(db).await?;
    sqlx::raw_sql(
        "set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0",
    )
    .execute(&mut *snapshot)
    .await?;
    ensure!(
        db::are_installed(&mut snapshot).await?,
        "cannot read the database; has a server of this version migrated it?"
    );
    list_boards(&mut snapshot).await?;
    let (players, sessions): (i64, i64) =
        sqlx::query_as(
            "select (select count(*) from players),
                (select count(*) from sessions) + (select count(*) from packed_sessions where status <> 'deleted')",
        )
            .fetch_one(&mut *snapshot)
            .await?;

    let progress = progress_bar(sessions.unsigned_abs(), "sessions");
    let mut findings = Findings::new("sessions", &progress);
    logs::replay_all(&mut snapshot, &progress, &mut findings).await?;
    let mut mismatches = findings.finish();
    progress.finish_and_clear();

    let own_sql = GameKind::all().filter_map(|game| game.listed().own_sql.as_ref());
    let checks: Vec<_> = CHECKS
        .iter()
        .chain(own_sql.flat_map(|own| own.checks))
        .collect();
    let progress = progress_bar(checks.len() as u64, "checks");
    for &(check, sql) in checks {
        progress.set_message(check);
        let mut findings = Findings::new(check, &progress);
        let mut sentences =
            sqlx::query_scalar::<_, String>(AssertSqlSafe(db::resolve(sql))).fetch(&mut *snapshot);
        while let Some(sentence) = sentences
            .try_next()
            .await
            .with_context(|| format!("cannot check {check}"))?
        {
            findings.add(&sentence);
        }
        mismatches += findings.finish();
        progress.inc(1);
    }
    progress.finish_and_clear();
    snapshot.rollback().await?;
    Ok(Summary {
        players: players.unsigned_abs(),
        sessions: sessions.unsigned_abs(),
        mismatches,
    })
}

/// For the checks, which know no board by its number.
async fn list_boards(snapshot: &mut PgConnection) -> sqlx::Result<()> {
    let create = "create temporary table boards (number integer, ranking text, game text)";
    sqlx::raw_sql(create).execute(&mut *snapshot).await?;
    let of_games = GameKind::all().flat_map(|game| {
        game.boards
            .iter()
            .map(move |board| (board, Some(game.name)))
    });
    let boards = of_games.chain([(&Board::CHIPS, None)]);
    let (numbers, rankings, games): (Vec<i32>, Vec<&str>, Vec<Option<&str>>) = boards
        .map(|(board, game)| (board.number, <&str>::from(board.ranking), game))
        .collect();
    sqlx::query("insert into boards select * from unnest($1::integer[], $2::text[], $3::text[])")
        .bind(numbers)
        .bind(rankings)
        .bind(games)
        .execute(snapshot)
        .await
        .map(drop)
}

fn progress_bar(length: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {prefix} {elapsed} {msg}");
    let bar = ProgressBar::new(length)
        .with_prefix(unit)
        .with_style(style.expect("the template is valid"));
    bar.enable_steady_tick(Duration::from_millis(500));
    bar
}

/// The mismatches of one check.
struct Findings<'a> {
    check: &'static str,
    count: u64,
    progress: &'a ProgressBar,
}

impl<'a> Findings<'a> {
    fn new(check: &'static str, progress: &'a ProgressBar) -> Self {
        Self {
            check,
            count: 0,
            progress,
        }
    }

    fn add(&mut self, sentence: &str) {
        self.count += 1;
        if self.count <= MAX_LINES_PER_CHECK {
            self.print(sentence);
        }
    }

    fn finish(self) -> u64 {
        if self.count > MAX_LINES_PER_CHECK {
            self.print(&format!("and {} more", self.count - MAX_LINES_PER_CHECK));
        }
        self.count
    }

    /// A reader that has gone, as `head` does, must not change the exit status.
    fn print(&self, sentence: &str) {
        let _ = self
            .progress
            .suspend(|| writeln!(io::stdout(), "{}: {sentence}", self.check));
    }
}
