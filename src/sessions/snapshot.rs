//! The Session: a table as one viewer may see it. Every session route answers with it.

use serde::{Serialize, Serializer};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    results::SettledSeat,
    room_view::RoomView,
    store::{Loaded, LoggedEvents, MAX_EVENTS},
};
use crate::{
    cards::Commitment,
    catalog::{ByGame, GameKind},
    clock,
    engine::{
        AnyEvent, BotLevel, CancelReason, Seat, Seating, Status, Table, Terms, Time, Timer,
        Unranked, Viewer,
    },
    json,
    players::{Appearance, Avatar},
    short_code::ShortCode,
};

/// A full snapshot: a client draws the whole table from it. `game` names the one game field that
/// is present.
#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
pub struct Session {
    pub id: Uuid,
    game: GameKind,
    status: Status,
    /// Why a session was `cancelled`. A replay has it only in its last event.
    cancel_reason: Option<CancelReason>,
    /// Whether the result moves chips and boards.
    ranked: bool,
    /// Present when `ranked` is false. A replay has it only if the terms were the cause.
    unranked_because: Option<Unranked>,
    terms: Option<Terms>,
    /// The number of entries in the action log.
    pub version: u32,
    /// The caller's seat. Absent for a spectator.
    #[schema(value_type = Option<i32>)]
    seat: Option<usize>,
    /// The caller's balance, less what is in play.
    chips: Option<i64>,
    /// At a table with a daily limit: what the caller can still net from the house today.
    winnings_left: Option<i64>,
    /// The seats that play waits for.
    #[schema(value_type = Vec<i32>)]
    to_act: Vec<usize>,
    /// Exactly what the caller can do now.
    #[schema(value_type = Vec<ActionType>)]
    allowed: Vec<&'static str>,
    #[schema(value_type = i32)]
    seat_count: usize,
    /// The seats that are taken.
    seats: Vec<SeatView>,
    #[schema(value_type = i32)]
    host: usize,
    /// Shown to those seated, while the table waits or its room goes on.
    #[schema(value_type = Option<String>)]
    invite_code: Option<ShortCode>,
    /// The follow-up table, once a player has asked for one. In a room, the next hand.
    rematch_id: Option<Uuid>,
    /// Absent in a replay, whose first action holds the room.
    room: Option<RoomView>,
    /// What a finished game between seats came to for each human. Absent in a replay.
    results: Option<Vec<SettledSeat>>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Time,
    /// Absent in a replay.
    #[schema(value_type = Option<String>, format = DateTime)]
    ended_at: Option<Time>,
    /// When the turn clock, autoplay's pause or the match wait runs out.
    #[schema(value_type = Option<String>, format = DateTime)]
    deadline: Option<Time>,
    #[schema(value_type = String, format = DateTime)]
    server_time: Time,
    /// The hex SHA-256 of this round's server seed.
    #[schema(value_type = String)]
    commitment: Option<Commitment>,
    #[serde(flatten)]
    view: ByGame,
    /// What the request caused, or what came after `after_version`.
    #[schema(value_type = Vec<DatedEventSchema>)]
    events: Vec<DatedEvent>,
    /// Present when later events were left out. Ask again from the last one's `version`.
    more_events: Option<bool>,
}

#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Seat)]
pub(super) struct SeatView {
    #[schema(value_type = i32)]
    seat: usize,
    player_id: Option<Uuid>,
    bot: Option<BotLevel>,
    /// Empty for a deleted player.
    name: String,
    #[schema(value_type = Option<Avatar>)]
    avatar: Option<String>,
    /// The most that the seat can lose. Notional at an unranked table.
    buy_in: Option<i64>,
    /// An entrant's notional chips, in a tournament.
    bankroll: Option<i64>,
    autoplay: bool,
    left: bool,
    deleted: bool,
}

#[derive(Debug)]
struct DatedEvent {
    version: u32,
    at: Time,
    event: AnyEvent,
}

/// The event is JSON already, which serde cannot flatten.
impl Serialize for DatedEvent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Date {
            version: u32,
            at: Time,
        }
        let (version, at) = (self.version, self.at);
        json::merged(&Date { version, at }, self.event.json()).serialize(serializer)
    }
}

/// Something that happened, for animation. `type` says which other fields it has.
#[derive(ToSchema)]
#[expect(
    dead_code,
    reason = "it describes a DatedEvent, and the OpenAPI document adds each game's events"
)]
#[schema(as = GameEvent)]
struct DatedEventSchema {
    version: u32,
    #[schema(value_type = String, format = DateTime)]
    at: Time,
    /// Absent for an event of the whole table.
    seat: Option<i32>,
}

/// The OpenAPI document lists them.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only names a schema")]
struct ActionType(String);

impl From<Loaded> for Session {
    /// The session as its caller may see it.
    fn from(loaded: Loaded) -> Self {
        let seats = loaded.session.table.seats();
        let seat = loaded
            .caller
            .as_ref()
            .and_then(|caller| seats.number_of(caller.id));
        Self::new(
            loaded,
            seat.map_or(Viewer::Spectator, Viewer::Seat),
            MAX_EVENTS,
        )
    }
}

