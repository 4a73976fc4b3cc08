//! What each test may use.

use std::time::Duration;

use crate::sandbox::ByteSize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// CPU time per test.
    pub time: Duration,
    pub memory: ByteSize,
    pub output: ByteSize,
}

impl Limits {
    /// The larger of each.
    pub fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
            output: self.output.max(other.output),
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(2), memory: ByteSize::mib(256), output: ByteSize::mib(8) }
    }
}
