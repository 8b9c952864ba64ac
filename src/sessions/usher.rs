//! Getting a seat: opening a table or a room, joining one by its code, and the rematch.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use uuid::Uuid;

use super::{
    Company, InvitePreview, Session,
    draft::Draft,
    next_hand,
    store::{Loaded, Lookup, SignedIn},
    writer::Writer,
};
use crate::{
    catalog::{GameOptions, Offer, Setup},
    db,
    engine::{BotLevel, Room, Seating, Table, Timer},
    error::{Code, Error, Result, refuse},
    players::{Blocks, TokenHash},
    policy::Policies,
    request_keys::{self, Answer, RequestKey},
    short_code::ShortCode,
    work::FutileTries,
};

/// A table to open, and who sits down as it does.
pub(super) struct Plan<'a> {
    pub options: GameOptions,
    /// How any seats fill that the caller and the bots leave free.
    pub seating: Seating,
    pub callers_seat: usize,
    pub bots: Vec<(usize, BotLevel)>,
    pub rematch_of: Option<&'a Table>,
    pub room: Option<Room>,
}

/// A table that the server has chosen for a player.
pub enum Assignment {
    Resume(Uuid),
    /// With the bots that take the other seats.
    Open(Box<Setup>, Vec<BotLevel>),
}

#[derive(Clone)]
pub struct Usher {
    pub(super) writer: Arc<Writer>,
    pub(super) offer: Offer,
    pub(super) policies: Arc<Policies>,
    pub(super) futile_tries: Arc<FutileTries>,
}

impl Usher {
    pub(super) fn new(writer: Arc<Writer>, offer: Offer, policies: Arc<Policies>) -> Self {
        Self {
            writer,
            offer,
            policies,
            futile_tries: Arc::default(),
        }
    }

