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

fn float(token: &[u8]) -> Option<f64> {
    let number: f64 = str::from_utf8(token).ok()?.parse().ok()?;
    // `1e999` overflows, but it does not say infinity.
    (number.is_finite() || !token.iter().any(u8::is_ascii_digit)).then_some(number)
}
