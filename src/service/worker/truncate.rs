//! Keeps results within a size, by cutting the texts of their runs. Verdicts and scores are never touched.

use serde::Serialize;

use crate::grade::{Attempt, CallRow, Excerpt, ProgramEvidence, TestResult};

/// Of the JSON of a result's or a run's tests, as a learner sees them.
pub const MAX_TESTS_BYTES: usize = 256 << 10;
/// Of what is stored of hidden tests besides. It is a limit of its own, so that no visible text depends on a hidden one.
pub const MAX_HIDDEN_BYTES: usize = 64 << 10;
pub const MAX_COUNTEREXAMPLE_BYTES: usize = 64 << 10;
/// Of the grading that waits to be explained, which holds hidden tests' texts too.
pub const MAX_UNEXPLAINED_BYTES: usize = 1 << 20;
const MAX_COMPILER_BYTES: usize = 16 << 10;

/// The lengths that texts are cut to, one after the other.
const LENGTHS: [usize; 8] = [4096, 2048, 1024, 512, 256, 64, 16, 0];
/// The first failure is what gets read, so it keeps this much however many tests there are.
const MIN_FAILURE_LENGTH: usize = 2048;
/// A message's shorter arguments are numbers and names, which its wording may depend on.
const MIN_ARGUMENT_LENGTH: usize = 32;
/// Of a sequence of calls, the last are kept: one for this much of a length.
const BYTES_PER_CALL: usize = 32;
/// A run keeps one of its files for this many bytes that each of its texts may have.
const BYTES_PER_FILE: usize = 128;
const GAP: &str = "\n[…]\n";

pub fn json_size(value: &impl Serialize) -> usize {
    serde_json::to_vec(value).map_or(0, |json| json.len())
}

/// Cuts until the tests' `size`s add up to no more than `max`, or no text is left to cut.
pub fn fit_tests<'a>(
    tests: impl IntoIterator<Item = &'a mut TestResult>,
    max: usize,
    size: impl Fn(&TestResult) -> usize,
) {
    let mut tests: Vec<_> = tests.into_iter().collect();
    let failures = tests.iter().enumerate().filter(|(_, test)| test.attempt.verdict.is_failure());
    let failure = failures.min_by_key(|(_, test)| !test.visible).map(|(index, _)| index);
    for length in LENGTHS {
        if tests.iter().try_fold(max, |room, test| room.checked_sub(size(test))).is_some() {
            return;
        }
        for (index, test) in tests.iter_mut().enumerate() {
            let length = if Some(index) == failure { (8 * length).max(MIN_FAILURE_LENGTH) } else { length };
            cut_attempt(&mut test.attempt, length);
        }
    }
}

pub fn fit_attempt(attempt: &mut Attempt, max: usize) {
    for length in LENGTHS {
        if json_size(attempt) <= max {
            return;
        }
        cut_attempt(attempt, length);
    }
}

pub fn cut_compiler_message(message: &mut String) {
    cut_middle(message, MAX_COMPILER_BYTES);
}

fn cut_attempt(attempt: &mut Attempt, length: usize) {
    let evidence = &mut attempt.evidence;
    for Excerpt { text, omitted } in
        [&mut evidence.input, &mut evidence.expected, &mut evidence.output, &mut evidence.printed]
    {
        let end = text.floor_char_boundary(length);
        *omitted += (text.len() - end) as u64;
        text.truncate(end);
    }
    evidence.calls.drain(..evidence.calls.len().saturating_sub(length.div_ceil(BYTES_PER_CALL)));
    evidence.calls.iter_mut().flat_map(CallRow::texts_mut).for_each(|text| cut_middle(text, length));
    cut_middle(&mut evidence.stderr, length);
    cut_program(&mut evidence.program, length);

    // The last moves of a game matter most.
    let mut total = 0;
    let last_dropped = evidence.transcript.iter().rposition(|turn| {
        total += json_size(turn);
        total > length
    });
    evidence.transcript.drain(..last_dropped.map_or(0, |index| index + 1));

    // A checker may quote the output.
    for (_, value) in attempt.detail.iter_mut().flat_map(|detail| &mut detail.args) {
        cut_middle(value, length.max(MIN_ARGUMENT_LENGTH));
    }
}

fn cut_program(program: &mut ProgramEvidence, length: usize) {
    // The wrong files matter most.
    program.writes.sort_by_key(|file| file.matches == Some(true));
    program.writes.truncate(length / BYTES_PER_FILE);
    program.files.truncate(length / BYTES_PER_FILE);
    for file in &mut program.writes {
        file.difference.take_if(|found| found.expected[1].max(found.output[1]) > length / 4);
    }
    let written = program.writes.iter_mut().flat_map(|file| file.expected.iter_mut().chain(&mut file.output));
    for text in written.chain(program.files.iter_mut().map(|file| &mut file.content)).flat_map(|file| &mut file.text) {
        text.truncate(text.floor_char_boundary(length));
    }
    program.command.iter_mut().for_each(|command| cut_middle(command, length));
    program.argv.take_if(|argv| json_size(argv) > length);
    // The input and the outputs then show what fits.
    program.dialogue.take_if(|sessions| json_size(sessions) > 4 * length);
}

/// Keeps both ends, since a traceback names its error last.
fn cut_middle(text: &mut String, length: usize) {
    if text.len() > length + GAP.len() {
        let middle = text.floor_char_boundary(length / 2)..text.ceil_char_boundary(text.len() - length / 2);
        text.replace_range(middle, GAP);
    }
}
