//! All that is held on one player, as one JSON document. It is read a page at a time while it is
//! sent, so a long history costs no more memory than a short one.

mod sections;

use std::sync::Arc;

use futures_util::{Stream, stream};
use serde_json::{Map, Value};
use sqlx::{AssertSqlSafe, PgPool};
use tokio::time::sleep;
use uuid::Uuid;

use self::sections::{SECTIONS, Section};
use crate::{
    db,
    error::Result,
    json,
    leaderboards::{self, BoardName},
    work::{LongReads, Reader},
};

const ROWS_A_PAGE: usize = 200;
/// A page that is refused for the moment is asked for again, this many times.
const TRIES_A_PAGE: u32 = 30;

#[derive(Clone)]
pub struct Export {
    pub db: PgPool,
    pub long_reads: Arc<LongReads>,
    pub reader: Reader,
    pub player_id: Uuid,
    /// An operator also gets what is never shown to players: their notes and inquiries, and others' reports.
    pub is_for_operator: bool,
}

/// The section to read next, and the position of the last row read from it.
type Place = (usize, Option<String>);

impl Export {
    /// The document's text in pieces. What can refuse it as a whole does so before the first.
    pub async fn start(self) -> Result<impl Stream<Item = Result<String>>> {
        let statistics = json::text(&leaderboards::statistics(&self.db, self.player_id).await?);
        let account = self.page(&sections::ACCOUNT, None).await?.pop();
        let (_, account) = account.ok_or_else(|| crate::players::no_such_player(self.player_id))?;
        let opening = format!(r#"{{"player":{account},"statistics":{statistics}"#);
        let rest = stream::try_unfold((0, None), move |place| self.clone().piece(place));
        Ok(futures_util::StreamExt::chain(
            stream::iter([Ok(opening)]),
            rest,
        ))
    }

    async fn piece(self, (index, after): Place) -> Result<Option<(String, Place)>> {
        let Some(section) = SECTIONS.get(index) else {
            return Ok((index == SECTIONS.len()).then(|| ("}\n".into(), (index + 1, None))));
        };
        let rows = self.page(section, after.clone()).await?;
        let mut text = match after {
            None => format!(",\n\"{}\":[", section.name),
            Some(_) if rows.is_empty() => String::new(),
            Some(_) => ",".into(),
        };
        text += &Vec::from_iter(rows.iter().map(|(_, row)| row.as_str())).join(",\n");
        let next = match rows.last() {
            Some((last, _)) if rows.len() == ROWS_A_PAGE => (index, Some(last.clone())),
            _ => {
                text.push(']');
                (index + 1, None)
            }
        };
        Ok(Some((text, next)))
    }

    /// Each row's position, and its JSON.
    async fn page(
        &self,
        section: &Section,
        after: Option<String>,
    ) -> Result<Vec<(String, String)>> {
        let sql = db::resolve(&format!(
            "select position::text, jsonb_strip_nulls(to_jsonb(item) - 'position')::text
             from ({} order by 1 limit {ROWS_A_PAGE}) item order by item.position",
            section.query
        ));
        let boards: Map<String, Value> = BoardName::all()
            .map(|board| (board.number.to_string(), board.name.into()))
            .collect();
        let mut tries = 1;
        loop {
            let query = sqlx::query_as(AssertSqlSafe(sql.clone()))
                .bind(self.player_id)
                .bind(after.clone().unwrap_or_else(|| section.start.into()))
                .bind(self.is_for_operator)
                .bind(Value::from(boards.clone()));
            let db = self.db.clone();
            match self
                .long_reads
                .run(self.reader, async move { Ok(query.fetch_all(&db).await?) })
                .await
            {
                Err(refusal) if tries < TRIES_A_PAGE && refusal.retry_after.is_some() => {
                    sleep(refusal.retry_after.unwrap_or_default()).await;
                }
                page => return page,
            }
            tries += 1;
        }
    }
}
