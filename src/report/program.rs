//! The rows for a program's command line, files, exit status and dialogue.

use super::block::{Block, Column};
use super::line::{BAD, BOLD, CODE, DIM, GOOD, Line, PLAIN};
use super::sheet::Row;
use super::subject::Subject;
use crate::grade::{Evidence, ExitEvidence, FileExcerpt, Role, SessionPart, Sessions, WrittenFile};
use crate::message::Message;

/// More given files are only named.
const MAX_FILES_SHOWN: usize = 4;

impl Subject {
    /// All that a run was given. A dialogue shows its own input.
    pub fn inputs(&self, evidence: &Evidence) -> Vec<Row> {
        let (program, word) = (&evidence.program, |id| self.locale.text(id));
        let mut rows = Vec::new();
        rows.extend(
            program.command.iter().map(|command| (word("report-command"), Block::Prose(CODE, command.clone()))),
        );
        let (shown, named) = program.files.split_at(program.files.len().min(MAX_FILES_SHOWN));
        rows.extend(shown.iter().map(|file| (self.label("report-given-file", &file.name), self.file(&file.content))));
        if !named.is_empty() {
            let names: Vec<_> = named.iter().map(|file| file.name.as_str()).collect();
            rows.push((word("report-more-files"), Block::prose(names.join(", "))));
        }
        rows.extend(program.seed.map(|seed| (word("report-seed"), Block::prose(seed.to_string()))));
        let has_nothing_else = rows.is_empty() && !self.kind.has_suites();
        if program.dialogue.is_none() && (has_nothing_else || !evidence.input.text.is_empty()) {
            rows.push(self.given(evidence));
        }
        rows
    }

    /// A test with what it expects, as an example in a statement.
    pub fn sample(&self, evidence: &Evidence) -> Vec<Row> {
        let (program, mut rows) = (&evidence.program, self.inputs(evidence));
        match &program.dialogue {
            None if !evidence.calls.is_empty() => {
                rows.pop();
                rows.extend(self.sample_calls(&evidence.calls));
            }
            Some(sessions) => {
                let session = Block::Columns(vec![column(None, &sessions.expected, PLAIN)]);
                rows.push((self.locale.text("report-dialogue"), session));
            }
            None => rows.extend(self.answer(&evidence.expected)),
        }
        let expected = program.writes.iter().filter_map(|file| Some((&file.name, file.expected.as_ref()?)));
        rows.extend(expected.map(|(name, content)| (self.label("report-expected-file", name), self.file(content))));
        let exit = program.exit.as_ref().map(|exit| Message::new("report-exit-is").with("expected", &exit.expected));
        rows.extend(exit.map(|exit| (self.locale.text("report-exit"), Block::prose(self.locale.translate(&exit)))));
        rows.extend(program.expected_stderr.iter().map(|it| (self.locale.text("report-stderr-has"), Block::data(it))));
        rows
    }

    pub(super) fn sessions(&self, sessions: &Sessions) -> Row {
        let title = |id| Some(self.locale.text(id));
        let mut columns = vec![
            column(title(self.answer_label_id()), &sessions.expected, GOOD),
            column(title("report-your-program"), &sessions.output, BAD),
        ];
        if sessions.output.is_empty() {
            columns[1].lines.push(Line::new(DIM, &self.locale.text("report-nothing")));
        }
        (self.locale.text("report-dialogue"), Block::Columns(columns))
    }

    /// Of the files that are wrong, or that nothing was compared with. The others are only named.
    pub(super) fn written_files(&self, files: &[WrittenFile]) -> Vec<Row> {
        let mut rows = Vec::new();
        let (right, others): (Vec<_>, Vec<_>) = files.iter().partition(|file| file.matches == Some(true));
        for WrittenFile { name, expected, output, .. } in others.into_iter().take(MAX_FILES_SHOWN) {
            let texts =
                expected.as_ref().and_then(FileExcerpt::excerpt).zip(output.as_ref().and_then(FileExcerpt::excerpt));
            let (expected, output) = match texts {
                Some((expected, output)) => {
                    let (expected_mark, output_mark) = self.marks(&expected, &output, false).unzip();
                    (Some(Block::Data(expected, expected_mark)), Block::Data(output, output_mark))
                }
                None => {
                    let missing = || Block::Prose(DIM, self.locale.text("report-no-file"));
                    (
                        expected.as_ref().map(|it| self.file(it)),
                        output.as_ref().map_or_else(missing, |it| self.file(it)),
                    )
                }
            };
            rows.extend(expected.map(|block| (self.label("report-expected-file", name), block)));
            rows.push((self.label("report-your-file", name), output));
        }
        if !right.is_empty() {
            let names: Vec<_> = right.iter().map(|file| file.name.as_str()).collect();
            rows.push((self.locale.text("report-right-files"), Block::prose(names.join(", "))));
        }
        rows
    }

    pub(super) fn exit(&self, exit: &ExitEvidence) -> Option<Row> {
        let text = Message::new("report-exit-was").with("expected", &exit.expected).with("status", exit.status?);
        Some((self.locale.text("report-exit"), Block::prose(self.locale.translate(&text))))
    }

    fn file(&self, content: &FileExcerpt) -> Block {
        let size = || self.locale.translate(&Message::new("report-not-text").with("bytes", content.bytes));
        content.excerpt().map_or_else(|| Block::Prose(DIM, size()), |text| Block::Data(text, None))
    }

    /// A long name would push every row of the table aside.
    fn label(&self, id: &str, name: &str) -> String {
        const MAX_CHARS: usize = 24;
        let skipped = name.chars().count().saturating_sub(MAX_CHARS);
        let name: String = (skipped > 0).then_some('…').into_iter().chain(name.chars().skip(skipped)).collect();
        self.locale.translate(&Message::new(id).with("name", name))
    }
}

fn column(title: Option<String>, parts: &[SessionPart], differs: anstyle::Style) -> Column {
    let (mut lines, mut marked) = (vec![Line::default()], None);
    for SessionPart { text, role } in parts {
        let style = match role {
            Role::Printed => PLAIN,
            Role::Typed => BOLD.underline(),
            Role::Differs => differs,
        };
        marked = marked.or((*role == Role::Differs).then_some(lines.len() - 1));
        for piece in text.split_inclusive('\n') {
            let line =
                lines.pop().unwrap_or_default().and(style, &piece.trim_end_matches(['\n', '\r']).replace('\t', "    "));
            lines.extend([line].into_iter().chain(piece.ends_with('\n').then(Line::default)));
        }
    }
    lines.pop_if(|last| last.is_empty());
    Column { title, lines, marked }
}
