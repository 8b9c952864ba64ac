//! For `cardroom audit`: plays a stored session again and compares it with its rows.

use std::collections::BTreeMap;

use chrono_tz::Tz;
use sqlx::{FromRow, PgConnection};
use uuid::Uuid;

use super::{
    draft::open_seats,
    rerun::{LogEntry, Rerun},
    store::{Effects, Log, LoggedEvents, TournamentGame, read_events},
    stored::{from_json, readable_game},
};
use crate::{
    cards::Seeds,
    catalog::GameKind,
    engine::MAX_LOG_ENTRIES,
    error::{Code, Result},
    leaderboards::ResultRow,
    wallet::Movement,
};

/// What a session's log says that the rest of the database should hold.
#[derive(Default)]
pub struct Recomputed {
    pub movements: Vec<Movement>,
    pub outcomes: Vec<ResultRow>,
    pub tournament_games: Vec<TournamentGame>,
    /// The chips that the session holds for each player now.
    pub escrow: Vec<(Uuid, i64)>,
}

#[derive(FromRow)]
struct Row {
    game: String,
    rules_version: i16,
    state_format: i16,
    version: i32,
    status: String,
    secret: [u8; 32],
    setup: String,
    state: String,
    players: Vec<Uuid>,
    /// Each of `players`' rows in `seats`.
    open: Vec<Option<bool>>,
    has_timer: bool,
    has_rematch: bool,
}

/// The inner error says how the session differs from its log.
pub async fn check(
    connection: &mut PgConnection,
    id: Uuid,
    timezone: Tz,
) -> Result<Result<Recomputed, String>> {
    let row: Row = sqlx::query_as(
        "select game, rules_version, state_format, version, status, secret, setup::text, state::text, players,
            array(
                select (select open from seats where player_id = player and session_id = id)
                from unnest(players) player
            ) as open,
            deadline is not null and wake_at is not null as has_timer, rematch_id is not null as has_rematch
        from sessions where id = $1",
    )
    .bind(id)
    .fetch_one(&mut *connection)
    .await?;
    let game = readable_game(&row.game, row.rules_version, row.state_format)?;
    let actions = Log::read(&mut *connection, id).await?.actions();
    Ok(
        match (
            actions,
            read_events(connection, id, game, 0..=MAX_LOG_ENTRIES).await,
        ) {
            (_, Err(error)) if error.code != Code::Internal => return Err(error),
            (Ok(actions), Ok(events)) => compare(id, game, &row, &actions, &events, timezone),
            _ => Err("its log cannot be read".into()),
        },
    )
}

fn compare(
    id: Uuid,
    game: GameKind,
    row: &Row,
    actions: &[LogEntry],
    events: &[LoggedEvents],
    timezone: Tz,
) -> Result<Recomputed, String> {
    let setup = from_json(&row.setup).map_err(|_| "its setup cannot be read")?;
    let stored = (game.read_table)(&row.state).map_err(|_| "its state cannot be read")?;
    let Rerun { table, entries, .. } = Rerun::new(&setup, &Seeds::Secret(row.secret), actions)
        .map_err(|error| error.to_string())?;

    let mut effects = Effects::default();
    for ((entry, asked), logged) in entries.into_iter().zip(events) {
        if entry.events != logged.events {
            return Err(format!(
                "the events at version {} are not what its action gives",
                entry.version
            ));
        }
        for effect in asked {
            effects.add(effect, id, game, entry.input.at, timezone);
        }
    }
    let seated = row
        .players
        .iter()
        .zip(&row.open)
        .filter_map(|(id, open)| Some((*id, (*open)?)));
    let checks = [
        ("state", table == stored),
        ("version", table.version() as i32 == row.version),
        ("status", table.status().to_string() == row.status),
        (
            "list of seats",
            open_seats(&table) == seated.collect::<BTreeMap<_, _>>(),
        ),
        (
            "deadline",
            (table.timer().is_some() && !row.has_rematch) == row.has_timer,
        ),
    ];
    if let Some((part, _)) = checks.iter().find(|(_, holds)| !holds) {
        return Err(format!("its {part} is not what its log gives"));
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
