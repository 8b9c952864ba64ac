//! Request bodies, and their parsing into the rules' own types.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::{
    cards::{Card, ClientSeed},
    error::{Code, Result, refuse},
    games::{Action, ActionType, BotLevel, GameKind, GameOptions, dou_dizhu, memory, san_gong},
    request_keys::RequestKey,
    sessions::Config,
};

/// A game and its options. Only `game` is required.
#[skip_serializing_none]
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"game": "dou_dizhu", "dou_dizhu": {"stake": 10}})))]
pub struct TableRequest {
    game: GameKind,
    dou_dizhu: Option<dou_dizhu::Options>,
    san_gong: Option<SanGongRequest>,
    memory: Option<memory::Options>,
    /// The bots at a new Dou Dizhu table: two `medium` ones if absent. Fewer leave seats for
    /// invited players. Not for matchmaking.
    pub bots: Option<Vec<BotLevel>>,
}

#[skip_serializing_none]
#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SanGongRequest {
    rules: Option<san_gong::Rules>,
    /// 1 to 6. The default is 1, and 6 in matchmaking.
    seats: Option<u8>,
}

impl TableRequest {
    pub fn options(&self, config: &Config, san_gong_seats: u8) -> Result<GameOptions> {
        let given = [
            (GameKind::DouDizhu, self.dou_dizhu.is_some()),
            (GameKind::SanGong, self.san_gong.is_some()),
            (GameKind::Memory, self.memory.is_some()),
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
            GameKind::DouDizhu => GameOptions::DouDizhu {
                dou_dizhu: self.dou_dizhu.unwrap_or_default(),
            },
            GameKind::SanGong => {
                let asked = self.san_gong.unwrap_or_default();
                let rules = asked.rules.unwrap_or(config.default_san_gong_rules());
                let seats = asked.seats.unwrap_or(san_gong_seats);
                GameOptions::SanGong {
                    san_gong: san_gong::Options { rules, seats },
                }
            }
            GameKind::Memory => GameOptions::Memory {
                memory: self.memory.unwrap_or_default(),
            },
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
    pub expected_version: Option<u32>,
    pub action: FlatAction,
}

impl ActionRequest {
    /// The action, and its idempotency key bound to it.
    pub fn parse(self, key: Option<&str>) -> Result<(Action, Option<RequestKey>)> {
        let action = self.action.parse()?;
        let request = (self.expected_version, &action);
        let key = key
            .map(|key| RequestKey::new(key, "action", &request))
            .transpose()?;
        Ok((action, key))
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
    round: Option<u32>,
    /// For `flip`: the card, counted from 0, row by row.
    #[schema(value_type = Option<i32>)]
    index: Option<i64>,
    /// For `ready`, `bet` and the first `flip`: up to 64 bytes that go into the shuffle.
    #[schema(value_type = Option<String>)]
    client_seed: Option<ClientSeed>,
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
            ActionType::Start => Action::Start,
            ActionType::Leave => Action::Leave,
        };
        match self.unused_field() {
            Some(field) => refuse!(InvalidRequest, "`{kind}` takes no `{field}`"),
            None => Ok(action),
        }
    }

    fn unused_field(&self) -> Option<&'static str> {
        let fields = [
            // Some generated clients send an empty list for an absent one.
            (
                "cards",
                self.cards.as_ref().is_some_and(|cards| !cards.is_empty()),
            ),
            ("points", self.points.is_some()),
            ("enabled", self.enabled.is_some()),
            ("amount", self.amount.is_some()),
            ("round", self.round.is_some()),
            ("index", self.index.is_some()),
            ("client_seed", self.client_seed.is_some()),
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
