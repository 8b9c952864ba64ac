//! Which boards can be laid, and when a flip fits.

use super::{Event, Memory, Move, MoveType, Options, SIDES, view::View};
use crate::{
    cards::{ClientSeed, Seeds, Shuffler},
    engine::{NoBot, Rules, Seats, Step, Viewer},
    error::{Result, refuse},
};

impl Rules for Memory {
    const NAME: &str = "memory";
    const SEATS_PLAY_EACH_OTHER: bool = false;

    type Options = Options;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Bot = NoBot;

    fn new(options: Options) -> Result<Self> {
        let Options { rows, cols } = options;
        if !SIDES.contains(&rows) || !SIDES.contains(&cols) {
            refuse!(
                InvalidRequest,
                "`rows` and `cols` are each 2 to 8, not {rows} and {cols}"
            );
        }
        if rows * cols % 2 == 1 {
            refuse!(
                InvalidRequest,
                "a {rows} × {cols} board has an odd number of cards: make `rows` or `cols` even"
            );
        }
        Ok(Self {
            options,
            ..Self::default()
        })
    }

    fn options(&self) -> Options {
        self.options
    }

    fn seat_count(&self) -> usize {
        1
    }

    fn apply(&mut self, seat: usize, made: Move, step: &mut Step<Event>) -> Result<()> {
        let Move::Flip { index, client_seed } = made;
        let index = self.flippable(index)?;
        if self.moves == 0 {
            let client_seed = client_seed.unwrap_or_default();
            self.lay_out(step.seeds, std::slice::from_ref(&client_seed))?;
            self.client_seed = client_seed;
        }
        self.flip(seat, index, step);
        self.end_if_due(seat, step);
        Ok(())
    }

    fn to_act(&self, _seats: &Seats) -> Vec<usize> {
        vec![0]
    }

    fn allowed(&self, _seat: usize) -> Vec<MoveType> {
        vec![MoveType::Flip]
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self, viewer)
    }

    fn format(&self) -> i16 {
        1
    }

    fn revealed_round(&self, is_over: bool) -> Option<(u32, Vec<ClientSeed>)> {
        is_over.then(|| (1, vec![self.client_seed.clone()]))
    }

    fn lay_out(&mut self, seeds: &Seeds, client_seeds: &[ClientSeed]) -> Result<()> {
        let pairs = 0..self.size() / 2;
        let deck = pairs.clone().chain(pairs).collect();
        self.symbols = Shuffler::new(&seeds.round(1)?, client_seeds, 0).shuffled(deck);
        Ok(())
    }

    fn show_personal_best(view: &mut View, is_best: bool) {
        view.personal_best = Some(is_best);
    }
}
