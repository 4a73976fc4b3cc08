//! Properties of the YAML layer. `PROPTEST_CASES` raises the number of cases.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use super::parse::MAX_DEPTH;
use super::*;
use crate::problem::LoadError;
use crate::problem::spec::{ProblemFile, TestsFile};

const PIECES: &[&str] = &[
    "\n",
    "\n  ",
    "\n    ",
    "\n- ",
    "- ",
    " ",
    "\t",
    ": ",
    ":",
    "? ",
    ", ",
    ",",
    "[",
    "]",
    "{",
    "}",
    "&a ",
    "&b ",
    "*a",
    "*b",
    "<<: ",
    "!",
    "!!str ",
    "|",
    ">-",
    "|+2",
    "'",
    "\"",
    "\\",
    "#",
    "---",
    "...",
    "%YAML 1.2",
    "~",
    "1",
    "-1e9",
    "é",
    "\u{a0}",
    "\u{feff}",
    "\u{85}",
    "\0",
    "title: ",
    "tests: ",
    "groups: ",
    "input: ",
    "args: ",
    "checker: ",
    "limits: ",
];

fn parse(text: &str) -> Result<Document, LoadError> {
    Document::parse("file".to_owned(), text.to_owned())
}

/// The number of nodes with aliases written out, and their depth. Each of them can be reported.
fn measure(document: &Document, place: Place) -> (usize, usize) {
    let position = document.tree.position(place);
    assert!((1..=document.text.len() + 2).contains(&(position.line as usize)) && position.column >= 1);
    let children = match document.node(place) {
        Node::Scalar { .. } => &[],
        Node::List(items) => items,
        Node::Map(entries) => entries.as_flattened(),
    };
    let measures = children.iter().map(|child| measure(document, *child));
    measures.fold((1, 0), |(count, depth), inner| (count + inner.0, depth.max(inner.1 + 1)))
}

fn values() -> impl Strategy<Value = Value> {
    let text = prop_oneof!["\\PC{0,8}", "[a1 \u{2028}\u{2029}\u{85}\\n\\t#:,'\"~|>&*!\\[\\]{}-]{0,8}"];
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        text.prop_map(Value::from),
    ];
    leaf.prop_recursive(5, 40, 5, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
            prop::collection::vec(("[a-c1 :#-]{0,4}", inner), 0..5).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_read_within_the_limits_or_refused_with_a_place(
        runs in prop::collection::vec((prop::sample::select(PIECES), prop_oneof![40 => Just(1), 1 => 2..400_usize]), 0..16),
    ) {
        let text: String = runs.into_iter().map(|(piece, count)| piece.repeat(count)).collect();
        match parse(&text) {
            Err(error) => prop_assert!(error.to_string().contains("file:"), "{error}"),
            Ok(document) => {
                let (count, depth) = measure(&document, Place::ROOT);
                let repeated = if text.contains('*') { MAX_BYTES / 2 } else { 0 };
                prop_assert!(count <= 3 * text.len() + 1 + repeated && depth <= MAX_DEPTH);
                document.to_json(Place::ROOT);
                let errors = [document.read::<ProblemFile>(Place::ROOT).err(), document.read::<TestsFile>(Place::ROOT).err()];
                for error in errors.into_iter().flatten() {
                    prop_assert!(document.report(error).to_string().contains("file"));
                }
            }
        }
    }

    #[test]
    fn what_is_written_reads_back_the_same(value in values()) {
        for text in [to_text(&value), value.to_string(), format!("{value:#}")] {
            prop_assert_eq!(&parse(&text).unwrap().to_json(Place::ROOT), &value, "{}", text);
        }
    }

    #[test]
    fn aliases_multiply_neither_size_nor_depth_past_the_limits(
        levels in prop::collection::vec((1..30_usize, 1..30_usize), 1..8),
    ) {
        let (mut text, mut size, mut depth, mut repeated) = ("- &0 x\n".to_owned(), 3_usize, 0, 0);
        for (level, (copies, nesting)) in levels.into_iter().enumerate() {
            let aliases = vec![format!("*{level}"); copies].join(", ");
            text += &format!("- &{} {}{aliases}{}\n", level + 1, "[".repeat(nesting), "]".repeat(nesting));
            repeated += size * copies;
            (size, depth) = (size * copies + 2 * nesting, depth + nesting);
        }
        prop_assert_eq!(parse(&text).is_ok(), repeated <= MAX_BYTES && depth < MAX_DEPTH, "{}", text);
    }
}

#[test]
fn scalars_and_loose_indentation_read_as_in_libyaml() {
    for text in [
        "a:\nb: ~\nc: '~'\nd: !!str 1\ne: &x\nf: [null, {g}]",
        "a: |\n  no final line ending",
        "a: |\n  x\n\n\nb: >\n  y\n  z\nc: |+\n  w\n\n",
        "a:\n  b: [\n1,\n  2\n]\n  c: \"x\ny\"",
        "a:\t1\nb: [x:y, -1]\n",
        "a: [3, -, 4, {b: -}]\nc: \"x\"# note\nd: [1]# note",
        "a: [\n\t{\n\t\tb: 1,\n\t\tc: 'x'\n\t},\n\t'y'\n\t]\nd:\n  e: [\n\t1\n  ]",
        "# only a comment",
    ] {
        let expected: Value = serde_yaml::from_str(text).unwrap();
        assert_eq!(parse(text).unwrap().to_json(Place::ROOT), expected, "{text}");
    }
}
