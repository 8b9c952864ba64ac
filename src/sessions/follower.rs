//! Following a session, by long poll or socket.

use std::{sync::Arc, time::Duration};

use tokio::{sync::watch, time::timeout};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::{
    Session,
    store::{Lookup, Store},
    stored::revision,
    watchers::Watchers,
};
use crate::{
    error::Result,
    players::TokenHash,
    work::{self, Line, Lines, Ticket},
};

const FOLLOWERS_AT_ONCE: u32 = 32;

/// A table's followers line up behind each other, so that thousands of them do not crowd play out.
pub struct Followers {
    store: Arc<Store>,
    watchers: Arc<Watchers>,
    stopping: CancellationToken,
    /// To be told of a change. Each seat has a line, and the spectators share one. It is charged,
    /// so a crowd slows down while play is busy.
    woken: Lines,
    /// For any other read. It is never slowed, since a first read may be a player's.
    arriving: Lines,
}

/// Follows one session for one client, and gives it each event once, in order.
/// It holds no connection and no state of the game, so thousands can wait.
pub struct Follower<'a> {
    all: &'a Followers,
    id: Uuid,
    lookup: Lookup,
    latest_revision: watch::Receiver<u32>,
    seen_revision: u32,
    has_rematch: bool,
    seat: Option<usize>,
    /// A woken follower's turn to read.
    turn: Option<Ticket>,
}

impl Follower<'_> {
    /// The Session now, with the events that this follower has not been given.
    pub async fn read(&mut self) -> Result<Session> {
        let turn = match self.turn.take() {
            Some(turn) => Some(turn.charged()),
            None if self.seat.is_some() => None,
            None => Some(work::queued_in(&self.all.arriving.of(self.id)).await),
        };
        let announced = *self.latest_revision.borrow();
        let mut loaded = self.all.store.load_recent(self.lookup).await?;
        drop(turn);
        if loaded.session.revision() < announced {
            self.all.watchers.forget_news(self.id);
        }
        self.all.store.catch_up(&mut loaded).await?;
        self.seen_revision = loaded.session.revision();
        self.has_rematch = loaded.session.rematch_id.is_some();
        self.seat = loaded.callers_seat().ok();
        let session = Session::from(loaded);
        self.lookup.events_after = Some(session.events_until());
        Ok(session)
    }

    /// Waits until `read` has something new, and until it is this follower's turn.
    pub async fn changed(&mut self) {
        let given = self.lookup.events_after.unwrap_or_default();
        let is_behind = revision(given, self.has_rematch) < self.seen_revision;
        if !is_behind {
            let known = self.seen_revision;
            let _ = self
                .latest_revision
                .wait_for(|latest| *latest > known)
                .await;
        }
        if self.turn.is_none() {
            self.turn = Some(self.woken_line().turn().await);
        }
    }

    fn woken_line(&self) -> Line {
        self.all.woken.of((self.id, self.seat))
    }

    /// The Session once it has changed, but no later than `wait`, nor into the server's stop.
    pub async fn long_poll(&mut self, wait: Duration) -> Result<Session> {
        if let Some(session) = self.read_news().await? {
            return Ok(session);
        }
        let stopping = &self.all.stopping;
        let _ = work::parked(timeout(wait, stopping.run_until_cancelled(self.changed()))).await;
        self.read().await
    }

    /// The Session, if there is no reason to hold it back.
    async fn read_news(&mut self) -> Result<Option<Session>> {
        let known = self.lookup.events_after;
        let session = self.read().await?;
        // After a rematch nothing more can happen to a session.
        if self.has_rematch {
            return Ok(Some(session));
        }
        if known.is_none_or(|known| session.version <= known) {
            return Ok(None);
        }
        // At a fast table every poll comes late, and would otherwise pass those who are in line.
        if self.woken_line().is_full() {
            self.lookup.events_after = known;
            return Ok(None);
        }
        Ok(Some(session))
    }
}

impl Followers {
    pub(super) fn new(
        store: Arc<Store>,
        watchers: Arc<Watchers>,
        stopping: CancellationToken,
    ) -> Self {
        Self {
            store,
            watchers,
            stopping,
            woken: Lines::new(FOLLOWERS_AT_ONCE),
            arriving: Lines::new(FOLLOWERS_AT_ONCE),
        }
    }

    /// The Session now, for a caller who does not wait for a change. An operator has no token.
    pub async fn read(
        &self,
        id: Uuid,
        token: Option<TokenHash>,
        events_after: Option<u32>,
    ) -> Result<Session> {
        let lookup = Lookup {
            events_after,
            token,
            ..Lookup::session(id)
        };
        Ok(self.store.load(lookup).await?.into())
    }

    pub fn follow(
        &self,
        id: Uuid,
        token: Option<TokenHash>,
        events_after: Option<u32>,
    ) -> Follower<'_> {
        Follower {
            all: self,
            id,
            lookup: Lookup {
                events_after,
                token,
                ..Lookup::session(id)
            },
            // Subscribed before the first read, so that no change falls between the two.
            latest_revision: self.watchers.watch_session(id),
            seen_revision: 0,
            has_rematch: false,
            seat: None,
            turn: None,
        }
    }

    /// Fires soon after the token is revoked or its player is banned, on any instance.
    pub fn revocation(&self, token: TokenHash) -> Arc<CancellationToken> {
        self.watchers.watch_token(token)
    }
}
