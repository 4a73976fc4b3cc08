//! `#[test]`. Each file of tests is a crate, as under Cargo, and each test gets a process.

use super::compiler;
use crate::blob::NamedBlob;
use crate::language::suite::records::{Comparison, Report, Status};
use crate::language::suite::{Framework, PART, Runs, SingleRuns, Suite, SuiteBuild, without_lines};
use crate::language::{Language, ONLINE_JUDGE, Plan, code, host, program_file};
use crate::sandbox::{Command, Ending, Outcome};
use crate::source::{SourceFile, file_name, stem};

/// Tests run in the order of their names, so this one shows that the test before it did not end the process.
const LAST_TEST: &str = "zzzzzz_grader";
const LAST_TEST_SOURCE: &str = r#"
#[test]
fn zzzzzz_grader() {
    ::std::print!("{}", ::std::env::var("GRADER_MARK").unwrap_or_default());
}
"#;
const OTHER_CRATES: [&str; 6] = ["std", "core", "alloc", "self", "super", "crate"];

pub static RUST_TEST: Framework = Framework {
    imports_by_path: true,
    switch_on: |source| without_lines(source, |line| line.starts_with("#[ignore") && line.ends_with(']')),
    has_part_per_file: true,
    runs: Runs::Singly(&SingleRuns {
        list: &["--list", "--format=terse"],
        listed: |line| line.strip_suffix(": test").filter(|id| *id != LAST_TEST),
        select: |id| {
            ["--exact", "--test-threads=1", "--nocapture", "--color=never", id, LAST_TEST].map(String::from).into()
        },
        read,
    }),
    ..Framework::new("rust", |file| code::without_comments(&file.text, Language::RUST).contains("#[test]"), plan)
};

/// How a file of tests reaches the learner's code.
enum Layout {
    /// It uses the learner's crate.
    Library,
    /// It declares the learner's file as its module.
    Root,
    /// It is a module of the learner's crate, or text at the end of the learner's file.
    Inside { is_module: bool },
}

fn layout(file: &SourceFile, entry: &str, library: &str) -> Layout {
    let tokens = code::tokens(&file.text, Language::RUST);
    let has =
        |words: &[&str]| tokens.windows(words.len()).find(|run| run.iter().map(|it| it.text).eq(words.iter().copied()));
    if has(&["mod", stem(entry), ";"]).is_some() || file.text.contains(&format!("{}\"", file_name(entry))) {
        return Layout::Root;
    }
    match has(&["use", "super"]).or_else(|| has(&["use", "crate"])) {
        Some(run) if has(&[library, ":", ":"]).is_none() && has(&["crate", library]).is_none() => {
            Layout::Inside { is_module: run[0].depth == 0 }
        }
        _ => Layout::Library,
    }
}

/// A value such as `name = "leap"` in the problem's `Cargo.toml`.
fn from_manifest(plan: &Plan, key: &str) -> Option<String> {
    let manifest = plan.files.iter().find(|file| file.name == "Cargo.toml")?.content.text().ok()?;
    let value = manifest.lines().find_map(|line| line.strip_prefix(key)?.trim_start().strip_prefix('='))?;
    Some(value.split('"').nth(1)?.replace('-', "_"))
}

/// From `Cargo.toml`, or from the learner's file, or for `lib.rs` from what the suite uses.
fn library_name(plan: &Plan, suite: &Suite) -> String {
    let own = stem(&plan.source_name).replace(|letter: char| !letter.is_alphanumeric(), "_");
    let used = |file: SourceFile| {
        let tokens = code::tokens(&file.text, Language::RUST);
        let mut crates = tokens.windows(2).filter(|pair| pair[0].text == "use").map(|pair| pair[1].text);
        let is_module = |name: &str| tokens.windows(2).any(|pair| [pair[0].text, pair[1].text] == ["mod", name]);
        crates
            .find(|name| name.starts_with(char::is_lowercase) && !OTHER_CRATES.contains(name) && !is_module(name))
            .map(String::from)
    };
    let is_named = !["lib", "main"].contains(&own.as_str()) && suite.mentions(&own);
    from_manifest(plan, "name").or_else(|| suite.sources().filter(|_| !is_named).find_map(used)).unwrap_or(own)
}

