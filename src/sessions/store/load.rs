//! The gathered read: a request's player and session in one round trip.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use sqlx::{FromRow, PgConnection, PgPool, postgres::PgRow};
use uuid::Uuid;

use super::{LoggedEvents, Stored, check_formats, from_json};
use crate::{
    cards::Seeds,
    db::Statement,
    error::{Code, Error, Result},
    players::{self, TokenHash, TokenRow},
    sessions::{InviteCode, Sessions, snapshot::MAX_EVENTS},
};

#[derive(Clone, Copy, Default)]
pub struct Lookup {
    pub session_id: Option<Uuid>,
    /// Absent when the server itself asks.
    pub token: Option<TokenHash>,
    /// An action's key. If the log has it, the events from that action on are loaded.
    pub key_hash: Option<Uuid>,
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

    const READ_ONLY: bool = true;

    async fn run(
        &self,
        connection: &mut PgConnection,
        asked: &[Lookup],
    ) -> sqlx::Result<Vec<PgRow>> {
        // No log comes near this length, and the statement adds to the number.
        let version = |version: u32| version.min(1 << 30) as i32;
        sqlx::query(include_str!("load.sql"))
            .bind(asked.iter().map(|one| one.session_id).collect::<Vec<_>>())
            .bind(
                asked
                    .iter()
                    .map(|one| one.token.map(|token| token.0))
                    .collect::<Vec<_>>(),
            )
            .bind(asked.iter().map(|one| one.key_hash).collect::<Vec<_>>())
            .bind(
                asked
                    .iter()
                    .map(|one| one.events_after.map(version))
                    .collect::<Vec<_>>(),
            )
            .bind(MAX_EVENTS as i32)
            .fetch_all(connection)
            .await
    }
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

impl Sessions {
    pub(in crate::sessions) async fn load(&self, lookup: Lookup) -> Result<Loaded> {
        let row = self.loads.submit(lookup).await?;
        let row = Row::from_row(&row).map_err(Error::internal)?;
        let caller = lookup
            .token
            .map(|token| row.player(&self.db, token))
            .transpose()?;
        let (Some(id), Some(state), Some(secret)) = (lookup.session_id, row.state, row.secret)
        else {
            return Err(Code::NotFound.because("there is no session with this id"));
        };
        check_formats(
            row.rules_version.unwrap_or_default(),
            row.state_format.unwrap_or_default(),
        )?;
        Ok(Loaded {
            session: Stored {
                id,
                table: from_json(state)?,
                seeds: Seeds::Secret(secret),
                deadline: row.deadline.map(Into::into),
                invite_code: row.invite_code.map(InviteCode),
                rematch_id: row.rematch_id,
            },
            caller,
            names: row.names.map(from_json).transpose()?.unwrap_or_default(),
            events: row.events.map(from_json).transpose()?.unwrap_or_default(),
            earlier_request: row.request_hash,
            personal_best: row.personal_best,
        })
    }

    /// Signs a caller in where there is no session to load yet.
    pub(in crate::sessions) async fn load_player(&self, token: TokenHash) -> Result<Player> {
        let row = self.loads.submit(Lookup::default().by(token)).await?;
        Row::from_row(&row)
            .map_err(Error::internal)?
            .player(&self.db, token)
    }
}
