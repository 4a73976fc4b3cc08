//! What a package says beyond what every problem has.

use std::time::Duration;

use super::expectations::JurySolution;
use super::scoring;
use crate::problem::Limits;
use crate::sandbox::ByteSize;

#[derive(Clone, Debug)]
pub struct Package {
    pub scoring: scoring::Node,
    pub max_score: f64,
    /// Each test's path under `data/`, in file order.
    pub test_names: Vec<String>,
    /// Set until the engine has worked out the time limit, where the package states none.
    pub derivation: Option<Derivation>,
    pub guarantees: Guarantees,
    pub jury: Vec<JurySolution>,
    /// The parts that we leave out, none of which changes a learner's verdict.
    pub omissions: Vec<String>,
}

/// The least that a package's validator and the compilers get. Our own limits apply where they are higher.
#[derive(Clone, Copy, Debug)]
pub struct Guarantees {
    pub validator: Limits,
    pub compilation_time: Option<Duration>,
    pub compilation_memory: Option<ByteSize>,
}

/// The time limit is the slowest accepted solution's time, multiplied and rounded up.
#[derive(Clone, Copy, Debug)]
pub struct Derivation {
    pub multiplier: f64,
    pub resolution: Duration,
}

impl Derivation {
    pub fn limit(self, slowest: Duration) -> Duration {
        let steps = slowest.mul_f64(self.multiplier).as_nanos().div_ceil(self.resolution.as_nanos());
        self.resolution * u32::try_from(steps).unwrap_or(u32::MAX).max(1)
    }
}
