//! Playing any game to its end, from what its player is shown.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Table, action, allows, is_over, list, number, text};

const SAN_GONG_ROUNDS: i64 = 3;

impl Table {
    /// A good move for the caller's turn in `session`.
    pub async fn choose(&self, session: &Value) -> Value {
        match text(&session["game"]) {
            "dou_dizhu" | "high_card" => self.hints(1).await.remove(0),
            "memory" if allows(session, "ready") => action::ready(),
            "memory" => best_flip(&self.since(0).await),
            _ if number(&session["san_gong"]["round"]) <= SAN_GONG_ROUNDS => action::bet(10),
            _ => action::leave(),
        }
    }

    /// Plays a table with no other human. Gives the last answer.
    pub async fn play_out(&self) -> Value {
        let mut session = self.view().await;
        while !is_over(&session) {
            session = self.act(self.choose(&session).await).await;
        }
        session
    }
}

/// Remembers every card that was flipped.
fn best_flip(session: &Value) -> Value {
    let cards = list(&session["memory"]["cards"]);
    let flips = list(&session["events"]).iter();
    let seen: BTreeMap<usize, &Value> = flips
        .filter(|event| event["type"] == "flipped")
        .map(|event| (number(&event["index"]) as usize, &event["symbol"]))
        .collect();
    let partner = |index: usize| {
        let is_twin = |other: &usize| *other != index && seen.get(other) == seen.get(&index);
        seen.keys().copied().find(is_twin)
    };
    let mut unmatched = (0..cards.len()).filter(|index| cards[*index]["state"] != "matched");
    let up: Vec<usize> = (0..cards.len())
        .filter(|index| cards[*index]["state"] == "up")
        .collect();
    let known = match up[..] {
        [first] => partner(first),
        _ => unmatched.clone().find_map(partner),
    };
    let unseen = unmatched.find(|index| !seen.contains_key(index));
    action::flip(known.or(unseen).expect("a card is left"))
}
