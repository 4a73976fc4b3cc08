//! What an operator watches: `metrics`, and the `disk`'s free space.

pub mod disk;
pub mod metrics;
