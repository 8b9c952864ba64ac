//! The fair shuffle, `hmac-sha256-v1`. Stored games replay through it, so it never changes.

use hmac::{Hmac, Mac};
use sha2::Sha256;

use super::{ClientSeed, ServerSeed, seeds::keyed};

const WORDS_PER_BLOCK: usize = 8;

/// The stream of random words that a round's seeds give.
pub struct Shuffler {
    /// Keyed, and fed with all of a block's message but the block's number.
    prefix: Hmac<Sha256>,
    block: [u8; 32],
    words_read: usize,
}

impl Shuffler {
    pub const NAME: &str = "hmac-sha256-v1";

    /// `shuffle` counts the redeals within a round, from 0.
    pub fn new(server_seed: &ServerSeed, client_seeds: &[ClientSeed], shuffle: u32) -> Self {
        let mut prefix = keyed(&server_seed.0);
        for seed in client_seeds.iter().map(ClientSeed::as_bytes) {
            prefix.update(&(seed.len() as u32).to_be_bytes());
            prefix.update(seed);
        }
        prefix.update(&shuffle.to_be_bytes());
        Self {
            prefix,
            block: [0; 32],
            words_read: 0,
        }
    }

    /// Fisher-Yates, from the last index down.
    pub fn shuffled<T>(&mut self, mut deck: Vec<T>) -> Vec<T> {
        for index in (1..deck.len()).rev() {
            deck.swap(index, self.below(index + 1));
        }
        deck
    }

    /// A uniform number under `n`. Words in the uneven top of the range are passed over.
    pub fn below(&mut self, n: usize) -> usize {
        let n = n as u64;
        let limit = (1 << 32) - (1 << 32) % n;
        loop {
            let word = u64::from(self.next_word());
            if word < limit {
                return (word % n) as usize;
            }
        }
    }

    fn next_word(&mut self) -> u32 {
        let offset = self.words_read % WORDS_PER_BLOCK;
        if offset == 0 {
            let number = (self.words_read / WORDS_PER_BLOCK) as u32;
            let mac = self.prefix.clone().chain_update(number.to_be_bytes());
            self.block = mac.finalize().into_bytes().into();
        }
        self.words_read += 1;
        u32::from_be_bytes(self.block.as_chunks().0[offset])
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;
    use crate::cards::Card;

    #[test]
    fn matches_the_published_vectors() {
        let vectors = include_str!("../../tests/data/shuffle_vectors.json");
        let vectors: Vec<Value> = serde_json::from_str(vectors).unwrap();
        assert_eq!(vectors.len(), 4);
        for vector in vectors {
            let seed: ServerSeed = from_value(vector["server_seed"].clone()).unwrap();
            let clients: Vec<ClientSeed> = from_value(vector["client_seeds"].clone()).unwrap();
            let shuffle = from_value(vector["shuffle"].clone()).unwrap();
            let mut shuffler = Shuffler::new(&seed, &clients, shuffle);
            let deck = match vector["deck"].as_array().unwrap().len() {
                54 => json!(shuffler.shuffled(Card::deck_with_jokers())),
                52 => json!(shuffler.shuffled(Card::deck())),
                _ => json!(shuffler.shuffled((0..8).chain(0..8).collect())),
            };
            assert_eq!(json!(seed.commitment()), vector["commitment"]);
            assert_eq!(deck, vector["deck"]);
            if let Some(first_bidder) = vector.get("first_bidder") {
                assert_eq!(&json!(shuffler.below(3)), first_bidder);
            }
        }
    }
}
