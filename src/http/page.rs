//! Paging: the `limit` parameter and opaque cursors.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use utoipa::{
    IntoParams, PartialSchema, ToSchema,
    openapi::{KnownFormat, ObjectBuilder, RefOr, Schema, SchemaFormat, Type},
};

use super::query::Wait;
use crate::error::{Code, Result};

const DEFAULT_LIMIT: usize = 20;
const MAX_LIMIT: usize = 100;

/// How many items a page holds. In a query type: `#[serde(default)] #[param(inline)] limit: Limit`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "i64")]
pub struct Limit(usize);

impl Limit {
    pub fn get(self) -> usize {
        self.0
    }

    /// The SQL `LIMIT` for [`Self::cut`]: one row more shows whether another page follows.
    pub fn rows_to_fetch(self) -> i64 {
        self.0 as i64 + 1
    }

    /// Cuts fetched rows down to a page and, if more follow, makes a cursor from its last row.
    pub fn cut<T, K: Serialize>(self, rows: &mut Vec<T>, key: impl Fn(&T) -> K) -> Option<String> {
        let more = rows.len() > self.0;
        rows.truncate(self.0);
        rows.last()
            .filter(|_| more)
            .map(|last| encode_cursor(&key(last)))
    }
}

impl Default for Limit {
    fn default() -> Self {
        Self(DEFAULT_LIMIT)
    }
}

impl TryFrom<i64> for Limit {
    type Error = String;

    fn try_from(limit: i64) -> Result<Self, String> {
        match usize::try_from(limit) {
            Ok(limit @ 1..=MAX_LIMIT) => Ok(Self(limit)),
            _ => Err(format!("a page holds 1 to {MAX_LIMIT} items, not {limit}")),
        }
    }
}

impl PartialSchema for Limit {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::Integer)
            .format(Some(SchemaFormat::KnownFormat(KnownFormat::Int32)))
            .minimum(Some(1))
            .maximum(Some(MAX_LIMIT))
            .default(Some(DEFAULT_LIMIT.into()))
            .into()
    }
}

impl ToSchema for Limit {}

/// The query of a list with no filters.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    pub limit: Limit,
    /// The `next_cursor` of the page before.
    pub cursor: Option<String>,
}

impl PageQuery {
    /// What the cursor holds, if there is one.
    pub fn position<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        self.cursor.as_deref().map(decode_cursor).transpose()
    }

    /// Cuts a page, and the cursor of the next, from a short list that is held whole.
    pub fn of<T>(&self, list: impl IntoIterator<Item = T>) -> Result<(Vec<T>, Option<String>)> {
        let skipped = self.cursor.as_deref().map_or(Ok(0), decode_cursor)?;
        let mut items: Vec<T> = list.into_iter().skip(skipped).collect();
        let next_cursor = self.limit.cut(&mut items, |_| skipped + self.limit.get());
        Ok((items, next_cursor))
    }
}

/// Declares the answer of a list: `page!(KeyPage of Key)`. Its example is made from its item's.
macro_rules! page {
    ($(#[$attribute:meta])* $visibility:vis $name:ident of $item:ident) => {
        #[derive(serde::Serialize, utoipa::ToSchema)]
        $(#[$attribute])*
        $visibility struct $name {
            items: Vec<$item>,
            /// Present when more follow.
            #[serde(skip_serializing_if = "Option::is_none")]
            next_cursor: Option<String>,
        }

        impl $name {
            /// See [`Limit::cut`](crate::http::page::Limit::cut).
            #[allow(dead_code, reason = "a short list is cut by `PageQuery::of`")]
            fn cut<K: serde::Serialize>(
                mut items: Vec<$item>,
                limit: $crate::http::page::Limit,
                key: impl Fn(&$item) -> K,
            ) -> Self {
                let next_cursor = limit.cut(&mut items, key);
                Self { items, next_cursor }
            }

            /// See [`PageQuery::of`](crate::http::page::PageQuery::of).
            #[allow(dead_code, reason = "a long list is cut by `Limit::cut`")]
            fn of(list: impl IntoIterator<Item = $item>, page: &$crate::http::page::PageQuery) -> $crate::error::Result<Self> {
                let (items, next_cursor) = page.of(list)?;
                Ok(Self { items, next_cursor })
            }
        }
    };
}
pub(super) use page;

/// For a list that a reader follows as it grows.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PollQuery {
    /// The last `next_cursor`. Without it, the oldest item kept comes first.
    pub cursor: Option<String>,
    /// The most items to return.
    #[serde(default)]
    #[param(inline)]
    pub limit: Limit,
    /// With no item yet, hold the answer for up to this many seconds.
    #[serde(default)]
    #[param(value_type = Option<u32>, maximum = 30)]
    pub wait: Wait,
}

pub fn encode_cursor<T: Serialize>(position: &T) -> String {
    URL_SAFE_NO_PAD.encode(serde_json::to_vec(position).expect("a position is plain data"))
}

/// A cursor is not signed, so treat its contents as any other input.
pub fn decode_cursor<T: DeserializeOwned>(cursor: &str) -> Result<T> {
    let json = URL_SAFE_NO_PAD.decode(cursor).ok();
    json.and_then(|json| serde_json::from_slice(&json).ok())
        .ok_or_else(|| Code::InvalidRequest.because("cursor: not a `next_cursor` of this list"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_cursor_returns_its_position_and_needs_no_escaping(position: (i64, String)) {
            let cursor = encode_cursor(&position);
            prop_assert!(cursor.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b)));
            prop_assert_eq!(decode_cursor(&cursor), Ok(position));
        }

        #[test]
        fn a_cut_cursor_is_refused(position: (i64, String), cut: prop::sample::Index) {
            let cursor = encode_cursor(&position);
            let refusal = decode_cursor::<(i64, String)>(&cursor[..cut.index(cursor.len())]);
            prop_assert_eq!(refusal.unwrap_err().code, Code::InvalidRequest);
        }

        #[test]
        fn any_other_text_is_refused(text: String, bytes: Vec<u8>) {
            for cursor in [text, URL_SAFE_NO_PAD.encode(bytes)] {
                let refusal = decode_cursor::<(i64, uuid::Uuid)>(&cursor);
                prop_assert_eq!(refusal.unwrap_err().code, Code::InvalidRequest);
            }
        }
    }

    #[test]
    fn only_a_page_with_a_successor_has_a_cursor() {
        let mut rows = vec![7, 8, 9];
        assert_eq!(Limit(3).cut(&mut rows, |&row| row), None);
        assert_eq!(Limit(2).cut(&mut rows, |&row| row), Some(encode_cursor(&8)));
        assert_eq!(rows, [7, 8]);
    }
}
