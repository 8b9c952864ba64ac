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

const QUEUED_PER_THREAD: usize = 4;
/// The longest that one commit waits for `hard`, however many turns its bots take.
const PATIENCE: Duration = Duration::from_secs(2);

type Question = (Position, oneshot::Sender<Choice>);

pub struct Thinkers {
    questions: SyncSender<Question>,
}

impl Thinkers {
    pub fn start() -> std::io::Result<Self> {
        let threads = thread::available_parallelism().map_or(1, NonZero::get);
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
    // Only on Linux does this lower the one thread and not the whole process.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(19);
    let next = || queue.lock().ok()?.recv().ok();
    while let Some((position, answer)) = next() {
        if !answer.is_closed() {
            let _ = answer.send(bots::choose(BotLevel::Hard, &position, rand::random()));
        }
    }
}
