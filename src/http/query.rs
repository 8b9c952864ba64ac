//! A query string, read as real clients write it.

use std::{borrow::Cow, time::Duration};

use actix_web::{FromRequest, HttpRequest, dev::Payload};
use futures_util::future::{Ready, ready};
use serde::{
    Deserializer,
    de::{
        DeserializeOwned, Error as _, IntoDeserializer, Visitor,
        value::{self, MapDeserializer},
    },
    forward_to_deserialize_any,
};

use crate::error::{Error, Result, refuse};
use crate::json::deserialize;

const MAX_WAIT_SECONDS: u32 = 30;
/// What jQuery adds to get past caches.
const CACHE_BUSTER: &str = "_";

/// An empty value, as in `?cursor=`, is an absent one, and `3.0` is a whole number.
pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let pairs = form_urlencoded::parse(request.query_string().as_bytes());
        let meant = pairs.filter(|(name, value)| !value.is_empty() && name != CACHE_BUSTER);
        let fields = MapDeserializer::new(meant.map(|(name, value)| (name, Parameter(value))));
        ready(deserialize(fields).map(Self))
    }
}

/// How many seconds a long poll may be held.
#[derive(Default, serde::Deserialize)]
#[serde(transparent)]
pub struct Wait(u32);

impl Wait {
    pub fn checked(&self) -> Result<Duration> {
        let Self(seconds) = *self;
        if seconds > MAX_WAIT_SECONDS {
            refuse!(
                InvalidRequest,
                "`wait` is at most {MAX_WAIT_SECONDS} seconds, not {seconds}"
            );
        }
        Ok(Duration::from_secs(seconds.into()))
    }
}

struct Parameter<'a>(Cow<'a, str>);

impl<'de> Deserializer<'de> for Parameter<'_> {
    type Error = value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Self::Error> {
        visitor.visit_str(&self.0)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Self::Error> {
        let whole = match self.0.split_once('.') {
            Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
            _ => &self.0,
        };
        let not_whole = |_| Self::Error::custom("expected a whole number");
        visitor.visit_i64(whole.parse().map_err(not_whole)?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Self::Error> {
        self.deserialize_i64(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Self::Error> {
        visitor.visit_some(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        visitor.visit_enum(self.0.into_deserializer())
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 u8 u16 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl IntoDeserializer<'_, value::Error> for Parameter<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
