//! Examples for the OpenAPI document.

use serde_json::{Value, json};

const SESSION_ID: &str = "019cad9e-6f20-7b3a-9d41-52c07e8a1f66";
const PLAYER_ID: &str = "7f0c2a54-91be-4d38-a6e2-0b5d3c19e847";
const AT: &str = "2026-03-02T08:15:09.120Z";
const SERVER_SEED: &str = "130c70bde0605939fe85cf196683d16c64a4328c5d8fe60310f7b78e91b399bc";
const COMMITMENT: &str = "4b573c9d08f1e84b95a954639221a67276aa8304004f57f253eb16712f447352";

pub fn session() -> Value {
    let hidden = json!({"state": "hidden"});
    json!({
        "id": SESSION_ID, "game": "memory", "status": "active", "ranked": true, "version": 2,
        "seat": 0, "chips": 1000, "to_act": [0], "allowed": ["flip", "leave"], "seat_count": 1,
        "seats": [{
            "seat": 0, "player_id": PLAYER_ID, "name": "Guest 4821",
            "autoplay": false, "left": false, "deleted": false,
        }],
        "host": 0, "created_at": AT, "server_time": AT, "commitment": COMMITMENT,
        "memory": {
            "rows": 2, "cols": 2, "cards": [{"state": "up", "symbol": 1}, hidden, hidden, hidden],
            "moves": 1, "matched_pairs": 0, "started_at": AT, "elapsed_ms": 0,
        },
        "events": [{"version": 2, "at": AT, "type": "flipped", "seat": 0, "index": 0, "symbol": 1}],
    })
}

pub fn session_page() -> Value {
    json!({"items": [session()]})
}

pub fn replay() -> Value {
    let entry = |version: u32, action: Value| json!({"version": version, "at": AT, "seat": 0, "source": "player", "action": action});
    json!({
        "format_version": 1, "rules_version": 1, "shuffle": "hmac-sha256-v1",
        "options": {"game": "memory", "memory": {"rows": 2, "cols": 2}, "seating": "solo", "ranked": true},
        "actions": [
            entry(1, json!({"type": "join", "player_id": PLAYER_ID})),
            entry(2, json!({"type": "flip", "index": 0, "client_seed": "lucky"})),
            entry(3, json!({"type": "leave"})),
        ],
        "rounds": [{"round": 1, "commitment": COMMITMENT, "server_seed": SERVER_SEED, "client_seeds": ["lucky"]}],
        "session": session(),
    })
}
