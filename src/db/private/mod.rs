//! The durable PostgreSQL that the server runs for itself when it has no `DATABASE_URL`.
//!
//! The data folder holds `lock`, `postgres/` (the cluster), `postgres.log` and, where PostgreSQL
//! had to be fetched, `programs/`.

mod account;
#[cfg(feature = "fetch-postgres")]
mod builds;
#[cfg(feature = "fetch-postgres")]
mod fetch;
mod postmaster;
mod programs;

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use account::Account;
use anyhow::{Context, Result, bail, ensure};
use postmaster::{Postmaster, Supervisor};
use sqlx::{
    ConnectOptions, Connection,
    postgres::{PgConnectOptions, PgSslMode},
};

use crate::settings::DatabaseSettings;

/// The major version that is fetched where none is installed.
const FETCHED_MAJOR: u32 = 17;
const CLUSTER: &str = "postgres";
const USER: &str = "cardroom";
/// With no TCP socket, the port only names the socket file.
const PORT: u16 = 5432;
/// Long enough to replay the write-ahead log after a crash.
const START_TIMEOUT: Duration = Duration::from_secs(300);

/// A running server. It stops when this is dropped or this process dies.
pub struct PrivatePostgres {
    supervisor: Supervisor,
    socket_dir: PathBuf,
    _lock: File,
}

pub(super) fn data_dir(settings: &DatabaseSettings) -> Result<PathBuf> {
    if let Some(dir) = &settings.data_dir {
        return Ok(dir.clone());
    }
    if account::is_root() {
        return Ok("/var/lib/cardroom".into());
    }
    let base = dirs::data_dir().context("this user has no home folder; set CARDROOM_DATA_DIR")?;
    Ok(base.join("cardroom"))
}

impl PrivatePostgres {
    /// Creates the cluster if need be, and starts it with `parameters` (`name=value`).
    pub async fn start(data_dir: &Path, parameters: &[&str]) -> Result<Self> {
        Self::launch(data_dir, parameters).await.with_context(|| {
            let dir = data_dir.display();
            format!("cannot run the private PostgreSQL in {dir} (CARDROOM_DATA_DIR)")
        })
    }

    async fn launch(data_dir: &Path, parameters: &[&str]) -> Result<Self> {
        fs::create_dir_all(data_dir)?;
        let data_dir = data_dir.canonicalize()?;
        let lock = lock(&data_dir)?;
        let cluster = data_dir.join(CLUSTER);
        let account = Account::choose(&cluster)?;
        account.let_into(&data_dir)?;
        let version = cluster_version(&cluster)?;
        let programs = programs::find(version, &data_dir, account).await?;
        if version.is_none() {
            create_cluster(&cluster, &programs, account)?;
        }
        let postmaster = Postmaster::new(&cluster, &programs, account, parameters)?;
        let server = Self {
            socket_dir: postmaster.socket_dir.clone(),
            supervisor: Supervisor::start(postmaster)?,
            _lock: lock,
        };
        server.wait_until_ready().await?;
        Ok(server)
    }

    /// How to reach the folder's server, if another process is running it.
    pub(super) fn find(data_dir: &Path) -> Result<Option<PgConnectOptions>> {
        let cluster = data_dir.join(CLUSTER);
        ensure!(
            cluster.exists(),
            "there is no database in {}; set DATABASE_URL or CARDROOM_DATA_DIR as for the server",
            data_dir.display()
        );
        Ok(postmaster::live_socket_dir(&cluster).map(|dir| connect_options(&dir)))
    }

    pub fn connect_options(&self) -> PgConnectOptions {
        connect_options(&self.socket_dir)
    }

    async fn wait_until_ready(&self) -> Result<()> {
        let started = Instant::now();
        loop {
            self.supervisor.check()?;
            match self.connect_options().connect().await {
                Ok(connection) => return Ok(connection.close().await?),
                Err(error) if started.elapsed() > START_TIMEOUT => return Err(error.into()),
                Err(_) => tokio::time::sleep(Duration::from_millis(25)).await,
            }
        }
    }
}

fn connect_options(socket_dir: &Path) -> PgConnectOptions {
    PgConnectOptions::new_without_pgpass()
        .socket(socket_dir)
        .port(PORT)
        .ssl_mode(PgSslMode::Disable)
        .username(USER)
        .database("postgres")
}

fn lock(data_dir: &Path) -> Result<File> {
    let file = File::create(data_dir.join("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!("another cardroom is using that folder; for several instances, set DATABASE_URL")
        }
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// The major version that made the cluster, if it exists.
fn cluster_version(cluster: &Path) -> Result<Option<u32>> {
    if !cluster.exists() {
        return Ok(None);
    }
    let file = cluster.join("PG_VERSION");
    let read = || anyhow::Ok(Some(fs::read_to_string(&file)?.trim().parse()?));
    read().with_context(|| format!("cannot read {}", file.display()))
}

/// Builds the cluster aside and renames it, so that an interrupted start leaves no half of one.
fn create_cluster(cluster: &Path, programs: &Path, account: Account) -> Result<()> {
    tracing::info!(folder = %cluster.display(), "creating a private PostgreSQL");
    let data_dir = cluster.parent().expect("the cluster is in the data folder");
    let draft = tempfile::tempdir_in(data_dir)?;
    account.take(draft.path())?;
    let output = account
        .command(programs.join("initdb"))
        .args([
            "--auth=trust",
            "--encoding=UTF8",
            "--locale=C",
            "--username",
            USER,
            "--pgdata",
        ])
        .arg(draft.path())
        .output()
        .context("cannot run initdb")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "initdb failed: {}",
        complaint.trim()
    );
    fs::rename(draft.keep(), cluster)?;
    Ok(File::open(data_dir)?.sync_all()?)
}
