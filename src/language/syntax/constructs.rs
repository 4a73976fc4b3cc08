//! The entries of `forbid:` that are not names: keywords, operators and loops.

use super::imports::parts;
use super::tree::Node;

pub const RECURSION: &str = "recursion";
const LOOPS: &str = "loops";
const LOOP_KEYWORDS: [&str; 4] = ["for", "while", "do", "loop"];
const OPERATORS: &str = "+ - * / // % ** << >> >>> & | ^ ~ ! && || == != === !== < <= > >= ++ -- \
    += -= *= /= //= %= **= <<= >>= &= |= ^=";

/// Refuses an entry that no source could match, and says what to write instead.
pub fn validate_entry(entry: &str) -> Result<(), &'static str> {
    let is_name = |part: &&str| part.chars().all(|letter| letter.is_alphanumeric() || "_$-+@!".contains(letter));
    let parts = parts(entry);
    let is_path = entry.contains(char::is_alphanumeric) && parts.iter().all(is_name);
    let is_phrase = entry.split(['.', ':', '/']).any(|part| part.trim().contains(char::is_whitespace));
    if is_operator(entry) || (is_path && !is_phrase) {
        return Ok(());
    }
    Err("write one name (`sorted`, `os`, `math.gcd`), one keyword (`for`), one operator (`%`), `loops` or `recursion`")
}

fn is_operator(entry: &str) -> bool {
    OPERATORS.split_ascii_whitespace().any(|operator| operator == entry)
}

/// Whether this token is what the entry forbids.
pub fn is_use(entry: &str, token: Node) -> bool {
    let text = token.text();
    if entry == LOOPS {
        return LOOP_KEYWORDS.contains(&text) && is_keyword(token);
    }
    if !is_operator(entry) {
        return text == entry && is_keyword(token);
    }
    let is_same = text == entry || (text.strip_suffix('=') == Some(entry) && !matches!(entry, "<" | ">" | "!" | "=="));
    is_same && token.kind() == text && (matches!(text, "++" | "--") || is_applied(token))
}

/// Whether a sign is an operator here, and not part of a type, a pointer or a reference.
fn is_applied(sign: Node) -> bool {
    let before = sign.parent().and_then(|parent| parent.children().take_while(|child| child.id < sign.id).last());
    if sign.parent_kind() == "token_tree" {
        // The arguments of a Rust macro are only tokens.
        let is_value = |node: Node| node.is_name() || node.kind().ends_with("literal") || node.kind() == "token_tree";
        return sign.text() != "!" && before.is_some_and(is_value);
    }
    sign.field().starts_with("operator") && (before.is_some() || !matches!(sign.text(), "*" | "&"))
}

fn is_keyword(token: Node) -> bool {
    let is_reserved = token.kind().eq_ignore_ascii_case(token.text())
        || matches!(token.kind(), "primitive_type" | "boolean_type" | "void_type" | "mutable_specifier");
    // These words have another meaning there: `impl Trait for Type`, `for<'a>`, and JavaScript's accessors.
    let has_other_meaning = match token.text() {
        "for" => {
            matches!(token.parent_kind(), "impl_item" | "abstract_type" | "higher_ranked_trait_bound" | "for_lifetimes")
        }
        "get" | "set" | "of" => true,
        _ => false,
    };
    token.is_leaf() && !token.is_name() && is_reserved && !has_other_meaning
}
