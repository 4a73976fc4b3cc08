//! Classes with awkward names, written in each layout and read back.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::{ProblemIds, Student, Time, Tree, export_names, students};
use crate::submission::names;

const STARTS: [&str; 10] = ["a", "an", "ana", "Ana", "Ana Li", "Bo Li", "1", "José", "ليلى", "李"];
const PIECES: [&str; 22] = [
    "a",
    "li",
    " Li",
    "_",
    "-",
    " ",
    ".",
    " - ",
    "1",
    "12",
    "_1_2_",
    "2026",
    "(1)",
    " (2)",
    "é",
    "حسن",
    "_attempt",
    "-attempt2",
    "_LATE",
    "_v2",
    "main",
    "double",
];
const WRAPPERS: [&[&str]; 5] = [&[], &["Week 3"], &["x"], &["double"], &["cs_101_2026_a", "old"]];
const FILES: [&str; 5] = ["main.py", "double.py", "a_1_2_b.py", "x - y.py", "HW_bo_attempt_2026-01-01-00-00-00_z.py"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Moodle,
    MoodleFlat,
    Canvas,
    Gradescope,
    Blackboard,
    Brightspace,
    BrightspaceFlat,
    BlackboardWithoutReceipts,
    GitHub,
    Folders,
    Files,
    FilesWithHelpers,
    NameFirst,
    NameLast,
    DriveCopies,
}

use Form::*;

/// These carry ids, so they must be read exactly.
const EXACT: [Form; 7] = [Moodle, MoodleFlat, Canvas, Gradescope, Blackboard, Brightspace, BrightspaceFlat];
const OTHERS: [Form; 8] =
    [BlackboardWithoutReceipts, GitHub, Folders, Files, FilesWithHelpers, NameFirst, NameLast, DriveCopies];

