//! The one path. Every change to a session, by a player, a clock or an operator, goes this way:
//!
//! load → the rules apply the action → bots reply → one commit, if the version still holds

use std::time::Duration;

use tokio::time::{Instant, sleep};
use uuid::Uuid;

use super::{
    Session, Sessions,
    draft::Draft,
    store::{Loaded, Lookup, Verdict},
};
use crate::{
    error::{Code, Error, Result, refuse},
    games::{Action, BotLevel, CancelReason, Seat, Source},
    players::TokenHash,
    request_keys::{self, RequestKey},
    work::as_move,
};

/// When several requests race for one version, one of them always commits. So this many at one
/// table all get through.
const MAX_ATTEMPTS: u64 = 64;

pub type Answer = request_keys::Answer<Session>;

/// An action as a player sends it.
pub struct Submission {
    pub action: Action,
    pub key: Option<RequestKey>,
    pub expected_version: Option<u32>,
    /// With `start`: the bots that take the free seats.
    pub bot_level: Option<BotLevel>,
}

impl Sessions {
    /// Commits what `prepare` drafts. If another commit comes first, it drafts again from that.
    pub(super) async fn change<'a, F>(&self, prepare: impl Fn() -> F) -> Result<Loaded>
    where
        F: Future<Output = Result<Draft<'a>>>,
    {
        for attempt in 0..MAX_ATTEMPTS {
            let mut draft = as_move(prepare()).await?;
            self.let_bots_reply(&mut draft).await?;
            let Some(change) = draft.take_change()? else {
                return Ok(draft.loaded);
            };
            match as_move(self.commits.submit(change)).await? {
                Verdict::Landed(receipt) => {
                    self.give_turn_back(&mut draft.loaded.session);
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

    pub(super) async fn draft(&self, lookup: Lookup) -> Result<Draft<'_>> {
        Ok(Draft::new(self.load(lookup).await?, &self.config))
    }

    async fn let_bots_reply(&self, draft: &mut Draft<'_>) -> Result<()> {
        let started = Instant::now();
        while let Some((seat, level)) = draft.table().bot_to_act() {
            let action = self
                .thinkers
                .choose(draft.table(), seat, level, started)
                .await?;
            draft.apply(Some(seat), Source::Bot, action)?;
        }
        Ok(())
    }

    /// A player's action.
    pub async fn act(&self, id: Uuid, token: TokenHash, submission: &Submission) -> Result<Answer> {
        let Submission {
            key,
            expected_version,
            bot_level,
            ..
        } = *submission;
        let key_hashes = key.map(RequestKey::hashes);
        let prepare = || async {
            let mut draft = self
                .draft(Lookup {
                    key_hashes,
                    ..Lookup::session(id).by(token)
                })
                .await?;
            match (key, draft.loaded.earlier_request) {
                (Some(key), Some(earlier)) if key.request_hash == earlier => return Ok(draft),
                (_, Some(_)) => {
                    refuse!(IdempotencyKeyReused, "the key was used for another action")
                }
                (Some(key), None) => draft.keep_action_key(key)?,
                (None, None) => {}
            }
            let (seat, version) = (draft.loaded.callers_seat()?, draft.table().version());
            if let Some(expected) = expected_version.filter(|expected| *expected != version) {
                refuse!(
                    VersionConflict,
                    "the session is at version {version}, not {expected}"
                );
            }
            match bot_level {
                Some(level) => draft.start_with_bots(seat, level)?,
                None => draft.apply(Some(seat), Source::Player, submission.action.clone())?,
            }
            Ok(draft)
        };
        let loaded = self.change(prepare).await?;
        Ok(Answer {
            replayed: loaded.earlier_request.is_some(),
            body: loaded.into(),
        })
    }

    /// Ends a session for an operator, and returns every stake.
    pub async fn cancel(&self, id: Uuid) -> Result<()> {
        let prepare = || async {
            let mut draft = self.draft_or_rebuild(id).await?;
            draft.apply(
                None,
                Source::Operator,
                Action::Cancel {
                    reason: CancelReason::Operator,
                },
            )?;
            Ok(draft)
        };
        self.change(prepare).await.map(drop)
    }

    /// Leaves every table at which a player is present.
    pub async fn withdraw_player(&self, player_id: Uuid) -> Result<()> {
        let leave = async |id| {
            let prepare = || async move {
                let mut draft = self.draft_or_rebuild(id).await?;
                let (seats, is_over) = (draft.table().seats(), draft.table().status().is_over());
                let is_theirs =
                    |seat: &Seat| seat.is_present() && seat.player_id() == Some(player_id);
                let seat = seats.those(is_theirs).next();
                if seat.is_some() && !is_over {
                    draft.apply(seat, Source::Player, Action::Leave)?;
                }
                Ok(draft)
            };
            match self.change(prepare).await {
                // It is damaged beyond repair, which must not keep the player's account alive.
                Err(error) if error.code == Code::Internal => Ok(()),
                outcome => outcome.map(drop),
            }
        };
        let ids = self.open_session_ids(player_id).await?;
        futures_util::future::join_all(ids.into_iter().map(leave))
            .await
            .into_iter()
            .collect()
    }
}