    pub(super) fn open_table(&self, plan: &Plan, caller: SignedIn) -> Result<Draft> {
        self.offer.check_switched_on(&plan.options)?;
        let empty = plan.options.open_table(plan.seating, false)?;
        let game = empty.rules();
        let bot_seats = if game.has_bots() {
            game.seat_count() - 1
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
        let is_full = 1 + plan.bots.len() == game.seat_count();
        let earlier = plan.rematch_of;
        // A private table stays private, so playing again never puts chips at stake unasked.
        let stays_private =
            plan.room.is_some() || earlier.is_some() && plan.seating == Seating::Invite;
        let seating = match is_full && !stays_private {
            true => Seating::Solo,
            false => plan.seating,
        };
        // Among friends chips could be dumped, and from an easy bot they could be farmed.
        let can_be_rigged = seating == Seating::Invite
            || earlier.is_some_and(|table| table.seats().player_ids().count() > 1)
            || plan.bots.iter().any(|(_, level)| *level == BotLevel::Easy);
        let may_be_ranked = plan.room.is_none()
            && game.can_be_ranked()
            && !(can_be_rigged && game.seats_play_each_other());

        let policy = self.policies.current();
        let setup = policy.setup(plan.options.clone(), seating, may_be_ranked, &caller.day)?;
        let mut draft = self.writer.draft_new(setup, caller)?;
        if let Some(room) = &plan.room {
            draft.open_room(room.clone())?;
        }
        draft.sit_down(plan.callers_seat, &plan.bots)?;
        if let Some(limit) = policy.attempts_a_day(&plan.options)?
            && draft.table().is_ranked()
            && seating == Seating::Solo
        {
            draft.count_attempt(limit)?;
        }
        Ok(draft)
    }

    /// Seats the caller wherever `assign` says. It is given their id, and is asked again if
    /// another commit comes first.
    pub async fn seat_as_assigned<F>(
        &self,
        token: TokenHash,
        key: Option<RequestKey>,
        assign: impl Fn(Uuid) -> F,
    ) -> Result<Answer<Session>>
    where
        F: Future<Output = Result<Assignment>>,
    {
        let prepare = || async {
            let caller = self.writer.store.load_caller(token).await?;
            match assign(caller.id).await? {
                Assignment::Resume(id) => self.writer.draft(Lookup::session(id).by(token)).await,
                Assignment::Open(setup, bots) => {
                    self.offer.check_switched_on(&setup.options)?;
                    let mut draft = self.writer.draft_new(*setup, caller)?;
                    draft.sit_down(0, &Vec::from_iter((1..).zip(bots)))?;
                    Ok(draft)
                }
            }
        };
        self.take_seat(token, key, prepare).await
    }

    pub async fn create(
        &self,
        token: TokenHash,
        key: Option<RequestKey>,
        options: GameOptions,
        bots: &[BotLevel],
        room: Option<Room>,
    ) -> Result<Answer<Session>> {
        let bots = (1..).zip(bots.iter().copied()).collect();
        let plan = Plan {
            options,
            seating: Seating::Invite,
            callers_seat: 0,
            bots,
            rematch_of: None,
            room,
        };
        // Few callers are out of ranked attempts, and the commit sends those back. So a first try reads none.
        let has_tried = AtomicBool::new(false);
        let prepare = || async {
            let whole_day = has_tried.swap(true, Relaxed);
            let caller = self.writer.store.sign_in(token, whole_day).await?;
            self.open_table(&plan, caller)
        };
        self.take_seat(token, key, prepare).await
    }

    pub async fn join(
        &self,
        token: TokenHash,
        key: Option<RequestKey>,
        code: &ShortCode,
    ) -> Result<Answer<Session>> {
        let prepare = || async {
            let mut draft = self.draft_invited(token, code).await?;
            // The id opens the replay, which an old code must not.
            let session_id = (!draft.table().status().is_over()).then_some(draft.loaded.session.id);
            draft.seat_caller(None).map_err(|refusal| Error {
                session_id,
                ..refusal
            })?;
            Ok(draft)
        };
        self.take_seat(token, key, prepare).await
    }

    pub async fn preview(&self, token: TokenHash, code: &ShortCode) -> Result<InvitePreview> {
        InvitePreview::of(self.draft_invited(token, code).await?)
    }

    /// The room's latest hand. `id` is the room's, or that of any of its hands.
    pub async fn find_room(&self, id: Uuid, token: TokenHash) -> Result<Session> {
        match self.draft_latest(id, token).await?.loaded {
            loaded if loaded.session.table.room().is_some() => Ok(loaded.into()),
            _ => refuse!(NotFound, "there is no room with this id"),
        }
    }

    /// In a room it is the latest hand that counts, whichever of them `id` names.
    pub async fn company(&self, id: Uuid, token: TokenHash) -> Result<Company> {
        Company::of(&self.draft_latest(id, token).await?.loaded)
    }

    async fn draft_invited(&self, token: TokenHash, code: &ShortCode) -> Result<Draft> {
        let query = sqlx::query_scalar(db::sql!("select cardroom.invited_to($1)"));
        let id: Option<Uuid> = query.bind(&code.0).fetch_one(&self.writer.store.db).await?;
        self.draft_latest(id.ok_or_else(|| code.not_found("table", "invite"))?, token)
            .await
    }

    /// The session or, if its room has gone on, the latest hand. It opens that hand if it is due.
    async fn draft_latest(&self, mut id: Uuid, token: TokenHash) -> Result<Draft> {
        loop {
            let draft = self.writer.draft(Lookup::session(id).by(token)).await?;
            if draft.table().timer() != Some(Timer::NextHand) {
                return Ok(draft);
            }
            if draft.loaded.session.awaits_next_hand() {
                let prepare = || async {
                    let earlier = self.writer.draft(Lookup::session(id)).await?;
                    match earlier.loaded.session.awaits_next_hand() {
                        true => next_hand::draft(&earlier, &self.offer),
                        false => Ok(earlier),
                    }
                };
                Box::pin(self.writer.change(prepare)).await?;
            }
            let latest = sqlx::query_scalar(db::sql!("select cardroom.latest_hand($1)"));
            id = latest.bind(id).fetch_one(&self.writer.store.db).await?;
        }
    }

    /// Seats the caller at a session's follow-up. If there is none, or it has no seat for them, a
    /// new one takes its place. In a room, the follow-up is the latest hand, and after its end a new room.
    pub async fn rematch(
        &self,
        id: Uuid,
        token: TokenHash,
        key: Option<RequestKey>,
    ) -> Result<Answer<Session>> {
        let prepare = || async {
            let mut earlier = self
                .writer
                .store
                .load(Lookup::session(id).by(token))
                .await?;
            let (caller_id, table) = (earlier.caller()?.id, &earlier.session.table);
            let has_played = |room: &Room| room.played_here().any(|id| id == caller_id);
            let seat = match earlier.callers_seat() {
                // A latecomer may have their seat by now.
                Err(_) if table.room().is_some_and(has_played) => 0,
                seat => seat?,
            };
            if !table.status().is_over() {
                refuse!(
                    SessionNotFinished,
                    "a rematch follows a session that is over"
                );
            }
            if let Some(game) = table.terms().tournament {
                refuse!(
                    InvalidRequest,
                    "a tournament has no rematch: use `POST /v1/tournaments/{}/sessions`",
                    game.id
                );
            }
            if table.room().is_some() {
                let mut latest = self.draft_latest(id, token).await?;
                if !latest.table().status().is_over() {
                    latest.seat_caller(Some(seat))?;
                    return Ok(latest);
                }
                earlier = latest.loaded;
            }
            let table = &earlier.session.table;
            let room = table
                .room()
                .map(|room| room.again_for(caller_id))
                .transpose()?;
            if let Some(rematch_id) = earlier.session.rematch_id {
                let follow_up = match self.draft_latest(rematch_id, token).await {
                    Err(error) if error.code == Code::SessionDeleted => None,
                    draft => Some(draft?),
                };
                if let Some(mut draft) = follow_up
                    && (draft.caller_can_play()?
                        || draft.takes_players() && !self.keeps_apart(&draft).await?)
                {
                    draft.seat_caller(Some(seat))?;
                    return Ok(draft);
                }
            }
            let bots = table.seats().taken().filter(|(number, _)| *number != seat);
            let bots = bots.filter_map(|(number, seat)| Some((number, seat.bot()?)));
            let plan = Plan {
                options: GameOptions::of(earlier.session.game, table),
                seating: table.seating(),
                callers_seat: seat,
                bots: bots.collect(),
                rematch_of: Some(table),
                room,
            };
            let caller = self.writer.store.load_caller(token).await?;
            let mut draft = self.open_table(&plan, caller)?;
            draft.follow_up(&earlier.session);
            Ok(draft)
        };
        self.take_seat(token, key, prepare).await
    }

    /// Whether it is a public table, and the caller or someone at it has blocked the other.
    async fn keeps_apart(&self, draft: &Draft) -> Result<bool> {
        if draft.table().seating() != Seating::Matchmaking {
            return Ok(false);
        }
        let (caller, seats) = (draft.loaded.caller()?.id, draft.table().seats());
        let blocks =
            Blocks::among(&self.writer.store.db, seats.player_ids().chain([caller])).await?;
        Ok(seats.player_ids().any(|other| blocks.part(caller, other)))
    }

    /// The one path, under a key of the player's own.
    ///
    /// The commit refuses a key that is in use. So it is looked for only after a refusal, which it
    /// outranks, and a first request pays for no lookup.
    pub(super) async fn take_seat<F>(
        &self,
        token: TokenHash,
        key: Option<RequestKey>,
        prepare: impl Fn() -> F,
    ) -> Result<Answer<Session>>
    where
        F: Future<Output = Result<Draft>>,
    {
        let prepare_with_key = || async {
            let mut draft = prepare().await?;
            if let Some(key) = key {
                draft.keep_seating_key(key)?;
            }
            Ok(draft)
        };
        self.futile_tries.check(token)?;
        let outcome = self.writer.change(prepare_with_key).await;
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
        let player_id = self.writer.store.callers_id(token).await?;
        let Some(first) = request_keys::find(&self.writer.store.db, player_id, key).await? else {
            return Ok(None);
        };
        let events_after = first.version.map(|version| version as u32);
        let lookup = Lookup {
            session_id: first.session_id,
            events_after,
            ..Lookup::default()
        };
        self.writer.store.load(lookup.by(token)).await.map(Some)
    }
}
