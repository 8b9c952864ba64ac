//! `cardroom key`.

use anyhow::{Result, ensure};

use crate::{
    admin::{
        ActionKind, Operator, Scope, Use,
        keys::{self, COMMAND_LINE_NAME, KeyHolder},
    },
    choices, clock,
    db::{self, Database},
    settings::DatabaseSettings,
};

#[derive(clap::Args)]
pub struct Args {
    /// Who or what will hold the key. The record of admin actions shows it
    name: String,

    /// What it may do, with commas between: read, support, economy, sign_in, feed or owner
    #[arg(long, default_value = "owner", value_delimiter = ',', value_parser = choices::parse::<Scope>)]
    scopes: Vec<Scope>,

    #[command(flatten)]
    database: DatabaseSettings,
}

/// Standard output gets the key alone, for scripts.
pub async fn run(args: Args) -> Result<()> {
    let database = Database::visit(&args.database).await?;
    let operator = Operator {
        db: database.pool.clone(),
        key: KeyHolder::owner(COMMAND_LINE_NAME),
    };
    let made = make(&operator, args).await;
    database.close().await;
    println!("{}", made?);
    eprintln!(
        "Keep this key, since it is not shown again. Sign in with it at the server's /console."
    );
    Ok(())
}

async fn make(operator: &Operator, args: Args) -> Result<String> {
    ensure!(
        db::are_installed(&mut *operator.db.acquire().await?).await?,
        "no server of this version has set this database up: start one first, with the same settings"
    );
    let id = clock::next_id();
    let create = keys::create(&operator.db, id, &args.name, args.scopes);
    let key = Use::on_target(ActionKind::CreateKey, id)
        .record(operator, create)
        .await?;
    Ok(key.secret.unwrap_or_default())
}
