//! Where bots think. `hard` takes milliseconds, so it has threads of its own that yield to requests.

use std::{
    num::NonZero,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread,
    time::Duration,
};

use tokio::{
    sync::oneshot,
    time::{Instant, timeout_at},
};

use crate::{
    engine::{Action, BotLevel, Decision},
    error::Result,
};

const QUEUED_PER_THREAD: usize = 9;
/// The longest that one commit waits for `hard`, however many turns its bots take.
const PATIENCE: Duration = Duration::from_secs(2);

type Question = (Arc<dyn Decision>, oneshot::Sender<Result<Action>>);

pub struct Thinkers {
    questions: SyncSender<Question>,
}

impl Thinkers {
    pub fn start() -> std::io::Result<Self> {
        // Even at the lowest priority, a thinker slows whatever shares its core's caches.
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads = cores.div_ceil(2);
        let (questions, queue) = sync_channel(threads * QUEUED_PER_THREAD);
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..threads {
            let queue = queue.clone();
            thread::Builder::new()
                .name("thinker".into())
                .spawn(move || think(&queue))?;
        }
        Ok(Self { questions })
    }

    /// A bot's action. When the pool is full, or has taken too long since `started`, `medium` plays.
    pub async fn choose(
        &self,
        decision: Arc<dyn Decision>,
        mut level: BotLevel,
        started: Instant,
    ) -> Result<Action> {
        if level == BotLevel::Hard {
            if let Some(chosen) = self.ask(decision.clone(), started + PATIENCE).await {
                return chosen;
            }
            metrics::counter!("cardroom_bot_fallbacks_total").increment(1);
            level = BotLevel::Medium;
        }
        decision.choose(level, rand::random())
    }

    async fn ask(&self, decision: Arc<dyn Decision>, deadline: Instant) -> Option<Result<Action>> {
        let (answer, answered) = oneshot::channel();
        self.questions.try_send((decision, answer)).ok()?;
        timeout_at(deadline, answered).await.ok()?.ok()
    }
}

fn think(queue: &Mutex<Receiver<Question>>) {
    #[cfg(target_os = "linux")]
    run_only_when_idle();
    let next = || queue.lock().ok()?.recv().ok();
    while let Some((decision, answer)) = next() {
        if !answer.is_closed() {
            let _ = answer.send(decision.choose(BotLevel::Hard, rand::random()));
        }
    }
}

/// Linux takes the core from an idle thread at once, but lets a merely nice one finish its slice.
#[cfg(target_os = "linux")]
fn run_only_when_idle() {
    use thread_priority::{
        NormalThreadSchedulePolicy::Idle, ThreadExt, ThreadPriority, ThreadSchedulePolicy,
    };
    let _ = thread::current()
        .set_priority_and_policy(ThreadSchedulePolicy::Normal(Idle), ThreadPriority::Min);
}

#[cfg(test)]
mod tests {
    use metrics_exporter_prometheus::PrometheusBuilder;

    use super::*;

    /// Its move says which level made it.
    struct NamesItsLevel;

    impl Decision for NamesItsLevel {
        fn hints(&self, _limit: usize) -> Vec<Action> {
            Vec::new()
        }

        fn legal_moves(&self, _limit: usize) -> Vec<Action> {
            Vec::new()
        }

        fn choose(&self, level: BotLevel, _seed: u64) -> Result<Action> {
            Ok(Action::of(&level))
        }
    }

    #[tokio::test]
    async fn a_full_or_slow_pool_leaves_the_turn_to_medium_and_counts_it() {
        let recorder = PrometheusBuilder::new().build_recorder();
        let _recording = metrics::set_default_local_recorder(&recorder);
        // Nobody answers. The first question has run out of time, and fills the queue for the second.
        let (questions, _unanswered) = sync_channel(1);
        let thinkers = Thinkers { questions };
        for started in [Instant::now() - PATIENCE, Instant::now() + PATIENCE * 1000] {
            let chosen = thinkers
                .choose(Arc::new(NamesItsLevel), BotLevel::Hard, started)
                .await;
            assert_eq!(serde_json::json!(chosen.unwrap()), "medium");
        }
        let metrics = recorder.handle().render();
        assert!(
            metrics.contains("cardroom_bot_fallbacks_total 2"),
            "{metrics}"
        );
    }
}
