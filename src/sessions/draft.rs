//! A loaded session with actions applied to it that are not committed yet.

use std::collections::BTreeMap;

use chrono_tz::Tz;
use uuid::Uuid;

use super::{
    news::News,
    stakes,
    store::{
        Change, Effects, Ending, Filing, Loaded, Opening, Receipt, SeatChange, SessionKey,
        SignedIn, Store,
    },
    stored::StoredSession,
};
use crate::{
    calendar::Day,
    cards::Seeds,
    catalog::Setup,
    clock,
    engine::{
        Action, BotLevel, Entry, Input, Room, Seat, Seating, Source, Status, Table, TableEvent,
        Time,
    },
    error::{Result, refuse},
    policy::DayCount,
    request_keys::RequestKey,
    short_code::ShortCode,
};

pub struct Draft {
    pub loaded: Loaded,
    timezone: Tz,
    /// The time of every entry in this commit.
    pub now: Time,
    people_before: Vec<Uuid>,
    seats_before: BTreeMap<Uuid, bool>,
    entries: Vec<Entry>,
    effects: Effects,
    news: News,
    opening: Option<Box<Opening>>,
    action_key: Option<(Uuid, RequestKey)>,
}

impl Draft {
    pub fn new(loaded: Loaded, timezone: Tz) -> Self {
        let table = &loaded.session.table;
        Self {
            // Instances' clocks may differ by a round trip, and the database's may be set back.
            now: Time::from(clock::now()).max(table.at()),
            people_before: table.people().collect(),
            seats_before: open_seats(table),
            news: News::since(table),
            loaded,
            timezone,
            entries: Vec::new(),
            effects: Effects::default(),
            opening: None,
            action_key: None,
        }
    }

    /// A new session with nobody seated yet.
    pub fn open(setup: Setup, caller: SignedIn, timezone: Tz) -> Result<Self> {
        let invite_code = (setup.seating == Seating::Invite).then(ShortCode::random);
        Self::open_with(setup, Some(caller), invite_code, timezone)
    }

    /// The table after this one in its room, which the server opens. Nobody is seated yet.
    pub fn open_next_hand(&self) -> Result<Self> {
        let earlier = &self.loaded.session;
        let mut next = Self::open_with(earlier.setup(), None, None, self.timezone)?;
        next.follow_up(earlier);
        Ok(next)
    }

    fn open_with(
        setup: Setup,
        caller: Option<SignedIn>,
        invite_code: Option<ShortCode>,
        timezone: Tz,
    ) -> Result<Self> {
        // The id is all that guards a replay, so every bit after its time is random.
        let now = clock::now();
        let now_ms = now.timestamp_millis() as u64;
        let id = uuid::Builder::from_unix_timestamp_millis(now_ms, &rand::random()).into_uuid();
        let secret = rand::random();
        let (game, queue) = (setup.options.game, setup.queue());
        let session = StoredSession {
            invite_code: invite_code.clone(),
            ..StoredSession::new(id, game, setup.open_table()?, Seeds::Secret(secret))
        };
        Ok(Self {
            now: now.into(),
            opening: Some(Box::new(Opening {
                id,
                game,
                secret,
                setup,
                invite_code,
                queue,
            })),
            ..Self::new(Loaded::new(session, caller), timezone)
        })
    }

    pub fn table(&self) -> &Table {
        &self.loaded.session.table
    }

    pub fn apply(&mut self, seat: Option<usize>, source: Source, action: Action) -> Result<()> {
        let StoredSession {
            id,
            game,
            table,
            seeds,
            ..
        } = &mut self.loaded.session;
        let input = Input {
            at: self.now,
            seat,
            source,
            action,
        };
        if let Some((entry, effects)) = table.apply(input, seeds)? {
            self.entries.push(entry);
            for effect in effects {
                self.news.note(&effect);
                self.effects
                    .add(effect, *id, *game, self.now, self.timezone);
            }
        }
        Ok(())
    }

    /// Whether a newcomer may sit down. A table whose wait has run out is about to start or close.
    pub fn takes_players(&self) -> bool {
        self.table().is_open_to_guests() && self.loaded.session.deadline > Some(self.now)
    }

    pub fn caller_can_play(&self) -> Result<bool> {
        Ok(open_seats(self.table()).get(&self.loaded.caller()?.id) == Some(&true))
    }