impl Session {
    pub(super) fn new(mut loaded: Loaded, viewer: Viewer, max_events: usize) -> Self {
        let (events, shown_until) = visible(std::mem::take(&mut loaded.events), viewer, max_events);
        let (session, table) = (&loaded.session, &loaded.session.table);
        let view = table.rules().view(viewer, loaded.personal_best());
        let can_invite = viewer.seat().is_some() && table.is_open_to_guests();
        // A replay stays as release 0.1 wrote it, so that either build verifies the other's.
        let is_live = viewer != Viewer::Replay;
        let server_seed = session.seeds.round(table.rules().round()).ok();
        Self {
            id: session.id,
            game: session.game,
            status: table.status(),
            cancel_reason: loaded.cancel_reason(),
            ranked: session.counts(),
            unranked_because: table
                .discounted_because()
                .or_else(|| riggable_because(table, viewer)),
            terms: Some(*table.terms()).filter(|terms| !terms.is_empty()),
            winnings_left: (loaded
                .caller
                .as_ref()
                .zip(table.terms().house_winnings_a_day))
            .map(|(caller, limit)| caller.day.winnings_left(limit)),
            version: table.version(),
            seat: viewer.seat(),
            chips: loaded.caller.as_ref().map(|caller| caller.chips),
            to_act: table.to_act(),
            allowed: viewer
                .seat()
                .map(|seat| table.allowed(seat))
                .unwrap_or_default(),
            seat_count: table.seats().count(),
            seats: SeatView::all(&loaded),
            host: table.host(),
            invite_code: session.invite_code.clone().filter(|_| can_invite),
            rematch_id: session.rematch_id,
            room: RoomView::of(&loaded).filter(|_| is_live),
            results: SettledSeat::all(&loaded),
            ended_at: session.ended_at().filter(|_| is_live),
            deadline: session.deadline.filter(|_| shows_deadline(table, viewer)),
            created_at: session.created_at(),
            server_time: clock::now().into(),
            commitment: server_seed.map(|seed| seed.commitment()),
            view: ByGame::one(session.game, view),
            events,
            more_events: shown_until
                .is_some_and(|last| last < table.version())
                .then_some(true),
        }
    }

    /// The version up to which the viewer has now been given every event.
    pub fn events_until(&self) -> u32 {
        let last_given = self.more_events.and(self.events.last());
        last_given.map_or(self.version, |event| event.version)
    }
}

/// A replay leaves it out, since those that release 0.1 saved must still verify.
fn riggable_because(table: &Table, viewer: Viewer) -> Option<Unranked> {
    let is_easy = |seat: &Seat| seat.bot() == Some(BotLevel::Easy);
    (!table.is_ranked() && viewer != Viewer::Replay).then(|| match table.seating() {
        Seating::Invite => Unranked::PrivateTable,
        _ if table.seats().those(is_easy).next().is_some() => Unranked::EasyBots,
        Seating::Solo | Seating::Matchmaking => Unranked::Rematch,
    })
}

fn shows_deadline(table: &Table, viewer: Viewer) -> bool {
    let must_choose = |number: usize| {
        table.to_act().contains(&number) && table.seats().get(number).is_some_and(Seat::is_playing)
    };
    match table.timer() {
        Some(Timer::Turn | Timer::MatchWait) => true,
        // In doubling all choose at once, and a player would take autoplay's pause for their own clock.
        Some(Timer::AutoplayPause) => !viewer.seat().is_some_and(must_choose),
        Some(Timer::InviteWait | Timer::Idle | Timer::NextHand) | None => false,
    }
}

/// The viewer's events from as many whole entries as fit, and the version of the last of those.
fn visible(log: Vec<LoggedEvents>, viewer: Viewer, max: usize) -> (Vec<DatedEvent>, Option<u32>) {
    let (mut shown, mut until) = (Vec::new(), None);
    for LoggedEvents {
        version,
        at,
        mut events,
    } in log
    {
        events.retain(|event| event.is_visible_to(viewer));
        if shown.len() + events.len() > max {
            break;
        }
        shown.extend(
            events
                .into_iter()
                .map(|event| DatedEvent { version, at, event }),
        );
        until = Some(version);
    }
    (shown, until)
}

impl SeatView {
    pub(super) fn all(loaded: &Loaded) -> Vec<Self> {
        let seats = loaded.session.table.seats().taken();
        seats
            .map(|(number, seat)| Self::new(number, seat, loaded))
            .collect()
    }

    fn new(number: usize, seat: &Seat, loaded: &Loaded) -> Self {
        let Appearance { name, avatar } = seat
            .player_id()
            .map_or_else(|| Appearance::of_bot(number), |id| loaded.appearance_of(id));
        Self {
            seat: number,
            player_id: seat.player_id(),
            bot: seat.bot(),
            deleted: name.is_empty(),
            name,
            avatar,
            buy_in: seat.buy_in,
            bankroll: seat.bankroll,
            autoplay: seat.autoplay,
            left: seat.left,
        }
    }
}
