//! Reading the record of admin actions.

use actix_web::{get, web};
use serde::Deserialize;
use strum::VariantArray;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::{
    admin::{self, ActionFilter, ActionKind, AdminAction, Operator, Use},
    error::Result,
    http::{
        page::{Limit, decode_cursor, page},
        query::Query,
    },
};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ActionQuery {
    /// Only the actions on this player.
    player_id: Option<Uuid>,
    /// Only actions of this kind.
    action: Option<ActionKind>,
    /// `changes` leaves out reads and sign-ins.
    #[param(value_type = Option<String>, pattern = "^changes$")]
    only: Option<Only>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Only {
    Changes,
}

impl ActionQuery {
    fn kinds(&self) -> Option<Vec<ActionKind>> {
        let is_wanted = |kind: &ActionKind| {
            self.action.is_none_or(|wanted| wanted == *kind)
                && (self.only.is_none() || kind.is_change())
        };
        let is_filtered = self.action.is_some() || self.only.is_some();
        is_filtered.then(|| {
            ActionKind::VARIANTS
                .iter()
                .copied()
                .filter(is_wanted)
                .collect()
        })
    }
}

page!(
    /// A page of the operator's actions, newest first.
    #[schema(examples(json!({"items": [{
        "id": "019cad9e-41c0-7d3a-8f6e-2b5c9d0a4e77", "at": "2026-03-02T08:15:00.480Z", "key": "Ad server",
        "action": "adjust_chips", "player_id": "7c9e6679-7425-40de-944b-e07fc1f90ae7",
        "amount": 50, "reason": "rewarded ad", "outcome": "ok",
    }]})))]
    AdminActionPage of AdminAction
);

/// List the recorded uses of the admin routes
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(ActionQuery),
    responses((status = 200, description = "A page of the record", body = AdminActionPage)),
)]
#[get("/v1/admin/actions")]
pub(super) async fn admin_list_actions(
    operator: Operator,
    Query(query): Query<ActionQuery>,
) -> Result<web::Json<AdminActionPage>> {
    let filter = ActionFilter {
        player_id: query.player_id,
        kinds: query.kinds(),
        before: query.cursor.as_deref().map(decode_cursor).transpose()?,
    };
    let list = admin::list_actions(&operator.db, filter, query.limit.rows_to_fetch());
    let actions = Use::of(ActionKind::ListActions)
        .record(&operator, list)
        .await?;
    Ok(web::Json(AdminActionPage::cut(
        actions,
        query.limit,
        |action| action.id,
    )))
}
