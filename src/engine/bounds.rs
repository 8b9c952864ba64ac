//! A range of whole numbers, as the API shows it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::{Result, refuse};

/// Both ends are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Bounds {
    pub min: i64,
    pub max: i64,
}

impl<T: Into<i64>> From<RangeInclusive<T>> for Bounds {
    fn from(range: RangeInclusive<T>) -> Self {
        let (min, max) = range.into_inner();
        Self {
            min: min.into(),
            max: max.into(),
        }
    }
}

/// Refuses a value by its field's name.
pub fn check_range<T: Into<i64>>(name: &str, value: T, range: RangeInclusive<T>) -> Result<()> {
    let (Bounds { min, max }, value) = (range.into(), value.into());
    if !(min..=max).contains(&value) {
        refuse!(InvalidRequest, "{name}: it is {min} to {max}, not {value}");
    }
    Ok(())
}
