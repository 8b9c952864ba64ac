//! Actions, as they are sent.

use serde_json::{Value, json};

/// An action with no field but its type.
pub fn plain(kind: &str) -> Value {
    json!({"type": kind})
}

pub fn ready() -> Value {
    plain("ready")
}

pub fn pass() -> Value {
    plain("pass")
}

pub fn start() -> Value {
    plain("start")
}

pub fn leave() -> Value {
    plain("leave")
}

pub fn bid(points: i64) -> Value {
    json!({"type": "bid", "points": points})
}

pub fn play(cards: Value) -> Value {
    json!({"type": "play", "cards": cards})
}

pub fn autoplay(enabled: bool) -> Value {
    json!({"type": "autoplay", "enabled": enabled})
}

pub fn bet(amount: i64) -> Value {
    json!({"type": "bet", "amount": amount})
}

pub fn bet_in_round(amount: i64, round: i64) -> Value {
    json!({"type": "bet", "amount": amount, "round": round})
}

pub fn flip(index: usize) -> Value {
    json!({"type": "flip", "index": index})
}

pub fn seeded(mut action: Value, client_seed: &str) -> Value {
    action["client_seed"] = client_seed.into();
    action
}

/// `remove_player` or `readmit_player`.
pub fn on_player(kind: &str, player_id: &str) -> Value {
    json!({"type": kind, "player_id": player_id})
}
