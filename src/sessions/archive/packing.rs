//! Packing: a session's rows in `sessions` and `log` become one in `packed_sessions`.

use serde::Serialize;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{SESSIONS_PER_STEP, Stretch};
use crate::{
    db,
    engine::Time,
    error::{Code, Error, Result},
    json,
    sessions::{record::Record, store::BareLog, stored::held_by_newer_server},
};

/// A step takes no further session once it has this many log entries.
const ENTRIES_PER_STEP: i32 = 1_000;
/// A log of up to this many entries is played again for every read. A longer one keeps its state.
const MAX_ENTRIES_WITHOUT_STATE: u32 = 128;

/// The columns that `sessions` does not have.
#[derive(Serialize)]
struct Packed {
    id: Uuid,
    ended_at: Time,
    #[serde(with = "const_hex::serde::no_prefix")]
    packed_log: Vec<u8>,
    keeps_state: bool,
    tournament_id: Option<Uuid>,
}

/// Gives the last id that it looked at.
pub async fn pack(tx: &mut PgConnection, stretch: Stretch) -> Result<Option<Uuid>> {
    let (mut records, mut last, mut entries) = (Vec::new(), None, 0);
    for (id, version) in candidates(tx, stretch).await? {
        match Record::read(tx, id).await {
            // An instance of a newer version will pack it.
            Err(error) if error == held_by_newer_server() => {}
            Err(error) if error.code == Code::SessionDeleted => {}
            record => records.push(record?),
        }
        (last, entries) = (Some(id), entries + version);
        if entries >= ENTRIES_PER_STEP {
            break;
        }
    }
    let work = move || records.iter().filter_map(pack_or_warn).collect();
    let mut packed: Vec<Packed> = tokio::task::spawn_blocking(work)
        .await
        .map_err(Error::internal)?;
    packed.retain(|packed| packed.ended_at.utc() < stretch.ended_before);
    if !packed.is_empty() {
        let store = sqlx::query_scalar(db::sql!("select cardroom.pack_sessions($1::json)"));
        let count: i32 = store.bind(json::text(&packed)).fetch_one(tx).await?;
        metrics::counter!("cardroom_sessions_packed_total").increment(count as u64);
    }
    Ok(last)
}

/// Release 0.1 cannot read a packed session. So none is packed until the table for them is as old
/// as they must be, which leaves that long to finish an upgrade or to go back.
async fn candidates(tx: &mut PgConnection, stretch: Stretch) -> sqlx::Result<Vec<(Uuid, i32)>> {
    let is_settled =
        sqlx::query_scalar("select installed_on < $1 from _sqlx_migrations where version = 25");
    if !is_settled
        .bind(stretch.ended_before)
        .fetch_one(&mut *tx)
        .await?
    {
        return Ok(Vec::new());
    }
    sqlx::query_as(
        "select id, version from sessions
        where id > $1 and id < $2 and status in ('finished', 'cancelled') and deadline is null
        order by id limit $3",
    )
    .bind(stretch.after)
    .bind(stretch.before)
    .bind(SESSIONS_PER_STEP)
    .fetch_all(tx)
    .await
}

/// A session whose rows are not just what its log gives stays as it is, for an audit to find.
fn pack_or_warn(record: &Record) -> Option<Packed> {
    let warn = |cause: &String| tracing::warn!(session_id = %record.id, cause, "a session cannot be packed");
    pack_one(record).inspect_err(warn).ok()
}

fn pack_one(record: &Record) -> Result<Packed, String> {
    let (log, rerun) = record.play_again()?;
    let contents = |log: &BareLog| (json::text(&(&log.setup, &log.actions)), log.keys.clone());
    let before = contents(&log);
    let packed_log = log.pack(record.id).map_err(|error| error.to_string())?;
    if !BareLog::unpack(record.id, &packed_log).is_ok_and(|log| contents(&log) == before) {
        return Err("its log would not unpack the same".into());
    }
    Ok(Packed {
        id: record.id,
        ended_at: rerun.table.at(),
        packed_log,
        keeps_state: rerun.table.version() > MAX_ENTRIES_WITHOUT_STATE,
        tournament_id: rerun.table.terms().tournament.map(|terms| terms.id),
    })
}
