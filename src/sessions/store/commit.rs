//! The gathered write: state, log, chips, results and events in one statement, and so one commit.

use std::{
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, Postgres, postgres::PgArguments, query::QueryAs, types::Json};
use uuid::Uuid;

use super::{
    Effects, Ending,
    claim::{Claim, MAX_OPEN_SESSIONS, Unmet},
};
use crate::{
    catalog::{GameKind, Setup},
    db::{self, Locks, Statement},
    engine::{Board, Entry},
    error::{Code, Error},
    feed::NewEvent,
    json,
    leaderboards::ResultRow,
    request_keys::RequestKey,
    sessions::{
        stored::{RULES_VERSION, StoredSession, revision},
        watchers::Watchers,
    },
    short_code::ShortCode,
    wallet::Posting,
};

/// The columns that are written once, when a session opens.
#[derive(Serialize)]
pub struct Opening {
    pub id: Uuid,
    pub game: GameKind,
    #[serde(with = "const_hex::serde::no_prefix")]
    pub secret: [u8; 32],
    pub setup: Setup,
    pub invite_code: Option<ShortCode>,
    pub queue: Option<String>,
}

/// One session's share of a commit, already serialised so that the lane has little to do.
pub struct Change {
    id: Uuid,
    from_version: i32,
    version: i32,
    status: String,
    deadline: Option<DateTime<Utc>>,
    /// Ids with commas between, since arrays of arrays do not unnest by row. `None` if they have not changed.
    players: Option<String>,
    state: String,
    state_format: i16,
    log: Vec<LogRow>,
    news: Vec<NewEvent>,
    opening: Option<Box<Opening>>,
    effects: Effects,
    postings: Vec<Posting>,
    claims: Vec<Claim>,
}

struct LogRow {
    session_id: Uuid,
    version: i32,
    at: DateTime<Utc>,
    seat: Option<i16>,
    source: &'static str,
    action: String,
    events: String,
    key: Option<(Uuid, RequestKey)>,
}

impl Change {
    /// `key` is the player and idempotency key of the first entry.
    pub fn new(
        session: &StoredSession,
        people_before: &[Uuid],
        entries: &[Entry],
        mut key: Option<(Uuid, RequestKey)>,
        opening: Option<Box<Opening>>,
        effects: Effects,
        news: Vec<NewEvent>,
    ) -> Self {
        let table = &session.table;
        let players = || Vec::from_iter(table.people().map(|id| id.to_string())).join(",");
        let has_other_people =
            opening.is_some() || table.people().ne(people_before.iter().copied());
        let log_row = |entry: &Entry| LogRow {
            session_id: session.id,
            version: entry.version as i32,
            at: entry.input.at.utc(),
            seat: entry.input.seat.map(|seat| seat as i16),
            source: entry.input.source.into(),
            action: json::text(&entry.input.action),
            events: json::text(&entry.events),
            key: key.take(),
        };
        let new_code = opening
            .as_ref()
            .and_then(|opening| opening.invite_code.as_ref());
        Self {
            claims: effects.claims(session.id, new_code),
            postings: Posting::all_of(&effects.movements),
            id: session.id,
            from_version: table.version() as i32 - entries.len() as i32,
            version: table.version() as i32,
            status: table.status().to_string(),
            deadline: session.deadline.map(|deadline| deadline.utc()),
            players: has_other_people.then(players),
            state: json::text(table),
            state_format: table.format(),
            log: entries.iter().map(log_row).collect(),
            news,
            opening,
            effects,
        }
    }

    /// The sessions and players that no other change in its batch may draw on.
    fn draws_on(&self) -> impl Iterator<Item = Uuid> {
        self.claims
            .iter()
            .flat_map(Claim::draws_on)
            .chain([self.id])
    }
}

pub enum Verdict {
    Landed(Arc<Receipt>),
    /// The change was made from what is no longer so, or a rival in its batch went first.
    Outdated,
    Refused(Error),
}

