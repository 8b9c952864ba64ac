//! With `CITUS_WORKERS=2`, and a PostgreSQL that has Citus on the `PATH`, every cluster in the tests is
//! a coordinator with that many workers: see docs/scaling.md.

use std::{env, sync::Arc};

use tokio::sync::Mutex;

use super::{Cluster, Database, Finished, Process, cardroom};

pub const PARAMETERS: [&str; 7] = [
    "shared_preload_libraries=citus",
    "citus.enable_statistics_collection=off",
    "citus.enable_stat_counters=on",
    "citus.node_conninfo=sslmode=disable",
    "citus.recover_2pc_interval=1s",
    "wal_level=logical",
    "max_worker_processes=64",
];

pub fn worker_count() -> usize {
    env::var("CITUS_WORKERS").map_or(0, |count| count.parse().expect("CITUS_WORKERS"))
}

pub fn is_on() -> bool {
    worker_count() > 0
}

impl Database {
    /// Makes a database of this name on a new worker, and tells the coordinator of it.
    pub async fn add_worker(&self, worker: &Arc<Cluster>) {
        let name = self.name();
        worker.execute(&format!("create database {name}")).await;
        let copy = self.copy_in(worker.clone());
        copy.execute("create extension citus").await;
        let host = worker.socket_folder();
        self.execute(&format!("select citus_add_node('{host}', 5432)"))
            .await;
    }

    /// The coordinator has to know its own address, which a failover changes.
    pub async fn name_coordinator(&self) {
        let host = self.cluster().socket_folder();
        self.execute(&format!(
            "select citus_set_coordinator_host('{host}', 5432)"
        ))
        .await;
    }

    /// What an operator does before `cardroom distribute`.
    pub async fn join_workers(&self) {
        self.execute("create extension citus").await;
        self.name_coordinator().await;
        for worker in &self.cluster().workers {
            self.add_worker(worker).await;
        }
    }

    pub async fn try_distribute(&self) -> Finished {
        // Citus gives its replication slots the same names in every database of a cluster.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());
        let _turn = ONE_AT_A_TIME.lock().await;
        let mut command = cardroom();
        command.env("DATABASE_URL", self.url()).arg("distribute");
        Process::spawn(&mut command).finish().await
    }

    /// Gives what the command printed.
    pub async fn distribute(&self) -> String {
        let finished = self.try_distribute().await;
        assert_eq!(finished.code, Some(0), "{finished:?}");
        finished.stdout
    }

    /// Closes this database on every node, so that it can be copied.
    pub(super) async fn make_template(&self) {
        let name = self.name();
        for node in self.cluster().nodes() {
            node.execute(&format!("alter database {name} allow_connections false"))
                .await;
            node.execute(&format!(
                "select pg_terminate_backend(pid) from pg_stat_activity where datname = '{name}'"
            ))
            .await;
        }
    }
}
