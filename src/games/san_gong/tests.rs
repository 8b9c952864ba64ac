use super::*;
use crate::engine::{Status, trial::Trial};

#[test]
fn every_variant_has_the_properties_of_a_game() {
    Trial::check_properties::<SanGong>(|seed| Options {
        rules: [Variant::Classic, Variant::NoCommission][seed as usize % 2],
        seats: 1 + (seed % 3) as u8,
    });
}

#[test]
fn a_session_finishes_after_its_last_round() {
    let options = Options {
        rules: Variant::Classic,
        seats: 1,
    };
    let mut trial = Trial::new::<SanGong>(options, 1);
    for round in 1..=MAX_ROUNDS {
        let bet = Move::Bet {
            amount: 10,
            round: Some(round),
            client_seed: None,
        };
        trial.make(0, &bet).unwrap();
    }
    assert_eq!(trial.table.status(), Status::Finished);
}
