//! Free chips that a player claims. The wallet's lock lines up rival claims.

use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, PgExecutor, PgPool};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Reason;
use crate::{
    calendar::Day,
    clock, db,
    engine::Time,
    error::{Code, Error, Result},
    policy::GrantPolicy,
    request_keys::{self, Answer, RequestKey},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum GrantKind {
    /// Once a day.
    Daily,
    /// A top-up for a player who is broke, counting chips in play.
    Relief,
}

/// A grant, and whether the player can claim it.
#[derive(Debug, Serialize, ToSchema)]
pub struct Grant {
    pub kind: GrantKind,
    pub available: bool,
    /// The chips that a claim would give now. Present when it is available.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<i64>,
    /// The claims left today.
    pub claims_left: i32,
    /// When the next day starts. Present when today's claims are used up.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    pub next_at: Option<Time>,
}

/// What a claim gave.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(examples(json!({"kind": "daily", "amount": 200, "chips": 1200})))]
pub struct ClaimedGrant {
    pub kind: GrantKind,
    pub amount: i64,
    /// The balance, less what is in play, just after the claim.
    pub chips: i64,
}

pub async fn list(
    db: &PgPool,
    player_id: Uuid,
    policy: GrantPolicy,
    zone: Tz,
) -> Result<Vec<Grant>> {
    let today = Day::at(clock::now(), zone);
    Ok(vec![
        Grant::load(db, player_id, GrantKind::Daily, policy, today).await?,
        Grant::load(db, player_id, GrantKind::Relief, policy, today).await?,
    ])
}

pub async fn claim(
    db: &PgPool,
    player_id: Uuid,
    kind: GrantKind,
    policy: GrantPolicy,
    zone: Tz,
    key: Option<RequestKey>,
) -> Result<Answer<ClaimedGrant>> {
    let mut tx = db.begin().await?;
    let chips = super::lock(&mut tx, player_id).await?;
    let answer = request_keys::once(&mut tx, player_id, key, async |tx| {
        let today = Day::at(clock::now(), zone);
        let grant = Grant::load(&mut *tx, player_id, kind, policy, today).await?;
        let amount = grant.amount.ok_or_else(|| grant.not_due(policy))?;
        count_claim(tx, player_id, kind, today).await?;
        let reason = match kind {
            GrantKind::Daily => Reason::Daily,
            GrantKind::Relief => Reason::Relief,
        };
        if kind == GrantKind::Relief {
            sqlx::query(db::sql!("select cardroom.count_relief($1, $2, $3)"))
                .bind(player_id)
                .bind(today.date)
                .bind(amount)
                .execute(&mut *tx)
                .await?;
        }
        super::post(tx, player_id, amount, reason).await?;
        Ok(ClaimedGrant {
            kind,
            amount,
            chips: chips + amount,
        })
    })
    .await?;
    tx.commit().await?;
    Ok(answer)
}

impl Grant {
    /// Claims dated after `today` count too, so a clock that is set back grants no extra.
    async fn load(
        db: impl PgExecutor<'_>,
        player_id: Uuid,
        kind: GrantKind,
        policy: GrantPolicy,
        today: Day,
    ) -> Result<Self> {
        let (worth, claims): (i64, i32) = sqlx::query_as(
            "select w.chips + w.in_play, coalesce(c.claims, 0)
             from wallets w
             left join grant_claims c on c.player_id = w.player_id and c.kind = $2 and c.day >= $3
             where w.player_id = $1",
        )
        .bind(player_id)
        .bind(kind)
        .bind(today.date)
        .fetch_one(db)
        .await?;
        let (claims_a_day, amount) = match kind {
            GrantKind::Daily => (
                i32::from(policy.daily_chips > 0),
                Some(policy.daily_chips.into()),
            ),
            GrantKind::Relief => (
                policy.reliefs_a_day as i32,
                (worth < policy.relief_under_chips.into())
                    .then(|| i64::from(policy.relief_to_chips) - worth),
            ),
        };
        let claims_left = (claims_a_day - claims).max(0);
        let amount = amount.filter(|_| claims_left > 0);
        Ok(Self {
            kind,
            available: amount.is_some(),
            amount,
            claims_left,
            next_at: (claims_left == 0 && claims_a_day > 0)
                .then(|| today.plus(1).starts_at().into()),
        })
    }

    fn not_due(&self, policy: GrantPolicy) -> Error {
        match self.next_at {
            Some(next_at) => Code::GrantNotDue
                .because(format!(
                    "this grant is used up for today; the next is at {next_at}"
                ))
                .retry_after((next_at.utc() - clock::now()).to_std().unwrap_or_default()),
            None if self.claims_left == 0 => {
                Code::GrantNotDue.because("this grant is switched off")
            }
            None => Code::GrantNotDue.because(format!(
                "relief is for a player whose chips and chips in play total under {}",
                policy.relief_under_chips
            )),
        }
    }
}

async fn count_claim(
    tx: &mut PgConnection,
    player_id: Uuid,
    kind: GrantKind,
    today: Day,
) -> Result<()> {
    sqlx::query(
        "insert into grant_claims as c (player_id, kind, day, claims) values ($1, $2, $3, 1)
         on conflict (player_id, kind) do update
         set claims = case when c.day >= $3 then c.claims + 1 else 1 end, day = greatest(c.day, $3)",
    )
    .bind(player_id)
    .bind(kind)
    .bind(today.date)
    .execute(tx)
    .await?;
    Ok(())
}
