//! Free chips that a player claims. The wallet's lock lines up rival claims.

use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, PgExecutor, PgPool};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{OPENING_CHIPS, Reason};
use crate::{
    calendar::Day,
    clock,
    engine::Time,
    error::{Code, Error, Result},
    request_keys::{self, Answer, RequestKey},
};

const DAILY_CHIPS: i64 = 200;
const RELIEFS_A_DAY: i32 = 3;
/// Enough to sit down at any game with its default options.
const BROKE_UNDER_CHIPS: i64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum GrantKind {
    /// 200 chips, once a day.
    Daily,
    /// Back to 1,000 chips, three times a day, when chips and chips in play total under 60.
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

pub async fn list(db: &PgPool, player_id: Uuid, zone: Tz) -> Result<Vec<Grant>> {
    let today = Day::at(clock::now(), zone);
    Ok(vec![
        Grant::load(db, player_id, GrantKind::Daily, today).await?,
        Grant::load(db, player_id, GrantKind::Relief, today).await?,
    ])
}

pub async fn claim(
    db: &PgPool,
    player_id: Uuid,
    kind: GrantKind,
    zone: Tz,
    key: Option<RequestKey>,
) -> Result<Answer<ClaimedGrant>> {
    let mut tx = db.begin().await?;
    let chips = super::lock(&mut tx, player_id).await?;
    let answer = request_keys::once(&mut tx, player_id, key, async |tx| {
        let today = Day::at(clock::now(), zone);
        let grant = Grant::load(&mut *tx, player_id, kind, today).await?;
        let amount = grant.amount.ok_or_else(|| grant.not_due())?;
        count_claim(tx, player_id, kind, today).await?;
        let reason = match kind {
            GrantKind::Daily => Reason::Daily,
            GrantKind::Relief => Reason::Relief,
        };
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
            GrantKind::Daily => (1, Some(DAILY_CHIPS)),
            GrantKind::Relief => (
                RELIEFS_A_DAY,
                (worth < BROKE_UNDER_CHIPS).then_some(OPENING_CHIPS - worth),
            ),
        };
        let claims_left = (claims_a_day - claims).max(0);
        let amount = amount.filter(|_| claims_left > 0);
        Ok(Self {
            kind,
            available: amount.is_some(),
            amount,
            claims_left,
            next_at: (claims_left == 0).then(|| today.plus(1).starts_at().into()),
        })
    }

    fn not_due(&self) -> Error {
        match self.next_at {
            Some(next_at) => Code::GrantNotDue
                .because(format!(
                    "this grant is used up for today; the next is at {next_at}"
                ))
                .retry_after((next_at.utc() - clock::now()).to_std().unwrap_or_default()),
            None => Code::GrantNotDue.because(format!(
                "relief is for a player whose chips and chips in play total under {BROKE_UNDER_CHIPS}"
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
