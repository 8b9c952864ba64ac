//! A database for each test, on one PostgreSQL that lives as long as the test process.

use std::sync::Arc;

use sqlx::{PgPool, postgres::PgPoolOptions};
use tokio::sync::OnceCell;
use uuid::Uuid;

use super::{Cluster, Proxy};

#[derive(Clone)]
pub struct Database {
    url: String,
    pool: PgPool,
    cluster: Arc<Cluster>,
}

impl Database {
    /// An empty database on the shared PostgreSQL. A server migrates it when it starts.
    pub async fn create() -> Self {
        static SHARED: OnceCell<Arc<Cluster>> = OnceCell::const_new();
        Self::create_in(SHARED.get_or_init(Cluster::start).await.clone()).await
    }

    pub async fn create_in(cluster: Arc<Cluster>) -> Self {
        let name = format!("test_{}", Uuid::new_v4().simple());
        cluster.execute(&format!("CREATE DATABASE {name}")).await;
        Self::named(&name, cluster)
    }

    /// This database as a standby holds it.
    pub fn copy_in(&self, standby: Arc<Cluster>) -> Self {
        Self::named(self.pool.connect_options().get_database().unwrap(), standby)
    }

    fn named(name: &str, cluster: Arc<Cluster>) -> Self {
        let options = cluster.connect_options();
        let socket_dir = options.get_socket().unwrap().display();
        Self {
            url: format!(
                "postgres:///{name}?user={}&host={socket_dir}",
                options.get_username()
            ),
            pool: PgPoolOptions::new().connect_lazy_with(options.database(name)),
            cluster,
        }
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
