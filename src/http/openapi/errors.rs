//! Gives every operation the errors that follow from its shape, and describes them.

use serde_json::{Map, Value, json};

use super::values_mut;
use crate::{
    error::Code,
    http::problem::{self, MEDIA_TYPE},
};

pub fn complete(document: &mut Value) {
    let mut shared = Map::new();
    for (path, item) in document["paths"].as_object_mut().into_iter().flatten() {
        for operation in values_mut(item) {
            if path.starts_with("/v1/") {
                let implied = json!(problem::responses(&implied_codes(operation)));
                merge(&mut operation["responses"], implied);
            }
            for response in values_mut(&mut operation["responses"]) {
                describe(response, &mut shared);
            }
        }
    }
    document["components"]["responses"] = shared.into();
}

fn implied_codes(operation: &Value) -> Vec<Code> {
    let has = |field| operation.get(field).is_some();
    let schemes = || operation["security"].as_array().into_iter().flatten();
    let takes = |scheme| schemes().any(|requirement| requirement.get(scheme).is_some());
    let conditions = [
        (
            Code::InvalidRequest,
            has("requestBody") || has("parameters"),
        ),
        (Code::Unauthorized, takes("token") || takes("admin_token")),
        (Code::Banned, takes("token")),
        (Code::ScopeMissing, takes("admin_token")),
        (Code::NotFound, takes("admin_token")),
        (Code::RequestTimeout, has("requestBody")),
        (Code::BodyTooLarge, has("requestBody")),
        (Code::RateLimited, true),
        (Code::Internal, true),
        (Code::Unavailable, true),
    ];
    conditions
        .into_iter()
        .filter_map(|(code, applies)| applies.then_some(code))
        .collect()
}

/// Adds what `target` lacks, at any depth.
fn merge(target: &mut Value, addition: Value) {
    match (target, addition) {
        (Value::Object(target), Value::Object(addition)) => {
            for (name, value) in addition {
                merge(target.entry(name).or_insert(Value::Null), value);
            }
        }
        (target @ Value::Null, addition) => *target = addition,
        _ => {}
    }
}

/// Lists an error response's codes. One with a single code moves to `shared`, to be written once.
fn describe(response: &mut Value, shared: &mut Map<String, Value>) {
    let Some(examples) = response["content"][MEDIA_TYPE]["examples"]
        .as_object()
        .cloned()
    else {
        return;
    };
    let lines = examples.iter().map(|(code, example)| {
        format!(
            "`{code}`: {}.",
            example["value"]["title"].as_str().unwrap_or_default()
        )
    });
    response["description"] = lines.collect::<Vec<_>>().join("\n\n").into();
    response["content"][MEDIA_TYPE]["schema"] = json!({"$ref": "#/components/schemas/Problem"});
    if examples.contains_key("rate_limited") || examples.contains_key("unavailable") {
        response["headers"]["Retry-After"] = json!({
            "description": "The seconds to wait before trying again",
            "schema": {"type": "integer"},
        });
    }
    if let [code] = examples.keys().collect::<Vec<_>>()[..] {
        let reference = json!({"$ref": format!("#/components/responses/{code}")});
        shared.insert(code.clone(), std::mem::replace(response, reference));
    }
}
