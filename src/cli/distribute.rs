//! `cardroom distribute`.

use anyhow::Result;

use crate::{
    db::{Database, Spread},
    settings::DatabaseSettings,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: DatabaseSettings,

    /// How many shards to make, the first time. Each slows a batch, so make two for each worker
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..=256))]
    shards: u16,
}

pub async fn run(args: &Args) -> Result<()> {
    let Spread { shards, workers } = Database::distribute(&args.database, args.shards).await?;
    println!("sessions are distributed (shards: {shards}, workers: {workers})");
    Ok(())
}
