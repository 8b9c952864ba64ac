//! Keeps apart players who could be passing chips to each other. See docs/policy.md.

use std::collections::HashMap;

use chrono_tz::Tz;
use serde::Deserialize;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    calendar::Day,
    catalog::GameKind,
    clock, db,
    engine::limit_of,
    error::Result,
    policy::{Policy, SeatingPolicy},
};

#[derive(Clone, Copy)]
pub struct Sitter {
    pub player_id: Uuid,
    pub buy_in: i64,
}

pub struct Fairness {
    limits: SeatingPolicy,
    /// The most that a newcomer is taken to have to lose.
    gift: i64,
    /// Only for games whose seats play each other.
    records: HashMap<(Uuid, GameKind), Record>,
}

/// One player's day.
#[derive(Default, sqlx::FromRow)]
struct Record {
    is_newcomer: bool,
    in_play: i64,
    from_newcomers: i64,
    #[sqlx(json)]
    from_opponents: HashMap<Uuid, i64>,
    #[sqlx(json)]
    company: Vec<Company>,
}

/// Another player at one of their unfinished tables.
#[derive(Deserialize)]
struct Company {
    table_id: Uuid,
    player_id: Uuid,
    is_newcomer: bool,
}

impl Fairness {
    pub async fn read(
        connection: &mut PgConnection,
        policy: &Policy,
        zone: Tz,
        mut players: Vec<(Uuid, GameKind)>,
    ) -> Result<Self> {
        players.retain(|(_, game)| game.seats_play_each_other);
        let (ids, games): (Vec<Uuid>, Vec<&str>) =
            players.iter().map(|(id, game)| (id, game.name)).unzip();
        let records: Vec<Record> = sqlx::query_as(db::sql!(include_str!("records.sql")))
            .bind(ids)
            .bind(games)
            .bind(Day::at(clock::now(), zone).date)
            .fetch_all(connection)
            .await?;
        Ok(Self {
            limits: policy.seating,
            gift: i64::from(policy.opening_chips) + i64::from(policy.grants.daily_chips),
            records: players.into_iter().zip(records).collect(),
        })
    }

    /// Whether `arrival` may join those who sit at a table of `seat_count` seats.
    pub fn allows(
        &self,
        game: GameKind,
        table_id: Uuid,
        seat_count: usize,
        sitters: &[Sitter],
        arrival: Sitter,
    ) -> bool {
        let could_farm = |winner, loser| self.could_farm(game, table_id, seat_count, winner, loser);
        let allows = !sitters
            .iter()
            .any(|&sitter| could_farm(sitter, arrival) || could_farm(arrival, sitter));
        metrics::counter!("cardroom_seats_kept_apart_total").increment(u64::from(!allows));
        allows
    }

    /// Whether `winner` could gain too much by `loser` at this table.
    fn could_farm(
        &self,
        game: GameKind,
        table_id: Uuid,
        seat_count: usize,
        winner: Sitter,
        loser: Sitter,
    ) -> bool {
        let Some(record) = self.records.get(&(winner.player_id, game)) else {
            return false;
        };
        // What could still be won at other tables counts as won, or many could be played at once.
        let elsewhere = |counts: &dyn Fn(&Company) -> bool| {
            let company = record
                .company
                .iter()
                .filter(|other| other.table_id != table_id && counts(other));
            company.count() as i64 * record.in_play.min(self.gift)
        };
        let from_loser = record.from_opponents.get(&loser.player_id).unwrap_or(&0)
            + elsewhere(&|other| other.player_id == loser.player_id);
        if limit_of(self.limits.opponent_winnings_a_day)
            .is_some_and(|limit| from_loser >= limit.into())
        {
            return true;
        }
        let from_newcomers = record.from_newcomers + elsewhere(&|other| other.is_newcomer);
        // A newcomer who throws the game costs every other seat too, a bot's included.
        let here = winner.buy_in.min((seat_count as i64 - 1) * self.gift);
        let passes = |limit: u32| from_newcomers > 0 && from_newcomers + here > limit.into();
        self.is_newcomer(game, loser)
            && limit_of(self.limits.newcomer_winnings_a_day).is_some_and(passes)
    }

    fn is_newcomer(&self, game: GameKind, sitter: Sitter) -> bool {
        self.records
            .get(&(sitter.player_id, game))
            .is_some_and(|record| record.is_newcomer)
    }

    /// So that the rest of the batch is judged with this seat taken.
    pub fn note_seat(
        &mut self,
        game: GameKind,
        table_id: Uuid,
        sitters: &[Sitter],
        arrival: Sitter,
    ) {
        if let Some(record) = self.records.get_mut(&(arrival.player_id, game)) {
            record.in_play += arrival.buy_in;
        }
        for (one, other) in sitters
            .iter()
            .flat_map(|&sitter| [(sitter, arrival), (arrival, sitter)])
        {
            let is_newcomer = self.is_newcomer(game, other);
            if let Some(record) = self.records.get_mut(&(one.player_id, game)) {
                record.company.push(Company {
                    table_id,
                    player_id: other.player_id,
                    is_newcomer,
                });
            }
        }
    }
}
