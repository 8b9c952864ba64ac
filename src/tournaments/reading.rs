//! Tournaments as clients see them, and the games behind a standing.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Tournaments,
    headings::Heading,
    stored::{Prize, Repeat, Stage, StoredTournament, known_games, select_tournaments},
};
use crate::{
    catalog::{ByGame, GameKind},
    clock,
    engine::{BotLevel, Ranking, Time},
    error::Result,
};

/// A tournament or, without `games`, a season. `game` names the one game field that is present.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Tournament {
    id: Uuid,
    #[serde(skip)]
    pub number: i32,
    name: String,
    game: GameKind,
    #[serde(flatten)]
    options: ByGame,
    bots: Vec<BotLevel>,
    status: TournamentStatus,
    /// Whether payment waits for the operator.
    held: bool,
    #[schema(value_type = String, format = DateTime)]
    starts_at: Time,
    #[schema(value_type = String, format = DateTime)]
    ends_at: Time,
    /// When games that are still open are ended.
    #[schema(value_type = String, format = DateTime)]
    closes_at: Time,
    /// For each entrant.
    games: Option<u32>,
    /// In a game of bets: the rounds in each game, and the notional chips that it starts with.
    rounds: Option<u32>,
    bankroll: Option<u32>,
    entry_fee: i64,
    prizes: Vec<Prize>,
    /// True where the best attempt counts, and false where chips add up.
    lower_is_better: bool,
    repeat: Option<Repeat>,
    /// Its repeat, which is created when this one starts.
    next_id: Option<Uuid>,
    /// The caller's, if they are signed in and have one.
    entry: Option<TournamentEntry>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TournamentStatus {
    Upcoming,
    Running,
    Closing,
    Held,
    Settled,
    Cancelled,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct TournamentEntry {
    /// Those not opened yet. Absent in a season.
    games_left: Option<u32>,
    /// The unfinished game.
    session_id: Option<Uuid>,
    disqualified: bool,
    /// Present with `prize`, once that is paid.
    rank: Option<u32>,
    prize: Option<i64>,
}

/// `past` tournaments are settled or cancelled.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentStage)]
pub enum Era {
    Current,
    Past,
}

pub struct TournamentFilter {
    pub era: Option<Era>,
    pub game: Option<GameKind>,
    /// Only those with a lower number.
    pub before: Option<i32>,
}

/// A game behind a standing. It can be replayed.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct ScoredGame {
    pub session_id: Uuid,
    /// What it added to the standing, or an attempt's moves.
    value: i64,
    /// An attempt's time.
    elapsed_ms: Option<i64>,
}

impl From<StoredTournament> for Tournament {
    fn from(stored: StoredTournament) -> Self {
        let (format, now) = (stored.format, clock::now());
        let status = match stored.stage {
            Stage::Open if now < format.starts_at => TournamentStatus::Upcoming,
            Stage::Open if now < format.ends_at => TournamentStatus::Running,
            Stage::Closed if format.held => TournamentStatus::Held,
            Stage::Open | Stage::Closed | Stage::Paying => TournamentStatus::Closing,
            Stage::Settled => TournamentStatus::Settled,
            Stage::Refunding | Stage::Cancelled => TournamentStatus::Cancelled,
        };
        let entry = stored.entrant.map(|entrant| TournamentEntry {
            games_left: format
                .games
                .map(|games| games.saturating_sub(entrant.games_opened)),
            session_id: entrant.open_session,
            disqualified: entrant.disqualified,
            rank: entrant.rank,
            prize: entrant.prize,
        });
        Self {
            id: stored.id,
            number: stored.number,
            status,
            held: format.held,
            starts_at: format.starts_at.into(),
            ends_at: format.ends_at.into(),
            closes_at: format.closes_at().into(),
            lower_is_better: format.ranking() == Ranking::Best,
            name: format.name,
            game: format.game,
            options: ByGame::one(format.game, format.options),
            bots: format.bots,
            games: format.games,
            rounds: format.rounds,
            bankroll: format.bankroll,
            entry_fee: format.entry_fee,
            prizes: format.prizes,
            repeat: format.repeat,
            next_id: stored.next_id,
            entry,
        }
    }
}

impl Tournaments {
    pub async fn get(&self, id: Uuid, viewer: Option<Uuid>) -> Result<Tournament> {
        StoredTournament::read(&self.db, id, viewer)
            .await
            .map(Into::into)
    }

    /// Up to `count`, newest first.
    pub async fn list(
        &self,
        filter: TournamentFilter,
        viewer: Option<Uuid>,
        count: i64,
    ) -> Result<Vec<Tournament>> {
        let sql = match filter.era {
            None => select_tournaments!("number < $3 order by number desc limit $4"),
            Some(Era::Current) => select_tournaments!(
                "number < $3 and stage not in ('settled', 'cancelled') and stage <> 'refunding' order by number desc limit $4"
            ),
            Some(Era::Past) => select_tournaments!(
                "number < $3 and stage in ('settled', 'refunding', 'cancelled') order by number desc limit $4"
            ),
        };
        let stored: Vec<StoredTournament> = sqlx::query_as(sql)
            .bind(viewer)
            .bind(filter.game.map_or_else(known_games, |game| vec![game.name]))
            .bind(filter.before.unwrap_or(i32::MAX))
            .bind(count)
            .fetch_all(&self.db)
            .await?;
        Ok(stored.into_iter().map(Into::into).collect())
    }

    pub async fn heading(&self, id: Uuid) -> Result<Heading> {
        self.headings.of(&self.db, id).await
    }

    /// Up to `count` of a player's games, oldest first, from just after the session `after`.
    pub async fn games(
        &self,
        id: Uuid,
        player_id: Uuid,
        after: Option<Uuid>,
        count: i64,
    ) -> Result<Vec<ScoredGame>> {
        let ranking = StoredTournament::read(&self.db, id, None)
            .await?
            .format
            .ranking();
        let games: Vec<(Uuid, i64)> = sqlx::query_as(
            "select session_id, sum(key)::bigint from tournament_results
            where tournament_id = $1 and player_id = $2 and session_id > $3
            group by session_id order by session_id limit $4",
        )
        .bind(id)
        .bind(player_id)
        .bind(after.unwrap_or_default())
        .bind(count)
        .fetch_all(&self.db)
        .await?;
        let scored = |(session_id, key)| {
            let (value, elapsed_ms) = ranking.read_key(key);
            ScoredGame {
                session_id,
                value,
                elapsed_ms,
            }
        };
        Ok(games.into_iter().map(scored).collect())
    }
}
