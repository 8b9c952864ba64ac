//! The gathered read: a request's player and session in one round trip.

use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use sqlx::{
    Decode, PgConnection, PgPool, Postgres, Row as _, ValueRef, postgres::PgRow, types::Json,
};
use uuid::Uuid;

use super::{Loaded, LoggedEvents, SignedIn, log::EventsRow, recall::Question};
use crate::{
    calendar::Day,
    cards::Seeds,
    catalog::GameKind,
    clock,
    db::{self, Locks, Statement},
    engine::Table,
    error::{Ban, Error, Result},
    players::{self, Appearance, TokenHash, TokenRow},
    policy::PlayerDay,
    sessions::stored::{StoredSession, check_kept, damaged, from_json, readable_game},
    short_code::ShortCode,
};

/// The most log entries that a lane reads for one request. A longer run is a long read.
const MAX_RECENT_ENTRIES: u32 = 32;

#[derive(Clone, Copy, Default)]
pub struct Lookup {
    pub session_id: Option<Uuid>,
    /// Absent when the server itself asks.
    pub token: Option<TokenHash>,
    /// An action's key, in both its spellings. If the log has it, the events from that action on are loaded.
    pub key_hashes: Option<[Uuid; 2]>,
    pub events_after: Option<u32>,
    /// Whether to load the caller's assurance and attempts, which few requests need.
    pub whole_day: bool,
}

impl Lookup {
    pub fn session(id: Uuid) -> Self {
        Self {
            session_id: Some(id),
            ..Self::default()
        }
    }

    pub fn by(self, token: TokenHash) -> Self {
        Self {
            token: Some(token),
            ..self
        }
    }
}

pub struct Load(pub Tz);

impl Statement for Load {
    type Request = Lookup;
    /// Decoded by the request that asked, so that the lane is free sooner.
    type Reply = PgRow;

    const REPEATABLE: bool = true;

    async fn run(
        &self,
        connection: &mut PgConnection,
        asked: &[Lookup],
        _: Locks,
    ) -> sqlx::Result<Vec<Option<PgRow>>> {
        Ok(fetch(connection, asked, self.0)
            .await?
            .into_iter()
            .map(Some)
            .collect())
    }
}

/// Few requests are for a packed session, so only those that find no live one look for it.
pub async fn fetch(db: &mut PgConnection, asked: &[Lookup], zone: Tz) -> sqlx::Result<Vec<PgRow>> {
    const LOAD: &str = include_str!("load.sql");
    let mut rows = fetch_with(db::sql!(LOAD), db, asked, zone).await?;
    let is_missing = |row: &PgRow| row.try_get_raw("game").is_ok_and(|game| game.is_null());
    let (missing_rows, missing): (Vec<&mut PgRow>, Vec<Lookup>) = (rows.iter_mut().zip(asked))
        .filter(|(row, lookup)| lookup.session_id.is_some() && is_missing(row))
        .unzip();
    if !missing.is_empty() {
        let with_packed = db::sql!(&LOAD.replace("live_sessions", "sessions_among"));
        let found = fetch_with(with_packed, db, &missing, zone).await?;
        for (row, found) in missing_rows.into_iter().zip(found) {
            *row = found;
        }
    }
    Ok(rows)
}

async fn fetch_with(
    statement: &'static str,
    db: &mut PgConnection,
    asked: &[Lookup],
    zone: Tz,
) -> sqlx::Result<Vec<PgRow>> {
    fn column<T>(asked: &[Lookup], field: impl Fn(&Lookup) -> Option<T>) -> Vec<Option<T>> {
        asked.iter().map(field).collect()
    }
    // No log comes near this length.
    let version = |version: u32| version.min(1 << 30) as i32;
    let games = |has: fn(&GameKind) -> bool| {
        Vec::from_iter(GameKind::all().filter(has).map(|game| game.name))
    };
    let mut rows = sqlx::query_with(statement, db::room_for_batch())
        .bind(column(asked, |one| one.session_id))
        .bind(column(asked, |one| Some(one.token?.0)))
        .bind(column(asked, |one| Some(one.key_hashes?[0])))
        .bind(column(asked, |one| Some(one.key_hashes?[1])))
        .bind(column(asked, |one| one.events_after.map(version)))
        .bind(MAX_RECENT_ENTRIES as i32)
        .bind(games(|game| game.shows_results()))
        .bind(Day::at(clock::now(), zone).date)
        .bind(games(|game| !game.keeps_bests()))
        .bind(column(asked, |one| Some(one.whole_day)))
        .bind(Vec::from_iter(0..asked.len() as i32))
        .fetch_all(db)
        .await?;
    rows.sort_by_key(|row| row.get_unchecked::<i32, _>(0));
    Ok(rows)
}

