//! What a commit tells the feed.

use super::stored::StoredSession;
use crate::{
    engine::{Effect, Rated, Seat, Status, Table, Time, Timer},
    feed::{FeedData, FeedSeat, FeedType, NewEvent},
};

/// Watches one draft.
pub struct News {
    turns_before: Vec<Turn>,
    /// Who won and lost, bots too, in the order of the taken seats.
    teams: Option<Vec<Rated>>,
}

/// A seat whose human keeps another waiting, and since when.
type Turn = (usize, Time);

fn turns(table: &Table) -> Vec<Turn> {
    if table.timer() != Some(Timer::Turn) {
        return Vec::new();
    }
    let is_playing = |seat: &usize| table.seats().get(*seat).is_some_and(Seat::is_playing);
    let seats = table.to_act().into_iter().filter(is_playing);
    seats.map(|seat| (seat, table.timer_started())).collect()
}

impl News {
    pub fn since(table: &Table) -> Self {
        Self {
            turns_before: turns(table),
            teams: None,
        }
    }

    pub fn note(&mut self, effect: &Effect) {
        if let Effect::Outcome { outcome, .. } = effect {
            self.teams.clone_from(&outcome.teams);
        }
    }

    /// For a session whose log has grown.
    pub fn events(&self, session: &StoredSession) -> Vec<NewEvent> {
        let table = &session.table;
        let about = || FeedData {
            session_id: Some(session.id),
            game: Some(session.game),
            version: Some(table.version()),
            room_id: session.room_id(),
            tournament_id: table.terms().tournament.map(|tournament| tournament.id),
            ..FeedData::default()
        };
        let turn_started = |(seat, _): Turn| {
            let data = FeedData {
                seat: Some(seat as i32),
                player_id: table.seats().get(seat).and_then(Seat::player_id),
                ends_at: session.deadline,
                ..about()
            };
            NewEvent::new(FeedType::TurnStarted, &data)
        };
        let ended = |kind| {
            let data = FeedData {
                ranked: Some(session.counts()),
                seats: Some(self.seats(table)),
                ..about()
            };
            vec![NewEvent::new(kind, &data)]
        };
        match table.status() {
            Status::Finished => ended(FeedType::SessionFinished),
            Status::Cancelled => ended(FeedType::SessionCancelled),
            Status::Waiting | Status::Active => {
                let is_new = |turn: &Turn| !self.turns_before.contains(turn);
                turns(table)
                    .into_iter()
                    .filter(is_new)
                    .map(turn_started)
                    .collect()
            }
        }
    }

    fn seats(&self, table: &Table) -> Vec<FeedSeat> {
        let mut teams = self.teams.iter().flatten();
        let points = table.rules().points();
        let describe = |(number, seat): (usize, &Seat)| FeedSeat {
            seat: number as i32,
            player_id: seat.player_id(),
            bot: seat.bot(),
            won: teams
                .next()
                .map(|rated| rated.won)
                .or_else(|| Some(points.iter().find(|own| own.seat == number)?.won)),
        };
        table.seats().taken().map(describe).collect()
    }
}
