//! The loop that repeats, closes and pays tournaments. Every instance runs it.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};
use uuid::Uuid;

use super::{Tournaments, stored::known_games};
use crate::{
    db,
    engine::Board,
    error::{Error, Result},
};

const TICK: Duration = Duration::from_secs(1);
/// Few, since their wallets are locked meanwhile.
const PLAYERS_A_STEP: i32 = 250;
/// After a round of steps it rests this many times as long, which leaves the database to play.
const REST_MULTIPLE: u32 = 3;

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
    let due: Vec<(Uuid, bool)> = db::within_deadline(due.fetch_all(&tournaments.db)).await?;
    let mut took_any = false;
    for (id, is_to_repeat) in due {
        let step = timeout(db::DEADLINE, take_step(tournaments, id, is_to_repeat)).await;
        match step.unwrap_or_else(|_| Err(Error::unavailable("the database is silent"))) {
            Ok(took) => took_any |= took,
            Err(error) => {
                metrics::counter!("cardroom_tournament_failures_total").increment(1);
                tracing::warn!(tournament_id = %id, %error, "could not advance a tournament");
            }
        }
    }
    Ok(took_any)
}

async fn take_step(tournaments: &Tournaments, id: Uuid, is_to_repeat: bool) -> Result<bool> {
    if is_to_repeat {
        return tournaments.repeat(id).await.map(|()| true);
    }
    let step = sqlx::query_scalar(db::sql!("select cardroom.advance_tournament($1, $2, $3)"));
    let step = step.bind(id).bind(PLAYERS_A_STEP).bind(Board::CHIPS.number);
    Ok(step.fetch_one(&tournaments.db).await?)
}
