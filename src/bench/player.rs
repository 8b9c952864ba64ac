//! One player, who opens table after table and plays each by its game's strategy.

use std::{collections::HashMap, time::Instant};

use anyhow::{Context, Result};
use hdrhistogram::Histogram;
use serde::{Deserialize, Serialize};
use serde_json::{json, value::RawValue};
use serde_with::skip_serializing_none;
use uuid::Uuid;

use super::client::{Client, Refusal};
use crate::{
    catalog::GameKind,
    engine::{Action, BotLevel, Seen, Status, Strategy},
};

pub struct BenchPlayer {
    pub client: Client,
    pub game: GameKind,
    pub bots: BotLevel,
    pub ends: Instant,
    /// How long each action took that was answered in time.
    pub micros: Histogram<u64>,
}

#[skip_serializing_none]
#[derive(Serialize)]
struct ActionBody {
    expected_version: Option<u32>,
    action: Action,
}

/// A Session, of which only the fields that are asked for get parsed.
struct Fields<'a>(HashMap<&'a str, &'a RawValue>);

impl<'a> Fields<'a> {
    fn of(body: &'a [u8]) -> Result<Self> {
        Ok(Self(serde_json::from_slice(body)?))
    }

    fn raw(&self, name: &str) -> Result<&'a RawValue> {
        let field = self.0.get(name).copied();
        field.with_context(|| format!("the answer has no `{name}`"))
    }

    fn get<T: Deserialize<'a>>(&self, name: &str) -> Result<T> {
        Ok(serde_json::from_str(self.raw(name)?.get())?)
    }
}

impl BenchPlayer {
    pub async fn keep_playing(mut self) -> Result<Histogram<u64>> {
        while Instant::now() < self.ends {
            match self.play_a_table().await {
                Err(error) if is_broke(&error) => self.client.become_new_guest().await?,
                played => played?,
            }
        }
        Ok(self.micros)
    }

    async fn play_a_table(&mut self) -> Result<()> {
        let mut strategy = (self.game.strategy)();
        let mut table = strategy
            .as_ref()
            .map_or(json!({}), |own| own.table(self.bots));
        table["game"] = self.game.name.into();
        let mut answer = self.client.post("/v1/sessions", &table).await?;
        let session = format!("/v1/sessions/{}", Fields::of(&answer)?.get::<Uuid>("id")?);
        let actions = format!("{session}/actions");
        loop {
            let shown = Fields::of(&answer)?;
            if shown.get::<Status>("status")?.is_over() {
                return Ok(());
            }
            let body = ActionBody {
                expected_version: Some(shown.get("version")?),
                action: self.choose(&mut strategy, &shown, &session).await?,
            };
            let sent = Instant::now();
            if sent >= self.ends {
                return self.leave(&actions).await;
            }
            answer = match self.client.post(&actions, &body).await {
                Err(error) if is_broke(&error) => {
                    return self.leave(&actions).await.and(Err(error));
                }
                answer => answer?,
            };
            if Instant::now() < self.ends {
                self.micros.record(sent.elapsed().as_micros() as u64)?;
            }
        }
    }

    async fn choose(
        &mut self,
        strategy: &mut Option<Box<dyn Strategy>>,
        shown: &Fields<'_>,
        session: &str,
    ) -> Result<Action> {
        let Some(strategy) = strategy else {
            let hints = self.client.get(&format!("{session}/hints?limit=1")).await?;
            let [best] = Fields::of(&hints)?.get("items")?;
            return Ok(best);
        };
        strategy.choose(&Seen {
            allowed: shown.get("allowed")?,
            view: shown.raw(self.game.name)?,
            events: shown.raw("events")?,
        })
    }

    async fn leave(&mut self, actions: &str) -> Result<()> {
        let leave = ActionBody {
            expected_version: None,
            action: Action::Leave,
        };
        self.client.post(actions, &leave).await.map(drop)
    }
}

fn is_broke(error: &anyhow::Error) -> bool {
    error
        .downcast_ref()
        .is_some_and(|refusal: &Refusal| refusal.code == "insufficient_chips")
}