/// What a batch's effects came to.
#[derive(Default, Deserialize)]
pub struct Receipt {
    /// The new balances of the players that it touched.
    pub chips: Option<BTreeMap<Uuid, i64>>,
    /// Of the sessions that it finished, where an answer shows their results.
    pub endings: Option<BTreeMap<Uuid, Ending>>,
    /// The day's net winnings from the house, of those who settled under a daily limit.
    pub house: Option<BTreeMap<Uuid, i64>>,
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
    type Request = Box<Change>;
    type Reply = Verdict;

    const REPEATABLE: bool = false;

    async fn run(
        &self,
        connection: &mut PgConnection,
        requests: &[Box<Change>],
        locks: Locks,
    ) -> sqlx::Result<Vec<Option<Verdict>>> {
        let mut drawn_on = HashSet::new();
        let mut is_first = |change: &Change| {
            let is_first = change.draws_on().all(|id| !drawn_on.contains(&id));
            drawn_on.extend(change.draws_on().filter(|_| is_first));
            is_first
        };
        let is_sent: Vec<bool> = requests.iter().map(|change| is_first(change)).collect();
        let sent = requests
            .iter()
            .zip(&is_sent)
            .filter(|(_, is_sent)| **is_sent);
        let mut changes: Vec<&Change> = sent.map(|(change, _)| &**change).collect();
        // In order of id, as rows are locked.
        changes.sort_by_key(|change| change.id);
        let written = write(connection, &changes, locks).await?;
        let verdict = |(change, is_sent): (&Self::Request, bool)| match is_sent {
            true => written.verdict(change.id),
            false => Some(Verdict::Outdated),
        };
        Ok(requests.iter().zip(is_sent).map(verdict).collect())
    }

    fn is_costly(change: &Self::Request) -> bool {
        !change.effects.is_empty()
    }

    fn committed(&self, change: &Self::Request, verdict: &Verdict) {
        if let Verdict::Landed(_) = verdict {
            let own = (change.id, revision(change.version as u32, false));
            self.watchers
                .announce(change.effects.rematched().chain([own]));
        }
    }
}

struct Written {
    landed: Vec<Uuid>,
    refusals: BTreeMap<Uuid, Unmet>,
    receipt: Arc<Receipt>,
}

impl Written {
    fn verdict(&self, id: Uuid) -> Option<Verdict> {
        Some(match self.refusals.get(&id) {
            None if self.landed.contains(&id) => Verdict::Landed(self.receipt.clone()),
            None | Some(Unmet::Outdated) => Verdict::Outdated,
            Some(Unmet::Locked) => return None,
            Some(Unmet::KeyUsed) => {
                Verdict::Refused(Code::IdempotencyKeyReused.because("the key has been used"))
            }
            Some(Unmet::TooManySessions) => Verdict::Refused(Code::TooManySessions.because(
                format!("you have {MAX_OPEN_SESSIONS} unfinished sessions: finish or leave one"),
            )),
        })
    }
}

fn column<'a, Row, T>(rows: &[&'a Row], field: impl Fn(&'a Row) -> T) -> Vec<T> {
    rows.iter().map(|row| field(row)).collect()
}

type Write<'a> = QueryAs<'a, Postgres, Reply, PgArguments>;
type Reply = (
    Vec<Uuid>,
    Option<Json<BTreeMap<Uuid, Unmet>>>,
    Option<Json<Receipt>>,
);

