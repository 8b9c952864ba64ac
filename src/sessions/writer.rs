//! The one path. Every change to a session, by a player, a clock or an operator, goes this way:
//!
//! load → the rules apply the action → bots reply → one commit, if the version still holds

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep};
use uuid::Uuid;

use super::{
    draft::Draft,
    rebuild::rebuild,
    store::{Loaded, Lookup, SignedIn, Store, Verdict},
    thinkers::Thinkers,
};
use crate::{
    catalog::Setup,
    engine::Source,
    error::{Code, Error, Result},
    work::as_move,
};

/// When several requests race for one version, one of them always commits. So this many at one
/// table all get through.
const MAX_ATTEMPTS: u64 = 64;

pub struct Writer {
    pub store: Arc<Store>,
    thinkers: Thinkers,
}

impl Writer {
    pub fn start(store: Arc<Store>) -> std::io::Result<Self> {
        Ok(Self {
            store,
            thinkers: Thinkers::start()?,
        })
    }

    /// Commits what `prepare` drafts. If another commit comes first, it drafts again from that.
    pub async fn change<F>(&self, prepare: impl Fn() -> F) -> Result<Loaded>
    where
        F: Future<Output = Result<Draft>>,
    {
        for attempt in 0..MAX_ATTEMPTS {
            let mut draft = as_move(prepare()).await?;
            self.let_bots_reply(&mut draft).await?;
            self.load_assurance(&mut draft).await?;
            draft.check_stakes()?;
            let Some(change) = draft.take_change(&self.store) else {
                return Ok(draft.loaded);
            };
            match as_move(self.store.commit(change)).await? {
                Verdict::Landed(receipt) => {
                    self.store
                        .deadlines
                        .give_turn_back(&mut draft.loaded.session);
                    return Ok(draft.committed(&receipt));
                }
                Verdict::Refused(refusal) => return Err(refusal),
                Verdict::Outdated => {}
            }
            metrics::counter!("cardroom_session_conflicts_total").increment(1);
            sleep(Duration::from_millis(rand::random_range(0..=attempt))).await;
        }
        Err(Error::unavailable(
            "too many requests are changing this session at once",
        ))
    }

    pub async fn draft(&self, lookup: Lookup) -> Result<Draft> {
        Ok(Draft::new(
            self.store.load(lookup).await?,
            self.store.timezone,
        ))
    }

    /// A new session with nobody seated yet.
    pub fn draft_new(&self, setup: Setup, caller: SignedIn) -> Result<Draft> {
        Draft::open(setup, caller, self.store.timezone)
    }

    /// A draft for the server's own use. Committing it writes a sound state over a damaged one.
    pub async fn draft_or_rebuild(&self, id: Uuid) -> Result<Draft> {
        match self.draft(Lookup::session(id)).await {
            Err(error) if error.code == Code::Internal => {
                let rebuilt = Loaded::new(rebuild(&self.store.db, id).await?, None);
                Ok(Draft::new(rebuilt, self.store.timezone))
            }
            draft => draft,
        }
    }

    /// A move is loaded without its player's assurance, which only high stakes ask for.
    pub async fn load_assurance(&self, draft: &mut Draft) -> Result<()> {
        if let Some(caller) = draft.unassured_caller() {
            let in_full = Box::pin(self.store.load_caller(caller.token)).await?;
            caller.day.assurance = in_full.day.assurance;
        }
        Ok(())
    }

    async fn let_bots_reply(&self, draft: &mut Draft) -> Result<()> {
        let started = Instant::now();
        while let Some((seat, level)) = draft.table().bot_to_act() {
            let decision = draft.table().decision(seat)?;
            let action = self.thinkers.choose(decision, level, started).await?;
            draft.apply(Some(seat), Source::Bot, action)?;
        }
        Ok(())
    }
}
