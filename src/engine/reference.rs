//! A reference to a type's schema, as the OpenAPI document writes it.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use utoipa::ToSchema;

/// Adds `T` and all that it refers to, and gives a reference to it.
pub fn refer<T: ToSchema>(named: &mut BTreeMap<String, Value>) -> Value {
    let mut found = vec![(T::name().into_owned(), T::schema())];
    T::schemas(&mut found);
    named.extend(found.into_iter().map(|(name, part)| (name, json!(part))));
    json!({"$ref": format!("#/components/schemas/{}", T::name())})
}
