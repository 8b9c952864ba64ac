//! The list of words that names may not hold.

use actix_web::{HttpResponse, delete, get, post, web};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    admin::{ActionKind, Operator, Use},
    error::Result,
    http::{
        extract::Body,
        page::{Limit, decode_cursor, page},
        problem::problems,
        query::Query,
    },
    players::words::{self, Word, WordKind},
};

pub fn routes(cfg: &mut ServiceConfig) {
    cfg.service(admin_list_words)
        .service(admin_add_words)
        .service(admin_remove_word);
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct WordQuery {
    /// Only the words that hold this.
    contains: Option<String>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    limit: Limit,
    /// The `next_cursor` of the page before.
    cursor: Option<String>,
}

page!(
    /// A page of words.
    WordPage of Word
);

/// List the blocked and reserved words
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(WordQuery),
    responses((status = 200, description = "A page of words", body = WordPage)),
)]
#[get("/v1/admin/words")]
async fn admin_list_words(
    operator: Operator,
    Query(query): Query<WordQuery>,
) -> Result<web::Json<WordPage>> {
    let after = query.cursor.as_deref().map(decode_cursor).transpose()?;
    let part = query.contains.unwrap_or_default();
    let list = words::list(&operator.db, &part, after, query.limit.rows_to_fetch());
    let found = Use::of(ActionKind::ListWords)
        .record(&operator, list)
        .await?;
    Ok(web::Json(WordPage::cut(found, query.limit, |word| {
        word.key.clone()
    })))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"kind": "reserved", "words": ["admin", "管理员"]})))]
struct WordsRequest {
    kind: WordKind,
    /// Each has up to 32 characters. Send a long list in parts, since a body holds 16 KiB.
    words: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"total": 6})))]
struct WordCount {
    /// How many words the list now holds.
    total: i64,
}

problems!(WordErrors: LimitReached);

/// Add words
///
/// They apply to every name that is chosen from now on. Names that players have stay.
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    request_body = WordsRequest,
    responses((status = 200, description = "The words are in the list", body = WordCount), WordErrors),
)]
#[post("/v1/admin/words")]
async fn admin_add_words(
    operator: Operator,
    Body(body): Body<WordsRequest>,
) -> Result<web::Json<WordCount>> {
    let used = Use {
        amount: Some(body.words.len() as i64),
        ..Use::of(ActionKind::AddWords)
    };
    let total = used
        .record(&operator, words::add(&operator.db, body.kind, body.words))
        .await?;
    Ok(web::Json(WordCount { total }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct OneWord {
    /// In any case, width and spacing.
    word: String,
}

/// Remove a word
#[utoipa::path(
    tag = "admin",
    security(("admin_token" = [])),
    params(OneWord),
    responses((status = 204, description = "The word is out of the list")),
)]
#[delete("/v1/admin/words")]
async fn admin_remove_word(
    operator: Operator,
    Query(query): Query<OneWord>,
) -> Result<HttpResponse> {
    let remove = words::remove(&operator.db, &query.word);
    Use::of(ActionKind::RemoveWord)
        .record(&operator, remove)
        .await?;
    Ok(HttpResponse::NoContent().finish())
}
