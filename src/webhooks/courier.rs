//! The loop that takes deliveries from the database and sends them. Every instance runs it.

use std::{collections::BTreeMap, future::pending, io, sync::Arc, thread, time::Duration};

use sqlx::{PgPool, types::Json};
use tokio::{
    runtime::{self, Handle},
    sync::{Notify, mpsc, watch},
    time::{sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use uuid::Uuid;

use super::attempt::{Attempted, Parcel, TIMEOUT};
use crate::{db, feed::Feed};

/// For each webhook, so that a slow receiver holds up no other.
const AT_ONCE: i32 = 64;
/// Attempts that end within this time are recorded by one statement.
const GATHERING: Duration = Duration::from_millis(20);
/// How often it looks for retries that are due.
const TICK: Duration = Duration::from_secs(1);
/// If an instance dies with a delivery, another takes it after this long.
const LEASE: Duration = TIMEOUT.saturating_add(Duration::from_secs(5));
const STOP_PATIENCE: Duration = Duration::from_secs(2);

pub struct Courier {
    nudged: Arc<Notify>,
}

struct Round {
    db: PgPool,
    sender: Handle,
    under_way: BTreeMap<Uuid, i32>,
    unrecorded: Vec<Attempted>,
    report: mpsc::UnboundedSender<Attempted>,
    reports: mpsc::UnboundedReceiver<Attempted>,
}

impl Courier {
    pub fn start(
        db: &PgPool,
        feed: &Feed,
        stopping: &CancellationToken,
        tasks: &TaskTracker,
    ) -> io::Result<Self> {
        let (report, reports) = mpsc::unbounded_channel();
        let round = Round {
            db: db.clone(),
            sender: start_sender()?,
            under_way: BTreeMap::new(),
            unrecorded: Vec::new(),
            report,
            reports,
        };
        let nudged = Arc::new(Notify::new());
        tasks.spawn(round.run(feed.watch(), nudged.clone(), stopping.clone()));
        Ok(Self { nudged })
    }

    /// Has it look for due deliveries now.
    pub fn nudge(&self) {
        self.nudged.notify_one();
    }
}

/// A thread of its own, so that TLS and signing never hold up a commit.
fn start_sender() -> io::Result<Handle> {
    let runtime = runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let handle = runtime.handle().clone();
    thread::Builder::new()
        .name("webhooks".into())
        .spawn(move || runtime.block_on(pending::<()>()))?;
    Ok(handle)
}

impl Round {
    async fn run(
        mut self,
        mut head: watch::Receiver<i64>,
        nudged: Arc<Notify>,
        stopping: CancellationToken,
    ) {
        while !stopping.is_cancelled() {
            self.exchange(AT_ONCE).await;
            tokio::select! {
                Some(attempted) = self.reports.recv() => {
                    self.note(attempted);
                    let _ = timeout(GATHERING, self.gather()).await;
                }
                Ok(()) = head.changed() => {}
                () = nudged.notified() => {}
                () = sleep(TICK) => {}
                () = stopping.cancelled() => {}
            }
        }
        let _ = timeout(STOP_PATIENCE, self.finish()).await;
    }

    /// Ends early once there is room for a good batch, so that a busy webhook is not kept waiting.
    async fn gather(&mut self) {
        let enough = self.unrecorded.len() + AT_ONCE as usize * 3 / 4;
        while self.unrecorded.len() < enough
            && let Some(attempted) = self.reports.recv().await
        {
            self.note(attempted);
        }
    }

    /// What is not recorded in time is sent again when its lease ends.
    async fn finish(&mut self) {
        while !(self.under_way.is_empty() && self.unrecorded.is_empty()) {
            sleep(GATHERING).await;
            self.exchange(0).await;
        }
    }

    fn note(&mut self, attempted: Attempted) {
        self.under_way
            .entry(attempted.webhook_id)
            .and_modify(|count| *count -= 1);
        self.under_way.retain(|_, count| *count > 0);
        self.unrecorded.push(attempted);
    }

    /// Records the attempts that have ended, and starts others until each webhook has `at_once`.
    async fn exchange(&mut self, at_once: i32) {
        while let Ok(attempted) = self.reports.try_recv() {
            self.note(attempted);
        }
        let statement = sqlx::query_as(db::sql!(
            "select * from cardroom.take_deliveries($1, $2, $3, $4)"
        ))
        .bind(Json(&self.unrecorded))
        .bind(Json(&self.under_way))
        .bind(at_once)
        .bind(LEASE);
        let parcels: Vec<Parcel> = match db::within_deadline(statement.fetch_all(&self.db)).await {
            Ok(parcels) => parcels,
            Err(error) => return tracing::warn!(%error, "could not look for webhooks' deliveries"),
        };
        self.unrecorded.clear();
        for parcel in parcels {
            *self.under_way.entry(parcel.webhook_id).or_default() += 1;
            let report = self.report.clone();
            self.sender
                .spawn(async move { drop(report.send(parcel.deliver().await)) });
        }
    }
}
