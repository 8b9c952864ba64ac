//! A real PostgreSQL, and real standbys of it.

use std::{
    fs,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::Arc,
};

use cardroom::internals::PrivatePostgres;
use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use sqlx::{AssertSqlSafe, ConnectOptions, PgConnection, postgres::PgConnectOptions};
use tempfile::TempDir;

use super::{Upstream, citus, eventually};

/// No test cuts the power, and what a killed process wrote reaches the files without fsync.
const PARAMETERS: [&str; 4] = [
    "fsync=off",
    "wal_keep_size=256MB",
    "max_connections=1000",
    "shared_buffers=64MB",
];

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
    /// Where it is a Citus coordinator.
    pub workers: Vec<Arc<Cluster>>,
}

impl Cluster {
    pub async fn start() -> Arc<Self> {
        let mut workers = Vec::new();
        for _ in 0..citus::worker_count() {
            workers.push(Self::start_worker().await);
        }
        Self::start_in(reachable_folder().keep(), &[], workers).await
    }

    pub async fn start_worker() -> Arc<Self> {
        Self::start_in(reachable_folder().keep(), &[], Vec::new()).await
    }

    async fn start_in(dir: PathBuf, own: &[&str], workers: Vec<Arc<Self>>) -> Arc<Self> {
        let janitor = janitor(&dir);
        let mut parameters = [&PARAMETERS, own].concat();
        if citus::is_on() {
            parameters.extend(citus::PARAMETERS);
        }
        let server = PrivatePostgres::start(&dir, &parameters).await.unwrap();
        let cluster = Arc::new(Self {
            server,
            dir,
            _janitor: janitor,
            workers,
        });
        if citus::is_on() {
            // Citus would look for itself at localhost:5432, which may be somebody's own server.
            cluster
                .configure("citus.local_hostname", &cluster.socket_folder())
                .await;
        }
        cluster
    }

    /// Its workers, and itself.
    pub fn nodes(&self) -> impl Iterator<Item = &Self> {
        self.workers.iter().map(Arc::as_ref).chain([self])
    }

    pub fn socket_folder(&self) -> String {
        let options = self.connect_options();
        options.get_socket().unwrap().display().to_string()
    }

    pub fn connect_options(&self) -> PgConnectOptions {
        self.server.connect_options()
    }

    pub fn upstream(&self) -> Upstream {
        let options = self.connect_options();
        let name = format!(".s.PGSQL.{}", options.get_port());
        Upstream::Unix(options.get_socket().unwrap().join(name))
    }

    async fn connect(&self) -> PgConnection {
        self.connect_options().connect().await.unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        self.try_execute(sql).await.unwrap();
    }

    pub async fn try_execute(&self, sql: &str) -> sqlx::Result<()> {
        let statement = sqlx::raw_sql(AssertSqlSafe(sql.to_owned()));
        statement.execute(&mut self.connect().await).await.map(drop)
    }

    /// Changes a setting for every connection, open or new.
    pub async fn configure(&self, name: &str, value: &str) {
        self.execute(&format!("alter system set {name} = '{value}'"))
            .await;
        self.execute("select pg_reload_conf()").await;
    }

    /// A streaming standby. The files are copied by hand, since not every build has pg_basebackup.
    pub async fn standby(&self) -> Arc<Self> {
        let mut backup = self.connect().await;
        let (begin, end) = match backup.server_version_num() {
            Some(..150_000) => (
                "select pg_start_backup('', true, false)",
                "select labelfile from pg_stop_backup(false)",
            ),
            _ => (
                "select pg_backup_start('', true)",
                "select labelfile from pg_backup_stop()",
            ),
        };
        sqlx::query(begin).execute(&mut backup).await.unwrap();
        let dir = reachable_folder().keep();
        let mut copy = Command::new("cp");
        copy.arg("-Rp").arg(self.dir.join("postgres")).arg(&dir);
        // It complains of files that go while it works, which a backup does not need.
        let _ = tokio::task::spawn_blocking(move || copy.output()).await;
        let label: String = sqlx::query_scalar(end)
            .fetch_one(&mut backup)
            .await
            .unwrap();

        let data = dir.join("postgres");
        let owner = data.metadata().unwrap();
        for (name, text) in [
            ("backup_label", label.as_str()),
            ("standby.signal", ""),
            ("postgresql.auto.conf", ""),
        ] {
            fs::write(data.join(name), text).unwrap();
            chown(data.join(name), Some(owner.uid()), Some(owner.gid())).unwrap();
        }
        fs::remove_file(data.join("postmaster.pid")).unwrap();
        let (host, primary) = (self.socket_folder(), self.connect_options());
        let source = format!(
            "primary_conninfo=host={host} user={}",
            primary.get_username()
        );
        Self::start_in(dir, &[&source], self.workers.clone()).await
    }

    /// `kill -9`, once a standby holds every commit that has been answered. Then that standby
    /// has to be promoted.
    pub async fn fail(&self) {
        self.configure("synchronous_standby_names", "*").await;
        let mut connection = self.connect().await;
        eventually("the standby is in step", async || {
            let in_step = sqlx::query("select from pg_stat_replication where sync_state = 'sync'");
            in_step.fetch_optional(&mut connection).await.unwrap()
        })
        .await;
        // The standby confirms this commit only after all those before it.
        self.execute("create table last_words ()").await;
        self.execute("drop table last_words").await;
        kill(postmaster(&self.dir), Signal::SIGKILL).unwrap();
    }

    pub async fn promote(&self) {
        self.execute("select pg_promote()").await;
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
