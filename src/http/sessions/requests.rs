//! Request bodies, and their parsing into the rules' own types.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    cards::{Card, ClientSeed},
    error::{Code, Result, refuse},
    games::{Action, ActionType, BotLevel, GameKind, GameOptions, dou_dizhu, memory, san_gong},
    http::json::{even_if_empty, unless_zero},
    request_keys::RequestKey,
    sessions::{Config, Submission},
};

/// A game and its options. Only `game` is required.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"game": "dou_dizhu", "dou_dizhu": {"stake": 10}})))]
pub struct TableRequest {
    game: GameKind,
    #[serde(default)]
    #[schema(value_type = Option<dou_dizhu::Options>)]
    dou_dizhu: DouDizhuRequest,
    #[serde(default)]
    #[schema(value_type = Option<SanGongRequest>)]
    san_gong: SanGongRequest,
    #[serde(default)]
    #[schema(value_type = Option<memory::Options>)]
    memory: MemoryRequest,
    /// The bots at a new Dou Dizhu table: two `medium` ones if absent. Fewer leave seats for
    /// invited players. Not for matchmaking.
    pub bots: Option<Vec<BotLevel>>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct DouDizhuRequest {
    #[serde(default, deserialize_with = "unless_zero")]
    stake: Option<i64>,
    bidding: Option<dou_dizhu::Bidding>,
    #[serde(default)]
    doubling: bool,
}

#[derive(Default, PartialEq, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SanGongRequest {
    rules: Option<san_gong::Rules>,
    /// 1 to 6. The default is 1, and 6 in matchmaking.
    #[serde(default, deserialize_with = "unless_zero")]
    seats: Option<u8>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct MemoryRequest {
    #[serde(default, deserialize_with = "unless_zero")]
    rows: Option<u8>,
    #[serde(default, deserialize_with = "unless_zero")]
    cols: Option<u8>,
}

impl TableRequest {
    pub fn options(&self, config: &Config, san_gong_seats: u8) -> Result<GameOptions> {
        let given = [
            (GameKind::DouDizhu, self.dou_dizhu != Default::default()),
            (GameKind::SanGong, self.san_gong != Default::default()),
            (GameKind::Memory, self.memory != Default::default()),
        ];
        if let Some((other, _)) = given
            .iter()
            .find(|(game, given)| *given && *game != self.game)
        {
            refuse!(
                InvalidRequest,
                "`{other}` holds options of another game than `{}`",
                self.game
            );
        }
        Ok(match self.game {
            GameKind::DouDizhu => {
                let (asked, usual) = (&self.dou_dizhu, dou_dizhu::Options::default());
                let dou_dizhu = dou_dizhu::Options {
                    stake: asked.stake.unwrap_or(usual.stake),
                    bidding: asked.bidding.unwrap_or(usual.bidding),
                    doubling: asked.doubling,
                };
                GameOptions::DouDizhu { dou_dizhu }
            }
            GameKind::SanGong => {
                let san_gong = san_gong::Options {
                    rules: self
                        .san_gong
                        .rules
                        .unwrap_or(config.default_san_gong_rules()),
                    seats: self.san_gong.seats.unwrap_or(san_gong_seats),
                };
                GameOptions::SanGong { san_gong }
            }
            GameKind::Memory => {
                let usual = memory::Options::default();
                let memory = memory::Options {
                    rows: self.memory.rows.unwrap_or(usual.rows),
                    cols: self.memory.cols.unwrap_or(usual.cols),
                };
                GameOptions::Memory { memory }
            }
        })
    }

    pub fn bots(&self) -> &[BotLevel] {
        match (&self.bots, self.game) {
            (Some(bots), _) => bots,
            (None, GameKind::DouDizhu) => &[BotLevel::Medium; 2],
            (None, _) => &[],
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"expected_version": 12, "action": {"type": "play", "cards": ["5S", "5D"]}})))]
pub struct ActionRequest {
    /// If given, the action is refused once the session has moved on from this version.
    #[serde(default, deserialize_with = "unless_zero")]
    pub expected_version: Option<u32>,
    pub action: FlatAction,
}

