//! One player's request for a public table.

use tokio::sync::oneshot;
use uuid::Uuid;

use crate::{
    catalog::GameOptions,
    engine::Seating,
    error::Result,
    players::TokenHash,
    request_keys::{Answer, RequestKey},
    sessions::{
        Session,
        draft::Draft,
        store::SignedIn,
        usher::{Plan, Usher},
    },
};

type Replier = oneshot::Sender<Result<Answer<Session>>>;

pub struct MatchRequest {
    pub player_id: Uuid,
    pub token: TokenHash,
    pub key: Option<RequestKey>,
    pub options: GameOptions,
    pub queue: String,
    /// Absent if the player would be refused a seat. Keeping one for them would leave it empty.
    pub prospect: Option<Prospect>,
    replier: Replier,
}

/// The seat that a player would take.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub seat_count: usize,
    pub buy_in: i64,
}

impl MatchRequest {
    pub fn new(
        usher: &Usher,
        caller: &SignedIn,
        token: TokenHash,
        key: Option<RequestKey>,
        options: &GameOptions,
        replier: Replier,
    ) -> Self {
        let trial = open_public_table(usher, options, caller.clone()).ok();
        let prospect = trial
            .filter(|draft| draft.check_stakes().is_ok())
            .map(|draft| {
                let seats = draft.table().seats();
                Prospect {
                    seat_count: seats.count(),
                    buy_in: seats
                        .get(0)
                        .and_then(|seat| seat.buy_in)
                        .unwrap_or_default(),
                }
            });
        Self {
            player_id: caller.id,
            token,
            key,
            options: options.clone(),
            queue: options.queue(),
            prospect,
            replier,
        }
    }

    pub fn is_awaited(&self) -> bool {
        !self.replier.is_closed()
    }

    pub fn answer(self, answer: Result<Answer<Session>>) {
        // Its caller may have gone. Asking again gives the same seat.
        let _ = self.replier.send(answer);
    }
}

pub fn open_public_table(usher: &Usher, options: &GameOptions, caller: SignedIn) -> Result<Draft> {
    let game = options.game;
    (game.check_public)(&options.options, usher.policies.current().part_of(game))?;
    let plan = Plan {
        options: options.clone(),
        seating: Seating::Matchmaking,
        callers_seat: 0,
        bots: Vec::new(),
        rematch_of: None,
        room: None,
    };
    usher.open_table(&plan, caller)
}
