//! Takes a model's reasoning out of its reply, where it comes between tags that may be split anywhere.

const TAGS: [(&str, &str); 4] =
    [("<think>", "</think>"), ("<thinking>", "</thinking>"), ("<thought>", "</thought>"), ("[THINK]", "[/THINK]")];

#[derive(Default)]
pub struct Filter {
    /// What may yet turn out to be a tag or reasoning.
    held: String,
    /// The tag that ends the reasoning under way.
    closing: Option<&'static str>,
    /// Whether to hold everything until a closing tag comes.
    expects_unopened: bool,
    /// Whether a closing tag came with no opening one, which some chat templates put in the prompt.
    pub was_unopened: bool,
    /// Whether any text has been let through.
    pub has_text: bool,
    has_seen_tag: bool,
}

#[derive(Debug, PartialEq)]
pub enum Piece {
    Text(String),
    /// The text so far was reasoning.
    Reset,
}

impl Filter {
    pub fn new(expects_unopened: bool) -> Self {
        Self { expects_unopened, ..Self::default() }
    }

    pub fn push(&mut self, text: &str) {
        self.held += text;
    }

    /// Whether it holds a text that may all be reasoning.
    pub fn is_undecided(&self) -> bool {
        self.expects_unopened && !self.has_seen_tag
    }

    /// `is_last` says that no more will be pushed.
    pub fn take(&mut self, is_last: bool) -> Option<Piece> {
        loop {
            if let Some(closing) = self.closing {
                let Some(at) = self.held.find(closing) else {
                    self.held.drain(..start_of_partial_tag(&self.held));
                    return None;
                };
                self.held.drain(..at + closing.len());
                self.closing = None;
            }
            let tags = TAGS.iter().flat_map(|&(opening, closing)| [(opening, Some(closing)), (closing, None)]);
            let first = tags.filter_map(|(tag, closing)| Some((self.held.find(tag)?, tag, closing))).min();
            let Some((at, tag, closing)) = first else {
                if is_last {
                    return self.release(self.held.len());
                }
                return self.release(if self.is_undecided() { 0 } else { start_of_partial_tag(&self.held) });
            };
            let is_unopened = closing.is_none() && !self.has_seen_tag;
            if at > 0 && !is_unopened {
                match self.release(at) {
                    None => continue,
                    text => return text,
                }
            }
            self.held.drain(..at + tag.len());
            (self.closing, self.has_seen_tag) = (closing, true);
            self.was_unopened |= is_unopened;
            if is_unopened && std::mem::take(&mut self.has_text) {
                return Some(Piece::Reset);
            }
        }
    }

    /// Without the blank lines that follow reasoning.
    fn release(&mut self, end: usize) -> Option<Piece> {
        let text: String = self.held.drain(..end).collect();
        let text = if self.has_text { &text } else { text.trim_start() };
        self.has_text |= !text.is_empty();
        (!text.is_empty()).then(|| Piece::Text(text.to_owned()))
    }
}

/// The text's length, if it does not end with the start of a tag.
fn start_of_partial_tag(text: &str) -> usize {
    let begins_tag =
        |at: &usize| TAGS.iter().any(|tags| [tags.0, tags.1].iter().any(|tag| tag.starts_with(&text[*at..])));
    text.rfind(['<', '[']).filter(begins_tag).unwrap_or(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the learner ends up with, and all that was ever sent.
    fn filter(reply: &str, piece_size: usize, expects_unopened: bool) -> (String, String) {
        let (mut filter, mut shown, mut sent) = (Filter::new(expects_unopened), String::new(), String::new());
        let characters: Vec<char> = reply.chars().collect();
        for piece in characters.chunks(piece_size).chain([&[][..]]) {
            filter.push(&String::from_iter(piece));
            while let Some(next) = filter.take(piece.is_empty()) {
                match next {
                    Piece::Text(text) => [&mut shown, &mut sent].into_iter().for_each(|it| *it += &text),
                    Piece::Reset => shown.clear(),
                }
            }
        }
        (shown, sent)
    }

    #[test]
    fn reasoning_is_never_sent_wherever_its_tags_are_split() {
        for (reply, answer) in [
            ("\n<think>جرّب a < b</think>\n\nIs a[i] <t?", "Is a[i] <t?"),
            ("One.<thinking>x</think></thinking> Two [THINK]y[/THINK]<", "One. Two <"),
            ("<think>cut off by the limit</thi", ""),
        ] {
            for size in 1..=reply.len() {
                assert_eq!(filter(reply, size, false), (answer.to_owned(), answer.to_owned()), "{size}");
            }
        }
    }

    #[test]
    fn reasoning_with_no_opening_tag_is_withdrawn_and_once_expected_is_not_sent() {
        for size in 1..30 {
            assert_eq!(filter("It is xor.</think>\nTry 0.", size, false).0, "Try 0.");
            assert_eq!(filter("It is xor.</think>\nTry 0.", size, true).1, "Try 0.");
            assert_eq!(filter("Try 0.", size, true).1, "Try 0.");
        }
    }
}
