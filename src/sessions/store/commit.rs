//! The gathered write: state, log, chips and results in one statement, and so one commit.

use std::{collections::BTreeMap, sync::Arc};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, types::Json};
use uuid::Uuid;

use super::{Effects, RULES_VERSION, STATE_FORMAT, Stored, to_json};
use crate::{
    db::{self, Statement},
    error::{Result, refuse},
    games::{Entry, GameKind, Setup},
    request_keys::RequestKey,
    sessions::{InviteCode, watchers::Watchers},
};

const MAX_OPEN_SESSIONS: i32 = 20;

/// The columns that are written once, when a session opens.
#[derive(Serialize)]
pub struct Opening {
    pub id: Uuid,
    pub game: GameKind,
    #[serde(with = "hex")]
    pub secret: [u8; 32],
    pub setup: Setup,
    pub invite_code: Option<InviteCode>,
    pub queue: Option<String>,
}

/// One session's share of a commit, already serialised so that the lane has little to do.
pub struct Change {
    id: Uuid,
    from_version: i32,
    version: i32,
    status: String,
    deadline: Option<DateTime<Utc>>,
    /// An array literal, since arrays of arrays do not unnest by row.
    players: String,
    state: String,
    log: Vec<LogRow>,
    opening: Option<Opening>,
    effects: Effects,
}

struct LogRow {
    session_id: Uuid,
    version: i32,
    at: DateTime<Utc>,
    seat: Option<i16>,
    source: String,
    action: String,
    events: String,
    key: Option<(Uuid, RequestKey)>,
}

impl Change {
    /// `key` is the player and idempotency key of the first entry.
    pub fn new(
        session: &Stored,
        entries: &[Entry],
        mut key: Option<(Uuid, RequestKey)>,
        opening: Option<Opening>,
        effects: Effects,
    ) -> Self {
        let table = &session.table;
        let players: Vec<String> = table
            .seats()
            .player_ids()
            .map(|id| id.to_string())
            .collect();
        let log_row = |entry: &Entry| LogRow {
            session_id: session.id,
            version: entry.version as i32,
            at: entry.input.at.utc(),
            seat: entry.input.seat.map(|seat| seat as i16),
            source: entry.input.source.to_string(),
            action: to_json(&entry.input.action),
            events: to_json(&entry.events),
            key: key.take(),
        };
        Self {
            id: session.id,
            from_version: table.version() as i32 - entries.len() as i32,
            version: table.version() as i32,
            status: table.status().to_string(),
            deadline: session.deadline.map(|deadline| deadline.utc()),
            players: format!("{{{}}}", players.join(",")),
            state: to_json(table),
            log: entries.iter().map(log_row).collect(),
            opening,
            effects,
        }
    }
}

/// What a batch's effects came to.
#[derive(Default, Deserialize)]
pub struct Receipt {
    /// The new balances of the players that it touched.
    pub chips: Option<BTreeMap<Uuid, i64>>,
    /// The Memory sessions that ended in one.
    pub personal_bests: Option<Vec<Uuid>>,
}

pub struct Commit {
    watchers: Arc<Watchers>,
}

impl Commit {
    pub fn new(watchers: Arc<Watchers>) -> Self {
        Self { watchers }
    }
}

impl Statement for Commit {
    type Request = Change;
    /// `None` if the change was made from what is no longer so.
    type Reply = Option<Arc<Receipt>>;

    const READ_ONLY: bool = false;

    async fn run(
        &self,
        connection: &mut PgConnection,
        requests: &[Change],
    ) -> sqlx::Result<Vec<Self::Reply>> {
        // In order of id, as rows are locked. Of rivals for one session, only the first is sent.
        let mut changes: Vec<&Change> = requests.iter().collect();
        changes.sort_by_key(|change| change.id);
        changes.dedup_by_key(|change| change.id);
        let (landed, receipt) = write(connection, &changes).await?;
        changes.retain(|change| landed.contains(&change.id));

        // Announced from here, so that watchers hear even if the request has been dropped.
        let revisions = changes
            .iter()
            .map(|change| (change.id, change.version as u32));
        let rematched = changes.iter().flat_map(|change| change.effects.rematched());
        self.watchers.announce(revisions.chain(rematched));

        let receipt = Arc::new(receipt);
        let has_landed = |request| changes.iter().any(|change| std::ptr::eq(*change, request));
        Ok(requests
            .iter()
            .map(|request| has_landed(request).then(|| receipt.clone()))
            .collect())
    }

    fn is_costly(change: &Change) -> bool {
        !change.effects.is_empty()
    }

    fn refused(error: sqlx::Error) -> Result<Self::Reply> {
        match db::constraint(&error) {
            // Another commit came first. The next attempt sees it, and refuses if it must.
            Some("no_overdraft" | "one_rematch" | "sessions_by_invite") => Ok(None),
            Some("request_keys_pkey") => refuse!(IdempotencyKeyReused, "the key has been used"),
            Some("session_limit") => refuse!(
                TooManySessions,
                "you have {MAX_OPEN_SESSIONS} unfinished sessions: finish or leave one"
            ),
            _ => Err(error.into()),
        }
    }
}

async fn write(
    connection: &mut PgConnection,
    changes: &[&Change],
) -> sqlx::Result<(Vec<Uuid>, Receipt)> {
    fn column<'a, Row, T>(rows: &[&'a Row], field: impl Fn(&'a Row) -> T) -> Vec<T> {
        rows.iter().map(|row| field(row)).collect()
    }
    let log: Vec<&LogRow> = changes.iter().flat_map(|change| &change.log).collect();
    let openings: Vec<&Opening> = changes.iter().flat_map(|change| &change.opening).collect();
    let effects = Effects::merge(changes.iter().map(|change| &change.effects));
    let (landed, receipt): (Vec<Uuid>, Option<Json<Receipt>>) =
        sqlx::query_as(include_str!("commit.sql"))
            .bind(column(changes, |change| change.id))
            .bind(column(changes, |change| change.from_version))
            .bind(column(changes, |change| change.version))
            .bind(column(changes, |change| change.status.as_str()))
            .bind(column(changes, |change| change.deadline))
            .bind(column(changes, |change| change.players.as_str()))
            .bind(column(changes, |change| change.state.as_str()))
            .bind(to_json(&openings))
            .bind(column(&log, |row| row.session_id))
            .bind(column(&log, |row| row.version))
            .bind(column(&log, |row| row.at))
            .bind(column(&log, |row| row.seat))
            .bind(column(&log, |row| row.source.as_str()))
            .bind(column(&log, |row| row.action.as_str()))
            .bind(column(&log, |row| row.events.as_str()))
            .bind(column(&log, |row| row.key.map(|(player_id, _)| player_id)))
            .bind(column(&log, |row| row.key.map(|(_, key)| key.key_hash)))
            .bind(column(&log, |row| row.key.map(|(_, key)| key.request_hash)))
            .bind(effects.map(Json))
            .bind(STATE_FORMAT)
            .bind(RULES_VERSION)
            .bind(MAX_OPEN_SESSIONS)
            // Reads to the end of the answer, which comes only once the commit is durable.
            .fetch_all(connection)
            .await?
            .pop()
            .ok_or(sqlx::Error::RowNotFound)?;
    Ok((landed, receipt.map(|json| json.0).unwrap_or_default()))
}
