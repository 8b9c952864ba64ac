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
    bots,
    error::{Error, Result},
    games::{
        Action, BotLevel, GameState, Table,
        dou_dizhu::{Choice, DouDizhu, Position},
    },
};

const QUEUED_PER_THREAD: usize = 9;
/// The longest that one commit waits for `hard`, however many turns its bots take.
const PATIENCE: Duration = Duration::from_secs(2);

type Question = (Position, oneshot::Sender<Choice>);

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
        table: &Table,
        seat: usize,
        mut level: BotLevel,
        started: Instant,
    ) -> Result<Action> {
        let (game, position) = position(table, seat)?;
        if level == BotLevel::Hard {
            if let Some(choice) = self.ask(position.clone(), started + PATIENCE).await {
                return Ok(game.action(seat, choice));
            }
            metrics::counter!("cardroom_bot_fallbacks_total").increment(1);
            level = BotLevel::Medium;
        }
        Ok(game.action(seat, bots::choose(level, &position, rand::random())))
    }

    async fn ask(&self, position: Position, deadline: Instant) -> Option<Choice> {
        let (answer, answered) = oneshot::channel();
        self.questions.try_send((position, answer)).ok()?;
        timeout_at(deadline, answered).await.ok()?.ok()
    }
}

/// The `medium` bot's action, for autoplay and for a seat whose clock has run out.
pub fn choose_quickly(table: &Table, seat: usize) -> Result<Action> {
    let (game, position) = position(table, seat)?;
    Ok(game.action(
        seat,
        bots::choose(BotLevel::Medium, &position, rand::random()),
    ))
}

fn position(table: &Table, seat: usize) -> Result<(&DouDizhu, Position)> {
    if let GameState::DouDizhu(game) = table.game()
        && let Some(position) = game.position(seat)
    {
        return Ok((game, position));
    }
    Err(Error::internal("a bot was asked to move where none can"))
}

fn think(queue: &Mutex<Receiver<Question>>) {
    #[cfg(target_os = "linux")]
    run_only_when_idle();
    let next = || queue.lock().ok()?.recv().ok();
    while let Some((position, answer)) = next() {
        if !answer.is_closed() {
            let _ = answer.send(bots::choose(BotLevel::Hard, &position, rand::random()));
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
    use crate::{
        cards::Seeds,
        games::{GameOptions, Input, Seating, Setup, Source, Time},
    };

    const SEEDS: Seeds = Seeds::Secret([7; 32]);

    fn apply(table: &mut Table, seat: usize, action: Action) {
        let input = Input {
            at: Time::default(),
            seat: Some(seat),
            source: Source::Bot,
            action,
        };
        table.apply(input, &SEEDS).unwrap().unwrap();
    }

    fn table_of_hard_bots() -> Table {
        let mut table = Table::new(Setup {
            options: GameOptions::DouDizhu {
                dou_dizhu: Default::default(),
            },
            seating: Seating::Solo,
            ranked: false,
        })
        .unwrap();
        for seat in 0..3 {
            let join = Action::Join {
                player_id: None,
                bot: Some(BotLevel::Hard),
                buy_in: Some(480),
            };
            apply(&mut table, seat, join);
        }
        table
    }

    #[tokio::test]
    async fn a_full_or_slow_pool_leaves_the_turn_to_medium_and_counts_it() {
        let recorder = PrometheusBuilder::new().build_recorder();
        let _recording = metrics::set_default_local_recorder(&recorder);
        // Nobody answers. The first question has run out of time, and fills the queue for the second.
        let (questions, _unanswered) = sync_channel(1);
        let thinkers = Thinkers { questions };
        for started in [Instant::now() - PATIENCE, Instant::now() + PATIENCE * 1000] {
            let mut table = table_of_hard_bots();
            let (seat, level) = table.bot_to_act().unwrap();
            let action = thinkers.choose(&table, seat, level, started).await;
            apply(&mut table, seat, action.unwrap());
        }
        let metrics = recorder.handle().render();
        assert!(
            metrics.contains("cardroom_bot_fallbacks_total 2"),
            "{metrics}"
        );
    }
}
