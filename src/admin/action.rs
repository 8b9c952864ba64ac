//! What an operator can do, and the scope that each thing needs.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::keys::Scope;

/// What an operator did.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    sqlx::Type,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
#[schema(as = AdminActionKind)]
pub enum ActionKind {
    FindPlayers,
    GetPlayer,
    ListLedger,
    ListSessions,
    ListOpponents,
    WatchSession,
    ListReports,
    ListWords,
    ListActions,
    GetPolicy,
    Rename,
    Restrict,
    Delete,
    Export,
    Ban,
    Unban,
    CancelSession,
    CloseReport,
    AddWords,
    RemoveWord,
    Disqualify,
    AdjustChips,
    VoidSession,
    SetPolicy,
    CreateTournament,
    HoldTournament,
    ReleaseTournament,
    CancelTournament,
    ExchangeIdentity,
    ResendDelivery,
    CreateWebhook,
    ChangeWebhook,
    RotateWebhookSecret,
    DeleteWebhook,
    CreateKey,
    RevokeKey,
}

impl ActionKind {
    pub fn scope(self) -> Scope {
        use ActionKind::*;
        match self {
            FindPlayers | GetPlayer | ListLedger | ListSessions | ListOpponents | WatchSession
            | ListReports | ListWords | ListActions | GetPolicy => Scope::Read,
            Rename | Restrict | Delete | Export | Ban | Unban | CancelSession | CloseReport
            | AddWords | RemoveWord | Disqualify => Scope::Support,
            AdjustChips | VoidSession | SetPolicy | CreateTournament | HoldTournament
            | ReleaseTournament | CancelTournament => Scope::Economy,
            ExchangeIdentity => Scope::SignIn,
            ResendDelivery => Scope::Feed,
            CreateWebhook | ChangeWebhook | RotateWebhookSecret | DeleteWebhook | CreateKey
            | RevokeKey => Scope::Owner,
        }
    }

    /// Whether it is more than a look, or a player's sign-in.
    pub fn is_change(self) -> bool {
        !matches!(self.scope(), Scope::Read | Scope::SignIn)
    }
}
