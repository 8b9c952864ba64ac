//! What a tournament is told of one of its games.

use super::Table;
use crate::engine::{Effect, Progress, Status};

impl Table {
    /// For the step that has just had these effects, if it opened or ended a tournament's game.
    pub(super) fn report_to_tournament(&self, effects: &[Effect]) -> Option<Effect> {
        let terms = self.terms.tournament?;
        let (_, entrant) = self.seats.taken().find(|(_, seat)| seat.bot().is_none())?;
        let attempt = effects.iter().find_map(|effect| match effect {
            Effect::Outcome { outcome, .. } => outcome.attempt,
            _ => None,
        });
        let score =
            (attempt.map(Progress::Attempted)).or(entrant.bankroll.map(Progress::ChipsLeft));
        let progress = match self.status {
            Status::Finished => score.unwrap_or(Progress::Forfeited),
            Status::Cancelled => Progress::Forfeited,
            _ if self.version == 1 => Progress::Opened,
            Status::Waiting | Status::Active => return None,
        };
        Some(Effect::Tournament {
            player_id: entrant.player_id()?,
            terms,
            progress,
        })
    }
}
