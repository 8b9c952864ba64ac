//! A load generator: players who play real games over HTTP, as fast as they are answered.

mod client;
mod player;

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;
use hdrhistogram::Histogram;
use hyper::Uri;
use serde::Serialize;

use self::{client::Client, player::BenchPlayer};
use crate::{catalog::GameKind, engine::BotLevel};

pub struct Run<'a> {
    pub url: &'a Uri,
    /// The players take these in turn, and each keeps to theirs.
    pub games: &'a [GameKind],
    pub bots: BotLevel,
    pub connections: usize,
    pub duration: Duration,
}

/// Only actions that were answered 200 within the time count. Opening tables is not counted.
#[derive(Serialize)]
pub struct Measured {
    pub actions: u64,
    pub actions_per_second: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub max_ms: f64,
}

impl Run<'_> {
    pub async fn measure(&self) -> Result<Measured> {
        let clients =
            try_join_all((0..self.connections).map(|_| Client::connect(self.url))).await?;
        let ends = Instant::now() + self.duration;
        let players =
            clients
                .into_iter()
                .zip(self.games.iter().cycle())
                .map(async |(client, &game)| {
                    let player = BenchPlayer {
                        client,
                        game,
                        bots: self.bots,
                        ends,
                        micros: Histogram::new(3)?,
                    };
                    tokio::spawn(player.keep_playing()).await?
                });
        let micros: Histogram<u64> = try_join_all(players).await?.into_iter().sum();
        let ms_at = |quantile| micros.value_at_quantile(quantile) as f64 / 1e3;
        Ok(Measured {
            actions: micros.len(),
            actions_per_second: micros.len() as f64 / self.duration.as_secs_f64(),
            p50_ms: ms_at(0.5),
            p99_ms: ms_at(0.99),
            max_ms: ms_at(1.0),
        })
    }
}