fn plan(build: &SuiteBuild) -> Plan {
    let SuiteBuild { toolchain, request, suite, .. } = *build;
    let mut plan = build.plan_with_files();
    let (entry, library) = (&request.source.tree.entry, library_name(&plan, suite));
    let edition = from_manifest(&plan, "edition");
    // `cargo test` also checks for overflow.
    let rustc = |level: &str| compiler(toolchain, request, edition.as_deref()).args([level, "-Cdebug-assertions=on"]);
    let archive = format!("lib{library}.rlib");
    let files = Vec::from_iter(suite.test_files().into_iter().map(|file| (layout(&file, &entry.name, &library), file)));
    if files.is_empty() || files.iter().any(|(layout, _)| matches!(layout, Layout::Library)) {
        let names = ["--crate-type=rlib", "--crate-name", &library, "-o", &archive];
        plan.steps.push(rustc("-Copt-level=1").args(names).args([program_file(&entry.name)]));
    }
    for (part, (layout, file)) in files.into_iter().enumerate() {
        let binary = host::executable(&format!("suite{part}"));
        let mut step = rustc("-Copt-level=0").args(["--test", "--crate-name=suite", "-o", &binary]);
        if let Layout::Inside { is_module } = layout {
            // A copy beside the learner's file, so that its own modules are found.
            let root = format!("{}{SUITE_ROOT}{part}", entry.name);
            let path = format!("{}{}", "../".repeat(entry.name.matches('/').count()), file.name);
            let tests =
                if is_module { format!("#[path = {path:?}] mod suite;") } else { format!("include!({path:?});") };
            plan.files.push(NamedBlob::new(&root, format!("{}\n{tests}{LAST_TEST_SOURCE}", entry.text)));
            step = step.args([program_file(&root)]);
        } else {
            plan.edit(|name| name == file.name, |file| file.text.clone() + LAST_TEST_SOURCE);
            let uses =
                matches!(layout, Layout::Library).then(|| format!("--extern={library}={}", program_file(&archive)));
            step = step.args(uses).args([program_file(&file.name)]);
        }
        plan.steps.push(step);
    }
    plan.run = Command::new([program_file(&host::executable(&format!("suite{PART}")))])
        .env("RUST_MIN_STACK", request.stack().0.to_string())
        .env(ONLINE_JUDGE, "1");
    plan
}

/// With a part's number, it ends the name of the learner's file where tests were added to it.
const SUITE_ROOT: &str = ".grader-suite";

pub fn without_suite_roots(message: &str) -> String {
    let mut pieces = message.split(SUITE_ROOT);
    let first = pieces.next().unwrap_or_default();
    [first].into_iter().chain(pieces.map(|piece| piece.trim_start_matches(|it: char| it.is_ascii_digit()))).collect()
}

fn read(outcome: &Outcome, mark: &str, suite: &Suite) -> Option<Report> {
    let stdout = outcome.stdout.text().ok()?;
    let (before, account) = stdout.split_once(mark)?;
    let printed = before.split_once(" ... ")?.1.rsplit_once(&format!("\ntest {LAST_TEST}"))?.0;
    let printed = ["ok", "FAILED"].iter().find_map(|word| printed.strip_suffix(word)).unwrap_or_default().to_owned();
    let mut report = Report { printed, ..Report::default() };
    let panic = outcome.stderr.rsplit_once(" panicked at ").and_then(|(_, panic)| panic.split_once('\n'));
    match (outcome.ending, panic) {
        (Ending::Exited(0), _) if account.contains(" 2 passed;") => report.status = Status::Passed,
        (Ending::Exited(0), _) => report.status = Status::Skipped,
        (Ending::Exited(super::PANIC_STATUS), Some((place, message))) => {
            let place = place.trim_end_matches(':').rsplit_once(':').map_or(place, |(place, _column)| place);
            if suite.files.iter().any(|file| place.starts_with(&format!("{}:", file.name))) {
                let side = |label| message.lines().find_map(|line| line.strip_prefix(label)).map(String::from);
                let sides = side("  left: ").zip(side(" right: ")).filter(|_| message.contains("`left == right`"));
                report.comparison = sides.map(|(left, right)| Comparison::Operands(left, right));
                (report.status, report.place, report.message) = (Status::Failed, place.to_owned(), message.to_owned());
            } else {
                report.trace.clone_from(&outcome.stderr);
            }
        }
        // It returned an error, or did not panic as it should.
        (Ending::Exited(super::PANIC_STATUS), None) => {
            let mut notes = account.lines().filter(|line| line.starts_with("note: "));
            (report.status, report.message) = (Status::Failed, notes.next().unwrap_or(&outcome.stderr).to_owned());
        }
        _ => return None,
    }
    Some(report)
}