impl ActionRequest {
    /// The action, with its idempotency key bound to it.
    pub fn parse(self, key: Option<&str>) -> Result<Submission> {
        let (expected_version, bot_level) = (self.expected_version, self.action.bot_level);
        let action = self.action.parse()?;
        let route = bot_level.map_or("action".to_owned(), |level| {
            format!("action with {level:?} bots")
        });
        let key = key.map(|key| RequestKey::new(key, &route, &(expected_version, &action)));
        Ok(Submission {
            key: key.transpose()?,
            action,
            expected_version,
            bot_level,
        })
    }
}

/// One action. `type` says which other fields it takes.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
// Flutter has an `Action` of its own.
#[schema(as = GameAction)]
pub struct FlatAction {
    #[serde(rename = "type")]
    kind: ActionType,
    /// For `play`, in any order and letter case.
    #[schema(value_type = Option<Vec<String>>)]
    cards: Option<Vec<Card>>,
    /// For `bid`: 1, 2 or 3.
    #[schema(value_type = Option<i32>)]
    points: Option<i64>,
    /// For `autoplay`.
    enabled: Option<bool>,
    /// For `bet`: 10 to 200.
    #[schema(value_type = Option<i32>)]
    amount: Option<i64>,
    /// For `bet`: if given, the bet is refused in any other round.
    #[serde(default, deserialize_with = "unless_zero")]
    round: Option<u32>,
    /// For `flip`: the card, counted from 0, row by row.
    #[schema(value_type = Option<i32>)]
    index: Option<i64>,
    /// For `ready`, `bet` and the first `flip`: up to 64 bytes that go into the shuffle.
    #[schema(value_type = Option<String>)]
    #[serde(default, deserialize_with = "even_if_empty")]
    client_seed: Option<ClientSeed>,
    /// For `start` at a private Dou Dizhu table: the bots that take the free seats. The default is
    /// `medium`.
    bot_level: Option<BotLevel>,
}

impl FlatAction {
    fn parse(mut self) -> Result<Action> {
        let kind = self.kind;
        let needs = |field: &str| Code::InvalidRequest.because(format!("`{kind}` needs `{field}`"));
        let action = match kind {
            ActionType::Ready => Action::Ready {
                client_seed: self.client_seed.take(),
            },
            ActionType::Bid => Action::Bid {
                points: self.points.take().ok_or_else(|| needs("points"))?,
            },
            ActionType::Call => Action::Call,
            ActionType::Rob => Action::Rob,
            ActionType::Double => Action::Double,
            ActionType::Play => Action::Play {
                cards: distinct(self.cards.take().ok_or_else(|| needs("cards"))?)?,
            },
            ActionType::Pass => Action::Pass,
            ActionType::Autoplay => Action::Autoplay {
                enabled: self.enabled.take().ok_or_else(|| needs("enabled"))?,
            },
            ActionType::Bet => Action::Bet {
                amount: self.amount.take().ok_or_else(|| needs("amount"))?,
                round: self.round.take(),
                client_seed: self.client_seed.take(),
            },
            ActionType::Flip => Action::Flip {
                index: self.index.take().ok_or_else(|| needs("index"))?,
                client_seed: self.client_seed.take(),
            },
            ActionType::Start => {
                self.bot_level = None;
                Action::Start
            }
            ActionType::Leave => Action::Leave,
        };
        match self.unused_field() {
            Some(field) => refuse!(InvalidRequest, "`{kind}` takes no `{field}`"),
            None => Ok(action),
        }
    }

    /// A field of another type of action, unless it holds its zero, as it does from a client that
    /// cannot omit one.
    fn unused_field(&self) -> Option<&'static str> {
        fn is_set<T: Default + PartialEq>(field: &Option<T>) -> bool {
            field.as_ref().is_some_and(|value| *value != T::default())
        }
        let fields = [
            ("cards", is_set(&self.cards)),
            ("points", is_set(&self.points)),
            ("enabled", is_set(&self.enabled)),
            ("amount", is_set(&self.amount)),
            ("round", is_set(&self.round)),
            ("index", is_set(&self.index)),
            ("client_seed", is_set(&self.client_seed)),
            ("bot_level", self.bot_level.is_some()),
        ];
        fields
            .into_iter()
            .find_map(|(name, is_left)| is_left.then_some(name))
    }
}

/// Sorted, so that the same cards in another order are the same request.
fn distinct(mut cards: Vec<Card>) -> Result<Vec<Card>> {
    cards.sort_unstable();
    match cards.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => refuse!(InvalidRequest, "`cards` names {} twice", pair[0]),
        None => Ok(cards),
    }
}
