//! The policy in the database: its versions, and how each instance follows the latest.

use std::{
    sync::{Arc, RwLock},
    time::Duration,
};

use anyhow::Context;
use serde::Serialize;
use sqlx::{PgConnection, PgExecutor, PgPool, types::Json};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use utoipa::ToSchema;

use super::{Overrides, Policy};
use crate::{db, engine::Time, error::Result, preset::Preset};

const FOLLOW_SPACING: Duration = Duration::from_secs(1);

/// One version of the policy.
#[derive(Clone, Serialize, ToSchema, sqlx::FromRow)]
pub struct PolicyChange {
    pub version: i32,
    #[schema(value_type = String, format = DateTime)]
    at: Time,
    preset: Preset,
    #[sqlx(json)]
    overrides: Overrides,
}

/// The latest version, and the policy that it adds up to.
#[derive(Clone, Serialize, ToSchema)]
pub struct PolicyInForce {
    #[serde(flatten)]
    change: PolicyChange,
    #[schema(value_type = Policy)]
    policy: Arc<Policy>,
}

pub struct Policies {
    db: PgPool,
    followed: RwLock<PolicyInForce>,
}

impl Policies {
    /// A `preset` other than the database's is recorded as a change.
    pub async fn start(
        db: &PgPool,
        preset: Preset,
        stopping: &CancellationToken,
    ) -> anyhow::Result<Arc<Self>> {
        let mut in_force = read_latest(db).await.context("cannot read the policy")?;
        if in_force.change.preset != preset {
            tracing::warn!(?preset, "changing the policy's preset for every instance");
            let changed = change(db, Some(preset), None).await;
            in_force = changed.context("the policy's overrides do not fit CARDROOM_POLICY")?;
        }
        let policies = Arc::new(Self {
            db: db.clone(),
            followed: RwLock::new(in_force),
        });
        let following = policies.clone().follow();
        tokio::spawn(stopping.clone().run_until_cancelled_owned(following));
        Ok(policies)
    }

    pub fn current(&self) -> Arc<Policy> {
        self.followed
            .read()
            .expect("no holder panics")
            .policy
            .clone()
    }

    pub async fn read(&self) -> Result<PolicyInForce> {
        read_latest(&self.db).await
    }

    pub async fn set_overrides(&self, overrides: Overrides) -> Result<PolicyInForce> {
        let in_force = change(&self.db, None, Some(overrides)).await?;
        *self.followed.write().expect("no holder panics") = in_force.clone();
        Ok(in_force)
    }

    /// Up to `count` versions, newest first, from just below `before`.
    pub async fn changes(&self, before: Option<i32>, count: i64) -> Result<Vec<PolicyChange>> {
        Ok(changes(&self.db, before, count).await?)
    }

    async fn follow(self: Arc<Self>) {
        loop {
            sleep(FOLLOW_SPACING).await;
            if let Err(error) = self.catch_up().await {
                tracing::warn!(%error, "could not follow the policy");
            }
        }
    }

    async fn catch_up(&self) -> anyhow::Result<()> {
        let known = self
            .followed
            .read()
            .expect("no holder panics")
            .change
            .version;
        let latest = db::within_deadline(latest(&self.db)).await?;
        if latest.version != known {
            let in_force = PolicyInForce::of(latest)?;
            let mut followed = self.followed.write().expect("no holder panics");
            // A change through this instance may have overtaken the read.
            if followed.change.version == known {
                *followed = in_force;
            }
        }
        Ok(())
    }
}

impl PolicyInForce {
    fn of(change: PolicyChange) -> Result<Self> {
        let policy = Arc::new(change.overrides.apply_to(change.preset)?);
        Ok(Self { change, policy })
    }
}

async fn changes(
    db: impl PgExecutor<'_>,
    before: Option<i32>,
    count: i64,
) -> sqlx::Result<Vec<PolicyChange>> {
    let query = sqlx::query_as(
        "select version, at, preset, overrides from policies where version < $1 order by version desc limit $2",
    );
    query
        .bind(before.unwrap_or(i32::MAX))
        .bind(count)
        .fetch_all(db)
        .await
}

async fn latest(db: impl PgExecutor<'_>) -> sqlx::Result<PolicyChange> {
    changes(db, None, 1)
        .await?
        .pop()
        .ok_or(sqlx::Error::RowNotFound)
}

async fn read_latest(db: &PgPool) -> Result<PolicyInForce> {
    PolicyInForce::of(latest(db).await?)
}

/// What is not given stays as it is. A change that changes nothing makes no version.
async fn change(
    db: &PgPool,
    preset: Option<Preset>,
    overrides: Option<Overrides>,
) -> Result<PolicyInForce> {
    let mut tx = db
        .begin_with("begin; lock table policies in exclusive mode")
        .await?;
    let before = latest(&mut *tx).await?;
    let preset = preset.unwrap_or(before.preset);
    let policy = match &overrides {
        Some(sent) => sent.check(preset)?,
        None => before.overrides.apply_to(preset)?,
    };
    let overrides = overrides.unwrap_or_else(|| before.overrides.clone());
    if (preset, &overrides) != (before.preset, &before.overrides) {
        sqlx::query("insert into policies (version, preset, overrides) values ($1, $2, $3::json)")
            .bind(before.version + 1)
            .bind(preset)
            .bind(Json(overrides))
            .execute(&mut *tx)
            .await?;
        start_relisting(&mut tx, &policy).await?;
    }
    let in_force = PolicyInForce::of(latest(&mut *tx).await?)?;
    tx.commit().await?;
    Ok(in_force)
}

/// If `boards_for` has changed, has a chore go through every player.
async fn start_relisting(tx: &mut PgConnection, policy: &Policy) -> sqlx::Result<()> {
    let changed =
        sqlx::query("update listing set assurance = $1, relisted_until = $2 where assurance <> $1")
            .bind(policy.boards_for as i32)
            .bind(uuid::Uuid::nil())
            .execute(&mut *tx)
            .await?;
    if changed.rows_affected() > 0 {
        // Waits for players who are being created under the old value, whom the chore could miss.
        sqlx::raw_sql("lock table players in share mode")
            .execute(tx)
            .await?;
    }
    Ok(())
}
