//! What all three seats know about the play of the cards, small enough to copy.

use crate::{
    cards::Rank,
    games::dou_dizhu::{Play, PlayKind, RankSet, Ranks},
};

/// A play, or `None` for a pass.
pub type Turn = Option<Play>;

/// A seat, named by where it sits from the landlord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Landlord,
    /// The peasant who plays after the landlord (下家).
    Down,
    /// The peasant who plays before the landlord (上家).
    Up,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Landlord, Self::Down, Self::Up];

    pub fn of(seat: usize, landlord: usize) -> Self {
        Self::ALL[(seat + 3 - landlord) % 3]
    }

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % 3]
    }

    pub fn previous(self) -> Self {
        self.next().next()
    }

    pub fn sides_with(self, other: Self) -> bool {
        (self == Self::Landlord) == (other == Self::Landlord)
    }
}

/// The play to beat, and who made it.
#[derive(Clone, Copy, Debug)]
pub struct Trick {
    pub play: Play,
    pub holder: Role,
}

/// What one seat has done in the open.
#[derive(Clone, Copy, Debug, Default)]
pub struct Record {
    pub cards_left: usize,
    pub played: Ranks,
    pub last_lead: Option<Play>,
    /// The lowest solo, pair and trio of an opponent's that it let pass.
    pub declined: [Option<Rank>; 3],
    /// The ranks that it jumped over in beating a solo, and a pair.
    pub skipped: [RankSet; 2],
    pub kickers: Ranks,
}

impl Record {
    fn note_play(&mut self, play: Play, target: Option<Play>) {
        self.cards_left -= play.ranks().len();
        self.played += play.ranks();
        self.kickers += play.ranks() - play.ranks().within(RankSet::row(play.low(), play.links()));
        let Some(target) = target else {
            self.last_lead = Some(play);
            return;
        };
        if let Some(skipped) = self.skipped.get_mut(Family::of(play) as usize) {
            let between = RankSet::above(target.low()) - RankSet::above(play.low());
            *skipped = *skipped | (between - play.ranks().at_least(1));
        }
    }

    fn note_declined(&mut self, play: Play) {
        if let Some(lowest) = self.declined.get_mut(Family::of(play) as usize) {
            *lowest = Some(lowest.map_or(play.low(), |rank| rank.min(play.low())));
        }
    }
}

/// What all three seats know.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub to_play: Role,
    pub trick: Option<Trick>,
    /// The kitty's cards that the landlord must still hold.
    pub kitty: Ranks,
    pub bombs: u32,
    records: [Record; 3],
}

impl Layout {
    pub fn new(kitty: Ranks) -> Self {
        Self {
            to_play: Role::Landlord,
            trick: None,
            kitty,
            bombs: 0,
            records: [20, 17, 17].map(|cards_left| Record {
                cards_left,
                ..Record::default()
            }),
        }
    }

    pub fn after(kitty: Ranks, turns: &[Turn]) -> Self {
        let mut layout = Self::new(kitty);
        turns.iter().for_each(|turn| layout.take(*turn));
        layout
    }

    /// Lets a position be set up with fewer cards than the seat was dealt and has not played.
    pub fn set_cards_left(&mut self, role: Role, cards: usize) {
        self.records[role.index()].cards_left = cards;
    }

    pub fn record(&self, role: Role) -> &Record {
        &self.records[role.index()]
    }

    pub fn target(&self) -> Option<Play> {
        self.trick.map(|trick| trick.play)
    }

    /// How many cards each of a seat's opponents holds.
    pub fn opponents_cards(&self, role: Role) -> impl Iterator<Item = usize> {
        let opponents = Role::ALL
            .into_iter()
            .filter(move |other| !other.sides_with(role));
        opponents.map(|other| self.record(other).cards_left)
    }

    /// The seat that has played its last card.
    pub fn winner(&self) -> Option<Role> {
        Role::ALL
            .into_iter()
            .find(|role| self.record(*role).cards_left == 0)
    }

    /// The trick as `turn` would leave it.
    pub fn trick_after(&self, turn: Turn) -> Option<Trick> {
        match turn {
            Some(play) => Some(Trick {
                play,
                holder: self.to_play,
            }),
            None => self
                .trick
                .filter(|trick| trick.holder != self.to_play.next()),
        }
    }

    /// Takes a legal turn.
    pub fn take(&mut self, turn: Turn) {
        let (role, target) = (self.to_play, self.target());
        let record = &mut self.records[role.index()];
        if let Some(play) = turn {
            record.note_play(play, target);
            if role == Role::Landlord {
                self.kitty -= self.kitty.shared(play.ranks());
            }
            self.bombs += u32::from(play.is_bomb_or_rocket());
        } else if let Some(trick) = self.trick.filter(|trick| !trick.holder.sides_with(role)) {
            record.note_declined(trick.play);
        }
        self.trick = self.trick_after(turn);
        self.to_play = role.next();
    }
}

/// Kinds of play that behave alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Solo,
    Pair,
    Trio,
    Long,
    Bomb,
}

impl Family {
    pub const COUNT: usize = 5;

    pub fn of(play: Play) -> Self {
        match play.kind() {
            PlayKind::Solo => Self::Solo,
            PlayKind::Pair => Self::Pair,
            PlayKind::Trio | PlayKind::TrioSolo | PlayKind::TrioPair => Self::Trio,
            PlayKind::Bomb | PlayKind::Rocket => Self::Bomb,
            _ => Self::Long,
        }
    }
}
