//! What a source defines and what it takes from other files, by a light reading.

use std::collections::HashSet;

use super::names;
use crate::language::Language;
use crate::language::code::{self, Token};

#[derive(Debug, Default)]
pub struct Outline {
    /// The modules that it imports, or the files that it includes.
    pub imports: HashSet<String>,
    pub functions: HashSet<String>,
    /// Names that C, C++, Java and Go share between files without an import.
    pub offers: HashSet<String>,
    pub needs: HashSet<String>,
    /// Whether it is a program by itself: it has a `main`, or is a script that reads input when run.
    pub starts: bool,
    /// Whether it may link to more than `needs` shows.
    pub has_unseen_needs: bool,
}

impl Outline {
    /// None is a header's language.
    pub fn of(text: &str, language: Option<Language>) -> Self {
        let tokens = || code::tokens(text, language.unwrap_or(Language::Cpp));
        let mut outline = match language {
            Some(Language::Python) => return python(text),
            Some(Language::Javascript) => return javascript(text, &tokens()),
            Some(Language::Rust) => rust(&tokens()),
            Some(Language::Go) => go(&tokens()),
            Some(Language::Java) => java(&tokens()),
            Some(Language::C | Language::Cpp) | None => native(text, &tokens(), language),
        };
        outline.starts = outline.functions.contains("main");
        outline
    }
}

/// The code without comments and layout, to tell whether anything was written.
pub fn substance(text: &str, language: Option<Language>) -> String {
    let comment = if language == Some(Language::Python) { "#" } else { "//" };
    text.lines().filter(|line| !line.trim_start().starts_with(comment)).flat_map(str::split_whitespace).collect()
}

/// Whether a source holds something that no C program does.
pub fn is_surely_cpp(text: &str) -> bool {
    let tokens = code::tokens(text, Language::Cpp);
    included(text, '<', '>').any(|header| !header.contains('.') || header.starts_with("bits/"))
        || code::without_comments(text, Language::Cpp).contains("std::")
        || tokens.windows(2).any(|pair| matches!([pair[0].text, pair[1].text], ["using", "namespace"]))
        || !after(&tokens, &["class"]).is_empty()
}

fn python(text: &str) -> Outline {
    let mut outline = Outline::default();
    for line in text.lines().flat_map(|line| line.split('#').next()).flat_map(|line| line.split(';')) {
        let first_word = |text: &str| text.split(|it| !is_word_letter(it)).find(|it| !it.is_empty()).map(str::to_owned);
        match line.trim_start().split_once(' ') {
            Some(("from", rest)) => outline.imports.extend(first_word(rest)),
            Some(("import", rest)) => outline.imports.extend(rest.split(',').filter_map(first_word)),
            Some(("def", rest)) => outline.functions.extend(first_word(rest)),
            _ if line.starts_with(is_word_letter) && !line.starts_with("class ") => {
                outline.starts |= line.contains('(') || line.contains("__name__");
                outline.functions.extend(line.split_once('=').map(|(name, _)| name.trim().to_owned()));
            }
            _ => {}
        }
    }
    outline.starts &= ["input(", "stdin", "open(0"].iter().any(|reading| text.contains(reading));
    outline
}

fn javascript(text: &str, tokens: &[Token]) -> Outline {
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let lines = lines.filter(|line| ["require(", "import", "from"].iter().any(|word| line.contains(word)));
    let paths = lines.flat_map(|line| line.split(['"', '\'', '`']).skip(1).step_by(2));
    Outline {
        imports: paths.filter(|path| path.starts_with('.')).map(|path| names::stem(path).to_owned()).collect(),
        functions: &after(tokens, &["function"]) | &assigned(tokens),
        starts: ["stdin", "readFileSync(0"].iter().any(|reading| text.contains(reading)),
        ..Outline::default()
    }
}

fn rust(tokens: &[Token]) -> Outline {
    let modules = tokens.windows(3).filter(|run| run[0].text == "mod" && run[2].text == ";");
    let imports = modules.map(|run| run[1].text.to_owned()).collect();
    Outline { imports, functions: after(tokens, &["fn"]), ..Outline::default() }
}

fn go(tokens: &[Token]) -> Outline {
    let outermost: Vec<_> = tokens.iter().copied().filter(|token| token.depth == 0).collect();
    let methods = outermost.windows(3).filter(|run| run[0].text == ")" && run[1].text != "func" && run[2].text == "(");
    let mut offers = &after(&outermost, &["func", "type", "var", "const"]) | &assigned(tokens);
    offers.extend(methods.map(|run| run[1].text.to_owned()));
    Outline { offers, needs: words(tokens), functions: after(tokens, &["func"]), ..Outline::default() }
}

fn java(tokens: &[Token]) -> Outline {
    let offers = after(tokens, &["class", "interface", "enum", "record"]);
    Outline { offers, needs: words(tokens), functions: with_bodies(tokens), ..Outline::default() }
}

fn native(text: &str, tokens: &[Token], language: Option<Language>) -> Outline {
    let imports: HashSet<_> = included(text, '"', '"').map(|path| names::file_name(path).to_owned()).collect();
    let outermost: Vec<_> = tokens.iter().copied().filter(|token| token.depth == 0).collect();
    // C++ must declare a function to call it, and its other calls are the library's.
    let callers = if language == Some(Language::Cpp) { &outermost[..] } else { tokens };
    let called = callers.windows(2).filter(|pair| pair[1].text == "(").map(|pair| pair[0].text.to_owned());
    Outline {
        has_unseen_needs: !imports.is_empty() || tokens.iter().any(|token| token.text == "extern"),
        imports,
        functions: with_bodies(tokens),
        offers: with_bodies(&outermost),
        needs: called.collect(),
        starts: false,
    }
}

fn included(text: &str, open: char, close: char) -> impl Iterator<Item = &str> {
    text.lines().filter_map(move |line| {
        let path = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        Some(path.trim_start().strip_prefix(open)?.split_once(close)?.0)
    })
}

fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn words<'a>(tokens: impl IntoIterator<Item = &'a Token<'a>>) -> HashSet<String> {
    let words = tokens.into_iter().filter(|token| token.text.starts_with(is_word_letter));
    words.map(|token| token.text.to_owned()).collect()
}

fn after(tokens: &[Token], keywords: &[&str]) -> HashSet<String> {
    words(tokens.windows(2).filter(|pair| keywords.contains(&pair[0].text)).map(|pair| &pair[1]))
}

fn assigned(tokens: &[Token]) -> HashSet<String> {
    words(tokens.windows(2).filter(|pair| pair[0].depth == 0 && pair[1].text == "=").map(|pair| &pair[0]))
}

/// The words whose parentheses a body follows.
fn with_bodies(tokens: &[Token]) -> HashSet<String> {
    let (mut open, mut found) = (Vec::new(), Vec::new());
    for run in tokens.windows(3) {
        match run[1].text {
            "(" => open.push(&run[0]),
            ")" => {
                let has_body = matches!(run[2].text, "{" | "throws" | "const" | "noexcept" | "try")
                    || (run[2].text == "-" && run[2].depth == 0);
                found.extend(open.pop().filter(|name| has_body && name.depth == run[2].depth));
            }
            _ => {}
        }
    }
    words(found)
}
