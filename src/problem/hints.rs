//! `hints.md`, split at its headings.

use std::collections::BTreeSet;

use pulldown_cmark::{BrokenLink, Event, Options, Parser, RefDefs, Tag};

/// The text under each heading. A lone title with nothing under it is no hint, and a file with no heading is one.
pub fn split(markdown: &str) -> Vec<String> {
    let is_heading = |event: &Event| matches!(event, Event::Start(Tag::Heading { .. }));
    let spans = Parser::new(markdown).into_offset_iter().filter(|(event, _)| is_heading(event));
    let headings: Vec<_> = spans.map(|(_, span)| span).collect();
    let ends = headings.iter().skip(1).map(|next| next.start).chain([markdown.len()]);
    let mut hints: Vec<&str> = headings.iter().zip(ends).map(|(heading, end)| &markdown[heading.end..end]).collect();
    if headings.is_empty() {
        hints.push(markdown);
    } else if hints.iter().all(|hint| hint.trim().is_empty()) {
        // The headings themselves are the hints.
        hints = headings.iter().map(|heading| markdown[heading.clone()].trim_start_matches('#')).collect();
    }
    let whole = Parser::new(markdown);
    let hints = hints.iter().map(|hint| hint.trim()).filter(|hint| !hint.is_empty());
    hints.map(|hint| with_definitions(hint, markdown, whole.reference_definitions())).collect()
}

/// Adds the definitions of its `[text][label]` links that stand elsewhere in the file.
fn with_definitions(hint: &str, markdown: &str, definitions: &RefDefs) -> String {
    let mut missing = BTreeSet::new();
    let note = |link: BrokenLink| {
        missing.extend(definitions.get(&link.reference).map(|definition| &markdown[definition.span.clone()]));
        None
    };
    Parser::new_with_broken_link_callback(hint, Options::empty(), Some(note)).for_each(drop);
    [hint].into_iter().chain(missing).collect::<Vec<_>>().join("\n\n")
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn a_comment_in_a_code_block_does_not_start_a_hint() {
        let hints = split("# Hints\n\n## One\nTry 0.\n\n## Two\n```python\n# base case\n```\n");
        assert_eq!(hints, ["Try 0.", "```python\n# base case\n```"]);
        assert_eq!(split("# Try 0\n# Try 1\n"), ["Try 0", "Try 1"]);
        assert_eq!(split("Try 0.\n"), ["Try 0."]);
    }
}