/// A name, and the file of each attempt.
type Person = (String, Vec<&'static str>);

fn name() -> impl Strategy<Value = String> {
    let pieces = prop::collection::vec(prop::sample::select(&PIECES[..]), 0..4);
    (prop::sample::select(&STARTS[..]), pieces).prop_map(|(start, pieces)| format!("{start}{}", pieces.concat()))
}

fn person() -> impl Strategy<Value = Person> {
    (name(), prop::collection::vec(prop::sample::select(&FILES[..]), 1..3))
}

/// Paths with their texts. A program's text is a comment that tells whose it is.
fn import(form: Form, title: &str, people: &[Person]) -> BTreeMap<String, String> {
    let (mut files, mut taken) = (BTreeMap::new(), BTreeSet::new());
    for (id, (name, attempts)) in (1..).zip(people) {
        let login = name.replace([' ', '(', ')'], "");
        // No two people can have one login or one file's name, and nothing could tell these from one person's work.
        let mut key = names::split_attempt(name).map_or(name.as_str(), |(name, _)| name).replace([' ', '(', ')'], "");
        if let Some(canvas) = export_names::canvas(&format!("{name}_x"))
            .or(export_names::canvas(&format!("{login}_x")))
            .map(|it| format!("{} {:?}", it.name, it.id))
        {
            key = canvas;
        }
        let is_first = taken.insert(key.clone()) && (key == login || taken.insert(login.clone()));
        if !is_first && (form == Blackboard || !EXACT.contains(&form)) {
            continue;
        }
        for (day, file) in (1..).zip(attempts) {
            let moodle = format!("{}_{id}_assignsubmission_file", name.replace('_', " "));
            let canvas = name.to_lowercase().replace(|it: char| !it.is_alphabetic() && it != '_', "");
            let blackboard = format!("{title}_{login}_attempt_2026-03-0{day}-14-05-33");
            let brightspace =
                format!("{id}-77 - {} - Mar {day}, 2026 205 PM", name.replace(" - ", "-").trim_end_matches([' ', '-']));
            let helper = if day == 1 { "main" } else { "helper" };
            let path = match form {
                Moodle => format!("{moodle}/{file}"),
                MoodleFlat => format!("{moodle}_{file}"),
                // Where most names fit Blackboard's pattern too, they are Blackboard's.
                Canvas => format!("{canvas}x_{id}_{id}0{day}_{}", file.replace("attempt", "try")),
                Gradescope => format!("assignment_5_export/submission_{id}/{file}"),
                Blackboard | BlackboardWithoutReceipts => format!("{blackboard}_{file}"),
                Brightspace => format!("{brightspace}/{file}"),
                BrightspaceFlat => format!("{brightspace} - {file}"),
                GitHub => format!("{title}-submissions/{title}-{login}/{file}"),
                Folders => format!("{name}/{file}"),
                Files => format!("{name}.py"),
                FilesWithHelpers => format!("{name}_{helper}.py"),
                NameFirst => format!("{name} - {helper}.py"),
                NameLast => format!("{helper} - {name}.py"),
                DriveCopies => format!("work({id}).py").replace("(1)", ""),
            };
            files.insert(path, format!("#{id}"));
            if form == Blackboard {
                files.insert(format!("{blackboard}.txt"), format!("Name: {name} ({login})\n"));
            }
        }
        if form == Gradescope {
            let metadata: &mut String = files.entry("assignment_5_export/submission_metadata.yml".into()).or_default();
            *metadata += &format!("submission_{id}:\n  :submitters:\n  - :name: '{name}'\n");
        }
    }
    files
}

fn tree(files: impl IntoIterator<Item = (String, String)>, is_zip: bool) -> Tree {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut writer = ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (path, text) in files {
        writer.start_file(path, SimpleFileOptions::default().compression_method(CompressionMethod::Stored)).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    std::fs::write(&file, writer.finish().unwrap().into_inner()).unwrap();
    let mut tree = Tree::read(file.path(), &[], export_names::is_junk).unwrap();
    tree.is_zip = is_zip;
    tree
}

fn read(tree: &Tree) -> (Vec<Student<'_>>, Vec<String>) {
    students(tree, &ProblemIds::new(["double"].into_iter()))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_student_is_lost_merged_or_split_without_a_warning(
        form in prop::sample::select([&EXACT[..], &OTHERS].concat()),
        title in name(),
        people in prop::collection::vec(person(), 1..6),
        wrappers in prop::sample::select(&WRAPPERS[..]),
        is_zip in any::<bool>(),
    ) {
        let around: String = wrappers.iter().map(|name| format!("{name}/")).collect();
        let files = import(form, &title, &people).into_iter().map(|(path, text)| (format!("{around}{path}"), text));
        let tree = tree(files, is_zip);
        let (students, warnings) = read(&tree);
        let labels: BTreeSet<_> = students.iter().map(Student::label).collect();
        prop_assert_eq!(labels.len(), students.len());

        let (mut writers, mut rows) = (BTreeMap::<_, BTreeSet<_>>::new(), BTreeMap::<_, BTreeSet<_>>::new());
        let is_told = |name: &str| {
            !EXACT.contains(&form) && warnings.iter().any(|it| it.contains(name) || it.contains(" more"))
        };
        let context = format!("{:#?} {labels:?} {warnings:#?}", Vec::from_iter(tree.entries.iter().map(|it| &it.path)));
        for entry in tree.entries.iter().filter(|entry| entry.path.ends_with(".py")) {
            let has_it = |student: &&Student| student.files.iter().any(|file| file.entry.path == entry.path);
            let Some(student) = students.iter().find(has_it) else {
                prop_assert!(is_told(&entry.path), "{} is lost: {}", entry.path, context);
                continue;
            };
            let writer = entry.bytes().unwrap();
            writers.entry(student.label()).or_default().insert(writer.clone());
            rows.entry(writer).or_default().insert(student.label());
        }
        for (label, writers) in writers {
            prop_assert!(writers.len() == 1 || is_told(&label), "{} is several: {}", label, context);
        }
        for labels in rows.values() {
            prop_assert!(labels.len() == 1 || labels.iter().any(|it| is_told(it)), "{:?} are one: {}", labels, context);
        }
    }

    #[test]
    fn any_names_are_read_without_a_panic_or_a_lost_file(
        paths in prop::collection::btree_set(prop::collection::vec(prop::sample::select(&[
            "a", "Bo Li", "李", "/", "/", "_", " - ", "1", "-", "(1)", "1-2 - ", "Mar 1, 2026 205 PM", "_assignsubmission_file",
            "_attempt_2026-03-01-14-05-33", "_1_2_", "submission_1", "assignment_1_export", "a-submissions", ".txt",
        ][..]), 1..8).prop_map(|pieces| format!("a{}x.py", pieces.concat())), 1..6),
        is_zip in any::<bool>(),
        date in "[0-9 ,:.-]{0,12}(Mar|PM|de|Z|٣)?[0-9 ,:.+-]{0,12}(AM|p.m.)?",
    ) {
        let _ = (Time::written(&date), Time::iso(&date));
        let tree = tree(paths.into_iter().map(|path| (path, "#".to_owned())), is_zip);
        let (students, warnings) = read(&tree);
        for entry in tree.entries.iter().filter(|entry| entry.path.ends_with(".py")) {
            let is_kept = students.iter().flat_map(|student| &student.files).any(|file| file.entry.path == entry.path);
            prop_assert!(is_kept || warnings.iter().any(|it| it.contains(&entry.path)), "{}", entry.path);
        }
    }
}
