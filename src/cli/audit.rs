//! `cardroom audit`.

use anyhow::{Result, ensure};

use crate::{
    audit::{self, Summary},
    db::Database,
    settings::DatabaseSettings,
};

pub async fn run(settings: &DatabaseSettings) -> Result<()> {
    let database = Database::visit(settings).await?;
    let audited = audit::run(&database.pool).await;
    database.close().await;
    let Summary {
        players,
        sessions,
        mismatches,
    } = audited?;
    let checked = format!("players: {players}, sessions: {sessions}");
    ensure!(mismatches == 0, "mismatches: {mismatches} ({checked})");
    println!("no mismatch ({checked})");
    Ok(())
}
