//! The play of the cards, small enough to copy: what everyone knows, and what one seat knows.

use crate::{
    cards::Rank,
    games::dou_dizhu::{Play, PlayKind, RankSet, Ranks, moves},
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
}

/// What all three seats know.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub to_play: Role,
    pub trick: Option<Trick>,
    /// The kitty's cards that the landlord must still hold.
    pub kitty: Ranks,
    pub bombs: u32,
    records: [Record; 3],
}

impl Table {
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
        let mut table = Self::new(kitty);
        turns.iter().for_each(|turn| table.take(*turn));
        table
    }

    pub fn record(&self, role: Role) -> &Record {
        &self.records[role.index()]
    }

    pub fn target(&self) -> Option<Play> {
        self.trick.map(|trick| trick.play)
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
        let role = self.to_play;
        let record = &mut self.records[role.index()];
        if let Some(play) = turn {
            record.cards_left -= play.ranks().len();
            record.played += play.ranks();
            if self.trick.is_none() {
                record.last_lead = turn;
            }
            if role == Role::Landlord {
                self.kitty -= self.kitty.shared(play.ranks());
            }
            self.bombs += u32::from(play.is_bomb_or_rocket());
        } else if let Some(Trick { play, holder }) = self.trick
            && !holder.sides_with(role)
            && let Some(lowest) = record.declined.get_mut(Family::of(play) as usize)
        {
            *lowest = Some(lowest.map_or(play.low(), |rank| rank.min(play.low())));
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

/// What one seat knows.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub table: &'a Table,
    pub role: Role,
    pub hand: Ranks,
    /// The other two hands together.
    pub unseen: Ranks,
    /// The most cards that an opponent holds.
    longest_opponent: usize,
}

impl<'a> View<'a> {
    pub fn new(table: &'a Table, role: Role, hand: Ranks) -> Self {
        let unplayed = table
            .records
            .iter()
            .fold(Ranks::DECK, |deck, record| deck - record.played);
        let longest_opponent = opponents_cards(table, role).max().unwrap_or(0);
        Self {
            table,
            role,
            hand,
            unseen: unplayed - hand,
            longest_opponent,
        }
    }

    pub fn cards_left(&self, role: Role) -> usize {
        self.table.record(role).cards_left
    }

    /// How many cards each opponent holds.
    pub fn opponents_cards(&self) -> impl Iterator<Item = usize> {
        opponents_cards(self.table, self.role)
    }

    pub fn partner_holds_trick(&self) -> bool {
        self.table
            .trick
            .is_some_and(|trick| trick.holder.sides_with(self.role))
    }

    /// Visits every legal turn, a pass first.
    pub fn for_each_turn(&self, mut visit: impl FnMut(Turn)) {
        if self.table.trick.is_some() {
            visit(None);
        }
        moves::for_each(self.hand, self.table.target(), |play| visit(Some(play)));
    }

    pub fn must_pass(&self) -> bool {
        self.table
            .target()
            .is_some_and(|target| !moves::can_beat(self.hand, target))
    }

    pub fn hand_after(&self, turn: Turn) -> Ranks {
        turn.map_or(self.hand, |play| self.hand - play.ranks())
    }

    /// How many higher bodies of this shape an opponent could hold. Solos count card by card.
    pub fn threats_to_body(&self, width: u8, low: Rank, links: u8) -> usize {
        let higher = RankSet::above(low);
        match usize::from(width * links) {
            1 => self.unseen.within(higher).len(),
            cards if cards > self.longest_opponent => 0,
            _ => (self.unseen.at_least(width).row_starts(links) & higher).size(),
        }
    }

    /// How many higher plays of the same kind an opponent could hold.
    pub fn threats_to(&self, play: Play) -> usize {
        if play == Play::ROCKET || play.ranks().len() > self.longest_opponent {
            return 0;
        }
        self.threats_to_body(play.kind().shape().width, play.low(), play.links())
    }

    /// How many bombs an opponent could hold.
    pub fn possible_bombs(&self) -> usize {
        match self.longest_opponent {
            0..4 => 0,
            _ => self.unseen.at_least(4).size(),
        }
    }

    pub fn rocket_is_possible(&self) -> bool {
        self.longest_opponent >= 2 && self.unseen.contains(Ranks::JOKERS)
    }
}

fn opponents_cards(table: &Table, role: Role) -> impl Iterator<Item = usize> {
    Role::ALL
        .into_iter()
        .filter(move |other| !other.sides_with(role))
        .map(|other| table.record(other).cards_left)
}
