//! Reading a session: at once, when it changes, or for hints.

use std::time::Duration;

use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::{Session, Sessions, store::Lookup};
use crate::{
    bots,
    error::{Result, refuse},
    games::{Action, ActionType, GameState},
    players::TokenHash,
};

/// Follows one session for one client, and gives it each event once, in order.
/// It holds no connection and no state of the game, so thousands can wait.
pub struct Follower<'a> {
    sessions: &'a Sessions,
    lookup: Lookup,
    latest_revision: watch::Receiver<u32>,
    seen_revision: u32,
    has_rematch: bool,
}

impl Follower<'_> {
    /// The Session now, with the events that this follower has not been given.
    pub async fn read(&mut self) -> Result<Session> {
        let loaded = self.sessions.load(self.lookup).await?;
        self.seen_revision = loaded.session.revision();
        self.has_rematch = loaded.session.rematch_id.is_some();
        let session = Session::from(loaded);
        self.lookup.events_after = Some(session.events_until());
        Ok(session)
    }

    /// Waits until `read` has something new.
    pub async fn changed(&mut self) {
        let given = self.lookup.events_after.unwrap_or_default();
        let is_behind = given + u32::from(self.has_rematch) < self.seen_revision;
        if !is_behind {
            let known = self.seen_revision;
            let _ = self
                .latest_revision
                .wait_for(|latest| *latest > known)
                .await;
        }
    }

    /// The first half of a long poll: the Session, if there is no reason to hold it back.
    /// After a rematch nothing more can happen to a session, so that is always worth an answer.
    pub async fn read_news(&mut self) -> Result<Option<Session>> {
        let known = self.lookup.events_after;
        let session = self.read().await?;
        let is_news = self.has_rematch || known.is_some_and(|known| session.version > known);
        Ok(is_news.then_some(session))
    }

    /// Waits for a change, but no longer than `wait`, nor into the server's stop.
    pub async fn changed_within(&mut self, wait: Duration) {
        let stopping = &self.sessions.stopping;
        let _ = tokio::time::timeout(wait, stopping.run_until_cancelled(self.changed())).await;
    }
}

impl Sessions {
    pub async fn read(
        &self,
        id: Uuid,
        token: TokenHash,
        events_after: Option<u32>,
    ) -> Result<Session> {
        let lookup = Lookup {
            events_after,
            ..Lookup::session(id).by(token)
        };
        Ok(self.load(lookup).await?.into())
    }

    pub fn follow(&self, id: Uuid, token: TokenHash, events_after: Option<u32>) -> Follower<'_> {
        Follower {
            sessions: self,
            lookup: Lookup {
                events_after,
                ..Lookup::session(id).by(token)
            },
            // Subscribed before the first read, so that no change falls between the two.
            latest_revision: self.watchers.watch_session(id),
            seen_revision: 0,
            has_rematch: false,
        }
    }

    /// Fires soon after the token is revoked or its player is banned, on any instance.
    pub fn revocation(&self, token: TokenHash) -> std::sync::Arc<CancellationToken> {
        self.watchers.watch_token(token)
    }

    /// Every legal action for the caller's turn, best first.
    pub async fn hints(&self, id: Uuid, token: TokenHash, limit: usize) -> Result<Vec<Action>> {
        let loaded = self.load(Lookup::session(id).by(token)).await?;
        let (seat, table) = (loaded.callers_seat()?, &loaded.session.table);
        let GameState::DouDizhu(game) = table.game() else {
            refuse!(InvalidRequest, "only Dou Dizhu has hints");
        };
        if table.status().is_over() {
            refuse!(SessionOver, "the session is {}", table.status());
        }
        if table.seats().get(seat).is_some_and(|seat| seat.autoplay) {
            refuse!(NotYourTurn, "autoplay holds your seat");
        }
        if table.allowed(seat).contains(&ActionType::Ready) {
            return Ok(vec![Action::Ready { client_seed: None }]);
        }
        let Some(position) = game
            .position(seat)
            .filter(|_| table.to_act().contains(&seat))
        else {
            refuse!(NotYourTurn, "hints are for your own turn");
        };
        let choices = bots::hints(&position).into_iter().take(limit);
        Ok(choices.map(|choice| game.action(seat, choice)).collect())
    }
}
