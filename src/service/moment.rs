//! Times: microseconds in the store, RFC 3339 in the API.

use std::borrow::Cow;
use std::fmt;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, ToSchema)]
#[schema(value_type = String, format = DateTime)]
pub struct Moment(pub i64);

impl Moment {
    pub fn now() -> Self {
        Self(Timestamp::now().as_microsecond())
    }

    pub fn after(self, time: Duration) -> Self {
        Self(self.0 + time.as_micros() as i64)
    }

    pub fn before(self, time: Duration) -> Self {
        Self(self.0 - time.as_micros() as i64)
    }

    pub fn elapsed(self) -> Duration {
        Duration::from_micros((Self::now().0 - self.0).max(0) as u64)
    }

    /// Cut to the millisecond.
    pub fn as_shown(self) -> Self {
        Self(self.0 - self.0 % 1000)
    }

    pub fn seconds(self) -> i64 {
        self.0 / 1_000_000
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.3}", Timestamp::from_microsecond(self.0).unwrap_or_default())
    }
}

impl Serialize for Moment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Moment {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = Cow::<str>::deserialize(deserializer)?;
        // In a query, the `+` of an offset arrives as a space.
        let restored = || text.rsplit_once(' ').and_then(|(time, offset)| format!("{time}+{offset}").parse().ok());
        let time: Option<Timestamp> = text.parse().ok().or_else(restored);
        time.map(|time| Self(time.as_microsecond().max(0))).ok_or_else(|| {
            serde::de::Error::custom("expected a time with its offset, such as 2026-03-01T23:59:59+01:00")
        })
    }
}
