//! Gathers concurrent requests into shared statements.
//!
//! A few lanes each own a connection. A free lane takes whatever is queued at that moment, so a
//! lone request never waits for company, and under load one round trip and one flush serve many.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::FutureExt;
use sqlx::{Arguments, Executor, PgConnection, PgPool, postgres::PgArguments};
use tokio::{
    sync::{Mutex, Semaphore, mpsc, oneshot},
    time::timeout,
};

use super::{
    backlog::Backlog,
    failure::{DEADLINE, Failure, outage_within, within_deadline},
    pool::connect_apart,
};
use crate::error::{Error, Result};

const MAX_LANES: usize = 4;
const MAX_BATCH: usize = 128;
const MAX_QUEUED: usize = 1024;
/// An unused connection is closed before a firewall would cut it unnoticed.
const MAX_IDLE: Duration = Duration::from_secs(60);
/// A locked row holds its batch up only briefly. Plans are made once, perhaps while the tables are
/// empty, and must still be index lookups when they are not.
const LANE_SETTINGS: &str = "set lock_timeout = '200ms'; set plan_cache_mode = force_generic_plan; \
    set enable_seqscan = off; set enable_bitmapscan = off; set enable_hashjoin = off; \
    set enable_mergejoin = off; set enable_memoize = off; set jit = off";

const BEGIN_ALONE: &str = "begin; set local lock_timeout = '200ms'";

/// What a statement does about a row that is locked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Locks {
    /// On a lane, where every other request would wait too.
    Skip,
    Wait,
}

/// One SQL statement that serves any number of requests. A refusal that it expects is a reply,
/// never an error, since an error costs every request in the batch.
pub trait Statement: Send + Sync + 'static {
    type Request: Send + Sync + 'static;
    type Reply: Send + 'static;

    /// Whether it may be sent again when its answer is lost. A write may have landed.
    const REPEATABLE: bool;

    /// Gives one reply for each request, in order, or `None` for one that it skipped.
    fn run(
        &self,
        connection: &mut PgConnection,
        requests: &[Self::Request],
        locks: Locks,
    ) -> impl Future<Output = sqlx::Result<Vec<Option<Self::Reply>>>> + Send;

    /// Whether the request adds a fixed cost to its batch, which others like it would share.
    fn is_costly(_request: &Self::Request) -> bool {
        false
    }

    /// Follows a request's commit, even if its caller has gone.
    fn committed(&self, _request: &Self::Request, _reply: &Self::Reply) {}
}

type Replier<S> = oneshot::Sender<Result<<S as Statement>::Reply>>;
type Job<S> = (<S as Statement>::Request, Replier<S>);

pub struct Gatherer<S: Statement> {
    statement: Arc<S>,
    pool: PgPool,
    queue: mpsc::Sender<Job<S>>,
    jobs: Arc<Mutex<mpsc::Receiver<Job<S>>>>,
    unopened_lanes: Arc<Semaphore>,
}

/// How many lanes a busy statement gets. Its fixed cost is most of its cost, so more lanes pay
/// only with more cores.
pub fn lanes() -> usize {
    let cores = std::thread::available_parallelism().map_or(1, std::num::NonZero::get);
    (cores / 2).clamp(1, MAX_LANES)
}

/// Arguments that a usual batch fills without their being moved, which all its requests would wait for.
pub fn room_for_batch() -> PgArguments {
    let mut arguments = PgArguments::default();
    arguments.reserve(40, 16 << 10);
    arguments
}

impl<S: Statement> Gatherer<S> {
    /// Requests wait until [`Self::open_lane`] has been called.
    pub fn new(statement: S, pool: &PgPool, lanes: usize) -> Self {
        let (queue, jobs) = mpsc::channel(MAX_QUEUED);
        Self {
            statement: Arc::new(statement),
            pool: pool.clone(),
            queue,
            jobs: Arc::new(Mutex::new(jobs)),
            unopened_lanes: Arc::new(Semaphore::new(lanes)),
        }
    }

    /// Runs a lane on the calling thread, unless there are enough. A lane on a thread that also
    /// makes the requests saves waking another thread for each of them, twice.
    pub fn open_lane(&self) {
        if let Ok(place) = self.unopened_lanes.clone().try_acquire_owned() {
            let lane = Lane {
                statement: self.statement.clone(),
                pool: self.pool.clone(),
                connection: None,
            };
            tokio::spawn(lane.serve(self.jobs.clone()).map(|()| drop(place)));
        }
    }

    pub async fn submit(&self, request: S::Request) -> Result<S::Reply> {
        let stopped = || Error::unavailable("the server is stopping");
        let (replier, reply) = oneshot::channel();
        self.queue
            .send((request, replier))
            .await
            .map_err(|_| stopped())?;
        reply.await.map_err(|_| stopped())?
    }
}

