//! Getting a seat: opening a table, joining one by its code, and the rematch.

use uuid::Uuid;

use super::{
    Answer, Config, InviteCode, Sessions,
    draft::Draft,
    store::{Loaded, Lookup, Player},
};
use crate::{
    error::{Code, Error, Result, refuse},
    games::{BotLevel, GameOptions, GameState, Seating, Setup, Table},
    players::TokenHash,
    request_keys::{self, RequestKey},
};

impl Config {
    pub(super) fn check_switched_on(&self, options: GameOptions) -> Result<()> {
        if !self.games.contains(&options.kind()) {
            refuse!(
                InvalidRequest,
                "`{}` is switched off on this server",
                options.kind()
            );
        }
        if let GameOptions::SanGong { san_gong } = options
            && !self.san_gong_rules.contains(&san_gong.rules)
        {
            refuse!(
                InvalidRequest,
                "San Gong's `{}` rules are switched off on this server",
                san_gong.rules
            );
        }
        Ok(())
    }
}

/// A table to open, and who sits down as it does.
pub(super) struct Plan<'a> {
    pub options: GameOptions,
    /// How any seats fill that the caller and the bots leave free.
    pub seating: Seating,
    pub callers_seat: usize,
    pub bots: Vec<(usize, BotLevel)>,
    pub rematch_of: Option<&'a Table>,
}

impl Sessions {
    pub(super) fn open_table(&self, plan: &Plan, caller: Player) -> Result<Draft<'_>> {
        self.config.check_switched_on(plan.options)?;
        let game = GameState::new(plan.options)?;
        let bot_seats = if game.rules().has_bots() {
            game.rules().seat_count() - 1
        } else {
            0
        };
        if plan.bots.len() > bot_seats {
            refuse!(
                InvalidRequest,
                "`bots` lists {}; this game seats {bot_seats}",
                plan.bots.len()
            );
        }
        let is_full = 1 + plan.bots.len() == game.rules().seat_count();
        let earlier = plan.rematch_of;
        // A private table stays private, so playing again never puts chips at stake unasked.
        let stays_private = earlier.is_some() && plan.seating == Seating::Invite;
        let seating = match is_full && !stays_private {
            true => Seating::Solo,
            false => plan.seating,
        };
        // Among friends chips could be dumped, and from an easy bot they could be farmed.
        let can_be_rigged = seating == Seating::Invite
            || earlier.is_some_and(|table| table.seats().player_ids().count() > 1)
            || plan.bots.iter().any(|(_, level)| *level == BotLevel::Easy);
        let ranked = !(can_be_rigged && game.rules().seats_play_each_other());

        let setup = Setup {
            options: plan.options,
            seating,
            ranked,
        };
        let mut draft = Draft::open(setup, caller, &self.config)?;
        draft.seat_caller(Some(plan.callers_seat))?;
        for &(seat, level) in &plan.bots {
            draft.seat_bot(seat, level)?;
        }
        Ok(draft)
    }

    pub async fn create(
        &self,
        token: TokenHash,
        key: Option<RequestKey>,
        options: GameOptions,
        bots: &[BotLevel],
    ) -> Result<Answer> {
        let bots = (1..).zip(bots.iter().copied()).collect();
        let plan = Plan {
            options,
            seating: Seating::Invite,
            callers_seat: 0,
            bots,
            rematch_of: None,
        };
        let prepare = || async { self.open_table(&plan, self.load_player(token).await?) };
        self.take_seat(token, key, prepare).await
    }

    pub async fn join(
        &self,
        token: TokenHash,
        key: Option<RequestKey>,
        code: &InviteCode,
    ) -> Result<Answer> {
        let prepare = || async {
            let id = sqlx::query_scalar("select id from sessions where invite_code = $1")
                .bind(&code.0)
                .fetch_optional(&self.db)
                .await?
                .ok_or_else(|| code.not_found())?;
            let mut draft = self.draft(Lookup::session(id).by(token)).await?;
            // The id opens the replay, which an old code must not.
            let session_id = (!draft.table().status().is_over()).then_some(id);
            draft.seat_caller(None).map_err(|refusal| Error {
                session_id,
                ..refusal
            })?;
            Ok(draft)
        };
        self.take_seat(token, key, prepare).await
    }

    /// Seats the caller at a session's follow-up. If there is none, or it has no seat for them, a
    /// new one takes its place.
    pub async fn rematch(
        &self,
        id: Uuid,
        token: TokenHash,
        key: Option<RequestKey>,
    ) -> Result<Answer> {
        let prepare = || async {
            let earlier = self.load(Lookup::session(id).by(token)).await?;
            let (seat, table) = (earlier.callers_seat()?, &earlier.session.table);
            if !table.status().is_over() {
                refuse!(
                    SessionNotFinished,
                    "a rematch follows a session that is over"
                );
            }
            if let Some(rematch_id) = earlier.session.rematch_id {
                let mut draft = self.draft(Lookup::session(rematch_id).by(token)).await?;
                if draft.caller_can_play()? || draft.takes_players() {
                    draft.seat_caller(Some(seat))?;
                    return Ok(draft);
                }
            }
            let bots = table
                .seats()
                .taken()
                .filter_map(|(number, seat)| Some((number, seat.bot()?)));
            let plan = Plan {
                options: table.setup().options,
                seating: table.setup().seating,
                callers_seat: seat,
                bots: bots.collect(),
                rematch_of: Some(table),
            };
            let mut draft = self.open_table(&plan, earlier.caller()?.clone())?;
            draft.follow_up(&earlier.session);
            Ok(draft)
        };
        self.take_seat(token, key, prepare).await
    }

    /// The one path, under a key of the player's own.
    ///
    /// The commit refuses a key that is in use. So it is looked for only after a refusal, which it
    /// outranks, and a first request pays for no lookup.
    pub(super) async fn take_seat<'a, F>(
        &self,
        token: TokenHash,
        key: Option<RequestKey>,
        prepare: impl Fn() -> F,
    ) -> Result<Answer>
    where
        F: Future<Output = Result<Draft<'a>>>,
    {
        let prepare_with_key = || async {
            let mut draft = prepare().await?;
            if let Some(key) = key {
                draft.keep_seating_key(key)?;
            }
            Ok(draft)
        };
        self.futile_tries.check(token)?;
        let outcome = self.change(prepare_with_key).await;
        if let Err(refusal) = &outcome
            && matches!(
                refusal.code,
                Code::TooManySessions | Code::IdempotencyKeyReused
            )
        {
            self.futile_tries.count(token);
        }
        let (loaded, replayed) = match (outcome, key) {
            (Err(refusal), Some(key)) if refusal.code != Code::Unavailable => {
                (self.find_repeated(token, key).await?.ok_or(refusal)?, true)
            }
            (outcome, _) => (outcome?, false),
        };
        Ok(Answer {
            body: loaded.into(),
            replayed,
        })
    }

    async fn find_repeated(&self, token: TokenHash, key: RequestKey) -> Result<Option<Loaded>> {
        let caller = self.load_player(token).await?;
        let Some(first) = request_keys::find(&self.db, caller.id, key).await? else {
            return Ok(None);
        };
        let events_after = first.version.map(|version| version as u32);
        let lookup = Lookup {
            session_id: first.session_id,
            events_after,
            ..Lookup::default()
        };
        self.load(lookup.by(token)).await.map(Some)
    }
}
