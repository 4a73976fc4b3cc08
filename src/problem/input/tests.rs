use super::*;
use crate::locale::Locale;
use crate::problem::spec::ProblemFile;
use crate::problem::yaml::{Document, Place};
use crate::value::Value;

/// `input:` as a list, or `params:` as a map.
fn format(yaml: &str) -> InputFormat {
    let text = if yaml.starts_with('[') {
        format!("{{title: t, input: {yaml}}}")
    } else {
        format!("{{title: t, function: {{name: f, returns: int, params: {yaml}}}}}")
    };
    let document = Document::parse("test".to_owned(), text).unwrap();
    let file: ProblemFile = document.read(Place::ROOT).unwrap();
    let description = match (&file.input, &file.function) {
        (Some(lines), _) => Description::of_lines(&document, lines).unwrap(),
        (_, function) => Description::of_params(function.as_ref().unwrap().params.as_ref()),
    };
    description.format().unwrap_or_else(|error| panic!("{yaml}: {error}"))
}

const DESCRIPTIONS: [&str; 16] = [
    "[{n: {min: 0, max: 300}}, {a: {length: n, min: -10^18, max: 10^18}}]",
    "[{n: {min: 1, max: 50}, k: {min: 1, max: n}}, {a: {length: k, min: 1, max: n, distinct: true, sorted: true}}]",
    "[{n: {min: 0, max: 9}, i: {min: 1, max: n}}]",
    "[{n: {min: 1, max: 40}, m: {min: 1, max: 40}}, {a: {length: n, min: 1, max: m, distinct: true}}]",
    "[{n: {min: 2, max: 30}, m: {min: 0, max: n*(n-1)/2}}, {repeat: m, lines: [{u: {min: 1, max: n - 1}, v: {min: u + 1, max: n}}]}]",
    "[{t: {min: 1, max: 4}}, {repeat: t, lines: [{r: {min: 0, max: 5}, c: {min: 0, max: 5}}, {repeat: r, lines: [{row: {length: c, alphabet: '#.'}}]}]}, {last: int}]",
    "[{a: {min: -2^63, max: 2^63 - 1}, b: {min: 2^63 - 1}, c: {max: -2^63}, d: {max: -7}}]",
    "[{x: {type: float, min: -1.5, max: 1e-3}, y: {type: float, min: 1e-9, max: 2e-9}, z: {type: float, min: -1e300, max: 1e300, decimals: 15}}]",
    "[{op: {one_of: [add, del]}, word: {type: string, length: {max: 4}}, rest: {alphabet: 'aé ', length: {max: 9}}}]",
    "[{n: {min: 0, max: 26}}, {words: {type: list<string>, length: n, distinct: true, item: {length: 1}}}]",
    "[{n: {min: 0, max: 3}, fixed: {length: n}, free: {type: list<float>, sorted: true}}]",
    "[{s: {type: string, length: {min: 1, max: 30}}}, {i: {min: 0, max: len(s) - 1}}]",
    "{values: {type: list<int>, length: {min: 0, max: 200}, min: 0, max: 20, distinct: true}}",
    "{a: int, b: float, c: bool, d: string, e: list<list<optional<int>>>}",
    "{pairs: {type: 'list<tuple<int, string>>', length: {max: 40}, distinct: true, sorted: true, item: {items: [{min: 0, max: 9}, {alphabet: xy}]}}}",
    "{n: {min: 1, max: 9}, grid: {type: list<list<bool>>, length: n, item: {length: n}}, at: {type: optional<int>, min: 0, max: n - 1}}",
];

#[test]
fn whatever_the_generator_makes_the_validator_accepts_and_reads_back() {
    for yaml in DESCRIPTIONS {
        let format = format(yaml);
        for seed in 0..303 {
            let size = (seed % 101) as u32;
            let values = format.generate_values(seed, size).unwrap_or_else(|why| panic!("{yaml} {seed}: {why}"));
            let text = format.render(&values);
            assert_eq!(format.check(&values), Ok(()), "{yaml} {seed}: {text}");
            assert_eq!(format.parse(&text), Ok(values), "{yaml} {seed}: {text}");
        }
    }
}

