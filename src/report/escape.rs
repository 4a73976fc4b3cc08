//! Escapes untrusted text, so that it cannot control a terminal.

use std::fmt::Write;

/// Spells out control, bidi and invisible characters, as in `\x1b`. Line feeds and tabs stay.
pub fn escape(text: &str) -> String {
    escape_where(text, |character| is_unsafe(character) && !matches!(character, '\n' | '\t'))
}

/// As `escape`, for text that must stay on one line.
pub fn escape_line(text: &str) -> String {
    escape_where(text, is_unsafe)
}

/// The joiners U+200C and U+200D are left alone: Arabic script and emoji need them.
fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
        )
}

fn escape_where(text: &str, must_escape: impl Fn(char) -> bool) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let _ = match character {
            _ if !must_escape(character) => safe.write_char(character),
            '\n' | '\r' | '\t' => write!(safe, "{}", character.escape_default()),
            ..='\u{ff}' => write!(safe, "\\x{:02x}", u32::from(character)),
            _ => write!(safe, "{}", character.escape_unicode()),
        };
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_and_bidi_marks_are_spelt_out() {
        assert_eq!(escape("\x1b[2J\r\u{9b}\u{202e}é\tعربي\n"), "\\x1b[2J\\r\\x9b\\u{202e}é\tعربي\n");
        assert_eq!(escape_line("a\tb\n"), "a\\tb\\n");
    }
}