    /// Seats the caller, at `preferred` if it is free. One who can play here already stays put, and
    /// in a room takes back a seat that they had left to autoplay.
    pub fn seat_caller(&mut self, preferred: Option<usize>) -> Result<()> {
        let (table, caller) = (self.table(), self.loaded.caller()?);
        if self.caller_can_play()? {
            let is_left =
                |seat: &Seat| seat.left && seat.autoplay && seat.player_id() == Some(caller.id);
            let left = table
                .seats()
                .those(is_left)
                .next()
                .filter(|_| table.room().is_some());
            return match left {
                Some(_) => self.apply(left, Source::Player, Action::Autoplay { enabled: false }),
                None => Ok(()),
            };
        }
        let mut seats = table.seats_for(caller.id, preferred).into_iter();
        let buy_in = table.rules().buy_in().map(|range| match table.is_ranked() {
            true => caller.chips.min(*range.end()),
            false => *range.end(),
        });
        let join = Action::Join {
            player_id: Some(caller.id),
            bot: None,
            buy_in,
        };
        // With no seat to try, the table says why.
        let first = self.apply(seats.next().or(Some(0)), Source::Player, join.clone());
        seats.fold(first, |tried, seat| {
            tried.or_else(|_| self.apply(Some(seat), Source::Player, join.clone()))
        })
    }

    /// For a table that nobody has joined yet.
    pub fn open_room(&mut self, room: Room) -> Result<()> {
        self.apply(
            None,
            Source::Server,
            Action::OpenRoom {
                room: Box::new(room),
            },
        )
    }

    /// Seats the caller and then the bots, at a new table.
    pub fn sit_down(&mut self, callers_seat: usize, bots: &[(usize, BotLevel)]) -> Result<()> {
        self.seat_caller(Some(callers_seat))?;
        bots.iter()
            .try_for_each(|&(seat, level)| self.seat_bot(seat, level))
    }

    fn seat_bot(&mut self, seat: usize, level: BotLevel) -> Result<()> {
        let buy_in = self.table().rules().buy_in().map(|range| *range.end());
        let join = Action::Join {
            player_id: None,
            bot: Some(level),
            buy_in,
        };
        self.apply(Some(seat), Source::Bot, join)
    }

    /// As the host's `start`, with bots of their choice. The log holds it as those bots' joins.
    pub fn start_with_bots(&mut self, seat: usize, level: BotLevel) -> Result<()> {
        let StoredSession { table, seeds, .. } = &self.loaded.session;
        let start = Input {
            at: self.now,
            seat: Some(seat),
            source: Source::Player,
            action: Action::Start,
        };
        table.clone().apply(start, seeds)?;
        if table.seating() != Seating::Invite {
            refuse!(InvalidRequest, "`bot_level` is for a private table");
        }
        let vacant: Vec<usize> = table.seats().vacant().collect();
        if table.room().is_some() {
            let set_level = Action::SetRoom {
                turn_seconds: None,
                bot_level: Some(level),
            };
            self.apply(Some(seat), Source::Player, set_level)?;
        }
        vacant
            .into_iter()
            .try_for_each(|seat| self.seat_bot(seat, level))
    }

    /// Keeps `key` on the first entry of this commit.
    pub fn keep_action_key(&mut self, key: RequestKey) -> Result<()> {
        self.action_key = Some((self.loaded.caller()?.id, key));
        Ok(())
    }

    /// Keeps `key` among the caller's, even if this commit has nothing else to write.
    pub fn keep_seating_key(&mut self, key: RequestKey) -> Result<()> {
        self.effects.keep_key(SessionKey {
            session_id: self.loaded.session.id,
            player_id: self.loaded.caller()?.id,
            key,
            version: self.table().version() - self.entries.len() as u32,
        });
        Ok(())
    }

    /// Counts this table among the caller's ranked attempts today, of which they have `limit`.
    pub fn count_attempt(&mut self, limit: u32) -> Result<()> {
        let (session, today) = (&self.loaded.session, Day::at(self.now.utc(), self.timezone));
        let count = DayCount::attempt(
            session.id,
            self.loaded.caller()?.id,
            session.game,
            today,
            limit,
        );
        self.effects.count(count);
        Ok(())
    }

