//! JSON, read by the API's conventions where serde's own differ. A refusal names the field.

use std::cell::Cell;

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{
        DeserializeOwned, Error as _, IntoDeserializer, Unexpected, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::{Error, Value, value::RawValue};

use crate::error::{self, Code};

const MAX_EXACT_INTEGER: f64 = (1_u64 << 53) as f64;

/// JSON that is already text.
pub type Raw = Box<RawValue>;

#[expect(
    unsafe_code,
    reason = "the safe way parses it again, which slows every move"
)]
pub fn raw(value: &impl Serialize) -> Raw {
    // SAFETY: serde_json has just written it, as one value with no space around it.
    unsafe { RawValue::from_string_unchecked(text(value)) }
}

/// One object with the fields of both. If `second` has none, it gives `first`, and the other way round.
#[expect(unsafe_code, reason = "as for `raw`")]
pub fn merged(first: &impl Serialize, second: &RawValue) -> Raw {
    fn fields(json: &str) -> Option<&str> {
        let inside = json.strip_prefix('{')?.strip_suffix('}');
        inside.filter(|inside| !inside.trim_start().is_empty())
    }
    let both = with_text(first, |first| match (fields(first), fields(second.get())) {
        (Some(first), Some(second)) => ["{", first, ",", second, "}"].concat(),
        (Some(_), None) => first.to_owned(),
        (None, _) => second.get().to_owned(),
    });
    // SAFETY: each is one value with no space around it, and two lists of fields join into one.
    unsafe { RawValue::from_string_unchecked(both) }
}

pub fn text(value: &impl Serialize) -> String {
    with_text(value, str::to_owned)
}

/// A move writes a dozen values, so each is written in room that is used again, and copied once.
fn with_text(value: &impl Serialize, copy: impl FnOnce(&str) -> String) -> String {
    thread_local!(static ROOM: Cell<Vec<u8>> = const { Cell::new(Vec::new()) });
    let mut room = ROOM.take();
    room.clear();
    // A value written inside another finds the room taken.
    room.reserve(1024);
    serde_json::to_writer(&mut room, value).expect("it is plain data");
    let text = copy(str::from_utf8(&room).expect("JSON is text"));
    ROOM.set(room);
    text
}

pub fn deserialize<'de, T: DeserializeOwned>(source: impl Deserializer<'de>) -> error::Result<T> {
    serde_path_to_error::deserialize(source).map_err(|error| refusal(&error.to_string()))
}

/// Reads the value that a body holds under `name`.
pub fn read_field<T: DeserializeOwned>(name: &str, value: Value) -> error::Result<T> {
    serde_path_to_error::deserialize(Conventional(value)).map_err(|error| {
        let joint = if error.path().iter().len() == 0 {
            ": "
        } else {
            "."
        };
        refusal(&format!("{name}{joint}{error}"))
    })
}

/// serde's messages end in the names of Rust's types, which mean nothing to a client.
pub fn refusal(message: &str) -> error::Error {
    let Some((found, rust_type)) = message.rsplit_once(", expected ") else {
        return Code::InvalidRequest.because(message.to_owned());
    };
    let expected = match rust_type {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "u64" | "usize" => "a whole number, 0 or more",
        "i16" | "i32" | "i64" => "a whole number",
        "a sequence" => "an array",
        "a map" => "an object",
        other if other.starts_with("struct ") || other.starts_with("internally tagged") => {
            "an object"
        }
        other => other,
    };
    Code::InvalidRequest.because(format!("{found}, expected {expected}"))
}

/// A `null` field is absent, and so is an optional one that holds `""`, since Unity cannot omit a
/// field. `10.0` is a whole number, and an array does not pass for an object.
pub struct Conventional(pub Value);

impl<'de> Deserializer<'de> for Conventional {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let is_whole = |number: f64| number.fract() == 0.0 && number.abs() < MAX_EXACT_INTEGER;
        match self.0 {
            Value::Object(fields) => {
                let present = fields.into_iter().filter(|(_, value)| !value.is_null());
                MapDeserializer::new(present.map(|(name, value)| (name, Self(value))))
                    .deserialize_any(visitor)
            }
            Value::Array(items) => {
                SeqDeserializer::new(items.into_iter().map(Self)).deserialize_any(visitor)
            }
            other => match other.as_f64().filter(|&number| is_whole(number)) {
                Some(number) => visitor.visit_i64(number as i64),
                None => other.deserialize_any(visitor),
            },
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        if self.0.is_array() {
            return Err(Error::invalid_type(Unexpected::Seq, &"an object"));
        }
        self.deserialize_any(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(serde_json::from_value::<String>(self.0)?.into_deserializer())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 == "" {
            true => visitor.visit_none(),
            false => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct map identifier ignored_any
    }
}

impl IntoDeserializer<'_, Error> for Conventional {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// For an optional number that is never 0, so that 0 means absent.
pub fn unless_zero<'de, D, T>(source: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default + PartialEq,
{
    Ok(Option::deserialize(source)?.filter(|value| *value != T::default()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn merged_objects_are_json_even_if_one_is_empty() {
        let merge = |first, second: &str| {
            let second = RawValue::from_string(second.into()).unwrap();
            serde_json::from_str::<Value>(merged(&first, &second).get()).unwrap()
        };
        assert_eq!(
            merge(json!({"a": "}"}), r#"{ "b": {} }"#),
            json!({"a": "}", "b": {}})
        );
        assert_eq!(merge(json!({"a": 1}), "{ }"), json!({"a": 1}));
        assert_eq!(merge(json!({}), r#"{"b":2}"#), json!({"b": 2}));
    }
}
