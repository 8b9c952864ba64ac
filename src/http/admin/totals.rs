//! The daily totals.

use actix_web::{get, web};
use serde::Deserialize;
use utoipa::IntoParams;

use super::visitor;
use crate::{
    admin::Operator,
    error::{Result, refuse},
    http::{App, query::Query},
    totals::{self, Totals},
};

const DEFAULT_DAYS: u32 = 30;
const MAX_DAYS: u32 = 366;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct TotalsQuery {
    /// How many days, ending with today.
    #[param(minimum = 1, maximum = 366, default = 30)]
    days: Option<u32>,
}

/// Get players, retention, games and chips by day
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(TotalsQuery),
    responses((status = 200, description = "The totals", body = Totals)),
)]
#[get("/v1/admin/totals")]
pub(super) async fn admin_get_totals(
    operator: Operator,
    app: web::Data<App>,
    Query(query): Query<TotalsQuery>,
) -> Result<web::Json<Totals>> {
    let reader = visitor(&operator)?.reader;
    let days @ 1..=MAX_DAYS = query.days.unwrap_or(DEFAULT_DAYS) else {
        refuse!(InvalidRequest, "days: ask for 1 to {MAX_DAYS}");
    };
    let zone = app.settings.timezone;
    let read = async move { totals::read(&operator.db, days, zone).await };
    app.long_reads.run(reader, read).await.map(web::Json)
}
