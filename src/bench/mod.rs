//! A load generator: players who play real games over HTTP, as fast as they are answered.

mod client;
mod strategy;

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;
use hdrhistogram::Histogram;
use hyper::Uri;
use serde::Serialize;
use serde_json::json;
use serde_with::skip_serializing_none;

use self::{
    client::{Client, Refusal},
    strategy::{Seen, Strategy},
};
use crate::games::{Action, BotLevel, GameKind};

pub struct Load<'a> {
    pub url: &'a Uri,
    /// The players take these in turn, and each keeps to theirs.
    pub games: &'a [GameKind],
    pub bots: BotLevel,
    pub connections: usize,
    pub duration: Duration,
}

/// Only actions that were answered 200 within the time count. Opening tables is not counted.
#[derive(Serialize)]
pub struct Report {
    pub actions: u64,
    pub actions_per_second: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub max_ms: f64,
}

#[skip_serializing_none]
#[derive(Serialize)]
struct ActionBody<'a> {
    expected_version: Option<u32>,
    action: &'a Action,
}

impl Load<'_> {
    pub async fn run(&self) -> Result<Report> {
        let clients =
            try_join_all((0..self.connections).map(|_| Client::connect(self.url))).await?;
        let ends = Instant::now() + self.duration;
        let players = clients.into_iter().zip(self.games.iter().cycle()).map(|(client, game)| {
            let table = match game {
                // The least stake, so that a player seldom goes broke.
                GameKind::DouDizhu => {
                    json!({"game": game, "dou_dizhu": {"stake": 1}, "bots": [self.bots, self.bots]})
                }
                GameKind::SanGong | GameKind::Memory => json!({"game": game}),
            };
            async move { tokio::spawn(keep_playing(client, table, ends)).await? }
        });
        let micros: Histogram<u64> = try_join_all(players).await?.into_iter().sum();
        let ms_at = |quantile| micros.value_at_quantile(quantile) as f64 / 1e3;
        Ok(Report {
            actions: micros.len(),
            actions_per_second: micros.len() as f64 / self.duration.as_secs_f64(),
            p50_ms: ms_at(0.5),
            p99_ms: ms_at(0.99),
            max_ms: ms_at(1.0),
        })
    }
}

async fn keep_playing(
    mut client: Client,
    table: serde_json::Value,
    ends: Instant,
) -> Result<Histogram<u64>> {
    let mut micros = Histogram::new(3)?;
    while Instant::now() < ends {
        match client.post("/v1/sessions", &table).await {
            Ok(seen) => play_to_the_end(&mut client, seen, ends, &mut micros).await?,
            Err(error) if is_broke(&error) => client.become_new_guest().await?,
            Err(error) => return Err(error),
        }
    }
    Ok(micros)
}

async fn play_to_the_end(
    client: &mut Client,
    mut seen: Seen,
    ends: Instant,
    micros: &mut Histogram<u64>,
) -> Result<()> {
    let path = format!("/v1/sessions/{}/actions", seen.id);
    let leave = ActionBody {
        expected_version: None,
        action: &Action::Leave,
    };
    let mut strategy = Strategy::default();
    while !seen.status.is_over() {
        let action = strategy.choose(&seen)?;
        let sent = Instant::now();
        // Every other game is short enough to finish after the time is up.
        if sent >= ends && matches!(action, Action::Bet { .. }) {
            return client.post::<Seen>(&path, &leave).await.map(drop);
        }
        let body = ActionBody {
            expected_version: Some(seen.version),
            action: &action,
        };
        seen = match client.post(&path, &body).await {
            Err(error) if is_broke(&error) => {
                client.post::<Seen>(&path, &leave).await?;
                return client.become_new_guest().await;
            }
            answer => answer?,
        };
        if Instant::now() < ends {
            micros.record(sent.elapsed().as_micros() as u64)?;
        }
    }
    Ok(())
}

fn is_broke(error: &anyhow::Error) -> bool {
    error
        .downcast_ref()
        .is_some_and(|refusal: &Refusal| refusal.code == "insufficient_chips")
}
