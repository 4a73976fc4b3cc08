//! How a learner has declared a function, where the wrapper accepts more than one way.

use crate::language::code::{self, Token};
use crate::language::{Language, Source};
use crate::value::{Form, Interface};

/// A longer list of parameters, or a longer result, is not read.
const MAX_TOKENS: usize = 512;

/// The words and signs of a declaration.
pub struct Declared<'a> {
    pub name: &'a str,
    pub params: Vec<Vec<&'a str>>,
    /// From after the parameters up to the body.
    pub result: Vec<&'a str>,
}

impl<'a> Declared<'a> {
    /// From tokens that start with its name. None unless parameters and a body follow.
    pub fn read(tokens: &[Token<'a>]) -> Option<Self> {
        let mut words = tokens.iter().map(|token| token.text).take(MAX_TOKENS);
        let name = words.next()?;
        match words.next()? {
            "(" => {}
            "<" => drop(words.find(|word| *word == "(")?),
            _ => return None,
        }
        let (mut params, mut depth) = (vec![Vec::new()], 0);
        loop {
            match words.next()? {
                ")" if depth == 0 => break,
                "," if depth == 0 => params.push(Vec::new()),
                word => {
                    depth += i32::from(matches!(word, "(" | "[" | "{" | "<"));
                    depth -= i32::from(matches!(word, ")" | "]" | "}" | ">"));
                    params.last_mut()?.push(word);
                }
            }
        }
        params.retain(|param| !param.is_empty());
        let mut result = Vec::new();
        loop {
            match words.next()? {
                // Go spells a struct's type with braces.
                "{" if result.last() == Some(&"struct") => drop(words.find(|word| *word == "}")?),
                "{" => return Some(Self { name, params, result }),
                ";" => return None,
                word => result.push(word),
            }
        }
    }
}

/// The names that a method may have, the problem's own first: each language has its habit.
pub fn spellings(interface: &Interface, place: usize) -> Vec<String> {
    let name = &interface.functions[place].name;
    let mut names = vec![name.clone()];
    if interface.is_class() && !interface.is_constructor(place) && !name.starts_with('_') {
        let capitalised = capitalised(name);
        let camel = capitalised[..1].to_lowercase() + &capitalised[1..];
        let apart = |letter: char| letter.is_uppercase().then_some('_').into_iter().chain(letter.to_lowercase());
        for other in [camel.chars().flat_map(apart).collect(), camel, capitalised] {
            if !names.contains(&other) && interface.find(&other).is_none() {
                names.push(other);
            }
        }
    }
    names
}

/// `is_empty` as `IsEmpty`.
pub fn capitalised(name: &str) -> String {
    let words = name.split('_').filter(|word| !word.is_empty());
    Some(words.map(|word| word[..1].to_uppercase() + &word[1..]).collect::<String>())
        .filter(|joined| joined.starts_with(char::is_alphabetic))
        .unwrap_or_else(|| name.to_owned())
}

/// Which of several functions no file mentions. A compiled wrapper leaves those out, so that the others still count.
pub fn absent(source: &Source, interface: &Interface) -> Vec<bool> {
    let none = vec![false; interface.functions.len()];
    if interface.form != Form::Functions {
        return none;
    }
    let is_code = |name: &str| Language::of_file(name).is_some() || name.contains(".h");
    let others = source.tree.files.iter().filter(|file| is_code(&file.name)).flat_map(|file| file.content.text());
    let mut absent = vec![true; none.len()];
    for text in others.chain([source.tree.entry.text.clone()]) {
        for pair in code::tokens(&text, source.language).windows(2) {
            if let Some(place) = interface.find(pair[0].text).filter(|_| pair[0].depth == 0 || pair[1].text == "(") {
                absent[place] = false;
            }
        }
    }
    if absent.contains(&false) { absent } else { none }
}
