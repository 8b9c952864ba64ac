//! What a load cannot answer in its one statement: a long run of events, or anything from a packed log.

use sqlx::PgPool;
use uuid::Uuid;

use super::{
    BareLog, LoggedEvents, MAX_EVENTS,
    log::{EventsRow, read_packed},
};
use crate::{
    cards::Seeds,
    catalog::GameKind,
    db,
    engine::Table,
    error::{Error, Result},
    sessions::{rerun::Rerun, stored::from_json},
};

/// What a load asks of a session's log.
#[derive(Clone, Copy)]
pub struct Question {
    /// A player, and their key in both its spellings.
    pub key: Option<(Uuid, [Uuid; 2])>,
    pub events_after: Option<u32>,
}

/// The answer to a [`Question`], in the fields that `Loaded` has for it.
pub struct Recalled {
    pub events: Vec<LoggedEvents>,
    pub events_after: Option<u32>,
    pub earlier_request: Option<i64>,
}

impl Question {
    /// Plays the log again, and so gives the table too.
    pub fn put_to(self, id: Uuid, packed_log: &[u8], seeds: &Seeds) -> Result<(Table, Recalled)> {
        let log = BareLog::unpack(id, packed_log)?;
        let rerun = Rerun::new(&log.setup, seeds, &log.actions).map_err(Error::internal)?;
        let repeated = self.key.and_then(|(player_id, spellings)| {
            (0..).zip(log.keys).find_map(|(version_before, key)| {
                let request_if = |hash| key?.request_if(player_id, hash);
                Some((version_before, spellings.into_iter().find_map(request_if)?))
            })
        });
        let (before_repeat, earlier_request) = repeated.unzip();
        let events_after = before_repeat.or(self.events_after);
        let entries = rerun.entries.into_iter().map(|(entry, _)| entry.into());
        let events = events_after.map(|after| entries.skip(after as usize).take(MAX_EVENTS));
        let recalled = Recalled {
            events: events.into_iter().flatten().collect(),
            events_after,
            earlier_request,
        };
        Ok((rerun.table, recalled))
    }
}

/// Answers what a load left unanswered, about a session that it found at `version`.
pub(super) async fn recall(
    db: PgPool,
    (id, game, version): (Uuid, GameKind, u32),
    seeds: Seeds,
    question: Question,
) -> Result<Recalled> {
    let after = question.events_after.unwrap_or(version);
    let entries: Option<String> =
        sqlx::query_scalar(db::sql!("select cardroom.events_between($1, $2, $3)"))
            .bind(id)
            .bind(after as i32)
            .bind(version.min(after + MAX_EVENTS as u32) as i32)
            .fetch_one(&db)
            .await?;
    if entries.is_none()
        && let Some(packed_log) = read_packed(&db, id).await?
    {
        let rerun = tokio::task::spawn_blocking(move || question.put_to(id, &packed_log, &seeds));
        return Ok(rerun.await.map_err(Error::internal)??.1);
    }
    let entries: Vec<EventsRow> = from_json(entries.as_deref().unwrap_or("[]"))?;
    let events = entries
        .into_iter()
        .map(|entry| LoggedEvents::read(game, entry));
    Ok(Recalled {
        events: events.collect::<Result<_>>()?,
        events_after: Some(after),
        earlier_request: None,
    })
}
