//! A LaTeX formula as plain text. A command that is not known stays as it is.

/// Groups that lie deeper are not looked into.
const MAX_NESTING: usize = 16;
const SYMBOLS: &str = "le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > approx ≈ equiv ≡ times × \
    cdot · div ÷ pm ± oplus ⊕ land ∧ wedge ∧ lor ∨ vee ∨ neg ¬ dots … ldots … cdots … infty ∞ in ∈ notin ∉ subset ⊂ \
    subseteq ⊆ cup ∪ cap ∩ emptyset ∅ sum Σ prod Π to → rightarrow → leftarrow ← lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ \
    mid | lvert | rvert | circ ° ell ℓ alpha α beta β gamma γ delta δ Delta Δ epsilon ε varepsilon ε theta θ lambda λ \
    mu μ pi π sigma σ phi φ bmod mod mod mod min min max max log log gcd gcd sin sin cos cos";

pub fn plain(latex: &str) -> String {
    convert(latex, 0).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn convert(mut latex: &str, nesting: usize) -> String {
    if nesting > MAX_NESTING {
        return latex.to_owned();
    }
    let mut text = String::new();
    while let Some(at) = latex.find(['\\', '{', '^', '_', '~']) {
        text += &latex[..at];
        let (mark, rest) = latex[at..].split_at(1);
        let shown;
        (shown, latex) = match mark {
            "\\" => command(rest, nesting),
            "{" => group(&latex[at..], nesting),
            "~" => (" ".to_owned(), rest),
            _ => {
                let (script, rest) = operand(rest, nesting);
                (format!("{mark}{script}"), rest)
            }
        };
        text += &shown;
    }
    text + latex
}

/// What a command shows, given the text after its backslash, and what is left.
fn command(latex: &str, nesting: usize) -> (String, &str) {
    let letters = latex.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(latex.len());
    let (name, rest) = latex.split_at(letters.max(latex.chars().next().map_or(0, char::len_utf8)));
    let shown = match name {
        "frac" | "dfrac" | "tfrac" if rest.starts_with('{') => {
            let (above, rest) = operand(rest, nesting);
            let (below, rest) = operand(rest, nesting);
            return (format!("{above}/{below}"), rest);
        }
        "sqrt" => {
            let (inside, rest) = operand(rest, nesting);
            return (format!("√{inside}"), rest);
        }
        "text" | "textrm" | "texttt" | "mathrm" | "mathit" | "mathbf" | "mathtt" | "mathcal" | "operatorname"
        | "left" | "right" | "!" => "",
        "," | ";" | ":" | " " | "\\" | "quad" | "qquad" => " ",
        "{" | "}" | "%" | "_" | "#" | "&" | "$" => name,
        _ => {
            let words: Vec<_> = SYMBOLS.split_whitespace().collect();
            let Some(pair) = words.chunks_exact(2).find(|pair| pair[0] == name) else {
                return unknown(name, rest);
            };
            pair[1]
        }
    };
    (shown.to_owned(), rest)
}

/// It keeps its arguments' braces, without which they would run together.
fn unknown<'a>(name: &str, latex: &'a str) -> (String, &'a str) {
    let mut rest = latex;
    while let Some((_, after)) = braced(rest) {
        rest = after;
    }
    (format!("\\{name}{}", &latex[..latex.len() - rest.len()]), rest)
}

/// A group, in parentheses where it is more than one word or number.
fn operand(latex: &str, nesting: usize) -> (String, &str) {
    let (text, rest) = group(latex, nesting);
    let is_one_word = text.trim_start_matches('-').chars().all(char::is_alphanumeric);
    (if is_one_word { text } else { format!("({text})") }, rest)
}

/// The text of the group that `latex` starts with, if it starts with one, and what is left.
fn group(latex: &str, nesting: usize) -> (String, &str) {
    braced(latex).map_or((String::new(), latex), |(inside, rest)| (convert(inside, nesting + 1), rest))
}

/// A brace that never closes holds all the rest.
fn braced(latex: &str) -> Option<(&str, &str)> {
    let inside = latex.strip_prefix('{')?;
    Some(crate::text::split_at_closing_brace(inside).unwrap_or((inside, "")))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_formula_reads_as_it_would_be_typed() {
        for (latex, text) in [
            (r"1 \leq a_{i+1} \le 2 \cdot 10^{18}", "1 ≤ a_(i+1) ≤ 2 · 10^18"),
            (r"\left\lfloor \frac{n+1}{2} \right\rfloor", "⌊ (n+1)/2 ⌋"),
            (r"\text{cost} \in \{100\,000, \sqrt{n}, 10^{-6}\}", "cost ∈ {100 000, √n, 10^-6}"),
            (r"\binom{n}{k} \é {x \", r"\binom{n}{k} \é x \"),
        ] {
            assert_eq!(plain(latex), text);
        }
        assert!(plain(&("{".repeat(100_000) + "x")).ends_with('x'));
    }

    const PIECES: &[&str] = &[
        "{",
        "}",
        "\\",
        "^",
        "_",
        "^{",
        "~",
        " ",
        "x",
        "-",
        "é",
        "𝑥",
        r"\frac",
        r"\frac{",
        r"\sqrt",
        r"\sqrt{",
        r"\le",
        r"\text{",
        r"\unknown",
        r"\{",
        r"\,",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_latex_becomes_text_of_a_like_size(
            runs in prop::collection::vec((prop::sample::select(PIECES), prop_oneof![30 => Just(1), 1 => 2..3000_usize]), 0..20),
        ) {
            let latex: String = runs.into_iter().map(|(piece, count)| piece.repeat(count)).collect();
            let text = plain(&latex);
            prop_assert!(text.len() <= 2 * latex.len());
            prop_assert_eq!(text.matches('𝑥').count(), latex.matches('𝑥').count());
        }
    }
}
