//! The body that carries an action, over HTTP or a socket.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    catalog::SentAction, error::Result, json::unless_zero, request_keys::RequestKey,
    sessions::Submission,
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ActionRequest {
    /// If given, the action is refused once the session has moved on from this version.
    #[serde(default, deserialize_with = "unless_zero")]
    pub expected_version: Option<u32>,
    pub action: SentAction,
}

impl ActionRequest {
    pub fn with_key(self, key: Option<&str>) -> Result<Submission> {
        Ok(Submission {
            action: self.action,
            key: key.map(RequestKey::new).transpose()?,
            expected_version: self.expected_version,
        })
    }
}
