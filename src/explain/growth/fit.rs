//! Estimates a complexity from a few timings, where they show one.

/// Timings must differ by this factor before a slope through them means anything.
const MIN_SPREAD: f64 = 8.0;
/// With this much, the shorter runs are left out.
const AMPLE_SPREAD: f64 = 20.0;
/// No polynomial that a learner writes is this steep, and any exponential that takes milliseconds is steeper.
const EXPONENTIAL_SLOPE: f64 = 6.5;
/// A steep rise past this n is a sudden jump, not an exponential.
const MAX_EXPONENTIAL_N: f64 = 1000.0;
/// Each name holds from its slope up to the next.
const POWERS: [(f64, &str); 6] = [(0.3, "√n"), (0.75, "n"), (1.35, "n√n"), (1.68, "n²"), (2.55, "n³"), (3.55, "n⁴")];
const STEEPEST_POWER: f64 = 4.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Complexity {
    /// A position among the powers of n.
    Power(usize),
    Exponential,
}

impl Complexity {
    pub const LINEAR: Self = Self::Power(1);

    pub fn formula(self) -> Option<&'static str> {
        match self {
            Self::Power(position) => Some(POWERS[position].1),
            Self::Exponential => None,
        }
    }
}

/// Seconds above the program's start-up time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub n: f64,
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub complexity: Complexity,
    slope: f64,
    last: Timing,
}

impl Fit {
    /// `timings` rise in n and are all above the noise. `timed_out` is a run that was cut off.
    pub fn new(timings: &[Timing], timed_out: Option<Timing>) -> Option<Self> {
        let spans = |timings: &[Timing], spread: f64| {
            let seconds = || timings.iter().map(|timing| timing.seconds);
            timings.len() >= 3 && seconds().fold(0.0, f64::max) >= spread * seconds().fold(f64::MAX, f64::min)
        };
        let is_enough = |timings: &[Timing]| spans(timings, MIN_SPREAD);
        // The longest runs show the leading term best, and are least bent by noise.
        let mut tails = (0..timings.len()).rev().map(|first| &timings[first..]);
        if let Some(tail) = tails.find(|tail| spans(tail, AMPLE_SPREAD)).or(is_enough(timings).then_some(timings)) {
            return Self::through(tail);
        }
        // A very steep curve leaves few points. A timed-out run understates the slope, so use it only for an exponential.
        let with_timed_out: Vec<_> = timings.iter().copied().chain(timed_out).collect();
        Self::through(&with_timed_out)
            .filter(|fit| is_enough(&with_timed_out) && fit.complexity == Complexity::Exponential)
    }

    /// The least-squares line through the logarithms.
    fn through(timings: &[Timing]) -> Option<Self> {
        let mean = |term: &dyn Fn(&Timing) -> f64| timings.iter().map(term).sum::<f64>() / timings.len() as f64;
        let (x, y) = (mean(&|it| it.n.ln()), mean(&|it| it.seconds.ln()));
        let slope = mean(&|it| (it.n.ln() - x) * (it.seconds.ln() - y)) / mean(&|it| (it.n.ln() - x).powi(2));
        let last = *timings.last()?;
        let complexity = if slope >= EXPONENTIAL_SLOPE && last.n <= MAX_EXPONENTIAL_N {
            Complexity::Exponential
        } else if slope < STEEPEST_POWER {
            Complexity::Power(POWERS.iter().rposition(|&(least, _)| slope >= least)?)
        } else {
            return None;
        };
        Some(Self { complexity, slope, last })
    }

    /// For an exponential this is too low.
    pub fn seconds_at(&self, n: f64) -> f64 {
        self.last.seconds * (n / self.last.n).powf(self.slope)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With a fifth of noise, now up and now down.
    fn complexity(sizes: &[f64], seconds: impl Fn(f64) -> f64) -> Option<Complexity> {
        let noise = [1.2, 0.85, 0.9, 1.15].into_iter().cycle();
        let timings: Vec<_> =
            sizes.iter().zip(noise).map(|(&n, noise)| Timing { n, seconds: seconds(n) * noise }).collect();
        Fit::new(&timings, None).map(|fit| fit.complexity)
    }

    #[test]
    fn noisy_timings_get_the_name_of_their_growth() {
        let formula =
            |seconds: fn(f64) -> f64| complexity(&[1e3, 2e3, 8e3, 32e3], seconds).and_then(Complexity::formula);
        assert_eq!(formula(|n| n), Some("n"));
        assert_eq!(formula(|n| n * n.ln()), Some("n"));
        assert_eq!(formula(|n| n * n.sqrt()), Some("n√n"));
        assert_eq!(formula(|n| n * n), Some("n²"));
        assert_eq!(formula(|n| n * n + 1000.0 * n), Some("n²"));
        assert_eq!(formula(|n| n * n * n), Some("n³"));
        assert_eq!(complexity(&[20.0, 22.0, 24.0, 28.0], |n| 1.6_f64.powf(n)), Some(Complexity::Exponential));
    }

    #[test]
    fn timings_that_show_too_little_get_no_name() {
        assert_eq!(complexity(&[1e3, 1e4, 1e5], |_| 1.0), None);
        assert_eq!(complexity(&[1e3, 1e5], |n| n), None);
        assert_eq!(complexity(&[1e3, 1.2e3, 1.5e3], |n| n * n), None);
        assert_eq!(complexity(&[5000.0, 5001.0, 5002.0], |n| 10_f64.powf(n - 5000.0)), None);
        assert_eq!(Fit::new(&[], Some(Timing { n: 3.0, seconds: 1.0 })), None);
    }
}