    pub fn follow_up(&mut self, earlier: &StoredSession) {
        self.effects.link_rematch(self.loaded.session.id, earlier);
    }

    /// What to commit, or `None` if nothing has changed.
    pub fn take_change(&mut self, store: &Store) -> Option<Box<Change>> {
        if self.entries.is_empty() && self.effects.is_empty() {
            return None;
        }
        self.note_seat_changes();
        let session = &mut self.loaded.session;
        session.deadline = store.deadlines.of(session);
        if session.table.status() == Status::Finished && session.game.shows_results() {
            self.effects.report_ending(session.id);
        }
        let news = match store.tells_feed && !self.entries.is_empty() {
            true => self.news.events(session),
            false => Vec::new(),
        };
        let (opening, effects) = (self.opening.take(), std::mem::take(&mut self.effects));
        Some(Box::new(Change::new(
            session,
            &self.people_before,
            &self.entries,
            self.action_key,
            opening,
            effects,
            news,
        )))
    }

    /// The caller, if they play for high stakes and were loaded without their assurance.
    pub fn unassured_caller(&mut self) -> Option<&mut SignedIn> {
        let (caller, terms) = (
            self.loaded.caller.as_mut()?,
            self.loaded.session.table.terms(),
        );
        stakes::high_stakes(caller.id, terms, &self.effects)?;
        caller.day.assurance.is_none().then_some(caller)
    }

    /// Whether the caller may stake what this commit takes from them.
    pub fn check_stakes(&self) -> Result<()> {
        match &self.loaded.caller {
            Some(caller) => {
                stakes::check(caller, self.table().terms(), &self.effects, self.timezone)
            }
            None => Ok(()),
        }
    }

    fn note_seat_changes(&mut self) {
        let (before, after) = (&self.seats_before, open_seats(self.table()));
        let status = self.table().status();
        let filing = status.is_over().then_some(Filing {
            game: self.loaded.session.game,
            ended_as: status,
        });
        let arrivals = after
            .keys()
            .filter(|player_id| !before.contains_key(player_id));
        for &player_id in before.keys().chain(arrivals) {
            let open = after.get(&player_id).copied();
            if before.get(&player_id).copied() != open {
                let session_id = self.loaded.session.id;
                self.effects.change_seat(SeatChange {
                    session_id,
                    player_id,
                    open,
                    filing,
                });
            }
        }
    }

    /// The session as the commit has left it, with the events that it caused.
    pub fn committed(self, receipt: &Receipt) -> Loaded {
        let mut loaded = self.loaded;
        if loaded.session.table.status() == Status::Cancelled {
            let mut last_events = self
                .entries
                .last()
                .into_iter()
                .flat_map(|entry| &entry.events);
            let cancel_reason = last_events.find_map(|event| match event.read()? {
                TableEvent::Cancelled { reason } => Some(reason),
                _ => None,
            });
            loaded.ending = Some(Ending {
                cancel_reason,
                ..Ending::default()
            });
        }
        loaded.events = self.entries.into_iter().map(Into::into).collect();
        if let (Some(caller), Some(balances)) = (&mut loaded.caller, &receipt.chips) {
            caller.chips = balances.get(&caller.id).copied().unwrap_or(caller.chips);
        }
        if let (Some(caller), Some(winnings)) = (&mut loaded.caller, &receipt.house) {
            caller.day.house = winnings
                .get(&caller.id)
                .copied()
                .unwrap_or(caller.day.house);
        }
        if let Some(ending) = receipt
            .endings
            .as_ref()
            .and_then(|all| all.get(&loaded.session.id))
        {
            loaded.ending = Some(ending.clone());
        }
        loaded
    }
}

/// Each seated player, and whether they can still play. Autoplay keeps a seat that was left open.
pub fn open_seats(table: &Table) -> BTreeMap<Uuid, bool> {
    let humans = table
        .seats()
        .taken()
        .filter_map(|(_, seat)| Some((seat.player_id()?, seat)));
    let is_over = table.status().is_over();
    let seated = humans.map(|(id, seat)| (id, !is_over && (!seat.left || seat.autoplay)));
    // A latecomer may have taken their seat, but the session stays in their history.
    let played = table.room().into_iter().flat_map(Room::played_here);
    played.map(|id| (id, false)).chain(seated).collect()
}
