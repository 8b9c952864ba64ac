//! The examples in the OpenAPI document that show a particular game.

use serde_json::{Value, json};

use crate::preset::Preset;

const SESSION_ID: &str = "019cad9e-6f20-7b3a-9d41-52c07e8a1f66";
const PLAYER_ID: &str = "7f0c2a54-91be-4d38-a6e2-0b5d3c19e847";
const TOURNAMENT_ID: &str = "019cad9e-41c0-7d3a-8f6e-2b5c9d0a4e77";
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

/// Gives the named schemas theirs.
pub fn add_to(named: &mut Value) {
    let (starts_at, ends_at) = ("2026-03-01T16:00:00.000Z", "2026-03-02T16:00:00.000Z");
    let leader = json!({"rank": 1, "player_id": "0b1f6c52-5d0e-4b53-9a43-6f1f0c2a7e11", "name": "Guest 4821", "value": 420});
    let me = json!({"rank": 2, "player_id": PLAYER_ID, "name": "小明", "value": -30});
    let play = json!({"type": "play", "cards": ["5S", "5D"]});
    let examples = json!({
        "TableRequest": {"game": "dou_dizhu", "dou_dizhu": {"stake": 10}},
        "ActionRequest": {"expected_version": 12, "action": play},
        "HintList": {"items": [play, {"type": "pass"}]},
        "GameList": {"items": [{"game": "memory", "name": "Memory", "memory": {
            "defaults": {"rows": 4, "cols": 4}, "side": {"min": 2, "max": 8}, "seats": {"min": 1, "max": 4}, "max_moves": 2000,
        }}], "policy": Preset::Open.document()},
        "LeaderboardList": {"timezone": "Asia/Shanghai", "items": [
            {"board": "chips", "periods": ["all_time"], "lower_is_better": false},
            {"board": "memory_4x4", "periods": ["all_time", "daily", "weekly"], "lower_is_better": true},
        ]},
        "Leaderboard": {
            "board": "san_gong_winnings", "period": "daily", "total": 2,
            "starts_at": starts_at, "ends_at": ends_at, "items": [leader, me], "me": me,
        },
        "PlayerExport": {
            "player": {"id": PLAYER_ID, "name": "小明", "chips": 1000},
            "ledger": [{"number": 1, "amount": 1000, "balance_after": 1000, "reason": "opening", "at": AT}],
        },
        "AdminSession": {"session": session(), "results": []},
        "Totals": {"timezone": "Asia/Shanghai", "counted_until": AT, "days": [{
            "date": "2026-03-02", "active_players": 310, "new_players": 42, "supply": 1_204_880,
            "games": [{"game": "memory", "count": 951}], "chips": [{"cause": "daily", "made": 41_200, "destroyed": 0}],
        }]},
        "Tally": {
            "starts_at": starts_at, "ends_at": ends_at,
            "san_gong": {"played": 3, "won": 1, "lost": 2, "net": 100},
        },
        "Profile": {"id": PLAYER_ID, "name": "小明", "created_at": AT, "statistics": statistics()},
    });
    let all = [
        examples,
        of_policy(),
        of_tournaments(),
        of_looking_back(),
        of_friends(),
    ];
    for (name, example) in all.iter().filter_map(Value::as_object).flatten() {
        named[name]["examples"] = json!([example]);
    }
    add_to_pages(named);
}

/// A page that has no example gets one from its item's.
fn add_to_pages(named: &mut Value) {
    let before = named.clone();
    for (name, page) in before.as_object().into_iter().flatten() {
        let item = page["properties"]["items"]["items"]["$ref"]
            .as_str()
            .and_then(|path| path.rsplit('/').next());
        if let (Some(item), None) = (
            item.and_then(|item| before[item]["examples"].get(0)),
            page.get("examples"),
        ) {
            named[name]["examples"] = json!([{"items": [item]}]);
        }
    }
}

fn of_policy() -> Value {
    let overrides = json!({"opening_chips": 500, "san_gong": {"max_bet": 100}});
    let first = json!({"version": 1, "at": AT, "preset": "open", "overrides": {}});
    let mut in_force = first.clone();
    in_force["policy"] = Preset::Open.document();
    json!({
        "PolicyOverrides": overrides,
        "PolicyInForce": in_force,
        "PolicyChangePage": {"items": [{"version": 2, "at": AT, "preset": "open", "overrides": overrides}, first]},
        "MyLimits": {
            "assurance": "anyone", "on_boards": false, "high_stakes": false, "winnings_left": 2380,
            "attempts": [{"game": "memory", "ranked_left": 28}], "resets_at": "2026-03-03T00:00:00.000Z",
        },
    })
}

fn of_tournaments() -> Value {
    let request = json!({
        "name": "Weekend cup", "game": "memory", "memory": {"rows": 6, "cols": 6}, "games": 3,
        "starts_at": "2026-03-07T00:00:00.000Z", "ends_at": "2026-03-09T00:00:00.000Z", "entry_fee": 20,
        "prizes": [{"from_rank": 1, "to_rank": 1, "chips": 500}, {"from_rank": 2, "to_rank": 3, "chips": 100}],
    });
    let mut tournament = json!({
        "id": TOURNAMENT_ID, "bots": [], "status": "running", "held": false, "lower_is_better": true,
        "closes_at": "2026-03-09T00:05:00.000Z", "entry": {"games_left": 2, "disqualified": false},
    });
    for (name, value) in request.as_object().into_iter().flatten() {
        tournament[name] = value.clone();
    }
    json!({
        "TournamentRequest": request,
        "Tournament": tournament,
        "ScoredGamePage": {"items": [{"session_id": SESSION_ID, "value": 58, "elapsed_ms": 71400}]},
    })
}

fn of_looking_back() -> Value {
    let turn = json!({
            "version": 14, "seat": 1, "cards": [], "best_cards": ["2S"],
            "win_permille": 310, "best_win_permille": 545, "verdict": "blunder",
    });
    let seat = json!({"seat": 1, "side": "peasants", "given_away_permille": 235, "inaccuracies": 0, "mistakes": 0, "blunders": 1});
    json!({
            "Review": {"session_id": SESSION_ID, "game": "dou_dizhu", "turns": [turn], "seats": [seat], "turning_point": 14},
            "HistoryRow": {
                "id": SESSION_ID, "game": "san_gong", "status": "finished", "ranked": true, "created_at": AT, "ended_at": AT,
                "result": "won", "rounds": 12, "net": 40, "others": [],
            },
    })
}

fn of_friends() -> Value {
    json!({
            "RoomRequest": {"game": "dou_dizhu", "hands": 6, "turn_seconds": 20, "bot_level": "hard"},
            "InvitePreview": {
                "game": "memory", "memory": {"rows": 4, "cols": 4, "seats": 2}, "status": "waiting", "ranked": false,
                "seat_count": 2, "seats": session()["seats"], "host": 0, "is_seated": false, "session_id": SESSION_ID,
            },
            "RecentPlayer": {"player_id": PLAYER_ID, "name": "小明", "session_id": SESSION_ID, "game": "dou_dizhu", "met_at": AT},
    })
}

fn statistics() -> Value {
    json!({
        "dou_dizhu": {"played": 3, "won": 2, "played_as_landlord": 1, "won_as_landlord": 1, "net": 140, "rating": 1515},
        "san_gong": {"played": 12, "won": 5, "net": -30},
        "memory": {"played": 1, "bests": [{
            "rows": 4, "cols": 4, "moves": 26, "elapsed_ms": 31200, "score": 680, "top_score": 700,
            "session_id": SESSION_ID,
        }]},
    })
}