async fn write(
    connection: &mut PgConnection,
    changes: &[&Change],
    locks: Locks,
) -> sqlx::Result<Written> {
    let is_plain = |change: &&Change| change.effects.is_empty() && change.news.is_empty();
    let of_sessions = |sql| bind_sessions(sqlx::query_as_with(sql, db::room_for_batch()), changes);
    let statement = if changes.iter().all(is_plain) {
        of_sessions(db::sql!(include_str!("commit_moves.sql")))
    } else {
        let statement = of_sessions(db::sql!(include_str!("commit.sql")));
        bind_news(bind_effects(statement, changes, locks), changes)
    };
    // Reads to the end of the answer, which comes only once the commit is durable.
    let reply = statement.fetch_all(connection).await?.pop();
    let (landed, refusals, receipt) = reply.ok_or(sqlx::Error::RowNotFound)?;
    Ok(Written {
        landed,
        refusals: refusals.unwrap_or_default().0,
        receipt: Arc::new(receipt.unwrap_or_default().0),
    })
}

/// $1 to $20, for `write_sessions`.
fn bind_sessions<'a>(statement: Write<'a>, changes: &[&'a Change]) -> Write<'a> {
    let log: Vec<&LogRow> = changes.iter().flat_map(|change| &change.log).collect();
    let openings: Vec<&Opening> = changes
        .iter()
        .flat_map(|change| change.opening.as_deref())
        .collect();
    statement
        .bind(column(changes, |change| change.id))
        .bind(column(changes, |change| change.from_version))
        .bind(column(changes, |change| change.version))
        .bind(column(changes, |change| change.status.as_str()))
        .bind(column(changes, |change| change.deadline))
        .bind(column(changes, |change| change.state.as_str()))
        .bind(column(changes, |change| change.state_format))
        .bind(column(changes, |change| change.players.as_deref()))
        .bind(column(&log, |row| row.session_id))
        .bind(column(&log, |row| row.version))
        .bind(column(&log, |row| row.at))
        .bind(column(&log, |row| row.seat))
        .bind(column(&log, |row| row.source))
        .bind(column(&log, |row| row.action.as_str()))
        .bind(column(&log, |row| row.events.as_str()))
        .bind(column(&log, |row| row.key.map(|(player_id, _)| player_id)))
        .bind(column(&log, |row| row.key.map(|(_, key)| key.key_hash)))
        .bind(column(&log, |row| row.key.map(|(_, key)| key.request_hash)))
        .bind((!openings.is_empty()).then(|| json::text(&openings)))
        .bind(RULES_VERSION)
}

/// $21 to $31, for `apply_claimed` and `check_claims`.
fn bind_effects<'a>(statement: Write<'a>, changes: &[&'a Change], locks: Locks) -> Write<'a> {
    let effects = Effects::merge(changes.iter().map(|change| &change.effects));
    let claims: Vec<&Claim> = changes.iter().flat_map(|change| &change.claims).collect();
    let waits = effects.is_some().then_some(locks == Locks::Wait);
    let postings: Vec<&Posting> = changes.iter().flat_map(|change| &change.postings).collect();
    let outcomes = changes.iter().flat_map(|change| &change.effects.outcomes);
    statement
        .bind(postings)
        .bind(Vec::from_iter(outcomes.clone()))
        .bind(outcomes.into_iter().any(ResultRow::has_sources))
        .bind(effects.map(Json))
        .bind(Board::CHIPS.number)
        .bind(column(&claims, |claim| claim.session_id))
        .bind(column(&claims, |claim| claim.player_id))
        .bind(column(&claims, |claim| claim.chips))
        .bind(column(&claims, |claim| {
            claim.is_for_a_seat().then_some(Json(claim))
        }))
        .bind(waits)
        .bind(MAX_OPEN_SESSIONS)
}

/// $32 to $34, for `tell_feed`.
fn bind_news<'a>(statement: Write<'a>, changes: &[&'a Change]) -> Write<'a> {
    let (sessions, news): (Vec<Uuid>, Vec<&NewEvent>) = changes
        .iter()
        .flat_map(|&change| change.news.iter().map(move |event| (change.id, event)))
        .unzip();
    statement
        .bind((!sessions.is_empty()).then_some(sessions))
        .bind(column(&news, |event| event.kind))
        .bind(column(&news, |event| event.data.as_str()))
}
