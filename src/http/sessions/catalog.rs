//! The games on offer, with their options, defaults and limits.

use std::ops::RangeInclusive;

use actix_web::{get, web};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::{
    app::App,
    error::Result,
    games::{BotLevel, GameKind, dou_dizhu, memory, san_gong},
    http::{page::PageQuery, query::Query},
    sessions::{Config, PUBLIC_STAKES},
};

#[derive(Serialize, ToSchema)]
#[schema(examples(json!({"items": [{"game": "memory", "name": "Memory", "memory": {
    "defaults": {"rows": 4, "cols": 4}, "side": {"min": 2, "max": 8}, "max_moves": 2000,
}}]})))]
struct GameList {
    items: Vec<GameInfo>,
    /// Present when more games follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// `game` names the one game field that is present.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct GameInfo {
    game: GameKind,
    name: &'static str,
    dou_dizhu: Option<DouDizhuInfo>,
    san_gong: Option<SanGongInfo>,
    memory: Option<MemoryInfo>,
}

#[derive(Serialize, ToSchema)]
struct DouDizhuInfo {
    defaults: dou_dizhu::Options,
    stake: Bounds,
    /// The stakes that matchmaking takes.
    public_stakes: Vec<i64>,
    /// A player needs `min` × `stake` chips to sit, and brings up to `max` × `stake`.
    buy_in_stakes: Bounds,
    bidding: Vec<dou_dizhu::Bidding>,
    bots: Vec<BotLevel>,
}

#[derive(Serialize, ToSchema)]
struct SanGongInfo {
    defaults: san_gong::Options,
    rules: Vec<san_gong::Rules>,
    seats: Bounds,
    bet: Bounds,
    max_rounds: u32,
}

#[derive(Serialize, ToSchema)]
struct MemoryInfo {
    defaults: memory::Options,
    /// Of `rows` and of `cols`. Their product must be even.
    side: Bounds,
    max_moves: u32,
}

/// Both ends are allowed.
#[derive(Serialize, ToSchema)]
struct Bounds {
    min: i64,
    max: i64,
}

impl<T: Into<i64>> From<RangeInclusive<T>> for Bounds {
    fn from(range: RangeInclusive<T>) -> Self {
        let (min, max) = range.into_inner();
        Self {
            min: min.into(),
            max: max.into(),
        }
    }
}

fn describe(game: GameKind, config: &Config) -> GameInfo {
    let named = |name| GameInfo {
        game,
        name,
        dou_dizhu: None,
        san_gong: None,
        memory: None,
    };
    match game {
        GameKind::DouDizhu => GameInfo {
            dou_dizhu: Some(DouDizhuInfo {
                defaults: dou_dizhu::Options::default(),
                stake: dou_dizhu::STAKES.into(),
                public_stakes: PUBLIC_STAKES.into(),
                buy_in_stakes: dou_dizhu::BUY_IN_STAKES.into(),
                bidding: vec![dou_dizhu::Bidding::Points, dou_dizhu::Bidding::Rob],
                bots: vec![BotLevel::Easy, BotLevel::Medium, BotLevel::Hard],
            }),
            ..named("Dou Dizhu")
        },
        GameKind::SanGong => GameInfo {
            san_gong: Some(SanGongInfo {
                defaults: san_gong::Options {
                    rules: config.default_san_gong_rules(),
                    seats: *san_gong::SEATS.start(),
                },
                rules: config.san_gong_rules.clone(),
                seats: san_gong::SEATS.into(),
                bet: san_gong::BETS.into(),
                max_rounds: san_gong::MAX_ROUNDS,
            }),
            ..named("San Gong")
        },
        GameKind::Memory => GameInfo {
            memory: Some(MemoryInfo {
                defaults: memory::Options::default(),
                side: memory::SIDES.into(),
                max_moves: memory::MAX_MOVES,
            }),
            ..named("Memory")
        },
    }
}

/// List the games that are switched on
#[utoipa::path(
    tag = "sessions",
    params(PageQuery),
    responses((status = 200, description = "The games", body = GameList)),
)]
#[get("/v1/games")]
pub async fn list_games(
    app: web::Data<App>,
    Query(page): Query<PageQuery>,
) -> Result<web::Json<GameList>> {
    let config = &app.sessions.config;
    let games = config.games.iter().map(|game| describe(*game, config));
    let (items, next_cursor) = page.of(games)?;
    Ok(web::Json(GameList { items, next_cursor }))
}
