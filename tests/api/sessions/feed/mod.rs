//! The feed, and the webhooks that deliver it.

mod events;
mod order;
mod webhooks;

use serde_json::Value;

use super::{
    client::{list, text},
    operator,
};
use crate::harness::{Client, Server};

/// A reader of the feed, who keeps a cursor.
pub struct Reader {
    client: Client,
    cursor: String,
}

impl Reader {
    pub fn of(server: &Server) -> Self {
        Self {
            client: operator(server),
            cursor: String::new(),
        }
    }

    async fn page(&mut self, query: &str) -> Vec<Value> {
        let page = self
            .client
            .get(&format!("/v1/admin/events?cursor={}&{query}", self.cursor))
            .await
            .expect(200);
        self.cursor = text(&page["next_cursor"]).into();
        list(&page["items"]).to_vec()
    }

    /// All that it has not read yet.
    async fn news(&mut self) -> Vec<Value> {
        let mut news = Vec::new();
        loop {
            match self.page("limit=100").await {
                page if page.is_empty() => return news,
                page => news.extend(page),
            }
        }
    }

    /// The `data` of those of one type.
    pub async fn news_of(&mut self, kind: &str) -> Vec<Value> {
        let news = self.news().await.into_iter();
        news.filter(|event| event["type"] == kind)
            .map(|mut event| event["data"].take())
            .collect()
    }
}
