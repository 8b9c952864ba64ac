//! Giving and taking chips.

use actix_web::{HttpResponse, post, web};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::PlayerPath;
use crate::{
    admin::{self, ActionKind, ChipAdjustment, Operator, Use},
    error::{Result, refuse},
    http::{
        extract::Body,
        idempotency::{self, IdempotencyKey},
        problem::problems,
    },
};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"amount": 50, "reason": "rewarded ad"})))]
struct ChipAdjustmentRequest {
    /// Chips to give, or if negative to take. Never 0.
    #[schema(minimum = -1_000_000_000, maximum = 1_000_000_000)]
    amount: i64,
    /// Kept in the record of admin actions, and never shown to players.
    #[schema(min_length = 1, max_length = 200)]
    reason: String,
    /// Shown to the player, on the line of their ledger.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(min_length = 1, max_length = 200)]
    message: Option<String>,
}

problems!(AdjustmentErrors: InsufficientChips, IdempotencyKeyReused);

/// Give or take chips
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(
        PlayerPath,
        ("Idempotency-Key" = String, Header, min_length = 1, max_length = 255,
         description = "Such as an ad's transaction id. A repeat within 24 hours changes nothing"),
    ),
    request_body = ChipAdjustmentRequest,
    responses((status = 200, description = "The chips moved", body = ChipAdjustment), AdjustmentErrors),
)]
#[post("/v1/admin/players/{id}/chips")]
pub(super) async fn admin_adjust_chips(
    operator: Operator,
    path: web::Path<PlayerPath>,
    key: IdempotencyKey,
    Body(body): Body<ChipAdjustmentRequest>,
) -> Result<HttpResponse> {
    let Some(key) = key.for_request("/v1/admin/players/{id}/chips", &body)? else {
        refuse!(
            InvalidRequest,
            "this route needs an `Idempotency-Key` header"
        );
    };
    let used = Use {
        amount: Some(body.amount),
        reason: Some(&body.reason),
        ..Use::on_player(ActionKind::AdjustChips, path.id)
    };
    let adjust = admin::adjust_chips(
        &operator.db,
        path.id,
        body.amount,
        body.message.as_deref(),
        key,
    );
    Ok(idempotency::respond(
        used.record_once(&operator, adjust).await?,
    ))
}
