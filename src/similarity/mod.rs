//! How alike programs are, as evidence for a person to read.
//!
//! `blocks` finds a file's statements and their nesting, and `normalize` rewrites them so that usual disguises change
//! nothing. `features` hashes them, and `corpus` weighs each feature by its rarity and scores pairs. `marks` finds the
//! lines that a pair shares.

mod blocks;
mod corpus;
mod features;
mod marks;
mod normalize;

pub use corpus::{Corpus, Pair};
pub use features::Fingerprint;
pub use marks::MarkedFile;

/// Pairs below this are not shown unless they are asked for.
pub const DEFAULT_MIN: f64 = 0.5;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::language::Language;
    use crate::source::SourceFile;

    const PIECES: &str =
        "for while if else do return def int in range a b 0 1 ( ) [ ] { } ; : , . .. = += ++ - > < * é \" ' # //";

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_text_scores_from_0_to_1_against_itself(
            pieces in prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES.split(' ').chain(["\n", "\n  "]))), 0..40),
        ) {
            let files = [SourceFile { name: String::new(), text: pieces.join(" ") }];
            for language in Language::all() {
                let fingerprints = [(); 2].map(|()| Fingerprint::new(&files, language));
                let corpus = Corpus::new(&fingerprints, &[]);
                prop_assert!(corpus.pairs(0.0)[0].similarity <= 1.0);
                prop_assert_eq!(corpus.mark(&files, &fingerprints[1])[0].lines.len(), files[0].text.lines().count());
            }
        }
    }
}
