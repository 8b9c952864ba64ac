//! Two instances and a PostgreSQL of their own, each behind a proxy, and the ways to break them.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;

use crate::harness::{Client, Cluster, Database, Link, Proxy, Server, Upstream, citus, eventually};

pub const ADMIN_TOKEN: &str = "the-fault-test-admin-token";

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    KillInstance,
    CrashPostgres,
    CutClients,
    CutDatabase,
    /// Between a commit and the instance's answer to its client.
    LoseAnswersToClients,
    /// Between a commit and PostgreSQL's answer to the instance.
    LoseAnswersFromDatabase,
    RefuseDatabase,
    SilenceDatabase,
    /// PostgreSQL is killed, and its address moves to a standby that is promoted a moment later.
    FailOver,
    KillWorker,
    /// Between the two phases of a commit.
    KillWorkerInCommit,
    KillCoordinatorInCommit,
    /// A new worker joins, and shards move to it.
    AddWorker,
}

impl Fault {
    /// Those that can happen again and again.
    pub fn kinds() -> Vec<Self> {
        let mut kinds = vec![
            Self::KillInstance,
            Self::CrashPostgres,
            Self::CutClients,
            Self::CutDatabase,
            Self::LoseAnswersToClients,
            Self::LoseAnswersFromDatabase,
            Self::RefuseDatabase,
            Self::SilenceDatabase,
            Self::FailOver,
        ];
        if citus::is_on() {
            kinds.extend([
                Self::KillWorker,
                Self::KillWorkerInCommit,
                Self::KillCoordinatorInCommit,
            ]);
        }
        kinds
    }
}

pub struct Rig {
    instances: [(Server, Proxy); 2],
    database_proxy: Proxy,
    cluster: Arc<Cluster>,
    /// The next to be killed is first.
    workers: Vec<Arc<Cluster>>,
}

impl Rig {
    pub async fn start() -> Self {
        let cluster = Cluster::start().await;
        let database = Database::create_in(cluster.clone()).await;
        let (database_proxy, url) = database.behind_proxy();
        let settings = [
            ("DATABASE_URL", url.as_str()),
            ("CARDROOM_ADMIN_TOKEN", ADMIN_TOKEN),
            // Short enough that clocks run out during an outage.
            ("CARDROOM_TURN_SECONDS", "2"),
            ("CARDROOM_MATCH_WAIT_SECONDS", "0.5"),
            // Two seconds, so that packing goes on among the faults.
            ("CARDROOM_PACK_AFTER_HOURS", "0.00056"),
        ];
        let first = Server::start_on(&database, &settings).await;
        let instances = [first.second_instance().await, first].map(|server| {
            let proxy = Proxy::start(Upstream::Tcp(server.address().into()));
            (server, proxy)
        });
        Self {
            instances,
            database_proxy,
            workers: cluster.workers.clone(),
            cluster,
        }
    }

    pub fn instance(&self) -> &Server {
        &self.instances[0].0
    }

    /// A client for each instance, through its proxy.
    pub fn doors(&self) -> [Client; 2] {
        self.instances
            .each_ref()
            .map(|(_, proxy)| Client::new(&format!("http://{}", proxy.address)))
    }

    pub async fn inflict(&mut self, fault: Fault) {
        // The instances take turns.
        self.instances.swap(0, 1);
        let (server, door) = &mut self.instances[0];
        match fault {
            Fault::KillInstance => {
                server.kill();
                door.set(Link::Refusing);
                server.restart().await;
                door.redirect(Upstream::Tcp(server.address().into()));
                door.set(Link::Up);
            }
            Fault::CrashPostgres => self.cluster.crash().await,
            Fault::CutClients => door.set(Link::Up),
            Fault::CutDatabase => self.database_proxy.set(Link::Up),
            Fault::LoseAnswersToClients => door.lose_answers(8),
            Fault::LoseAnswersFromDatabase => self.database_proxy.lose_answers(8),
            Fault::RefuseDatabase => self.interrupt_database(Link::Refusing).await,
            Fault::SilenceDatabase => self.interrupt_database(Link::Silent).await,
            Fault::FailOver => self.fail_over().await,
            Fault::KillWorker => self.next_worker().crash().await,
            Fault::KillWorkerInCommit => {
                let worker = self.next_worker();
                self.crash_in_commit(&worker, &worker).await;
            }
            Fault::KillCoordinatorInCommit => {
                self.crash_in_commit(&self.cluster, &self.workers[0]).await;
            }
            Fault::AddWorker => self.add_worker().await,
        }
    }

    fn next_worker(&mut self) -> Arc<Cluster> {
        self.workers.rotate_left(1);
        self.workers[0].clone()
    }

    /// The coordinator decides on a commit, and then waits for a standby that is not there, before it
    /// tells the workers. So the worker keeps a prepared transaction until the crash.
    async fn crash_in_commit(&self, victim: &Cluster, worker: &Arc<Cluster>) {
        let on_worker = self.instance().database.copy_in(worker.clone());
        let is_held = async || {
            self.cluster
                .configure("synchronous_standby_names", "missing")
                .await;
            sleep(Duration::from_millis(150)).await;
            let held = sqlx::query(
                "select from pg_prepared_xacts where prepared < now() - interval '50 ms'",
            );
            let held = held.fetch_optional(on_worker.pool()).await.unwrap();
            if held.is_none() {
                self.cluster
                    .configure("synchronous_standby_names", "")
                    .await;
                sleep(Duration::from_millis(100)).await;
            }
            held
        };
        eventually("a commit is between its phases", is_held).await;
        victim.crash().await;
        self.cluster
            .configure("synchronous_standby_names", "")
            .await;
    }

    async fn add_worker(&mut self) {
        let worker = Cluster::start_worker().await;
        let database = self.instance().database.clone();
        database.add_worker(&worker).await;
        self.workers.push(worker);
        let said = database.distribute().await;
        assert!(
            said.contains(&format!("workers: {}", self.workers.len())),
            "{said}"
        );
    }

    async fn fail_over(&mut self) {
        let standby = self.cluster.standby().await;
        self.cluster.fail().await;
        self.database_proxy.redirect(standby.upstream());
        self.database_proxy.set(Link::Up);
        sleep(Duration::from_millis(300)).await;
        standby.promote().await;
        for (server, _) in &mut self.instances {
            server.database = server.database.copy_in(standby.clone());
        }
        self.cluster = standby;
        if citus::is_on() {
            self.instance().database.name_coordinator().await;
        }
    }

    async fn interrupt_database(&self, link: Link) {
        self.database_proxy.set(link);
        sleep(Duration::from_millis(300)).await;
        self.database_proxy.set(Link::Up);
    }
}
