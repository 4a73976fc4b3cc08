//! Hints. Each needs evidence from a run or a build; without any, none is given.
//!
//! The tables list the rules, each of which has its own file, and `context` is what they share. What they know of a
//! language is in its `HintRules`. Of a hidden test they use only its `cause`, which holds no test data.

mod compile;
mod context;
mod crash;
mod deadlock;
mod driver;
mod ending;
mod extra_output;
mod format_string;
mod function;
mod output;
mod overflow;
mod rewrite;
mod time;
mod top_level;
mod untrimmed;
mod warnings;
mod whole_input;

pub use context::{Context, Findings, line_in};
use output::IS_ABOUT_FORM;
pub use warnings::UNSET_VARIABLE;

use super::Hint;
use crate::grade::Verdict;

const MAX_HINTS: usize = 3;

struct Rule {
    find: fn(&Context) -> Option<Hint>,
    position: Position,
    /// It is not asked after a hint with one of these ids.
    unless: &'static [&'static str],
}

enum Position {
    /// All else that was seen follows from it, and would point away from it.
    Alone,
    First,
    Last,
}

const fn rule(position: Position, find: fn(&Context) -> Option<Hint>) -> Rule {
    Rule { find, position, unless: &[] }
}

const BUILD_RULES: [Rule; 3] = [
    rule(Position::Alone, function::not_found),
    rule(Position::Alone, compile::indentation),
    rule(Position::Alone, compile::hint),
];

const SUITE_RULES: [Rule; 1] = [rule(Position::Alone, crash::in_suite)];

const RUN_RULES: [Rule; 20] = [
    rule(Position::Alone, function::not_found),
    rule(Position::Alone, function::wrong_parameters),
    rule(Position::Alone, driver::hint),
    rule(Position::Alone, top_level::hint),
    rule(Position::Alone, rewrite::hint),
    rule(Position::Last, output::hint),
    Rule { unless: &IS_ABOUT_FORM, ..rule(Position::Last, extra_output::hint) },
    rule(Position::Last, deadlock::hint),
    rule(Position::Last, ending::exit_status),
    rule(Position::Last, untrimmed::hint),
    rule(Position::Last, crash::in_runs),
    Rule { unless: &["exit-status", "read-past-input"], ..rule(Position::First, ending::after_game) },
    // Where the output's form explains it all, the learner need not wait for a second build.
    Rule { unless: &IS_ABOUT_FORM, ..rule(Position::Alone, format_string::hint) },
    Rule { unless: &IS_ABOUT_FORM, ..rule(Position::Alone, warnings::returned_local) },
    Rule { unless: &IS_ABOUT_FORM, ..rule(Position::Alone, warnings::missing_return) },
    // It knows the line, so it goes before a hint of the same id that does not.
    Rule { unless: &IS_ABOUT_FORM, ..rule(Position::First, crash::sanitized) },
    Rule { unless: &IS_ABOUT_FORM, ..rule(Position::First, warnings::unset_variable) },
    Rule { unless: &[UNSET_VARIABLE], ..rule(Position::Last, overflow::hint) },
    rule(Position::Last, time::hint),
    rule(Position::Last, crash::in_deciding_test),
];

/// Likeliest first.
pub fn find(context: &Context) -> Vec<Hint> {
    let rules: &[Rule] = match context.grading {
        Some(grading) if grading.verdict == Verdict::CompileError => &BUILD_RULES,
        _ if context.judge.kind().has_suites() => &SUITE_RULES,
        _ => &RUN_RULES,
    };
    let mut hints: Vec<Hint> = Vec::new();
    for Rule { find, position, unless } in rules {
        let is_needless = hints.iter().any(|hint| unless.contains(&hint.id.as_str()));
        let Some(hint) = (!is_needless).then(|| find(context)).flatten() else { continue };
        match position {
            Position::Alone => return vec![hint],
            Position::First => hints.insert(0, hint),
            Position::Last => hints.push(hint),
        }
    }
    let mut ids = std::collections::HashSet::new();
    hints.retain(|hint| ids.insert(hint.id.clone()));
    hints.truncate(MAX_HINTS);
    hints
}
