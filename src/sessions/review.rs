//! Reviews: what a game says of the moves in a log that holds no secret any more.

use std::sync::Arc;

use quick_cache::{Weighter, sync::Cache};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    rerun::Rerun,
    store::{Log, Lookup, Store},
    stored::StoredSession,
};
use crate::{
    catalog::{ByGame, GameKind},
    engine::{Entry, Reviewer, Status},
    error::{Error, Result, refuse},
    json,
    players::TokenHash,
    work::{Computations, Reader},
};

const KEPT_BYTES: u64 = 4 << 20;
const USUAL_BYTES: u64 = 8 << 10;

/// `game` says which of the other fields are present.
#[derive(Serialize, ToSchema)]
pub struct Review {
    session_id: Uuid,
    game: GameKind,
    #[serde(flatten)]
    #[schema(value_type = ByGame)]
    of_game: Value,
}

/// A session, and the version that it had.
type Key = (Uuid, u32);

#[derive(Clone)]
struct ByLength;

impl Weighter<Key, Arc<str>> for ByLength {
    fn weight(&self, _: &Key, review: &Arc<str>) -> u64 {
        review.len() as u64
    }
}

pub struct Reviews {
    store: Arc<Store>,
    computations: Computations,
    /// The players of one game tend to ask together.
    recent: Arc<Cache<Key, Arc<str>, ByLength>>,
}

impl Reviews {
    pub(super) fn new(store: Arc<Store>) -> Self {
        let recent =
            Cache::with_weighter((KEPT_BYTES / USUAL_BYTES) as usize, KEPT_BYTES, ByLength);
        Self {
            store,
            computations: Computations::default(),
            recent: Arc::new(recent),
        }
    }

    pub async fn for_player(&self, id: Uuid, token: TokenHash) -> Result<Arc<str>> {
        let loaded = self.store.load(Lookup::session(id).by(token)).await?;
        self.of(Reader::Player(loaded.caller()?.id), loaded.session)
            .await
    }

    pub async fn for_operator(&self, id: Uuid, reader: Reader) -> Result<Arc<str>> {
        self.of(reader, self.store.load(Lookup::session(id)).await?.session)
            .await
    }

    /// A [`Review`], as JSON.
    async fn of(&self, reader: Reader, session: StoredSession) -> Result<Arc<str>> {
        let (game, table) = (session.game.listed(), &session.table);
        let Some(reviewer) = &game.reviewer else {
            refuse!(InvalidRequest, "{} has no review", game.title);
        };
        if table.status() != Status::Finished && table.rules().revealed_round(false).is_none() {
            refuse!(
                SessionNotFinished,
                "a review needs a game that was played to its end, and this one is {}",
                table.status()
            );
        }
        let key = (session.id, table.version());
        if let Some(review) = self.recent.get(&key) {
            return Ok(review);
        }
        let (db, recent) = (self.store.db.clone(), self.recent.clone());
        let log = self
            .store
            .long_reads
            .run(reader, async move { Log::read(&db, key.0).await })
            .await?;
        let work_out = move || recent.get_or_insert_with(&key, || review(&session, &log, reviewer));
        self.computations.run(reader, work_out).await
    }
}

fn review(session: &StoredSession, log: &Log, reviewer: &Reviewer) -> Result<Arc<str>> {
    let (setup, actions) = (session.setup(), log.actions()?);
    let rerun = |until: usize| {
        Rerun::new(&setup, &session.seeds, &actions[..until]).map_err(Error::internal)
    };
    let whole = rerun(actions.len())?;
    let Rerun { table, entries, .. } = match whole.public_until.unwrap_or_default() as usize {
        until if until == actions.len() => whole,
        until => rerun(until)?,
    };
    let entries: Vec<Entry> = entries.into_iter().map(|(entry, _)| entry).collect();
    let review = Review {
        session_id: session.id,
        game: session.game,
        of_game: (reviewer.review)(&table, &entries),
    };
    Ok(json::text(&review).into())
}
