//! Reading a session as it is now, or for hints.

use uuid::Uuid;

use super::{Session, Sessions, store::Lookup};
use crate::{
    bots,
    error::{Result, refuse},
    games::{Action, ActionType, GameState},
    players::TokenHash,
};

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
