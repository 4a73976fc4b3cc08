//! The hint for a player that waits for the end of its input, which comes only after the game.

use super::{Hint, Subject};
use crate::language::Language;
use crate::note::Note;

/// For a deadlock in which the program has made no move.
pub fn hint(subject: &Subject) -> Option<Hint> {
    let lines: Vec<_> = subject.submission.text.lines().map(|line| bare(line, subject.language)).collect();
    let calls = reading_calls(subject.language);
    let reading = lines.iter().position(|line| calls.iter().any(|call| line.contains(call)));
    let index = reading.or_else(|| closing_handler(&lines).filter(|_| subject.language == Language::Javascript))?;
    Some(Hint::new("waits-for-end-of-input", Note::new("explain-waits-for-end")).at(u32::try_from(index + 1).ok()))
}

/// Calls that return only at the end of the input, as `bare` spells them.
fn reading_calls(language: Language) -> &'static [&'static str] {
    match language {
        Language::Python => {
            &["stdin.read()", "stdin.readlines()", "stdin.buffer.read()", "open(0).read()", "list(sys.stdin)"]
        }
        Language::Javascript => &["readFileSync(0", "readFileSync('/dev/stdin'", "readFileSync(process.stdin.fd"],
        Language::Rust => &["read_to_string(", "read_to_end(", ".lines().collect"],
        Language::Java => &[".readAllBytes()", ".lines().toList()", ".lines().collect("],
        Language::Go => &["ReadAll("],
        Language::C | Language::Cpp => &["fread(", "istreambuf_iterator", "istream_iterator", "<<cin.rdbuf()"],
    }
}

/// Node's other way: gather the input, and print nothing before the handler for its end.
fn closing_handler(lines: &[String]) -> Option<usize> {
    let last = lines.iter().rposition(|line| line.contains(".on('"))?;
    let (before, event) = lines[last].rsplit_once(".on('")?;
    let prints = |code: &str| code.contains("console.log") || code.contains("stdout.write");
    let is_silent_before = !prints(before) && !lines[..last].iter().any(|line| prints(line));
    let only_exits = lines[last..].concat().contains("=>process.exit");
    (["end'", "close'"].iter().any(|it| event.starts_with(it)) && is_silent_before && !only_exits).then_some(last)
}

/// A line without its comment and white space, and with one kind of quote.
fn bare(line: &str, language: Language) -> String {
    let code = line.split(if language == Language::Python { "#" } else { "//" }).next().unwrap_or(line);
    code.replace(char::is_whitespace, "").replace(['"', '`'], "'")
}