/// Authors' tests are seeds. If this fails, the change has altered every course's tests.
#[test]
fn a_seed_gives_the_same_input_in_every_release() {
    let mut all = blake3::Hasher::new();
    for yaml in DESCRIPTIONS {
        let format = format(yaml);
        for size in 0..=100 {
            all.update(format.generate(u64::from(size) * 7919, size).unwrap().as_bytes());
        }
    }
    assert_eq!(format(DESCRIPTIONS[0]).generate(1, 30).unwrap(), "4\n186761 -208713 -17146 243127\n");
    assert_eq!(all.finalize().to_hex().as_str(), "a2603b7df36d90dd61d526ce583b91f3054dbc8b085dbdfbface721dbb793ed5");
}

#[test]
fn the_generator_reaches_the_edges() {
    let format = format("[{n: {min: 0, max: 50}}, {a: {length: n, min: -10^18, max: 10^18}}]");
    let list = |seed, size| match format.generate_values(seed, size).unwrap().remove(1) {
        Value::List(items) => items.iter().map(measure).collect::<Vec<_>>(),
        _ => unreachable!(),
    };
    assert!((0..20).all(|seed| list(seed, 0).is_empty() && list(seed, 100).len() == 50));
    let lists: Vec<_> = (0..200).map(|seed| list(seed, seed as u32 % 100)).collect();
    let some = |edge: &dyn Fn(&[i64]) -> bool| lists.iter().any(|list| edge(list));
    assert!(some(&|list| list.len() == 1));
    assert!(some(&|list| list.len() > 5 && list.iter().all(|item| *item == list[0])));
    assert!(some(&|list| list.len() > 5 && list.windows(2).all(|pair| pair[0] > pair[1])));
    for edge in [0, 1 << 31, 10_i64.pow(18), -(10_i64.pow(18))] {
        assert!(some(&|list| list.contains(&edge)), "{edge}");
    }
}

#[test]
fn lengths_that_multiply_past_the_limit_are_scaled_down() {
    let format = format(
        "[{n: {min: 1, max: 10^9}, m: {min: 1, max: 10^9}}, {repeat: n, lines: [{row: {length: m, alphabet: a}}]}]",
    );
    let values = format.generate_values(1, 100).unwrap();
    assert!((10_000..=MAX_VALUES as i64).contains(&(measure(&values[0]) * measure(&values[1]))));
}

#[test]
fn a_description_that_nothing_satisfies_names_the_field() {
    let why = |yaml| format(yaml).generate(1, 50).unwrap_err();
    assert!(why("[{a: {length: 5, min: 1, max: 3, distinct: true}}]").contains("`a`"));
    assert!(why("[{a: {length: 10^18}}]").contains("at most"));
}

#[test]
fn an_invalid_input_is_explained_with_its_line_and_field() {
    let format = format(
        "[{n: {min: 1, max: 3}}, {a: {length: n, min: 0, max: 9, distinct: true, sorted: true}}, {s: {alphabet: a-c, length: {min: 1}}}]",
    );
    for (input, message) in [
        ("", "Line 1: n is missing."),
        ("4\n", "Line 1: n must be at most 3, but is 4."),
        ("1.0\n", "Line 1: n must be a whole number within 64 bits, but is `1.0`."),
        ("1 5\na\n", "Line 1: Nothing more was expected, but there is: 5"),
        ("2\n1\na\n", "Line 2: a must have length 2, but has length 1."),
        ("1\n-1\na\n", "Line 2: a must be at least 0, but is -1."),
        ("2\n1 1\na\n", "Line 2: a contains 1 more than once."),
        ("2\n2 1\na\n", "Line 2: a must be sorted, but 1 comes after 2."),
        ("1\n1\nad\n", "Line 3: s may not contain 'd'."),
        ("1\n1\n", "Line 3: s must have a length of at least 1, but has length 0."),
        ("1\n1\na\n\nb\n", "Line 5: Nothing more was expected, but there is: b"),
    ] {
        assert_eq!(Locale::ENGLISH.translate(&format.validate(input).unwrap_err()), message);
    }
    assert_eq!(format.validate(" 2 \r\n1\t 2\nab \n\n"), Ok(()));
}

#[test]
fn a_huge_count_with_nothing_behind_it_is_refused_at_once() {
    let format = format("[{n: int}, {repeat: n, lines: [{s: string}]}]");
    assert_eq!(format.validate("1000000000000000000\n").unwrap_err().id, "input-missing");
}