struct Lane<S> {
    statement: Arc<S>,
    pool: PgPool,
    /// With the time at which the lane took it.
    connection: Option<(PgConnection, Instant)>,
}

impl<S: Statement> Lane<S> {
    async fn serve(mut self, queue: Arc<Mutex<mpsc::Receiver<Job<S>>>>) {
        let mut backlog = Backlog::default();
        loop {
            if backlog.jobs.is_empty() {
                let arrival = async {
                    let mut queue = queue.lock().await;
                    queue.recv_many(&mut backlog.jobs, MAX_BATCH).await
                };
                match timeout(MAX_IDLE, arrival).await {
                    Ok(0) => return,
                    Ok(_) => {}
                    Err(_) => self.connection = None,
                }
            } else {
                take_queued(&queue, &mut backlog.jobs);
            }
            backlog.jobs.retain(|(_, replier)| !replier.is_closed());
            let batch = backlog.next_batch(|(request, _)| S::is_costly(request));
            if !batch.is_empty() {
                let (requests, repliers) = batch.into_iter().unzip();
                self.answer(requests, repliers).await;
            }
        }
    }

    async fn answer(&mut self, requests: Vec<S::Request>, repliers: Vec<Replier<S>>) {
        let reused = self.connection.is_some();
        let mut outcome = within_deadline(self.run(&requests)).await;
        let is_outage = |error: &sqlx::Error| Failure::of(error) == Failure::Outage;
        if S::REPEATABLE && reused && outcome.as_ref().is_err_and(is_outage) {
            outcome = within_deadline(self.run(&requests)).await;
        }
        let replies = match outcome {
            Ok(replies) => replies,
            Err(error) if Failure::of(&error).may_be_one_requests() => {
                requests.iter().map(|_| None).collect()
            }
            Err(error) => {
                let error = Error::from(error);
                for replier in repliers {
                    let _ = replier.send(Err(error.clone()));
                }
                return;
            }
        };
        for ((request, replier), reply) in requests.into_iter().zip(repliers).zip(replies) {
            if let Some(reply) = reply {
                self.statement.committed(&request, &reply);
                let _ = replier.send(Ok(reply));
            } else {
                metrics::counter!("cardroom_requests_run_alone_total").increment(1);
                // Off the lane, where the one at fault neither fails nor delays its neighbours.
                let alone = run_alone(self.statement.clone(), self.pool.clone(), request);
                tokio::spawn(alone.map(|reply| replier.send(reply).is_ok()));
            }
        }
    }

    async fn run(&mut self, requests: &[S::Request]) -> sqlx::Result<Vec<Option<S::Reply>>> {
        // Taken out, so that it is dropped if the statement is given up on.
        let (mut connection, taken) = match self.connection.take() {
            Some((connection, taken)) if !outage_within(taken.elapsed()) => (connection, taken),
            // Boxed, so that this rare path does not swell the future of every batch.
            _ => Box::pin(connect_lane(&self.pool)).await?,
        };
        let replies = self
            .statement
            .run(&mut connection, requests, Locks::Skip)
            .await;
        let failure = replies.as_ref().err().map(Failure::of);
        if failure.is_none_or(Failure::spares_connection) {
            self.connection = Some((connection, taken));
        }
        replies
    }
}

async fn connect_lane(pool: &PgPool) -> sqlx::Result<(PgConnection, Instant)> {
    let (mut connection, taken) = (connect_apart(pool).await?, Instant::now());
    connection.execute(LANE_SETTINGS).await?;
    Ok((connection, taken))
}

fn take_queued<Job>(queue: &Mutex<mpsc::Receiver<Job>>, jobs: &mut Vec<Job>) {
    // An idle lane keeps the lock while it waits, and then the queue is empty anyway.
    if let Ok(mut queue) = queue.try_lock() {
        let room = MAX_BATCH - jobs.len();
        jobs.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(room));
    }
}

/// A request that meets a lock gives its connection back between tries, so that a crowd at one
/// locked row cannot empty the pool.
async fn run_alone<S: Statement>(
    statement: Arc<S>,
    pool: PgPool,
    request: S::Request,
) -> Result<S::Reply> {
    let (requests, started) = ([request], Instant::now());
    let attempt = || async {
        let mut transaction = pool.begin_with(BEGIN_ALONE).await?;
        let replies = statement
            .run(&mut transaction, &requests, Locks::Wait)
            .await?;
        transaction.commit().await.map(|()| replies)
    };
    let may_pass = |error: &sqlx::Error| Failure::of(error).is_anothers_doing();
    let mut replies = loop {
        match within_deadline(attempt()).await {
            Err(error) if may_pass(&error) && started.elapsed() < DEADLINE => {}
            outcome => break outcome?,
        }
    };
    let reply = replies.pop().flatten();
    let reply =
        reply.ok_or_else(|| Error::internal("a request was skipped although it ran alone"))?;
    statement.committed(&requests[0], &reply);
    Ok(reply)
}
