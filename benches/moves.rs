//! Move generation, random playouts and `medium`'s decisions, on one core.

use std::hint::black_box;

use cardroom::internals::bots::{Deal, Knowledge, Playout, Turn, medium_turn};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const DEALS: usize = 1_000;

fn games() -> Vec<Playout> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    (0..DEALS)
        .map(|_| Playout::new(Deal::random(rng)))
        .collect()
}

/// Plays every game out, and gives the number of turns.
fn play_out(games: &[Playout], mut choose: impl FnMut(&Knowledge) -> Turn) -> u64 {
    let mut turns = 0;
    for mut game in games.iter().copied() {
        game.finish(|view| {
            turns += 1;
            choose(view)
        });
    }
    turns
}

/// Each turn lists every legal move and takes one at random.
fn random_playouts(games: &[Playout]) -> u64 {
    let (mut rng, mut legal) = (Xoshiro256PlusPlus::seed_from_u64(2), Vec::new());
    play_out(games, |view| {
        legal.clear();
        view.for_each_turn(|turn| legal.push(turn));
        *legal
            .choose(&mut rng)
            .expect("a seat with cards has a legal turn")
    })
}

fn medium_playouts(games: &[Playout]) -> u64 {
    play_out(games, medium_turn)
}

/// Lists every lead from each landlord's 20 cards, and gives the number listed.
fn opening_leads(games: &[Playout]) -> u64 {
    let mut listed = 0;
    for game in games {
        game.view()
            .for_each_turn(|turn| listed += u64::from(black_box(turn).is_some()));
    }
    listed
}

fn moves(criterion: &mut Criterion) {
    let (games, mut group) = (games(), criterion.benchmark_group("moves"));
    let mut measure = |name: &str, work: fn(&[Playout]) -> u64| {
        group.throughput(Throughput::Elements(work(&games)));
        group.bench_function(name, |bencher| bencher.iter(|| work(black_box(&games))));
    };
    measure("opening_leads", opening_leads);
    measure("random_playouts", random_playouts);
    measure("medium_playouts", medium_playouts);
}

criterion_group!(benches, moves);
criterion_main!(benches);
