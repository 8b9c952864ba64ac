//! A [`Game`] without its types, as the list of games holds it.

use clap::Arg;
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

use super::{
    Action, AnyEvent, Board, Bot, Bounds, Game, GameCommand, GameLimits, GamePolicy, GameSettings,
    OwnSql, Reviewer, Schemas, Seating, Strategy, Table,
};
use crate::{
    error::{Code, Result},
    json::{self, Raw},
};

/// Options and the game's policy, in and out, are JSON. The rest is as in [`Game`].
pub struct Listed {
    pub name: &'static str,
    pub title: &'static str,
    pub format: i16,
    pub has_bots: bool,
    pub seats_play_each_other: bool,
    pub bet: Option<Bounds>,
    pub boards: &'static [Board],
    pub is_tallied: bool,
    pub added_to_view: &'static [&'static str],
    pub own_sql: Option<OwnSql>,
    pub reviewer: Option<Reviewer>,
    pub describe: fn() -> Schemas,
    pub settings: fn() -> Vec<Arg>,
    pub commands: fn() -> Vec<GameCommand>,
    pub strategy: fn() -> Option<Box<dyn Strategy>>,
    pub open_policy: fn() -> Value,
    pub live_policy: fn() -> Value,
    pub limits: fn(&Value) -> Result<GameLimits>,
    pub info: fn(&GameSettings, &Value) -> Result<Raw>,
    pub check_public: fn(&RawValue, &Value) -> Result<()>,
    pub board_for: fn(&RawValue) -> Result<Option<&'static Board>>,
    pub options_for: fn(Value, &GameSettings, bool) -> Result<Raw>,
    pub check_switched_on: fn(&RawValue, &GameSettings) -> Result<()>,
    /// The `bool` says whether the table is ranked.
    pub open_table: fn(&RawValue, Seating, bool) -> Result<Table>,
    pub read_table: fn(&str) -> serde_json::Result<Table>,
    pub read_move: fn(&Value) -> serde_json::Result<Action>,
    pub read_event: fn(Raw) -> serde_json::Result<AnyEvent>,
    pub read_statistics: fn(&Value) -> serde_json::Result<Raw>,
}

impl Listed {
    pub const fn of<G: Game>() -> Self {
        Self {
            name: G::NAME,
            title: G::TITLE,
            format: G::FORMAT,
            has_bots: G::Bot::CAN_SIT,
            seats_play_each_other: G::SEATS_PLAY_EACH_OTHER,
            bet: G::BET,
            boards: G::BOARDS,
            is_tallied: G::IS_TALLIED,
            added_to_view: G::ADDED_TO_VIEW,
            own_sql: G::OWN_SQL,
            reviewer: G::REVIEWER,
            describe: Schemas::of::<G>,
            settings: G::settings,
            commands: G::commands,
            strategy: G::strategy,
            open_policy: || json!(G::Policy::default()),
            live_policy: || json!(G::Policy::live()),
            limits: |policy| {
                let named =
                    |refusal| Code::InvalidRequest.because(format!("{}.{refusal}", G::NAME));
                read_policy::<G>(policy)?.limits().map_err(named)
            },
            info: |settings, policy| Ok(json::raw(&G::info(settings, &read_policy::<G>(policy)?))),
            check_public: |options, policy| {
                G::check_public(&read_options::<G>(options)?, &read_policy::<G>(policy)?)
            },
            board_for: |options| Ok(G::board_for(&read_options::<G>(options)?)),
            options_for: |request, settings, is_shared| {
                let request = json::read_field(G::NAME, request)?;
                Ok(json::raw(&G::options_for(request, settings, is_shared)?))
            },
            check_switched_on: |options, settings| {
                G::check_switched_on(&read_options::<G>(options)?, settings)
            },
            open_table: |options, seating, ranked| {
                let rules = G::new(read_options::<G>(options)?)?;
                Ok(Table::new(rules, seating, ranked))
            },
            read_table: Table::read::<G>,
            read_move: |made| Ok(Action::of(&G::Move::deserialize(made)?)),
            read_event: AnyEvent::from_log::<G::Event>,
            read_statistics: |stored| Ok(json::raw(&G::Statistics::deserialize(stored)?)),
        }
    }
}

fn read_options<G: Game>(options: &RawValue) -> Result<G::Options> {
    serde_json::from_str(options.get())
        .map_err(|error| Code::InvalidRequest.because(format!("options.{}: {error}", G::NAME)))
}

fn read_policy<G: Game>(policy: &Value) -> Result<G::Policy> {
    json::read_field(G::NAME, policy.clone())
}
