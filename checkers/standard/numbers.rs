//! When two numbers that are written differently count as the same.

#[derive(Clone, Copy)]
pub enum Numbers {
    AsText,
    /// Within this absolute or relative error, but two integers must be equal.
    Within(f64),
    /// Integers are floats too, and NaN and infinity are text.
    Kattis {
        absolute: f64,
        relative: f64,
    },
}

impl Numbers {
    pub fn close(self, expected: &[u8], found: &[u8]) -> bool {
        match self {
            Self::AsText => return false,
            Self::Within(_) => {
                if let Some(expected) = integer(expected)
                    && let Some(found) = integer(found)
                {
                    return expected == found;
                }
            }
            Self::Kattis { .. } => {}
        }
        let (Some(expected), Some(found)) = (float(expected), float(found)) else { return false };
        (expected.is_finite() || matches!(self, Self::Within(_))) && self.close_floats(expected, found)
    }

    pub fn close_floats(self, expected: f64, found: f64) -> bool {
        if expected == found || !expected.is_finite() || !found.is_finite() {
            return expected == found || (expected.is_nan() && found.is_nan());
        }
        let error = (expected - found).abs();
        match self {
            Self::AsText => false,
            // An error of just the tolerance must not fail for having been rounded to binary.
            Self::Within(tolerance) => error <= tolerance * expected.abs().max(1.0) * (1.0 + 1e-6),
            Self::Kattis { absolute, relative } => error <= absolute || error <= relative * expected.abs(),
        }
    }
}

/// Whether it is negative, and its digits without leading zeros. It may be of any size.
fn integer(token: &[u8]) -> Option<(bool, &[u8])> {
    let digits = token.strip_prefix(b"-").or_else(|| token.strip_prefix(b"+")).unwrap_or(token);
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let significant = &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..];
    Some((token[0] == b'-' && !significant.is_empty(), significant))
}

/// Reads the usual `-12.345` faster than the general parser. Both operands of the division are
/// exact, so it rounds as that parser does.
fn short_decimal(token: &[u8]) -> Option<f64> {
    const POWERS: [f64; 16] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
    let (sign, unsigned) = token.strip_prefix(b"-").map_or((1.0, token), |unsigned| (-1.0, unsigned));
    if !(2..=POWERS.len()).contains(&unsigned.len()) {
        return None;
    }
    let point = unsigned.iter().position(|&byte| byte == b'.')?;
    let append = |number: i64, byte: &u8| byte.is_ascii_digit().then(|| number * 10 + i64::from(byte - b'0'));
    let (whole, fraction) = (&unsigned[..point], &unsigned[point + 1..]);
    let digits = fraction.iter().try_fold(whole.iter().try_fold(0, append)?, append)?;
    Some(sign * digits as f64 / POWERS[fraction.len()])
}

fn float(token: &[u8]) -> Option<f64> {
    if let Some(number) = short_decimal(token) {
        return Some(number);
    }
    let number: f64 = str::from_utf8(token).ok()?.parse().ok()?;
    // `1e999` overflows, but it does not say infinity.
    (number.is_finite() || !token.iter().any(u8::is_ascii_digit)).then_some(number)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_short_way_reads_the_same_number(text in "-?[0-9]{0,8}[.]?[.x]?[0-9]{0,10}") {
            prop_assert_eq!(super::float(text.as_bytes()), text.parse().ok());
        }
    }
}
