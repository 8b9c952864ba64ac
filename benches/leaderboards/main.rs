//! Times leaderboard reads over HTTP, at 100,000 and at 1,000,000 entries.
//!
//! Each size has a server and a PostgreSQL of its own. Requests alternate between the two, so
//! whatever else the machine is doing slows both alike. Run it with `cargo bench --bench leaderboards`.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use cardroom::internals::{Attempt, PrivatePostgres, resolve_sql};
use hdrhistogram::Histogram;
use serde_json::Value;
use sqlx::{AssertSqlSafe, ConnectOptions, PgPool};
use tempfile::TempDir;

const SIZES: [i64; 2] = [100_000, 1_000_000];
/// Each board's name, and its number in `fill.sql`.
const BOARDS: [(&str, i32); 2] = [("chips", 1), ("memory_4x4", 144)];
/// Every request of a kind is for a different place on the board.
const REQUESTS: i64 = 2_000;
const MAX_P99_MS: f64 = 10.0;
const MAX_RATIO: f64 = 2.0;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    #[expect(deprecated, reason = "the other provider is a large C build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let mut sites = Vec::new();
    for players in SIZES {
        eprintln!("filling two boards with {players} entries each");
        sites.push(Site::start(players).await?);
    }
    let mut missed = 0;
    println!(
        "{:<24}{:>20}{:>20}{:>11}",
        "p50 / p99 in ms", SIZES[0], SIZES[1], "p99 ratio"
    );
    for board in BOARDS {
        let plans = [sites[0].plan(board).await?, sites[1].plan(board).await?];
        for (kind, name) in ["top", "deep page", "around me"].into_iter().enumerate() {
            let [small, large] = time(&sites, [&plans[0][kind], &plans[1][kind]]).await?;
            let ratio = large.1 / small.1;
            let [small_ms, large_ms] =
                [small, large].map(|(p50, p99)| format!("{p50:.2} / {p99:.2}"));
            println!(
                "{:<12}{name:<12}{small_ms:>20}{large_ms:>20}{ratio:>11.2}",
                board.0
            );
            missed += usize::from(large.1 > MAX_P99_MS || ratio > MAX_RATIO);
        }
        for (site, [_, _, around]) in sites.iter().zip(&plans) {
            site.check_ranks(board.1, around).await?;
        }
    }
    ensure!(
        missed == 0,
        "{missed} reads missed {MAX_P99_MS} ms or a ratio of {MAX_RATIO}"
    );
    Ok(())
}

/// The p50 and p99, in milliseconds, of each site's requests. Chips change hands between them.
async fn time(sites: &[Site], requests: [&[Request]; 2]) -> Result<[(f64, f64); 2]> {
    let mut micros = [Histogram::<u64>::new(3)?, Histogram::new(3)?];
    for turn in 0..REQUESTS as usize {
        for ((site, requests), micros) in sites.iter().zip(requests).zip(&mut micros) {
            site.settle_a_round().await?;
            let started = Instant::now();
            site.get(&requests[turn]).await?;
            micros.record(started.elapsed().as_micros() as u64)?;
        }
    }
    let ms = |micros: &Histogram<u64>, quantile| micros.value_at_quantile(quantile) as f64 / 1e3;
    Ok(micros.map(|micros| (ms(&micros, 0.5), ms(&micros, 0.99))))
}

async fn fill(db: &PgPool, players: i64) -> Result<()> {
    let one_move = Attempt {
        series: 0,
        moves: 1,
        elapsed_ms: 0,
        score: 0,
    };
    let mut filler = db.acquire().await?.detach();
    sqlx::query("select set_config('bench.players', $1::text, false), set_config('bench.key_per_move', $2::text, false)")
        .bind(players)
        .bind(one_move.key())
        .execute(&mut filler)
        .await?;
    for sql in [include_str!("fill.sql"), "vacuum analyze", "checkpoint"] {
        sqlx::raw_sql(current(sql)).execute(&mut filler).await?;
    }
    Ok(())
}

fn current(sql: &str) -> AssertSqlSafe<String> {
    AssertSqlSafe(resolve_sql(sql))
}

struct Request {
    path: String,
    token: String,
}

struct Site {
    players: i64,
    url: String,
    client: reqwest::Client,
    db: PgPool,
    server: Child,
    _postgres: PrivatePostgres,
    _folder: TempDir,
}

