//! The gathered read: a request's player and session in one round trip.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use sqlx::{FromRow, PgConnection, PgExecutor, PgPool, postgres::PgRow};
use uuid::Uuid;

use super::{LoggedEvents, Stored, check_formats, from_json, log::read_events};
use crate::{
    cards::Seeds,
    db::{Locks, Statement},
    error::{Code, Error, Result},
    players::{self, TokenHash, TokenRow},
    sessions::{InviteCode, Sessions, snapshot::MAX_EVENTS},
    work::Reader,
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

/// The signed-in caller.
#[derive(Clone)]
pub struct Player {
    pub id: Uuid,
    pub name: String,
    pub chips: i64,
}

/// A session, and all else that an answer about it shows.
pub struct Loaded {
    pub session: Stored,
    pub caller: Option<Player>,
    /// The other players' names.
    pub names: BTreeMap<Uuid, String>,
    pub events: Vec<LoggedEvents>,
    /// The version after which events were asked for, if any were.
    pub events_after: Option<u32>,
    /// The request that first used the key looked up, if any did.
    pub earlier_request: Option<i64>,
    pub personal_best: Option<bool>,
}

impl Loaded {
    pub fn new(session: Stored, caller: Option<Player>) -> Self {
        Self {
            session,
            caller,
            names: BTreeMap::new(),
            events: Vec::new(),
            events_after: None,
            earlier_request: None,
            personal_best: None,
        }
    }

    pub fn caller(&self) -> Result<&Player> {
        self.caller
            .as_ref()
            .ok_or_else(|| Code::Unauthorized.because("this needs a player's token"))
    }

    pub fn callers_seat(&self) -> Result<usize> {
        let seat = self.session.table.seats().number_of(self.caller()?.id);
        seat.ok_or_else(|| Code::NotSeated.because("you have no seat at this table"))
    }
}

pub struct Load;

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
        Ok(fetch(connection, asked)
            .await?
            .into_iter()
            .map(Some)
            .collect())
    }
}

async fn fetch(db: impl PgExecutor<'_>, asked: &[Lookup]) -> sqlx::Result<Vec<PgRow>> {
    fn column<T>(asked: &[Lookup], field: impl Fn(&Lookup) -> Option<T>) -> Vec<Option<T>> {
        asked.iter().map(field).collect()
    }
    // No log comes near this length.
    let version = |version: u32| version.min(1 << 30) as i32;
    sqlx::query(include_str!("load.sql"))
        .bind(column(asked, |one| one.session_id))
        .bind(column(asked, |one| Some(one.token?.0)))
        .bind(column(asked, |one| Some(one.key_hashes?[0])))
        .bind(column(asked, |one| Some(one.key_hashes?[1])))
        .bind(column(asked, |one| one.events_after.map(version)))
        .bind(MAX_RECENT_ENTRIES as i32)
        .fetch_all(db)
        .await
}

/// Loads a list off the lanes. A session that is damaged, or in a newer format, gives `None`.
pub async fn load_each(db: &PgPool, asked: &[Lookup]) -> Result<Vec<Option<Loaded>>> {
    if asked.is_empty() {
        return Ok(Vec::new());
    }
    let rows = fetch(db, asked).await?;
    let loaded = rows
        .iter()
        .zip(asked)
        .map(|(row, lookup)| match decode(db, row, *lookup) {
            Err(error) if matches!(error.code, Code::Internal | Code::Unavailable) => Ok(None),
            loaded => loaded.map(Some),
        });
    loaded.collect()
}

#[derive(FromRow)]
struct Row<'r> {
    player_id: Option<Uuid>,
    expires_at: Option<DateTime<Utc>>,
    banned: Option<bool>,
    name: Option<&'r str>,
    chips: Option<i64>,
    rules_version: Option<i16>,
    state_format: Option<i16>,
    state: Option<&'r str>,
    secret: Option<[u8; 32]>,
    deadline: Option<DateTime<Utc>>,
    invite_code: Option<String>,
    rematch_id: Option<Uuid>,
    request_hash: Option<i64>,
    events_after: Option<i32>,
    names: Option<&'r str>,
    events: Option<&'r str>,
    personal_best: Option<bool>,
}

