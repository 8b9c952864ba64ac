//! One line of a player's history: what a list shows, without the table.

use serde::Serialize;
use serde_with::skip_serializing_none;
use sqlx::PgPool;
use utoipa::ToSchema;
use uuid::Uuid;

use super::store::Loaded;
use crate::{
    catalog::GameKind,
    engine::{CancelReason, Status, Time},
    error::Result,
};

/// A session, and what it has come to for the caller.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct HistoryRow {
    id: Uuid,
    game: GameKind,
    status: Status,
    cancel_reason: Option<CancelReason>,
    ranked: bool,
    #[schema(value_type = String, format = DateTime)]
    created_at: Time,
    #[schema(value_type = Option<String>, format = DateTime)]
    ended_at: Option<Time>,
    room_id: Option<Uuid>,
    tournament_id: Option<Uuid>,
    /// Present once it is over, unless nothing was played to its end.
    result: Option<HistoryResult>,
    /// In a game for several that is played for points: the caller's.
    points: Option<i64>,
    #[serde(flatten)]
    figures: HistoryFigures,
    /// The names of the other humans at the table. A deleted player's is empty.
    others: Vec<String>,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum HistoryResult {
    Won,
    Lost,
    /// A net of nothing, or a win that is shared.
    Even,
    /// A puzzle that was solved.
    Completed,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema, sqlx::FromRow)]
struct HistoryFigures {
    #[serde(skip)]
    won: Option<bool>,
    /// The games or rounds that have been settled for the caller.
    rounds: Option<i32>,
    /// Chips won or lost over all of them, after any fee and daily limit. Notional unless `ranked`.
    net: Option<i64>,
    rating_change: Option<i32>,
    moves: Option<i32>,
    elapsed_ms: Option<i64>,
    score: Option<i32>,
    /// Present if an operator has voided the session.
    voided: Option<bool>,
}

pub(super) async fn of_page(
    db: &PgPool,
    player_id: Uuid,
    page: Vec<(Uuid, Option<Loaded>)>,
) -> Result<Vec<(Uuid, Option<HistoryRow>)>> {
    let fee_percent = |loaded: &Option<Loaded>| {
        loaded
            .as_ref()?
            .session
            .table
            .terms()
            .fee_percent
            .map(i32::from)
    };
    let (ids, fees): (Vec<Uuid>, Vec<Option<i32>>) = page
        .iter()
        .map(|(id, loaded)| (*id, fee_percent(loaded)))
        .unzip();
    let query = sqlx::query_as(include_str!("history_figures.sql"));
    let figures: Vec<HistoryFigures> = query
        .bind(player_id)
        .bind(ids)
        .bind(fees)
        .fetch_all(db)
        .await?;
    let row = |((id, loaded), figures): ((_, Option<Loaded>), _)| {
        (
            id,
            loaded.map(|loaded| HistoryRow::new(&loaded, player_id, figures)),
        )
    };
    Ok(page.into_iter().zip(figures).map(row).collect())
}

impl HistoryRow {
    fn new(loaded: &Loaded, player_id: Uuid, figures: HistoryFigures) -> Self {
        let (session, table) = (&loaded.session, &loaded.session.table);
        let points = table.rules().points();
        let own = points
            .iter()
            .find(|own| Some(own.seat) == table.seats().number_of(player_id));
        let result = match (own, figures.net) {
            // The daily limit may have taken a whole win back.
            _ if figures.rounds == Some(1) && figures.won == Some(true) => Some(HistoryResult::Won),
            (Some(own), _) if !own.won => Some(HistoryResult::Lost),
            (Some(_), _) if points.iter().filter(|any| any.won).count() == 1 => {
                Some(HistoryResult::Won)
            }
            (Some(_), _) | (_, Some(0)) => Some(HistoryResult::Even),
            (_, Some(1..)) => Some(HistoryResult::Won),
            (_, Some(_)) => Some(HistoryResult::Lost),
            (None, None) => (table.status() == Status::Finished
                && table.seats().count() == 1
                && session.game.keeps_bests())
            .then_some(HistoryResult::Completed),
        };
        let others = table.seats().player_ids().filter(|id| *id != player_id);
        Self {
            id: session.id,
            game: session.game,
            status: table.status(),
            cancel_reason: loaded.cancel_reason(),
            ranked: session.counts(),
            created_at: session.created_at(),
            ended_at: session.ended_at(),
            room_id: session.room_id(),
            tournament_id: table.terms().tournament.map(|game| game.id),
            result: result.filter(|_| table.status().is_over()),
            points: own.map(|own| own.points),
            figures,
            others: others.map(|id| loaded.appearance_of(id).name).collect(),
        }
    }
}
