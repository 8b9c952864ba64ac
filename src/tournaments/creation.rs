//! Creating a tournament: for the operator, or as the repeat of one that has started.

use chrono::TimeDelta;
use sqlx::{PgConnection, types::Json};
use uuid::Uuid;

use super::{
    Tournament, TournamentRequest, Tournaments,
    stored::{Format, StoredTournament},
};
use crate::{
    clock,
    error::{Result, refuse},
    request_keys::{self, Answer, RequestKey},
};

const MAX_UNFINISHED: i64 = 200;
/// Each adds to the cost of settling every ranked game on its board.
const MAX_SEASONS_ON_A_BOARD: i64 = 20;
const FURTHEST_END: TimeDelta = TimeDelta::days(1_000);
/// It lines up the copies of one request, and the counts against the limits.
const BEGIN_CREATING: &str =
    "begin; select pg_advisory_xact_lock('entrants'::regclass::integer, 0)";

impl Tournaments {
    /// `key` is not bound to the request yet.
    pub async fn create(
        &self,
        id: Uuid,
        request: TournamentRequest,
        key: Option<RequestKey>,
    ) -> Result<Answer<Tournament>> {
        let format = request.check(&self.offer)?;
        let key = key.map(|key| {
            key.for_request("/v1/admin/tournaments", &format)
                .for_operator()
        });
        let mut tx = self.db.begin_with(BEGIN_CREATING).await?;
        let created = request_keys::once(&mut tx, Uuid::nil(), key, async |tx| {
            self.check_now(tx, &format).await?;
            self.insert(tx, id, &format).await.map(|()| id)
        })
        .await?;
        let body = StoredTournament::read(&mut *tx, created.body, None)
            .await?
            .into();
        tx.commit().await?;
        Ok(Answer {
            body,
            replayed: created.replayed,
        })
    }

    /// What may have been otherwise when a repeated request first came.
    async fn check_now(&self, tx: &mut PgConnection, format: &Format) -> Result<()> {
        let now = clock::now();
        if format.ends_at <= now || format.ends_at > now + FURTHEST_END {
            refuse!(
                InvalidRequest,
                "ends_at: it must be in the next {} days",
                FURTHEST_END.num_days()
            );
        }
        let bet = self
            .policies
            .current()
            .limits_of(format.game)
            .bet
            .or(format.game.bet);
        if let (Some(chips), Some(bet)) = (format.bankroll, bet)
            && i64::from(chips) < bet.min
        {
            refuse!(
                InvalidRequest,
                "bankroll: it must cover the least bet, {}",
                bet.min
            );
        }
        let (unfinished, on_board): (i64, i64) = sqlx::query_as(
            "select count(*), count(*) filter (where season_board = $1)
            from tournaments where stage not in ('settled', 'cancelled')",
        )
        .bind(format.season_board)
        .fetch_one(tx)
        .await?;
        if unfinished >= MAX_UNFINISHED || on_board >= MAX_SEASONS_ON_A_BOARD {
            refuse!(
                InvalidRequest,
                "at most {MAX_UNFINISHED} tournaments, and {MAX_SEASONS_ON_A_BOARD} seasons on one board, can be unfinished: cancel one"
            );
        }
        Ok(())
    }

    async fn insert(&self, tx: &mut PgConnection, id: Uuid, format: &Format) -> Result<()> {
        sqlx::query(
            "insert into tournaments (
                id, limits, name, game, options, bots, starts_at, ends_at, grace_seconds,
                games, season_board, counts_by_opening, rounds, bankroll, entry_fee, prizes, repeat, held
            )
            select $1, $2::json, name, game, options, bots, starts_at, ends_at, grace_seconds,
                games, season_board, counts_by_opening, rounds, bankroll, entry_fee, prizes, repeat, held
            from json_populate_record(null::tournaments, $3::json)",
        )
        .bind(id)
        .bind(Json(self.policies.current().limits_of(format.game)))
        .bind(Json(format))
        .execute(tx)
        .await?;
        Ok(())
    }

    /// Creates the next of a series, unless another instance has. Windows that an outage has
    /// swallowed whole are skipped.
    pub(super) async fn repeat(&self, earlier: Uuid) -> Result<()> {
        let (mut tx, id) = (self.db.begin().await?, clock::next_id());
        let linked = sqlx::query(
            "update tournaments set next_id = $2
            where id = $1 and next_id is null and stage not in ('refunding', 'cancelled')",
        );
        let is_ours = linked
            .bind(earlier)
            .bind(id)
            .execute(&mut *tx)
            .await?
            .rows_affected()
            == 1;
        let mut format = StoredTournament::read(&mut *tx, earlier, None)
            .await?
            .format;
        let (true, Some(repeat)) = (is_ours, format.repeat) else {
            return Ok(());
        };
        loop {
            format.starts_at = repeat.after(format.starts_at, self.timezone);
            format.ends_at = repeat.after(format.ends_at, self.timezone);
            if format.ends_at > clock::now() {
                break;
            }
        }
        self.insert(&mut tx, id, &format).await?;
        Ok(tx.commit().await?)
    }
}
