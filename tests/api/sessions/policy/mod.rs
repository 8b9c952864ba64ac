//! The operator's policy.

mod assurance;
mod daily_limits;
mod document;
mod terms;

use serde_json::{Value, json};

use super::{override_policy, start_server};
use crate::harness::{Client, Server};

async fn server_under(overrides: Value) -> Server {
    let server = start_server().await;
    override_policy(&server, overrides).await;
    server
}

async fn my_limits(player: &Client) -> Value {
    player.get("/v1/me/limits").await.expect(200)
}

fn standing_of(session: &Value) -> Value {
    json!([session["ranked"], session["unranked_because"]])
}
