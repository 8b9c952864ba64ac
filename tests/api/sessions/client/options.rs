//! Bodies that ask for a table.

use serde_json::{Value, json};

/// Against two `medium` bots or, in matchmaking, against strangers.
pub fn dou_dizhu() -> Value {
    json!({"game": "dou_dizhu"})
}

/// With two seats for invited players.
pub fn private_dou_dizhu() -> Value {
    json!({"game": "dou_dizhu", "bots": []})
}

pub fn dou_dizhu_with(options: Value) -> Value {
    json!({"game": "dou_dizhu", "dou_dizhu": options})
}

pub fn san_gong(seats: usize) -> Value {
    json!({"game": "san_gong", "san_gong": {"seats": seats}})
}

pub fn memory(rows: usize, cols: usize) -> Value {
    json!({"game": "memory", "memory": {"rows": rows, "cols": cols}})
}

/// Each game, for one human.
pub fn solo_games() -> [Value; 3] {
    [dou_dizhu(), san_gong(1), memory(2, 4)]
}

pub fn shared_memory(seats: usize) -> Value {
    json!({"game": "memory", "memory": {"rows": 2, "cols": 4, "seats": seats}})
}
