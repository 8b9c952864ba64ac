//! The name of a policy's preset, which is a setting. `policy` has their values.

use serde::Serialize;
use utoipa::ToSchema;

/// What the operator's overrides start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, clap::ValueEnum, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
#[schema(as = PolicyPreset)]
pub enum Preset {
    Open,
    Live,
}
