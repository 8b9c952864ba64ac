//! An operator's request for a tournament, and what it may hold.

use chrono::TimeDelta;
use serde::Deserialize;
use utoipa::ToSchema;

use super::stored::{Format, Prize, Repeat};
use crate::{
    catalog::{Offer, TableRequest},
    engine::{BotLevel, Seating, Time, check_range},
    error::{Result, refuse},
    json::{self, unless_zero},
    players::check_text,
};

const MAX_NAME_CHARS: usize = 64;
const MAX_WINDOW_DAYS: i64 = 366;
const MAX_GAMES: u32 = 100;
const MAX_PRIZES: usize = 100;
const MAX_RANK: u32 = 10_000_000;
const MAX_CHIPS: u32 = 1_000_000_000;
const MAX_ROUNDS: u32 = 200;
const DEFAULT_ROUNDS: u32 = 10;
const DEFAULT_BANKROLL: u32 = 1_000;
const DEFAULT_GRACE_SECONDS: u32 = 300;
const MAX_GRACE_SECONDS: u32 = 3_600;

/// A tournament or, without `games`, a season. `game`, its options and `bots` are as for a session.
#[derive(Deserialize, ToSchema)]
pub struct TournamentRequest {
    #[schema(min_length = 1, max_length = 64)]
    name: String,
    #[schema(value_type = String, format = DateTime)]
    starts_at: Time,
    #[schema(value_type = String, format = DateTime)]
    ends_at: Time,
    /// For each entrant: 1 to 100.
    games: Option<u32>,
    entry_fee: Option<i64>,
    prizes: Option<Vec<Prize>>,
    /// In a game of bets: the rounds in each game. The default is 10.
    #[serde(default, deserialize_with = "unless_zero")]
    rounds: Option<u32>,
    /// In a game of bets: the notional chips that each game starts with. The default is 1,000.
    #[serde(default, deserialize_with = "unless_zero")]
    bankroll: Option<u32>,
    /// How long after `ends_at` a game that is still open may go on. The default is 300.
    grace_seconds: Option<u32>,
    repeat: Option<Repeat>,
    /// Whether payment waits for the operator.
    held: Option<bool>,
    #[serde(flatten)]
    table: TableRequest,
}

impl TournamentRequest {
    pub(super) fn check(self, offer: &Offer) -> Result<Format> {
        let (options, bots) = self.table.for_own_table(offer)?;
        offer.check_switched_on(&options)?;
        let mut format = Format {
            name: self.name.trim().to_owned(),
            game: options.game,
            options: options.options,
            bots,
            starts_at: self.starts_at.utc(),
            ends_at: self.ends_at.utc(),
            grace_seconds: self.grace_seconds.unwrap_or(DEFAULT_GRACE_SECONDS),
            games: self.games,
            season_board: None,
            counts_by_opening: false,
            rounds: self.rounds,
            bankroll: self.bankroll,
            entry_fee: self.entry_fee.unwrap_or_default(),
            prizes: self.prizes.unwrap_or_default(),
            repeat: self.repeat,
            held: self.held.unwrap_or_default(),
        };
        check_text("`name`", &format.name, MAX_NAME_CHARS)?;
        check_window(&format)?;
        check_prizes(&mut format.prizes)?;
        match format.games {
            Some(games) => complete_tournament(&mut format, games)?,
            None => complete_season(&mut format, offer)?,
        }
        Ok(format)
    }
}

fn check_window(format: &Format) -> Result<()> {
    let days = format
        .repeat
        .map_or(MAX_WINDOW_DAYS, |repeat| repeat as i64);
    let length = format.ends_at - format.starts_at;
    if length <= TimeDelta::zero() {
        refuse!(InvalidRequest, "ends_at: it must be after `starts_at`");
    }
    // A day on which the clocks go back is an hour longer.
    if length > TimeDelta::days(days) + TimeDelta::hours(1) {
        refuse!(
            InvalidRequest,
            "ends_at: the window is at most {days} days, and fits in its `repeat`"
        );
    }
    check_range("grace_seconds", format.grace_seconds, 0..=MAX_GRACE_SECONDS)
}

fn check_prizes(prizes: &mut [Prize]) -> Result<()> {
    if prizes.len() > MAX_PRIZES {
        refuse!(InvalidRequest, "prizes: it lists at most {MAX_PRIZES}");
    }
    for (index, prize) in prizes.iter().enumerate() {
        let field = |name| format!("prizes[{index}].{name}");
        check_range(&field("from_rank"), prize.from_rank, 1..=MAX_RANK)?;
        check_range(&field("to_rank"), prize.to_rank, prize.from_rank..=MAX_RANK)?;
        check_range(&field("chips"), prize.chips, 1..=MAX_CHIPS.into())?;
    }
    prizes.sort_by_key(|prize| prize.from_rank);
    if let Some(pair) = prizes
        .windows(2)
        .find(|pair| pair[1].from_rank <= pair[0].to_rank)
    {
        refuse!(InvalidRequest, "prizes: rank {} has two", pair[1].from_rank);
    }
    Ok(())
}

fn complete_tournament(format: &mut Format, games: u32) -> Result<()> {
    check_range("games", games, 1..=MAX_GAMES)?;
    check_range("entry_fee", format.entry_fee, 0..=MAX_CHIPS.into())?;
    let table = format.options().open_table(Seating::Solo, false)?;
    let other_seats = table.seats().count() - 1;
    if format.bots.len() != other_seats || other_seats > 0 && !format.game.has_bots {
        refuse!(
            InvalidRequest,
            "bots: an entrant plays alone or against bots, and these options leave {other_seats} other `seats`"
        );
    }
    if format.game.bet.is_none() {
        return refuse_bets(format, "a game of bets");
    }
    check_range(
        "rounds",
        *format.rounds.get_or_insert(DEFAULT_ROUNDS),
        1..=MAX_ROUNDS,
    )?;
    check_range(
        "bankroll",
        *format.bankroll.get_or_insert(DEFAULT_BANKROLL),
        1..=MAX_CHIPS,
    )
}

fn complete_season(format: &mut Format, offer: &Offer) -> Result<()> {
    let options = format.options();
    let table = options.open_table(Seating::Solo, false)?;
    let Some(board) = options.board()? else {
        refuse!(
            InvalidRequest,
            "{}: a season needs options that have a leaderboard",
            format.game
        );
    };
    if format.entry_fee != 0 {
        refuse!(
            InvalidRequest,
            "entry_fee: without `games` this is a season, which has no entry"
        );
    }
    let is_usual = json::text(&options) == json::text(&offer.default_options(format.game)?)
        && format.bots.iter().all(|level| *level == BotLevel::Medium);
    if !is_usual && !format.game.keeps_bests() {
        refuse!(
            InvalidRequest,
            "{}: without `games` this is a season, which counts all ranked play and takes no options or `bots`",
            format.game
        );
    }
    format.season_board = Some(board.number);
    format.counts_by_opening = table.rules().buy_in().is_some();
    if !format.counts_by_opening {
        format.grace_seconds = 0;
    }
    format.bots.clear();
    refuse_bets(format, "a tournament with `games`")
}

fn refuse_bets(format: &Format, meant_for: &str) -> Result<()> {
    if format.rounds.or(format.bankroll).is_some() {
        refuse!(
            InvalidRequest,
            "`rounds` and `bankroll` are for {meant_for}"
        );
    }
    Ok(())
}
