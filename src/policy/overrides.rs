//! The operator's changes to a preset.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::Policy;
use crate::{
    error::{Result, refuse},
    preset::Preset,
};

/// Any of the policy's fields. One that is absent has the preset's value.
#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = PolicyOverrides, value_type = Object)]
pub struct Overrides(Map<String, Value>);

impl Overrides {
    /// For what an operator has sent.
    pub(super) fn check(&self, preset: Preset) -> Result<Policy> {
        let mut document = preset.document();
        if let Some(unknown) = lay_over(&mut document, &self.0, "").first() {
            refuse!(InvalidRequest, "{unknown}: the policy has no such field");
        }
        Policy::read(document)
    }

    /// For what is stored. It may have fields that only a newer build knows.
    pub(super) fn apply_to(&self, preset: Preset) -> Result<Policy> {
        let mut document = preset.document();
        lay_over(&mut document, &self.0, "");
        Policy::read(document)
    }
}

/// Gives the paths of the fields that `document` lacks.
fn lay_over(document: &mut Value, overrides: &Map<String, Value>, path: &str) -> Vec<String> {
    let mut unknown = Vec::new();
    for (name, value) in overrides {
        match (document.get_mut(name), value) {
            (None, _) => unknown.push(format!("{path}{name}")),
            (Some(part @ Value::Object(_)), Value::Object(fields)) => {
                unknown.extend(lay_over(part, fields, &format!("{path}{name}.")));
            }
            (Some(part), _) => *part = value.clone(),
        }
    }
    unknown
}
