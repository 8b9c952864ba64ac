//! What a game's types say of themselves. It gives both the OpenAPI document and the fields that
//! a request may hold, so the two cannot differ.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{Game, reference::refer};

pub struct Schemas {
    /// Every schema that is referred to, by name.
    pub named: BTreeMap<String, Value>,
    /// These six are references.
    pub options: Value,
    pub request: Value,
    pub view: Value,
    pub info: Value,
    pub statistics: Value,
    pub policy: Value,
    /// A reference too.
    pub review: Option<Value>,
    pub request_fields: Vec<Field>,
    pub statistics_fields: Vec<Field>,
    pub moves: Vec<Shape>,
    pub events: Vec<Shape>,
}

impl Schemas {
    pub(super) fn of<G: Game>() -> Self {
        let mut named = BTreeMap::new();
        refer::<G::Move>(&mut named);
        named.remove(&*G::Move::name());
        refer::<G::Event>(&mut named);
        named.remove(&*G::Event::name());
        Self {
            options: refer::<G::Options>(&mut named),
            request: refer::<G::Request>(&mut named),
            view: refer::<G::View>(&mut named),
            info: refer::<G::Info>(&mut named),
            statistics: refer::<G::Statistics>(&mut named),
            policy: refer::<G::Policy>(&mut named),
            review: G::REVIEWER.map(|reviewer| (reviewer.describe)(&mut named)),
            request_fields: Field::all_of(&schema::<G::Request>()),
            statistics_fields: Field::all_of(&schema::<G::Statistics>()),
            moves: Shape::all_of::<G::Move>(),
            events: Shape::all_of::<G::Event>(),
            named,
        }
    }
}

fn schema<T: ToSchema>() -> Value {
    json!(T::schema())
}

/// One variant of an enum that is tagged by `type`.
pub struct Shape {
    pub name: String,
    /// All but `type`.
    pub fields: Vec<Field>,
    pub schema: Value,
}

impl Shape {
    pub fn all_of<T: ToSchema>() -> Vec<Self> {
        let shape = |variant: &Value| {
            // A variant with a flattened field comes in parts, of which the last is its own.
            let parts = variant["allOf"].as_array();
            let own = parts.and_then(|parts| parts.last()).unwrap_or(variant);
            let mut fields = Field::all_of(own);
            fields.retain(|field| field.name != "type");
            let name = own["properties"]["type"]["enum"][0].as_str();
            Self {
                name: name.expect("the enum is tagged by `type`").to_owned(),
                fields,
                schema: variant.clone(),
            }
        };
        let variants = schema::<T>()["oneOf"].take();
        variants
            .as_array()
            .into_iter()
            .flatten()
            .map(shape)
            .collect()
    }
}

pub struct Field {
    pub name: String,
    pub is_required: bool,
    pub schema: Value,
}

impl Field {
    fn all_of(object: &Value) -> Vec<Self> {
        let required = object["required"].as_array();
        let field = |(name, schema): (&String, &Value)| Self {
            name: name.clone(),
            is_required: required.is_some_and(|names| names.iter().any(|listed| listed == name)),
            schema: schema.clone(),
        };
        let properties = object["properties"].as_object();
        properties.into_iter().flatten().map(field).collect()
    }

    /// Whether its JSON type is this one, such as `integer`.
    pub fn is_of_type(&self, name: &str) -> bool {
        self.schema["type"] == name || self.schema["type"][0] == name
    }

    /// Whether `value` is what a client that cannot omit this field sends instead.
    pub fn is_zero(&self, value: &Value) -> bool {
        match value {
            Value::Null => true,
            Value::String(text) => text.is_empty(),
            Value::Bool(flag) => !flag && self.is_of_type("boolean"),
            Value::Number(_) => *value == 0 && self.is_of_type("integer"),
            Value::Array(items) => items.is_empty() && self.is_of_type("array"),
            Value::Object(_) => false,
        }
    }
}
