//! Players play all three games, also in rooms, and enter short tournaments through two instances, retrying with
//! keys, while instances are killed, PostgreSQL crashes or fails over, and connections are cut.
//! Old sessions are packed meanwhile. Nothing may be lost or done twice, in play or in the feed.
//!
//! `FAULTS=long cargo test --release --test api faults::nothing -- --nocapture` runs the long
//! form, and `FAULTS_SEED=7` gives other faults and choices. Deals and timing are not seeded.

mod aftermath;
mod checks;
mod feed;
mod player;
mod rig;

use std::{
    cell::{Cell, RefCell},
    env,
    time::Instant,
};

use feed::Audience;
use futures_util::future::join_all;
use player::{Acknowledged, Player};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use rig::{Fault, Rig};

use crate::harness::{citus, eventually};

struct Plan {
    players: u64,
    faults: Vec<Fault>,
    /// Acknowledged actions before the first fault and after each one.
    actions_between: usize,
    seed: u64,
}

impl Plan {
    /// Each round has every kind of fault once.
    fn from_environment() -> Self {
        let is_long = env::var("FAULTS").is_ok_and(|form| form == "long");
        let (players, least_faults, actions_between) = if is_long {
            (64, 300, 500)
        } else {
            (12, 1, 100)
        };
        let seed = env::var("FAULTS_SEED").map_or(1, |seed| seed.parse().expect("FAULTS_SEED"));
        let kinds = Fault::kinds();
        let mut faults = kinds.repeat(usize::div_ceil(least_faults, kinds.len()));
        faults.shuffle(&mut StdRng::seed_from_u64(seed));
        if citus::is_on() {
            faults.insert(faults.len() / 2, Fault::AddWorker);
        }
        Self {
            players,
            faults,
            actions_between,
            seed,
        }
    }
}

/// Plays through the plan's faults, lets every game end, and returns what is wrong afterwards.
async fn run(rig: &mut Rig, plan: &Plan) -> Vec<String> {
    let acknowledged = RefCell::new(Acknowledged::default());
    let (doors, faults_over) = (rig.doors(), Cell::new(false));
    let mut audience = Audience::attach(rig.instance()).await;
    let players = (0..plan.players).map(async |number| {
        let mut player =
            Player::sign_in(&doors, plan.seed * plan.players + number, &acknowledged).await;
        for game in number.. {
            if faults_over.get() {
                break;
            }
            player.play_game(game).await;
        }
    });
    let progress = async || {
        let goal = acknowledged.borrow().actions.len() + plan.actions_between;
        let reached = async || (acknowledged.borrow().actions.len() >= goal).then_some(());
        eventually("play goes on", reached).await;
    };
    let faults = async {
        progress().await;
        for &fault in &plan.faults {
            let started = Instant::now();
            rig.inflict(fault).await;
            progress().await;
            println!(
                "{fault:?}: {} more actions took {:.1?}",
                plan.actions_between,
                started.elapsed()
            );
        }
        faults_over.set(true);
    };
    tokio::join!(
        join_all(players),
        faults,
        audience.follow(&doors, &faults_over)
    );

    let acknowledged = acknowledged.into_inner();
    println!(
        "{} faults, seed {}: {acknowledged}",
        plan.faults.len(),
        plan.seed
    );
    assert!(acknowledged.retries > 0, "no fault reached a player");
    let mut findings = checks::findings(rig.instance(), &acknowledged).await;
    findings.extend(
        audience
            .findings(rig.instance(), &acknowledged, plan.players as usize)
            .await,
    );
    findings
}

#[tokio::test]
async fn nothing_is_lost_or_done_twice() {
    let findings = run(&mut Rig::start().await, &Plan::from_environment()).await;
    assert!(findings.is_empty(), "{findings:#?}");
}

/// The planted bug is in this test's database: it forgets the idempotency keys of actions.
#[tokio::test]
async fn a_planted_bug_is_caught() {
    const FORGET_KEYS: [&str; 3] = [
        "SET citus.enable_unsafe_triggers = on",
        "CREATE FUNCTION forget_key() RETURNS trigger LANGUAGE plpgsql AS
            'BEGIN new.key_hash := NULL; new.request_hash := NULL; RETURN new; END'",
        "CREATE TRIGGER forget_key BEFORE INSERT ON log FOR EACH ROW EXECUTE FUNCTION forget_key()",
    ];
    let mut rig = Rig::start().await;
    let mut connection = rig.instance().db().acquire().await.unwrap();
    for statement in FORGET_KEYS {
        sqlx::raw_sql(statement)
            .execute(&mut *connection)
            .await
            .unwrap();
    }
    let plan = Plan {
        players: 12,
        faults: vec![Fault::LoseAnswersToClients; 4],
        actions_between: 50,
        seed: 1,
    };
    let findings = run(&mut rig, &plan).await;
    assert!(
        findings
            .iter()
            .any(|finding| finding.contains("logged but never acknowledged"))
    );
}
