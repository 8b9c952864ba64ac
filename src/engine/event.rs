//! What comes out of a table for clients to animate.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::{CancelReason, Viewer};
use crate::json::{self, Raw};

/// Who is told of an event while its round is live. A replay shows them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    /// Only the seat that it was emitted for.
    OwnSeat,
}

/// An enum of events, tagged by `type`.
pub trait GameEvent: Serialize + DeserializeOwned + ToSchema {
    /// Name every variant, with no `_` arm, so that a new event does not compile until someone
    /// has decided who may see it.
    fn audience(&self) -> Audience;
}

/// The events that every game has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schema(as = EventKind)]
pub enum TableEvent {
    Joined,
    Left,
    Started,
    TimedOut,
    Finished,
    Cancelled {
        reason: CancelReason,
    },
    AutoplaySet {
        enabled: bool,
    },
    RoomOpened,
    /// The host has changed the clock or the bots' level.
    RoomSet,
    /// The host has removed this seat's player.
    Removed,
    Readmitted,
}

impl GameEvent for TableEvent {
    #[deny(clippy::wildcard_enum_match_arm)]
    fn audience(&self) -> Audience {
        match self {
            Self::Joined
            | Self::Left
            | Self::Started
            | Self::TimedOut
            | Self::Finished
            | Self::Cancelled { .. }
            | Self::AutoplaySet { .. }
            | Self::RoomOpened
            | Self::RoomSet
            | Self::Removed
            | Self::Readmitted => Audience::Everyone,
        }
    }
}

/// An event of any game. It is turned into JSON once, for both the log and the answer.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct AnyEvent {
    #[serde(skip)]
    pub seat: Option<usize>,
    #[serde(skip)]
    audience: Audience,
    /// An object with `type`, and `seat` if it has one.
    json: Raw,
}

impl AnyEvent {
    pub fn new(seat: Option<usize>, event: &impl GameEvent) -> Self {
        #[skip_serializing_none]
        #[derive(Serialize)]
        struct Seated<Event> {
            seat: Option<usize>,
            #[serde(flatten)]
            event: Event,
        }
        Self {
            seat,
            audience: event.audience(),
            json: json::raw(&Seated { seat, event }),
        }
    }

    /// Reads one from the log of a game whose own events are `Event`.
    pub(super) fn from_log<Event: GameEvent>(json: Raw) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Seated {
            seat: Option<usize>,
        }
        let text = json.get();
        let audience = match serde_json::from_str::<Event>(text) {
            Ok(event) => event.audience(),
            Err(_) => serde_json::from_str::<TableEvent>(text)?.audience(),
        };
        let Seated { seat } = serde_json::from_str(text)?;
        Ok(Self {
            seat,
            audience,
            json,
        })
    }

    /// `None` if it is not one of these.
    pub fn read<Event: GameEvent>(&self) -> Option<Event> {
        serde_json::from_str(self.json.get()).ok()
    }

    pub fn is_visible_to(&self, viewer: Viewer) -> bool {
        match self.audience {
            Audience::Everyone => true,
            Audience::OwnSeat => self.seat.is_some_and(|seat| viewer.sees_cards_of(seat)),
        }
    }

    pub fn json(&self) -> &Raw {
        &self.json
    }
}

/// Whatever the order of their fields.
impl PartialEq for AnyEvent {
    fn eq(&self, other: &Self) -> bool {
        let value = |event: &Self| serde_json::from_str::<Value>(event.json.get()).ok();
        self.json.get() == other.json.get() || value(self) == value(other)
    }
}
