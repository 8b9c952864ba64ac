//! Friends, blocks, the inbox and emotes.

mod emotes;
mod friends;
mod inbox;

use serde_json::{Value, json};

use super::client::{each, list, text};
use crate::harness::{Client, Reply};

async fn ask_by_code(asker: &Client, other: &Client) -> Reply {
    asker
        .post(
            "/v1/me/friends",
            other.get("/v1/me/friend-code").await.expect(200),
        )
        .await
}

/// `list` is `friends`, `blocks` or `mutes`.
async fn put_on(list: &str, player: &Client, other: &Client) -> Reply {
    player
        .put(&format!("/v1/me/{list}/{}", other.id), json!({}))
        .await
}

async fn take_off(list: &str, player: &Client, other: &Client) {
    player
        .delete(&format!("/v1/me/{list}/{}", other.id))
        .await
        .expect(204);
}

async fn befriend(one: &Client, other: &Client) {
    ask_by_code(one, other).await.expect(200);
    assert_eq!(
        put_on("friends", other, one).await.expect(200)["status"],
        "friend"
    );
}

async fn statuses(player: &Client) -> Value {
    each(
        &player.get("/v1/me/friends").await.expect(200)["items"],
        "status",
    )
}

/// A reader of one player's inbox, who keeps a cursor.
struct Inbox {
    player: Client,
    cursor: String,
}

impl Inbox {
    fn of(player: &Client) -> Self {
        Self {
            player: player.clone(),
            cursor: String::new(),
        }
    }

    async fn read(&mut self, wait: u32) -> Vec<Value> {
        let path = format!("/v1/me/inbox?limit=100&wait={wait}&cursor={}", self.cursor);
        let page = self.player.get(&path).await.expect(200);
        self.cursor = text(&page["next_cursor"]).into();
        list(&page["items"]).to_vec()
    }

    /// The items of one type that it has not read yet.
    async fn news_of(&mut self, kind: &str) -> Vec<Value> {
        self.read(0)
            .await
            .into_iter()
            .filter(|item| item["type"] == kind)
            .collect()
    }
}