impl Row<'_> {
    fn player(&self, db: &PgPool, token: TokenHash) -> Result<Player> {
        let found = || {
            Some(TokenRow {
                player_id: self.player_id?,
                expires_at: self.expires_at?,
                banned: self.banned?,
            })
        };
        Ok(Player {
            id: players::admit(db, token, found())?,
            name: self.name.unwrap_or_default().to_owned(),
            chips: self.chips.unwrap_or_default(),
        })
    }
}

fn decode(db: &PgPool, row: &PgRow, lookup: Lookup) -> Result<Loaded> {
    let row = Row::from_row(row).map_err(Error::internal)?;
    let caller = lookup
        .token
        .map(|token| row.player(db, token))
        .transpose()?;
    let (Some(id), Some(state), Some(secret)) = (lookup.session_id, row.state, row.secret) else {
        return Err(Code::NotFound.because("there is no session with this id"));
    };
    check_formats(
        row.rules_version.unwrap_or_default(),
        row.state_format.unwrap_or_default(),
    )?;
    let damaged = |_: &Error| tracing::error!(session_id = %id, "a session cannot be read");
    Ok(Loaded {
        session: Stored {
            id,
            table: from_json(state).inspect_err(damaged)?,
            seeds: Seeds::Secret(secret),
            deadline: row.deadline.map(Into::into),
            invite_code: row.invite_code.map(InviteCode),
            rematch_id: row.rematch_id,
        },
        caller,
        names: row.names.map(from_json).transpose()?.unwrap_or_default(),
        events: row.events.map(from_json).transpose()?.unwrap_or_default(),
        events_after: row.events_after.map(|version| version as u32),
        earlier_request: row.request_hash,
        personal_best: row.personal_best,
    })
}

impl Sessions {
    pub(in crate::sessions) async fn load(&self, lookup: Lookup) -> Result<Loaded> {
        self.catch_up(self.load_recent(lookup).await?).await
    }

    /// The part of a load that is done on a lane. It lacks the events of a caller who is far behind.
    pub(in crate::sessions) async fn load_recent(&self, lookup: Lookup) -> Result<Loaded> {
        let mut loaded = decode(&self.db, &self.loads.submit(lookup).await?, lookup)?;
        self.give_turn_back(&mut loaded.session);
        Ok(loaded)
    }

    /// Adds the events that the lane left out. Entries never change, so the two parts agree.
    pub(in crate::sessions) async fn catch_up(&self, mut loaded: Loaded) -> Result<Loaded> {
        let (id, version) = (loaded.session.id, loaded.session.table.version());
        if let Some(after) = loaded.events_after
            && version > after + MAX_RECENT_ENTRIES
        {
            let (db, versions) = (
                self.db.clone(),
                after + 1..=version.min(after + MAX_EVENTS as u32),
            );
            let read = async move { read_events(&db, id, versions).await };
            let is_playing =
                loaded.callers_seat().is_ok() && !loaded.session.table.status().is_over();
            let reader = match is_playing {
                true => Reader::Seated(loaded.caller()?.id),
                false => Reader::Player(loaded.caller()?.id),
            };
            loaded.events = self.long_reads.run(reader, read).await?;
        }
        Ok(loaded)
    }

    /// Signs a caller in where there is no session to load yet.
    pub(in crate::sessions) async fn load_player(&self, token: TokenHash) -> Result<Player> {
        let row = self.loads.submit(Lookup::default().by(token)).await?;
        Row::from_row(&row)
            .map_err(Error::internal)?
            .player(&self.db, token)
    }
}
