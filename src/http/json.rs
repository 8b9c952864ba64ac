//! A JSON value, read by the API's conventions where serde's own differ.

use serde::{
    Deserialize, Deserializer,
    de::{
        Error as _, IntoDeserializer, Unexpected, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::{Error, Value};

const MAX_EXACT_INTEGER: f64 = (1_u64 << 53) as f64;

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

/// For optional text that may be empty.
pub fn even_if_empty<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    source: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(source).map(Some)
}
