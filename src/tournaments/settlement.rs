//! The loop that repeats, closes and pays tournaments. Every instance runs it.

use std::time::Duration;

use tokio::time::{Instant, sleep};
use uuid::Uuid;

use super::{Tournaments, stored::known_games};
use crate::{db, engine::Board, error::Result, work::in_time};

const TICK: Duration = Duration::from_secs(1);
/// Few, since their wallets are locked meanwhile.
const PLAYERS_A_STEP: i32 = 250;
/// After a round of steps it rests this many times as long, which leaves the database to play.
const REST_MULTIPLE: u32 = 3;

#[derive(Clone, Copy, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
enum Due {
    Repeat,
    /// A season that may have games still open.
    CloseSeason,
    Advance,
}

pub async fn run(tournaments: Tournaments) {
    loop {
        let started = Instant::now();
        let rest = match take_steps(&tournaments).await {
            Ok(true) => (started.elapsed() * REST_MULTIPLE).min(TICK),
            Ok(false) => TICK,
            Err(error) => {
                tracing::warn!(%error, "could not look for tournaments that are due");
                TICK
            }
        };
        sleep(rest).await;
    }
}

/// One step for each tournament that is due, so that a large one holds up no other. Gives whether
/// it took any.
async fn take_steps(tournaments: &Tournaments) -> Result<bool> {
    let due = sqlx::query_as(include_str!("due.sql")).bind(known_games());
    let due: Vec<(Uuid, Due)> = db::within_deadline(due.fetch_all(&tournaments.db)).await?;
    let mut took_any = false;
    for (id, due) in due {
        match take_step(tournaments, id, due).await {
            Ok(took) => took_any |= took,
            Err(error) => {
                metrics::counter!("cardroom_tournament_failures_total").increment(1);
                tracing::warn!(tournament_id = %id, %error, "could not advance a tournament");
            }
        }
    }
    Ok(took_any)
}

async fn take_step(tournaments: &Tournaments, id: Uuid, due: Due) -> Result<bool> {
    match due {
        Due::Repeat => return in_time(tournaments.repeat(id)).await.map(|()| true),
        Due::CloseSeason if !tournaments.finish_with_open_games(id).await? => return Ok(false),
        Due::CloseSeason | Due::Advance => {}
    }
    let step = sqlx::query_scalar(db::sql!("select cardroom.advance_tournament($1, $2, $3)"));
    let step = step.bind(id).bind(PLAYERS_A_STEP).bind(Board::CHIPS.number);
    Ok(db::within_deadline(step.fetch_one(&tournaments.db)).await?)
}
