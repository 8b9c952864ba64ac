//! A database for each test, on one PostgreSQL that lives as long as the test process.

use std::sync::{Arc, Mutex};

use sqlx::{AssertSqlSafe, ConnectOptions, PgPool, postgres::PgPoolOptions};
use tokio::sync::OnceCell;
use uuid::Uuid;

use super::{Cluster, Proxy, citus};

#[derive(Clone)]
pub struct Database {
    url: String,
    pool: PgPool,
    name: Arc<str>,
    cluster: Arc<Cluster>,
}

async fn shared_cluster() -> Arc<Cluster> {
    static SHARED: OnceCell<Arc<Cluster>> = OnceCell::const_new();
    SHARED.get_or_init(Cluster::start).await.clone()
}

fn new_name() -> Arc<str> {
    format!("test_{}", Uuid::new_v4().simple()).into()
}

impl Database {
    /// A database on the shared PostgreSQL, with no player in it.
    pub async fn create() -> Self {
        if citus::is_on() {
            Self::copy_of_distributed().await
        } else {
            Self::create_empty().await
        }
    }

    pub async fn create_in(cluster: Arc<Cluster>) -> Self {
        let database = Self::create_empty_in(cluster).await;
        database.distribute_if_on_citus().await;
        database
    }

    /// It has no tables until a server starts on it, and is never distributed.
    pub async fn create_empty() -> Self {
        Self::create_empty_in(shared_cluster().await).await
    }

    pub async fn create_empty_in(cluster: Arc<Cluster>) -> Self {
        let name = new_name();
        cluster.execute(&format!("CREATE DATABASE {name}")).await;
        Self::named(name, cluster)
    }

    pub async fn distribute_if_on_citus(&self) {
        if citus::is_on() {
            self.join_workers().await;
            self.distribute().await;
        }
    }

    /// Distributing takes seconds, so it is done once. Each copy keeps a process busy on every node,
    /// so those whose tests have ended are dropped.
    async fn copy_of_distributed() -> Self {
        static TEMPLATE: OnceCell<Arc<str>> = OnceCell::const_new();
        static COPIES: Mutex<Vec<Arc<str>>> = Mutex::new(Vec::new());
        let (name, cluster) = (new_name(), shared_cluster().await);
        let template = TEMPLATE.get_or_init(async || {
            let database = Self::create_in(cluster.clone()).await;
            database.make_template().await;
            database.name
        });
        let template = template.await;
        let is_unused = |name: &mut Arc<str>| Arc::strong_count(name) == 1;
        let unused: Vec<_> = COPIES.lock().unwrap().extract_if(.., is_unused).collect();
        for node in cluster.nodes() {
            for old in &unused {
                // A transaction that a killed server left prepared can keep one.
                let _ = node
                    .try_execute(&format!("DROP DATABASE {old} (FORCE)"))
                    .await;
            }
            node.execute(&format!("CREATE DATABASE {name} TEMPLATE {template}"))
                .await;
        }
        COPIES.lock().unwrap().push(name.clone());
        let copy = Self::named(name, cluster);
        // Or the time since the template was made would count as an outage.
        copy.execute("update clock_keeping set kept_at = now()")
            .await;
        copy
    }

    /// This database as a standby or a worker holds it.
    pub fn copy_in(&self, node: Arc<Cluster>) -> Self {
        Self::named(self.name.clone(), node)
    }

    fn named(name: Arc<str>, cluster: Arc<Cluster>) -> Self {
        let options = cluster.connect_options();
        let socket_dir = cluster.socket_folder();
        Self {
            url: format!(
                "postgres:///{name}?user={}&host={socket_dir}",
                options.get_username()
            ),
            pool: PgPoolOptions::new().connect_lazy_with(options.database(&name)),
            name,
            cluster,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn cluster(&self) -> &Cluster {
        &self.cluster
    }

    /// On a connection of its own, so that no setting stays behind.
    pub async fn execute(&self, sql: &str) {
        let mut connection = self.pool.connect_options().connect().await.unwrap();
        let statements = sqlx::raw_sql(AssertSqlSafe(sql.to_owned()));
        statements.execute(&mut connection).await.unwrap();
    }

    /// How many statements wait for a lock, on any node.
    pub async fn lock_waiters(&self) -> usize {
        let workers = self
            .cluster
            .workers
            .iter()
            .map(|worker| self.copy_in(worker.clone()));
        let mut count = 0;
        for node in workers.chain([self.clone()]) {
            let waiting = sqlx::query(
                "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'",
            );
            count += waiting.fetch_all(node.pool()).await.unwrap().len();
        }
        count
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// A proxy in front of this database, and the URL that leads through it.
    pub fn behind_proxy(&self) -> (Proxy, String) {
        let options = self.pool.connect_options();
        let proxy = Proxy::start(self.cluster.upstream());
        let (user, name) = (options.get_username(), options.get_database().unwrap());
        let url = format!("postgres://{user}@{}/{name}?sslmode=disable", proxy.address);
        (proxy, url)
    }

    pub fn pool(&self) -> &PgPool {
        &self.pool
    }
}
