//! Rooms: hand after hand under one code.

mod guests;
mod hands;
mod hosting;
mod parting;

use serde_json::{Value, json};

use super::client::{Party, Table, action, is_over};
use crate::harness::{Client, Reply};

fn dou_dizhu(hands: u32) -> Value {
    json!({"game": "dou_dizhu", "hands": hands})
}

fn san_gong(seats: usize, hands: u32) -> Value {
    json!({"game": "san_gong", "san_gong": {"seats": seats}, "hands": hands})
}

/// The first bidder wins 120 from the other two. Gives that seat and the end.
async fn play_hand(party: &Party) -> (usize, Value) {
    let [landlord, ..] = party.crown().await;
    (landlord, party.play_meekly_until(is_over).await)
}

/// Everyone bets. Gives the last answer.
async fn play_round(tables: &[Table]) -> Value {
    let mut session = Value::Null;
    for table in tables {
        session = table.act(action::bet(10)).await;
    }
    session
}

async fn try_join(guest: &Client, invitation: &Value) -> Reply {
    guest.post("/v1/sessions/join", invitation.clone()).await
}
