//! For `cardroom audit`: plays a stored session again and compares it with its rows.

use std::collections::BTreeMap;

use chrono_tz::Tz;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    draft::open_seats,
    record::Record,
    rerun::Rerun,
    store::{Effects, TournamentGame},
};
use crate::{error::Result, leaderboards::ResultRow, wallet::Movement};

/// What a session's log says that the rest of the database should hold.
#[derive(Default)]
pub struct Recomputed {
    pub movements: Vec<Movement>,
    pub outcomes: Vec<ResultRow>,
    pub tournament_games: Vec<TournamentGame>,
    /// The chips that the session holds for each player now.
    pub escrow: Vec<(Uuid, i64)>,
}

/// The inner error says how the session differs from its log.
pub async fn check(
    connection: &mut PgConnection,
    id: Uuid,
    timezone: Tz,
) -> Result<Result<Recomputed, String>> {
    let record = Record::read(connection, id).await?;
    let seats = sqlx::query_as(
        "select player_id, open from seats where player_id = any ($1) and session_id = $2 and open is not null",
    );
    let seats = seats
        .bind(&record.row.players)
        .bind(id)
        .fetch_all(connection);
    Ok(compare(
        &record,
        seats.await?.into_iter().collect(),
        timezone,
    ))
}

fn compare(
    record: &Record,
    seats: BTreeMap<Uuid, bool>,
    timezone: Tz,
) -> Result<Recomputed, String> {
    let (_, Rerun { table, entries, .. }) = record.play_again()?;
    if open_seats(&table) != seats {
        return Err("its list of seats is not what its log gives".into());
    }
    let mut effects = Effects::default();
    for (entry, asked) in entries {
        for effect in asked {
            effects.add(effect, record.id, record.game, entry.input.at, timezone);
        }
    }
    let staked = table.seats().taken().filter(|(_, seat)| seat.escrow != 0);
    Ok(Recomputed {
        movements: effects.movements,
        outcomes: effects.outcomes,
        tournament_games: effects.tournament_games,
        escrow: staked
            .filter_map(|(_, seat)| Some((seat.player_id()?, seat.escrow)))
            .collect(),
    })
}
