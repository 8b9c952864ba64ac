//! Entering a tournament, and opening its games.

use uuid::Uuid;

use super::{
    Tournament, Tournaments,
    stored::{Objection, Stage, StoredTournament},
};
use crate::{
    catalog::Setup,
    clock, db,
    engine::{Board, Seating, Terms, Time, TournamentTerms, Unranked},
    error::{Code, Result, refuse},
    players::TokenHash,
    request_keys::{Answer, RequestKey},
    sessions::{Assignment, Session},
};

impl Tournaments {
    /// A season needs no entry, so entering one changes nothing.
    pub async fn enter(&self, id: Uuid, player_id: Uuid) -> Result<Tournament> {
        let stored = StoredTournament::read(&self.db, id, Some(player_id)).await?;
        if stored.format.games.is_none() || stored.entrant.is_some() {
            return Ok(stored.into());
        }
        let objection: Option<Objection> =
            sqlx::query_scalar(db::sql!("select cardroom.enter_tournament($1, $2, $3)"))
                .bind(id)
                .bind(player_id)
                .bind(Board::CHIPS.number)
                .fetch_one(&self.db)
                .await?;
        objection.map_or(Ok(()), Err)?;
        self.get(id, Some(player_id)).await
    }

    /// The caller's unfinished game, or else their next.
    pub async fn open_game(
        &self,
        id: Uuid,
        token: TokenHash,
        key: Option<RequestKey>,
    ) -> Result<Answer<Session>> {
        let assign = |player_id| async move {
            next_game(StoredTournament::read(&self.db, id, Some(player_id)).await?)
        };
        self.usher.seat_as_assigned(token, key, assign).await
    }
}

fn next_game(
    StoredTournament {
        id,
        stage,
        format,
        limits,
        entrant,
        ..
    }: StoredTournament,
) -> Result<Assignment> {
    let Some(games) = format.games else {
        refuse!(
            NoGamesLeft,
            "a season has no games of its own: ordinary ranked play counts"
        );
    };
    let entrant = entrant.ok_or(Objection::NotEntered)?;
    if entrant.disqualified {
        refuse!(
            NotEligible,
            "the operator has disqualified you from this tournament"
        );
    }
    if let (Stage::Open, Some(session_id)) = (stage, entrant.open_session) {
        return Ok(Assignment::Resume(session_id));
    }
    let now = clock::now();
    if stage != Stage::Open || now >= format.ends_at {
        return Err(Objection::NotOpen.into());
    }
    if let Ok(wait) = (format.starts_at - now).to_std() {
        let too_early = format!("the tournament starts at {}", Time::from(format.starts_at));
        return Err(Code::TournamentNotOpen.because(too_early).retry_after(wait));
    }
    if entrant.games_opened >= games {
        refuse!(NoGamesLeft, "you have had all {games} of your games");
    }
    let terms = Terms {
        bet: limits.bet,
        least_ms_per_move: limits.least_ms_per_move,
        legal_hints: format.game.has_bots.then_some(true),
        unranked_because: Some(Unranked::Tournament),
        tournament: Some(TournamentTerms {
            id,
            number: entrant.games_opened + 1,
            games,
            rounds: format.rounds,
            bankroll: format.bankroll,
            closes_at: format.closes_at().into(),
        }),
        ..Terms::default()
    };
    let setup = Setup {
        options: format.options(),
        seating: Seating::Solo,
        ranked: false,
        terms,
    };
    Ok(Assignment::Open(Box::new(setup), format.bots))
}
