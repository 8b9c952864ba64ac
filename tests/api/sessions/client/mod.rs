//! What an app would have: a handle on a session, a socket, and a way to choose a move.

pub mod action;
pub mod options;
mod party;
mod socket;
mod strategy;
mod table;

use chrono::{DateTime, Utc};
use serde_json::Value;

pub use self::{party::Party, socket::Socket, table::Table};

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().expect("a list")
}

#[track_caller]
pub fn number(value: &Value) -> i64 {
    value.as_i64().expect("a number")
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().expect("a string")
}

#[track_caller]
pub fn time(value: &Value) -> DateTime<Utc> {
    text(value).parse().expect("a time")
}

/// One field of every item of a list.
#[track_caller]
pub fn each(items: &Value, field: &str) -> Value {
    list(items).iter().map(|item| item[field].clone()).collect()
}

/// The types of a session's events, separated by spaces.
#[track_caller]
pub fn story(session: &Value) -> String {
    let events = list(&session["events"]).iter();
    let types: Vec<&str> = events.map(|event| text(&event["type"])).collect();
    types.join(" ")
}

pub fn is_over(session: &Value) -> bool {
    session["status"] == "finished" || session["status"] == "cancelled"
}

pub fn is_my_turn(session: &Value) -> bool {
    list(&session["to_act"]).contains(&session["seat"])
}

pub fn allows(session: &Value, action: &str) -> bool {
    list(&session["allowed"]).contains(&action.into())
}

/// The first seat that play waits for.
#[track_caller]
pub fn on_turn(session: &Value) -> usize {
    number(&session["to_act"][0]) as usize
}
