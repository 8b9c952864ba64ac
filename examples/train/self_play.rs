//! Games of the network against itself, turned into lessons by Q(λ).

use cardroom::internals::bots::{Deal, Feature, Judge, Judged, Knowledge, Outlook, Playout, Role};
use rand::{Rng, RngExt, seq::IndexedRandom};

/// How much of a lesson's target comes from later in the game than the seat's next decision.
const LAMBDA: f32 = 0.65;
/// A turn that is worse by this much utility is tried e times less often.
const TEMPERATURE: f32 = 0.012;
/// The share of turns that are chosen blindly.
const BLIND_SHARE: f64 = 0.01;

/// What the network should have said about some facts.
pub struct Lesson {
    pub role: Role,
    pub facts: Vec<Feature>,
    pub target: Outlook,
}

/// One decision, with outlooks in units of the multiplier before it.
struct Step {
    role: Role,
    /// Absent for the turn that ends the game, whose value is known.
    facts: Option<Vec<Feature>>,
    best: Outlook,
    taken: Outlook,
    bombs_before: u32,
    bombs_after: u32,
}

pub fn play_game(judge: &mut Judge, rng: &mut impl Rng, lessons: &mut Vec<Lesson>) {
    let mut game = Playout::new(Deal::random(rng));
    let mut steps = Vec::from(Role::ALL.map(|role| opening_step(judge, &game.view_of(role))));
    let winner = game.finish(|view| {
        if view.must_pass() {
            return None;
        }
        let (best, taken) = explore(judge, view, rng);
        steps.push(step(judge, view, best, taken));
        taken.turn
    });

    // Each seat's target so far, walking backwards, and the bombs played by then.
    let mut later =
        Role::ALL.map(|role| (Outlook::ended(role.sides_with(winner)), game.layout.bombs));
    for step in steps.into_iter().rev() {
        let (outlook, bombs) = later[step.role.index()];
        let target = outlook.before_bombs(bombs - step.bombs_after);
        let surprise = target.before_bombs(step.bombs_after - step.bombs_before) - step.taken;
        later[step.role.index()] = (step.best + surprise * LAMBDA, step.bombs_before);
        lessons.extend(step.facts.map(|facts| Lesson {
            role: step.role,
            facts,
            target,
        }));
    }
}

/// The best turn, and the one to try.
pub fn explore(judge: &mut Judge, view: &Knowledge, rng: &mut impl Rng) -> (Judged, Judged) {
    let mut turns = Vec::with_capacity(32);
    judge.for_each(view, |judged| turns.push(judged));
    let utility = |judged: &Judged| judged.outlook.utility();
    let best = turns
        .iter()
        .max_by(|a, b| utility(a).total_cmp(&utility(b)));
    let best = *best.expect("a seat with cards has a legal turn");
    let temperature = if rng.random_bool(BLIND_SHARE) {
        f32::INFINITY
    } else {
        TEMPERATURE
    };
    let taken = turns.choose_weighted(rng, |judged| {
        ((utility(judged) - utility(&best)) / temperature).exp()
    });
    (best, *taken.expect("the best turn has weight 1"))
}

/// The hand as dealt, which bidding asks about. Nothing comes before it, so only its facts matter.
fn opening_step(judge: &mut Judge, view: &Knowledge) -> Step {
    Step {
        role: view.role,
        facts: Some(judge.facts_before_lead(view).to_vec()),
        best: Outlook::default(),
        taken: Outlook::default(),
        bombs_before: 0,
        bombs_after: 0,
    }
}

fn step(judge: &mut Judge, view: &Knowledge, best: Judged, taken: Judged) -> Step {
    let goes_on = !view.hand_after(taken.turn).is_empty();
    let facts = goes_on.then(|| judge.facts_after(view, taken.turn).to_vec());
    let is_bomb = taken.turn.is_some_and(|play| play.is_bomb_or_rocket());
    Step {
        role: view.role,
        facts,
        best: best.outlook,
        taken: taken.outlook,
        bombs_before: view.layout.bombs,
        bombs_after: view.layout.bombs + u32::from(is_bomb),
    }
}