struct Row<'r> {
    player_id: Option<Uuid>,
    expires_at: Option<DateTime<Utc>>,
    ban: Option<Json<Ban>>,
    name: Option<&'r str>,
    avatar: Option<&'r str>,
    chips: Option<i64>,
    game: Option<&'r str>,
    status: Option<&'r str>,
    rules_version: Option<i16>,
    state_format: Option<i16>,
    state: Option<&'r str>,
    is_packed: Option<bool>,
    packed_log: Option<&'r [u8]>,
    secret: Option<&'r [u8]>,
    deadline: Option<DateTime<Utc>>,
    invite_code: Option<String>,
    rematch_id: Option<Uuid>,
    request_hash: Option<i64>,
    events_after: Option<i32>,
    others: Option<&'r str>,
    events: Option<&'r str>,
    ending: Option<&'r str>,
    house: Option<i64>,
    day: Option<&'r str>,
}

impl<'r> Row<'r> {
    /// By position, since finding each column by its name is a noticeable part of a move's cost.
    fn read(row: &'r PgRow) -> Result<Self> {
        fn next<'r, T: Decode<'r, Postgres>>((row, at): &mut (&'r PgRow, usize)) -> Result<T> {
            *at += 1;
            row.try_get_unchecked(*at - 1).map_err(Error::internal)
        }
        // The first column only puts the rows in order.
        let columns = &mut (row, 1);
        Ok(Self {
            player_id: next(columns)?,
            expires_at: next(columns)?,
            ban: next(columns)?,
            name: next(columns)?,
            avatar: next(columns)?,
            chips: next(columns)?,
            game: next(columns)?,
            status: next(columns)?,
            rules_version: next(columns)?,
            state_format: next(columns)?,
            state: next(columns)?,
            is_packed: next(columns)?,
            packed_log: next(columns)?,
            secret: next(columns)?,
            deadline: next(columns)?,
            invite_code: next(columns)?,
            rematch_id: next(columns)?,
            request_hash: next(columns)?,
            events_after: next(columns)?,
            others: next(columns)?,
            events: next(columns)?,
            ending: next(columns)?,
            house: next(columns)?,
            day: next(columns)?,
        })
    }

    fn caller(&self, db: &PgPool, token: TokenHash) -> Result<SignedIn> {
        let found = || {
            Some(TokenRow {
                player_id: self.player_id?,
                expires_at: self.expires_at?,
                ban: self.ban.clone(),
            })
        };
        Ok(SignedIn {
            id: players::admit(db, token, found())?,
            appearance: Appearance {
                name: self.name.unwrap_or_default().to_owned(),
                avatar: self.avatar.map(str::to_owned),
            },
            chips: self.chips.unwrap_or_default(),
            day: match self.day {
                Some(day) => from_json(day)?,
                None => PlayerDay::of_house(self.house.unwrap_or_default()),
            },
            token,
        })
    }
}

pub fn decode(db: &PgPool, row: &PgRow, lookup: Lookup) -> Result<Loaded> {
    let row = Row::read(row)?;
    let caller = lookup
        .token
        .map(|token| row.caller(db, token))
        .transpose()?;
    check_kept(row.status)?;
    let id = lookup.session_id.unwrap_or_default();
    let game = readable_game(
        row.game.unwrap_or_default(),
        row.rules_version.unwrap_or_default(),
        row.state_format.unwrap_or_default(),
    )?;
    let secret = row.secret.unwrap_or_default().try_into();
    let seeds = Seeds::Secret(secret.map_err(Error::internal)?);
    let player_id = caller.as_ref().map(|caller| caller.id);
    let question = Question {
        key: player_id.zip(lookup.key_hashes.filter(|_| row.is_packed == Some(true))),
        events_after: row.events_after.map(|version| version as u32),
    };
    let read = match row.packed_log {
        Some(log) => (question.put_to(id, log, &seeds)).map(|(table, found)| (table, Some(found))),
        None => (game.read_table)(row.state.unwrap_or_default())
            .map(|table| (table, None))
            .map_err(damaged::<Table>),
    };
    let name_it = |_: &Error| tracing::error!(session_id = %id, "a session cannot be read");
    let (table, recalled) = read.inspect_err(name_it)?;
    let is_behind = question
        .events_after
        .is_some_and(|after| after < table.version());
    let is_unanswered = question.key.is_some() || is_behind && row.events.is_none();
    let entries: Vec<EventsRow> = row.events.map(from_json).transpose()?.unwrap_or_default();
    let events = entries
        .into_iter()
        .map(|entry| LoggedEvents::read(game, entry));
    let mut loaded = Loaded {
        session: StoredSession {
            id,
            game,
            table,
            seeds,
            deadline: row.deadline.map(Into::into),
            invite_code: row.invite_code.map(ShortCode),
            rematch_id: row.rematch_id,
        },
        caller,
        others: row.others.map(from_json).transpose()?.unwrap_or_default(),
        events: events.collect::<Result<_>>()?,
        events_after: question.events_after,
        earlier_request: row.request_hash,
        ending: row.ending.map(from_json).transpose()?,
        unanswered: is_unanswered.then_some(question),
    };
    if let Some(recalled) = recalled {
        loaded.add(recalled);
    }
    Ok(loaded)
}

pub fn decode_caller(db: &PgPool, row: &PgRow, token: TokenHash) -> Result<SignedIn> {
    Row::read(row)?.caller(db, token)
}
