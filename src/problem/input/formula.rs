//! Bounds and lengths: arithmetic over earlier fields, such as `n * (n - 1) / 2`.

/// Keeps parsing and evaluation shallow.
const MAX_CHARS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Int(i128),
    /// Only in the bounds of a float.
    Real(f64),
    /// An earlier field's `measure`, by its position in the scope.
    Field(usize),
    Binary(Operator, Box<Formula>, Box<Formula>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    /// The greater of the two. It has no syntax, and is only built in code.
    Greater,
}

/// Finds a field's position in the scope, given its name and whether `len(...)` surrounds it.
pub type Resolver<'a> = &'a dyn Fn(&str, bool) -> Result<usize, String>;

impl Formula {
    pub fn parse(text: &str, resolve: Resolver) -> Result<Self, String> {
        if text.len() > MAX_CHARS {
            return Err(format!("a formula may have at most {MAX_CHARS} characters"));
        }
        let mut parser = Parser { text, rest: text, resolve };
        let formula = parser.sum()?;
        if parser.rest.trim().is_empty() { Ok(formula) } else { Err(parser.syntax_error()) }
    }

    /// Its value, held within 64 bits.
    pub fn int(&self, scope: &[i64]) -> i64 {
        self.exact(scope).clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    pub fn exact(&self, scope: &[i64]) -> i128 {
        match self {
            Self::Int(number) => *number,
            Self::Real(number) => *number as i128,
            Self::Field(position) => scope[*position].into(),
            Self::Binary(operator, left, right) => {
                let (left, right) = (left.exact(scope), right.exact(scope));
                match operator {
                    Operator::Greater => left.max(right),
                    Operator::Add => left.saturating_add(right),
                    Operator::Subtract => left.saturating_sub(right),
                    Operator::Multiply => left.saturating_mul(right),
                    Operator::Divide => left.checked_div_euclid(right).unwrap_or(left.saturating_mul(i128::MAX)),
                    Operator::Power => {
                        // Any larger power saturates too, but the exponent's parity decides the sign.
                        if right < 0 { 0 } else { left.saturating_pow(right.min(128 + right % 2) as u32) }
                    }
                }
            }
        }
    }

    pub fn real(&self, scope: &[i64]) -> f64 {
        match self {
            Self::Real(number) => *number,
            Self::Binary(operator, left, right) => {
                let (left, right) = (left.real(scope), right.real(scope));
                match operator {
                    Operator::Greater => left.max(right),
                    Operator::Add => left + right,
                    Operator::Subtract => left - right,
                    Operator::Multiply => left * right,
                    Operator::Divide => left / right,
                    Operator::Power => {
                        // `powf` rounds differently from one platform to the next.
                        let power = (0..right.abs().min(400.0) as u32).fold(1.0, |product, _| product * left);
                        if right < 0.0 { 1.0 / power } else { power }
                    }
                }
            }
            _ => self.exact(scope) as f64,
        }
    }

    /// Whether any of its numbers or fields passes the test.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        match self {
            Self::Binary(_, left, right) => left.any(test) || right.any(test),
            leaf => test(leaf),
        }
    }

    pub fn is_constant(&self) -> bool {
        !self.any(&|leaf| matches!(leaf, Self::Field(_)))
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    resolve: Resolver<'a>,
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Result<Formula, String> {
        self.chain([("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Result<Formula, String> {
        self.chain([("*", Operator::Multiply), ("/", Operator::Divide)], Self::power)
    }

    fn chain(
        &mut self,
        operators: [(&str, Operator); 2],
        operand: fn(&mut Self) -> Result<Formula, String>,
    ) -> Result<Formula, String> {
        let mut left = operand(self)?;
        while let Some((_, operator)) = operators.iter().find(|(symbol, _)| self.eat(symbol)) {
            left = Formula::Binary(*operator, Box::new(left), Box::new(operand(self)?));
        }
        Ok(left)
    }

    fn power(&mut self) -> Result<Formula, String> {
        if self.eat("-") {
            return Ok(match self.power()? {
                Formula::Int(number) => Formula::Int(number.saturating_neg()),
                other => Formula::Binary(Operator::Subtract, Box::new(Formula::Int(0)), Box::new(other)),
            });
        }
        let base = self.atom()?;
        if self.eat("^") || self.eat("**") {
            return Ok(Formula::Binary(Operator::Power, Box::new(base), Box::new(self.power()?)));
        }
        Ok(base)
    }

    fn atom(&mut self) -> Result<Formula, String> {
        if self.eat("(") {
            let inner = self.sum()?;
            return self.close(inner);
        }
        let word = self.word();
        if word.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            return number(&word.replace('_', "")).ok_or_else(|| self.syntax_error());
        }
        if word == "len" && self.eat("(") {
            let name = self.word();
            let position = (self.resolve)(name, true)?;
            return self.close(Formula::Field(position));
        }
        if word.is_empty() { Err(self.syntax_error()) } else { (self.resolve)(word, false).map(Formula::Field) }
    }

    fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        let numeric = text.starts_with(|c: char| c.is_ascii_digit());
        let belongs = |&(at, c): &(usize, char)| {
            let signs_exponent = numeric && "+-".contains(c) && text[..at].ends_with(['e', 'E']);
            c.is_alphanumeric() || "_.".contains(c) || signs_exponent
        };
        let end = text.char_indices().find(|place| !belongs(place)).map_or(text.len(), |(at, _)| at);
        self.rest = &text[end..];
        &text[..end]
    }

    fn close(&mut self, inner: Formula) -> Result<Formula, String> {
        if self.eat(")") { Ok(inner) } else { Err(self.syntax_error()) }
    }

    fn eat(&mut self, symbol: &str) -> bool {
        self.rest.trim_start().strip_prefix(symbol).map(|after| self.rest = after).is_some()
    }

    fn syntax_error(&self) -> String {
        format!("`{}` is neither a number nor a formula such as `2 * n - 1`", self.text)
    }
}

/// Keeps a whole number exact, also when it is written like `2.5e18`.
fn number(text: &str) -> Option<Formula> {
    let real: f64 = text.parse().ok()?;
    let whole = || {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (units, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
        format!("{units}{fraction}").parse::<i128>().ok()?.checked_mul(10_i128.checked_pow(zeros)?)
    };
    whole().map(Formula::Int).or(real.is_finite().then_some(Formula::Real(real)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn parse(text: &str) -> Result<Formula, String> {
        Formula::parse(text, &|name, _| if name == "n" { Ok(0) } else { Err(String::new()) })
    }

    #[test]
    fn formulas_follow_school_arithmetic() {
        for (text, value) in [
            ("n - 1 - 1", 5),
            ("n*(n-1)/2", 21),
            ("-10^2", -100),
            ("2 * 10**5", 200_000),
            ("1e18 + 1", 1_000_000_000_000_000_001),
            ("2.5e3", 2500),
            ("1_000", 1000),
            ("-n / 2", -4),
            ("len(n)", 7),
            ("(-1)^201", -1),
            ("2^63 - 1", i64::MAX),
        ] {
            assert_eq!(parse(text).unwrap().int(&[7]), value, "{text}");
        }
        assert_eq!(parse("-1e-3").unwrap().real(&[]), -0.001);
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", "1 +", "(n", "2n", "m", "1 2", &"(".repeat(10_000)] {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    const PIECES: &[&str] = &[
        "(", ")", "+", "-", "*", "/", "^", "**", " ", "n", "len(n)", "len(", "0", "1", "9", ".", "_", "e", "1e38",
        "1e-400", "2^127", "é", "٣",
    ];

    /// Text, and its value where each step is defined and fits in 64 bits.
    fn arithmetic() -> impl Strategy<Value = (String, Option<i64>)> {
        let leaf = prop_oneof![Just(("n".to_owned(), Some(7))), (0..50_i64).prop_map(|x| (x.to_string(), Some(x)))];
        leaf.prop_recursive(4, 16, 2, |inner| {
            (inner.clone(), prop::sample::select(&["+", "-", "*", "/", "^"][..]), inner).prop_map(
                |(left, sign, right)| {
                    let value = left.1.zip(right.1).and_then(|(left, right)| match sign {
                        "+" => left.checked_add(right),
                        "-" => left.checked_sub(right),
                        "*" => left.checked_mul(right),
                        "/" => left.checked_div_euclid(right),
                        _ => left.checked_pow(right.try_into().ok()?),
                    });
                    (format!("({}{sign}{})", left.0, right.0), value)
                },
            )
        })
    }

    fn size(formula: &Formula) -> usize {
        if let Formula::Binary(_, left, right) = formula { 1 + size(left) + size(right) } else { 1 }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_text_is_refused_or_is_a_small_formula_with_a_value(
            runs in prop::collection::vec((prop::sample::select(PIECES), prop_oneof![20 => Just(1), 1 => 2..250_usize]), 0..10),
            n in prop_oneof![-2..3_i64, Just(i64::MIN), any::<i64>()],
        ) {
            let text: String = runs.into_iter().map(|(piece, count)| piece.repeat(count)).collect();
            if let Ok(formula) = parse(&text) {
                prop_assert!(text.len() <= MAX_CHARS && size(&formula) <= 2 * text.len());
                formula.int(&[n]);
                formula.real(&[n]);
            }
        }

        #[test]
        fn a_formula_has_the_value_of_its_arithmetic((text, value) in arithmetic()) {
            let found = parse(&text).unwrap().int(&[7]);
            prop_assert!(value.is_none_or(|value| value == found), "{text} gave {found}");
        }
    }
}
