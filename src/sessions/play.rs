//! What a player or an operator does at a table that exists.

use std::sync::Arc;

use uuid::Uuid;

use super::{Session, draft::Draft, store::Lookup, writer::Writer};
use crate::{
    cards::Seeds,
    catalog::{Intent, SentAction},
    engine::{Action, CancelReason, Seat, Source},
    error::{Code, Error, Result, refuse},
    players::TokenHash,
    request_keys::{Answer, RequestKey},
};

/// An action as a player sends it.
pub struct Submission {
    pub action: SentAction,
    /// Not yet bound to the action, which only the session's game can read.
    pub key: Option<RequestKey>,
    pub expected_version: Option<u32>,
}

impl Submission {
    fn key_for(&self, intent: &Intent) -> Option<RequestKey> {
        let (key, version) = (self.key?, self.expected_version);
        Some(match intent {
            Intent::Act(action) => key.for_request("action", &(version, action)),
            Intent::StartWith(level) => key.for_request(
                &format!("action with {level:?} bots"),
                &(version, Action::Start),
            ),
        })
    }
}

/// What would become of an action.
pub struct Tried {
    pub version: u32,
    pub kind: Option<String>,
    pub refusal: Option<Error>,
}

fn carry_out(draft: &mut Draft, intent: Intent, expected_version: Option<u32>) -> Result<()> {
    let seat = draft.loaded.callers_seat()?;
    check_version(draft.table().version(), expected_version)?;
    match intent {
        Intent::StartWith(level) => draft.start_with_bots(seat, level),
        Intent::Act(action) => draft.apply(Some(seat), Source::Player, action),
    }
}

fn check_version(version: u32, expected: Option<u32>) -> Result<()> {
    if let Some(expected) = expected.filter(|expected| *expected != version) {
        refuse!(
            VersionConflict,
            "the session is at version {version}, not {expected}"
        );
    }
    Ok(())
}

pub struct Gameplay {
    writer: Arc<Writer>,
}

impl Gameplay {
    pub fn new(writer: Arc<Writer>) -> Self {
        Self { writer }
    }

    pub async fn act(
        &self,
        id: Uuid,
        token: TokenHash,
        submission: &Submission,
    ) -> Result<Answer<Session>> {
        let lookup = Lookup {
            key_hashes: submission.key.map(RequestKey::hashes),
            ..Lookup::session(id).by(token)
        };
        let prepare = || async {
            let mut draft = self.writer.draft(lookup).await?;
            let intent = submission.action.read_for(draft.loaded.session.game)?;
            match (submission.key_for(&intent), draft.loaded.earlier_request) {
                (Some(key), Some(earlier)) if key.is_for(earlier) => return Ok(draft),
                (_, Some(_)) => {
                    refuse!(IdempotencyKeyReused, "the key was used for another action")
                }
                (Some(key), None) => draft.keep_action_key(key)?,
                (None, None) => {}
            }
            carry_out(&mut draft, intent, submission.expected_version)?;
            Ok(draft)
        };
        let loaded = self.writer.change(prepare).await?;
        Ok(Answer {
            replayed: loaded.earlier_request.is_some(),
            body: loaded.into(),
        })
    }

    /// Applies an action to a draft that is then dropped.
    pub async fn try_out(
        &self,
        id: Uuid,
        token: TokenHash,
        submission: &Submission,
    ) -> Result<Tried> {
        let mut draft = self.writer.draft(Lookup::session(id).by(token)).await?;
        draft.loaded.callers_seat()?;
        let intent = submission.action.read_for(draft.loaded.session.game)?;
        let kind = match &intent {
            Intent::Act(Action::Move(made)) => draft.table().rules().kind_of(made),
            _ => None,
        };
        let version = draft.table().version();
        // So that not even the time taken can tell what the real seeds would deal.
        draft.loaded.session.seeds = Seeds::Secret(rand::random());
        let outcome = carry_out(&mut draft, intent, submission.expected_version);
        self.writer.load_assurance(&mut draft).await?;
        Ok(Tried {
            version,
            kind,
            refusal: outcome.and_then(|()| draft.check_stakes()).err(),
        })
    }

    /// The first `limit` legal actions for the caller's turn, and the version that they are for.
    pub async fn hints(
        &self,
        id: Uuid,
        token: TokenHash,
        limit: usize,
        expected_version: Option<u32>,
    ) -> Result<(Vec<Action>, u32)> {
        let loaded = self
            .writer
            .store
            .load(Lookup::session(id).by(token))
            .await?;
        let (seat, game, table) = (
            loaded.callers_seat()?,
            loaded.session.game,
            &loaded.session.table,
        );
        if !game.has_bots {
            refuse!(
                InvalidRequest,
                "{} has no bots, and so no hints",
                game.title
            );
        }
        if table.status().is_over() {
            refuse!(SessionOver, "the session is {}", table.status());
        }
        if table.seats().get(seat).is_some_and(|seat| seat.autoplay) {
            refuse!(NotYourTurn, "autoplay holds your seat");
        }
        if !table.is_turn_of(seat) {
            refuse!(NotYourTurn, "hints are for your own turn");
        }
        check_version(table.version(), expected_version)?;
        Ok((table.hints(seat, limit)?, table.version()))
    }

    /// Ends a session for an operator, and returns every stake.
    pub async fn cancel(&self, id: Uuid) -> Result<()> {
        let prepare = || async {
            let mut draft = self.writer.draft_or_rebuild(id).await?;
            let reason = CancelReason::Operator;
            draft.apply(None, Source::Operator, Action::Cancel { reason })?;
            Ok(draft)
        };
        self.writer.change(prepare).await.map(drop)
    }

    /// Leaves every table at which a player is present.
    pub async fn withdraw_player(&self, player_id: Uuid) -> Result<()> {
        let leave = async |id| {
            let prepare = || async move {
                let mut draft = self.writer.draft_or_rebuild(id).await?;
                let (seats, is_over) = (draft.table().seats(), draft.table().status().is_over());
                let is_theirs =
                    |seat: &Seat| seat.is_present() && seat.player_id() == Some(player_id);
                let seat = seats.those(is_theirs).next();
                if seat.is_some() && !is_over {
                    draft.apply(seat, Source::Player, Action::Leave)?;
                }
                Ok(draft)
            };
            match self.writer.change(prepare).await {
                // It is damaged beyond repair, which must not keep the player's account alive.
                Err(error) if error.code == Code::Internal => Ok(()),
                outcome => outcome.map(drop),
            }
        };
        let open = sqlx::query_scalar("select session_id from seats where player_id = $1 and open");
        let ids: Vec<Uuid> = open
            .bind(player_id)
            .fetch_all(&self.writer.store.db)
            .await?;
        let left = futures_util::future::join_all(ids.into_iter().map(leave)).await;
        left.into_iter().collect()
    }
}
