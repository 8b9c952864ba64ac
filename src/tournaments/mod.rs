//! Tournaments and seasons, of any game. Their standings are boards, and their games are sessions.
//! Scoring and paying are the SQL functions in this folder.

mod creation;
mod entries;
mod forfeits;
mod headings;
mod operator;
mod reading;
mod request;
mod settlement;
mod stored;

use std::sync::Arc;

use chrono_tz::Tz;
use sqlx::PgPool;
use tokio_util::sync::CancellationToken;

use self::headings::Headings;
pub use self::{
    reading::{Era, ScoredGame, Tournament, TournamentFilter},
    request::TournamentRequest,
};
use crate::{
    catalog::Offer,
    policy::Policies,
    sessions::{OpenGames, Sessions, Usher},
    settings::Settings,
};

#[derive(Clone)]
pub struct Tournaments {
    db: PgPool,
    usher: Usher,
    open_games: OpenGames,
    policies: Arc<Policies>,
    headings: Arc<Headings>,
    offer: Offer,
    timezone: Tz,
}

impl Tournaments {
    /// Starts the loop that repeats, closes and pays them.
    pub fn start(
        settings: &Settings,
        db: &PgPool,
        sessions: &Sessions,
        policies: &Arc<Policies>,
        stopping: &CancellationToken,
    ) -> Self {
        let tournaments = Self {
            db: db.clone(),
            usher: sessions.usher.clone(),
            open_games: sessions.open_games.clone(),
            policies: policies.clone(),
            headings: Arc::default(),
            offer: settings.offer.clone(),
            timezone: settings.timezone,
        };
        let settling = settlement::run(tournaments.clone());
        tokio::spawn(stopping.clone().run_until_cancelled_owned(settling));
        tournaments
    }
}
