//! The seating chart: which table each request of a batch goes to.

use std::collections::HashMap;

use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    fairness::{Fairness, Sitter},
    request::MatchRequest,
};
use crate::{
    catalog::GameKind,
    clock, db,
    engine::{Seat, Status},
    error::Result,
    players::Blocks,
    sessions::{
        store::{Lookup, MAX_OPEN_SESSIONS},
        stored::StoredSession,
        usher::Usher,
    },
};

/// Beyond one for each request: room for tables that are damaged, or that a player is kept from.
const SPARE_TABLES: i32 = 32;

pub struct ChartedTable {
    /// Made up, for a table that is not open yet.
    pub id: Uuid,
    pub is_open: bool,
    /// Those who sit there, and then those who are about to.
    pub sitters: Vec<Sitter>,
    pub arrivals: Vec<MatchRequest>,
    free_seats: usize,
}

pub struct Chart {
    /// For each queue, oldest first.
    waiting: HashMap<String, Vec<ChartedTable>>,
    /// For each request, in order.
    askers: Vec<Asker>,
    fairness: Fairness,
    blocks: Blocks,
}

struct Asker {
    /// The table in the queue where they already sit.
    own_table: Option<Uuid>,
    may_take_a_seat: bool,
}

#[derive(sqlx::FromRow)]
struct Row {
    own_tables: Vec<Uuid>,
    open_sessions: i64,
    waiting: Option<Vec<Uuid>>,
}

impl Chart {
    pub async fn read(
        usher: &Usher,
        locked: &mut PgConnection,
        batch: &[MatchRequest],
    ) -> Result<Self> {
        let rows: Vec<Row> = sqlx::query_as(db::sql!(include_str!("candidates.sql")))
            .bind(Vec::from_iter(
                batch.iter().map(|request| request.player_id),
            ))
            .bind(Vec::from_iter(
                batch.iter().map(|request| request.queue.as_str()),
            ))
            .bind(SPARE_TABLES)
            .fetch_all(&mut *locked)
            .await?;
        let ids = rows
            .iter()
            .flat_map(|row| row.waiting.iter().flatten().chain(&row.own_tables));
        let lookups: Vec<Lookup> = ids.map(|id| Lookup::session(*id)).collect();
        let loaded = usher
            .writer
            .store
            .load_each(&lookups)
            .await?
            .into_iter()
            .flatten();
        let sessions: HashMap<Uuid, StoredSession> =
            loaded.map(|one| (one.session.id, one.session)).collect();

        let (mut waiting, mut askers) = (HashMap::new(), Vec::new());
        let mut players: Vec<(Uuid, GameKind)> = Vec::new();
        for (request, row) in batch.iter().zip(rows) {
            let game = request.options.game;
            players.push((request.player_id, game));
            if let Some(ids) = row.waiting {
                let tables = Vec::from_iter(
                    ids.iter()
                        .filter_map(|id| ChartedTable::waiting(sessions.get(id)?)),
                );
                let sitters = tables.iter().flat_map(|table| &table.sitters);
                players.extend(sitters.map(|sitter| (sitter.player_id, game)));
                waiting.insert(request.queue.clone(), tables);
            }
            let is_present = |id: &Uuid| {
                sessions
                    .get(id)
                    .is_some_and(|own| is_present_at(own, request.player_id))
            };
            askers.push(Asker {
                own_table: row.own_tables.into_iter().find(is_present),
                may_take_a_seat: row.open_sessions < MAX_OPEN_SESSIONS.into(),
            });
        }
        let (policy, zone) = (usher.policies.current(), usher.writer.store.timezone);
        Ok(Self {
            waiting,
            askers,
            blocks: Blocks::among(&mut *locked, players.iter().map(|(id, _)| *id)).await?,
            fairness: Fairness::read(locked, &policy, zone, players).await?,
        })
    }

    /// Gives the tables that someone is to sit down at.
    pub fn place(mut self, batch: Vec<MatchRequest>) -> impl Iterator<Item = ChartedTable> {
        let mut apart = Vec::new();
        for (request, asker) in batch.into_iter().zip(self.askers) {
            let can_sit = asker.may_take_a_seat && asker.own_table.is_none();
            let Some(prospect) = request.prospect.filter(|_| can_sit) else {
                // They get their own seat again, or else the refusal that opening a table gives.
                apart.push(ChartedTable {
                    arrivals: vec![request],
                    ..ChartedTable::empty(asker.own_table, 0)
                });
                continue;
            };
            let (game, player_id, buy_in) =
                (request.options.game, request.player_id, prospect.buy_in);
            let sitter = Sitter { player_id, buy_in };
            let tables = self.waiting.entry(request.queue.clone()).or_default();
            let suits = |table: &ChartedTable| {
                table.free_seats > 0
                    && !table
                        .sitters
                        .iter()
                        .any(|other| self.blocks.part(player_id, other.player_id))
                    && self.fairness.allows(
                        game,
                        table.id,
                        prospect.seat_count,
                        &table.sitters,
                        sitter,
                    )
            };
            let place = tables.iter().position(suits).unwrap_or_else(|| {
                tables.push(ChartedTable::empty(None, prospect.seat_count));
                tables.len() - 1
            });
            let table = &mut tables[place];
            self.fairness
                .note_seat(game, table.id, &table.sitters, sitter);
            table.sitters.push(sitter);
            table.arrivals.push(request);
            table.free_seats -= 1;
        }
        let shared = self.waiting.into_values().flatten();
        shared
            .filter(|table| !table.arrivals.is_empty())
            .chain(apart)
    }
}

impl ChartedTable {
    fn empty(open_as: Option<Uuid>, free_seats: usize) -> Self {
        Self {
            id: open_as.unwrap_or_else(Uuid::new_v4),
            is_open: open_as.is_some(),
            sitters: Vec::new(),
            arrivals: Vec::new(),
            free_seats,
        }
    }

    /// `None` once its wait has run out.
    fn waiting(session: &StoredSession) -> Option<Self> {
        let seats = session.table.seats();
        let sitter = |(_, seat): (usize, &Seat)| {
            Some(Sitter {
                player_id: seat.player_id()?,
                buy_in: seat.buy_in.unwrap_or_default(),
            })
        };
        let takes_players = session.table.status() == Status::Waiting
            && session.deadline > Some(clock::now().into());
        takes_players.then(|| Self {
            sitters: seats.taken().filter_map(sitter).collect(),
            ..Self::empty(Some(session.id), seats.vacant().count())
        })
    }
}

pub fn is_present_at(session: &StoredSession, player_id: Uuid) -> bool {
    let seats = session.table.seats();
    let own_seat = seats
        .number_of(player_id)
        .and_then(|number| seats.get(number));
    own_seat.is_some_and(Seat::is_present) && !session.table.status().is_over()
}
