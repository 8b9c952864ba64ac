//! A database for each test, on one PostgreSQL that lives as long as the test process.

use std::{
    os::unix::process::CommandExt,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::Arc,
};

use cardroom::internals::PrivatePostgres;
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use sqlx::{AssertSqlSafe, ConnectOptions, PgPool, postgres::PgPoolOptions};
use tempfile::TempDir;
use tokio::sync::OnceCell;
use uuid::Uuid;

use super::{Proxy, eventually, proxy::Upstream};

/// No test cuts the power, and what a killed process wrote reaches the files without fsync.
const PARAMETERS: [&str; 3] = ["fsync=off", "max_connections=1000", "shared_buffers=64MB"];

/// Removes the folder `$0` once standard input has closed and PostgreSQL has stopped.
const CLEAN_UP: &str = r#"
read -r _
for _ in $(seq 60); do [ -e "$0/postgres/postmaster.pid" ] && sleep 1; done
rm -rf "$0"
"#;

/// A PostgreSQL in a temporary folder. Both go when this is dropped or the test process ends.
pub struct Cluster {
    server: PrivatePostgres,
    dir: PathBuf,
    _janitor: Child,
}

impl Cluster {
    pub async fn start() -> Arc<Self> {
        let dir = reachable_folder().keep();
        let janitor = janitor(&dir);
        let server = PrivatePostgres::start(&dir, &PARAMETERS).await.unwrap();
        Arc::new(Self {
            server,
            dir,
            _janitor: janitor,
        })
    }

    /// `kill -9`. Returns once it has started again by itself and recovered from its log.
    pub async fn crash(&self) {
        kill(postmaster(&self.dir), Signal::SIGKILL).unwrap();
        let options = self.server.connect_options();
        eventually("PostgreSQL is back", async || options.connect().await.ok()).await;
    }
}

/// A temporary folder. Not under TMPDIR, which PostgreSQL's user may be unable to reach.
pub fn reachable_folder() -> TempDir {
    tempfile::Builder::new()
        .prefix("cardroom-test-")
        .tempdir_in("/tmp")
        .unwrap()
}

/// The main process of the private PostgreSQL in this data folder.
pub fn postmaster(data_dir: &Path) -> Pid {
    let pid_file = std::fs::read_to_string(data_dir.join("postgres/postmaster.pid")).unwrap();
    Pid::from_raw(pid_file.lines().next().unwrap().parse().unwrap())
}

fn janitor(dir: &Path) -> Child {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", CLEAN_UP]).arg(dir).process_group(0);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

#[derive(Clone)]
pub struct Database {
    url: String,
    pool: PgPool,
    _cluster: Arc<Cluster>,
}

impl Database {
    /// An empty database on the shared PostgreSQL. A server migrates it when it starts.
    pub async fn create() -> Self {
        static SHARED: OnceCell<Arc<Cluster>> = OnceCell::const_new();
        Self::create_in(SHARED.get_or_init(Cluster::start).await.clone()).await
    }

    pub async fn create_in(cluster: Arc<Cluster>) -> Self {
        let name = format!("test_{}", Uuid::new_v4().simple());
        let options = cluster.server.connect_options();
        let create = sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")));
        create
            .execute(&mut options.connect().await.unwrap())
            .await
            .unwrap();
        let socket_dir = options.get_socket().unwrap().display();
        Self {
            url: format!(
                "postgres:///{name}?user={}&host={socket_dir}",
                options.get_username()
            ),
            pool: PgPoolOptions::new().connect_lazy_with(options.database(&name)),
            _cluster: cluster,
        }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// A proxy in front of this database, and the URL that leads through it.
    pub fn behind_proxy(&self) -> (Proxy, String) {
        let options = self.pool.connect_options();
        let socket = options
            .get_socket()
            .unwrap()
            .join(format!(".s.PGSQL.{}", options.get_port()));
        let proxy = Proxy::start(Upstream::Unix(socket));
        let (user, name) = (options.get_username(), options.get_database().unwrap());
        let url = format!("postgres://{user}@{}/{name}?sslmode=disable", proxy.address);
        (proxy, url)
    }

    pub fn pool(&self) -> &PgPool {
        &self.pool
    }
}