impl Site {
    async fn start(players: i64) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let postgres = PrivatePostgres::start(folder.path(), &[]).await?;
        let db = PgPool::connect_with(postgres.connect_options()).await?;
        let mut server = Command::new(env!("CARGO_BIN_EXE_cardroom"))
            .args([
                "--listen",
                "127.0.0.1:0",
                "--rate-limits",
                "off",
                "--log",
                "warn",
            ])
            .env(
                "DATABASE_URL",
                postgres.connect_options().to_url_lossy().as_str(),
            )
            .stdout(Stdio::piped())
            .spawn()?;
        let mut ready = String::new();
        BufReader::new(server.stdout.as_mut().context("no stdout")?).read_line(&mut ready)?;
        let url = ready
            .split_whitespace()
            .last()
            .context("the server did not start")?;
        fill(&db, players).await?;
        Ok(Self {
            players,
            url: url.to_owned(),
            client: reqwest::Client::builder()
                .no_proxy()
                .timeout(Duration::from_secs(10))
                .build()?,
            db,
            server,
            _postgres: postgres,
            _folder: folder,
        })
    }

    /// Signed-in requests for the top page, for pages in the board's last fifth, and for the pages
    /// around players in its middle fifth.
    async fn plan(&self, (board, number): (&str, i32)) -> Result<[Vec<Request>; 3]> {
        let request = |query: &str, token: &String| Request {
            path: format!("/v1/leaderboards/{board}{query}"),
            token: token.clone(),
        };
        let middle = self.sign_in_fifth(number, 2).await?;
        let mut deep = Vec::new();
        // A page of one entry, far from the readers themselves, gives a cursor and warms little.
        for (far, token) in self.sign_in_fifth(number, 4).await?.iter().zip(&middle) {
            let page = self.get(&request("?around=me&limit=1", far)).await?;
            let cursor = page["next_cursor"].as_str().context("no cursor")?;
            deep.push(request(&format!("?cursor={cursor}"), token));
        }
        let for_middle = |query| middle.iter().map(|token| request(query, token)).collect();
        Ok([for_middle(""), deep, for_middle("?around=me")])
    }

    /// Tokens for players spread evenly over one fifth of a board, in no order.
    async fn sign_in_fifth(&self, board: i32, fifth: i64) -> Result<Vec<String>> {
        let tokens = sqlx::query_scalar(current(
            "with placed as (
                select player_id, row_number() over (order by key, player_id) - 1 as place
                from board_entries where board = cardroom.board_id($1) and listed
             ), chosen as (
                select player_id, gen_random_uuid()::text as token from placed
                where place / $2 = $3 and place % ($2 / $4) = 0
             ), issued as (
                insert into tokens (hash, player_id, expires_at)
                select sha256(token::bytea), player_id, now() + interval '2 years' from chosen
             )
             select token from chosen order by token",
        ));
        let tokens = tokens
            .bind(board)
            .bind(self.players / 5)
            .bind(fifth)
            .bind(REQUESTS);
        Ok(tokens.fetch_all(&self.db).await?)
    }

    /// Moves one random player on the chips board, so that there are always changes to fold.
    async fn settle_a_round(&self) -> Result<()> {
        sqlx::query(current("select cardroom.add_to_boards(array[(bench_player($1), cardroom.board_id(1), $2)::board_gain])"))
            .bind(rand::random_range(1..=self.players))
            .bind(rand::random_range(-20..=20_i64))
            .execute(&self.db)
            .await?;
        Ok(())
    }

    /// Compares a sample of the ranks served with a count of the entries ahead.
    async fn check_ranks(&self, board: i32, requests: &[Request]) -> Result<()> {
        for request in &requests[..10] {
            let page = self.get(request).await?;
            let counted: i64 = sqlx::query_scalar(
                current("select 1 + count(*) from board_entries where board = cardroom.board_id($1) and listed and key < (
                    select key from board_entries where board = cardroom.board_id($1) and player_id = $2::uuid
                 )"),
            )
            .bind(board)
            .bind(page["me"]["player_id"].as_str())
            .fetch_one(&self.db)
            .await?;
            let exact = page["me"]["rank"] == counted && page["items"][10] == page["me"];
            ensure!(
                exact && page["total"] == self.players,
                "rank {counted} was served as {page}"
            );
        }
        Ok(())
    }

    async fn get(&self, request: &Request) -> Result<Value> {
        let sent = self
            .client
            .get(format!("{}{}", self.url, request.path))
            .bearer_auth(&request.token);
        Ok(sent.send().await?.error_for_status()?.json().await?)
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
