//! `tests.yaml`, read into groups of tests.

use std::sync::Arc;

use super::calls::{self, CallFormat, TestReader};
use super::folder::Folder;
use super::input::{Description, MAX_SIZE};
use super::setup::SetupReader;
use super::spec::{GenerateSpec, GroupSpec, ScoringName, TestSpec, TestsFile};
use super::yaml::{At, Document, OneOrMore, Place, YamlError};
use super::{
    CheckerSpec, Data, Generator, Group, GroupSuite, KindSpec, Problem, Scoring, Setup, Test, TestInput, dialogue,
    suites,
};
use crate::checkers::{Comparer, why_not_a_pattern};
use crate::text;

const MAX_TESTS: usize = 100_000;
/// Also the distance between the seeds of two `generate` entries.
const MAX_GENERATED: u32 = 1000;
const DEFAULT_POINTS: f64 = 100.0;

struct Reader<'a> {
    folder: &'a Folder,
    document: &'a Document,
    problem: &'a Problem,
    descriptions: &'a [Description],
    total: usize,
    suites: Vec<(Place, GroupSuite)>,
}

/// Sets the problem's groups. `descriptions` has that of its input, or one for each function.
pub fn read(
    folder: &Folder,
    document: &Document,
    problem: &mut Problem,
    descriptions: &[Description],
) -> Result<(), YamlError> {
    let file: TestsFile = document.read(Place::ROOT)?;
    if let KindSpec::Calls(calls) = &mut problem.kind {
        calls::learn_from_tests(&mut calls.interface, document, &file)?;
    }
    let mut reader = Reader { folder, document, problem, descriptions, total: 0, suites: Vec::new() };
    let groups = groups(file, &mut reader)?;
    let (places, read): (Vec<_>, Vec<_>) = reader.suites.into_iter().unzip();
    suites::refuse_leaks(problem, &groups, &read, &places)?;
    if let (KindSpec::Unit(suites), Some(first)) = (&mut problem.kind, read.first()) {
        let language = first.suite.language;
        let flags = problem.languages.as_mut().and_then(|allowed| allowed.remove(&language));
        problem.languages = Some([(language, flags.unwrap_or_default())].into());
        suites.groups = read;
    }
    problem.groups = groups;
    Ok(())
}

fn only_group(tests: Vec<Test>) -> Vec<Group> {
    let (name, scoring) = ("tests".to_owned(), Scoring::Each);
    vec![Group { name, visible: true, points: DEFAULT_POINTS, scoring, checker: None, tests }]
}

fn groups(file: TestsFile, reader: &mut Reader) -> Result<Vec<Group>, YamlError> {
    if let Some(suite) = &file.suite {
        if file.groups.is_some() || file.tests.is_some() {
            return Err(suite.place.error("beside `groups` or `tests`, a `suite` belongs in a group"));
        }
        reader.suite(suite, None)?;
        return Ok(only_group(Vec::new()));
    }
    match (file.groups, file.tests) {
        (Some(_), Some(tests)) => {
            Err(tests.place.error("there are both `groups` and `tests`").help("move these tests into a group"))
        }
        (Some(groups), None) if !groups.is_empty() => reader.groups(&groups),
        (None, Some(tests)) if !tests.is_empty() => Ok(only_group(reader.tests(&tests)?)),
        _ => Err(Place::ROOT.error("there are no tests").help("list them under `tests:`, or in `groups:`")),
    }
}

impl Reader<'_> {
    fn groups(&mut self, specs: &[At<GroupSpec>]) -> Result<Vec<Group>, YamlError> {
        let mut groups = Vec::new();
        let mut names = std::collections::HashSet::new();
        for spec in specs {
            let name = spec.name.0.clone();
            if !names.insert(&spec.name.0) {
                return Err(spec.name.place.error(format_args!("two groups are named `{name}`")));
            }
            if let Some(suite) = &spec.suite {
                self.suite(suite, Some(spec))?;
            } else if spec.tests.is_empty() {
                return Err(spec.place.error(format_args!("the group `{name}` has no tests")));
            }
            let points = match &spec.points {
                None => 0.0,
                Some(points) if (0.0..=1e9).contains(&points.value) => points.value.abs(),
                Some(points) => return Err(points.place.error("points are a number from 0 to 1e9")),
            };
            let scoring = if matches!(spec.scoring, Some(ScoringName::Each)) { Scoring::Each } else { Scoring::All };
            let visible = spec.visible.unwrap_or(false);
            groups.push(Group { name, visible, points, scoring, checker: None, tests: self.tests(&spec.tests)? });
        }
        if specs.iter().all(|spec| spec.points.is_none()) {
            let all_visible = groups.iter().all(|group| group.visible);
            let sharing: Vec<_> = groups.iter_mut().filter(|group| all_visible || !group.visible).collect();
            let share = DEFAULT_POINTS / sharing.len() as f64;
            sharing.into_iter().for_each(|group| group.points = share);
        }
        Ok(groups)
    }

    fn suite(&mut self, paths: &At<OneOrMore>, group: Option<&GroupSpec>) -> Result<(), YamlError> {
        let KindSpec::Unit(settings) = &self.problem.kind else {
            return Err(paths.place.error("`suite` needs `kind: unit` in problem.yaml"));
        };
        let named = group.and_then(|group| group.framework.as_ref()).map(suites::framework_named).transpose()?;
        let listed = group.and_then(|group| group.listed.clone()).filter(|tests| !tests.is_empty());
        let suite = suites::read(self.folder, self.problem, paths, named.or(settings.framework), listed)?;
        self.suites.push((paths.place, suite.beside_submission()));
        Ok(())
    }

    fn tests(&mut self, specs: &[At<TestSpec>]) -> Result<Vec<Test>, YamlError> {
        if let (KindSpec::Unit(_), Some(first)) = (&self.problem.kind, specs.first()) {
            let help = "name the file of your tests, as in `suite: test_tin.py`";
            return Err(first.place.error("with `kind: unit`, tests come only from a `suite`").help(help));
        }
        let mut tests = Vec::new();
        for spec in specs {
            self.refuse_keys_of_programs(spec)?;
            self.refuse_clashing_keys(spec)?;
            let mut setup =
                SetupReader { folder: self.folder, document: self.document, problem: self.problem }.read(spec)?;
            let (inputs, answer) = match (&spec.dialogue, &spec.generate) {
                (Some(text), _) => {
                    let read = dialogue::parse(&with_line_feeds(&text.0)).map_err(|error| text.place.blame(error))?;
                    setup.prompts = Some(read.prompts);
                    (vec![TestInput::Given(Data::Inline(read.stdin.into()))], Some(Data::Inline(read.stdout.into())))
                }
                (None, Some(generate)) => (self.generated(spec, generate)?, self.answer(spec)?),
                (None, None) if let Some(calls) = self.problem.calls() => self.calling(calls, spec)?,
                (None, None) => (vec![TestInput::Given(self.input(spec)?)], self.answer(spec)?),
            };
            self.refuse_bad_patterns(spec, answer.as_ref(), &setup)?;
            let setup = Arc::new(setup);
            self.total += inputs.len();
            if self.total > MAX_TESTS {
                return Err(spec.place.error(format_args!("there are more than {MAX_TESTS} tests")));
            }
            let several = inputs.len() > 1;
            for (input, number) in inputs.into_iter().zip(1..) {
                let name = match &spec.name {
                    Some(name) if several => format!("{} {number}", name.0),
                    Some(name) => name.0.clone(),
                    None => (tests.len() + 1).to_string(),
                };
                tests.push(Test { name, input, answer: answer.clone(), setup: Arc::clone(&setup) });
            }
        }
        Ok(tests)
    }

    fn refuse_keys_of_programs(&self, spec: &At<TestSpec>) -> Result<(), YamlError> {
        let find =
            |keys: &[&'static str]| keys.iter().find_map(|key| Some((*key, self.document.get(spec.place, key)?)));
        let (foreign, help) = match self.problem.kind {
            KindSpec::Stdio => (None, ""),
            KindSpec::Interactive => {
                (find(&["dialogue", "exit", "stderr", "writes"]), "here the opponent judges the program")
            }
            _ if spec.argv.is_some() => (find(&["argv"]), "a function's arguments go in `args`"),
            _ => (find(&["dialogue", "exit", "stderr"]), "it tests a whole program"),
        };
        if let Some((key, place)) = foreign {
            return Err(place.error(format_args!("`{key}` needs `kind: stdio`")).help(help));
        }
        if let (KindSpec::Stdio, Some((_, place))) = (&self.problem.kind, find(&["args"])) {
            let help = "a program's command-line arguments go in `argv`, and what it reads in `input`";
            return Err(place.error("`args` needs `kind: function`").help(help));
        }
        match find(&["input", "input_file", "output", "output_file", "generate"]).filter(|_| spec.dialogue.is_some()) {
            Some((key, place)) => Err(place
                .error(format_args!("this test has both `dialogue` and `{key}`"))
                .help("a dialogue holds both the input and the output")),
            None => Ok(()),
        }
    }

    fn refuse_bad_patterns(&self, spec: &At<TestSpec>, answer: Option<&Data>, setup: &Setup) -> Result<(), YamlError> {
        if !matches!(self.problem.checker, CheckerSpec::Standard(Comparer::Pattern)) {
            return Ok(());
        }
        let place =
            |keys: &[&str]| keys.iter().find_map(|key| self.document.get(spec.place, key)).unwrap_or(spec.place);
        let answer = answer.map(|data| (place(&["output", "output_file", "dialogue"]), data, setup.prompts.as_ref()));
        let files =
            setup.writes.iter().flatten().filter_map(|(_, data)| Some((place(&["writes"]), data.as_ref()?, None)));
        for (place, data, prompts) in answer.into_iter().chain(files) {
            let Some(mut text) = data.load().ok().and_then(|blob| String::from_utf8(blob.bytes().ok()?.into()).ok())
            else {
                continue;
            };
            for span in prompts.iter().filter(|_| self.problem.free_prompts).flat_map(|it| it.spans.iter().rev()) {
                text.replace_range(span.clone(), "");
            }
            if let Some(why) = text::is_plain(text.as_bytes()).then(|| why_not_a_pattern(&text)).flatten() {
                let help = "with `checker: pattern`, put `\\` before any of `.?*+()[]{}|^$\\` that stands for itself";
                return Err(place.error(why).help(help));
            }
        }
        Ok(())
    }

    fn refuse_clashing_keys(&self, spec: &At<TestSpec>) -> Result<(), YamlError> {
        let written = |key: &&&str| self.document.get(spec.place, key).is_some();
        let keys_of_calls = ["args", "returns", "call", "raises", "prints", "args_after", "new", "steps"];
        if let Some(key) = keys_of_calls.iter().find(written).filter(|_| self.problem.calls().is_none()) {
            let place = self.document.get(spec.place, key).unwrap_or(spec.place);
            return Err(match *key {
                "args" | "returns" => {
                    place.error("`args` and `returns` need `kind: function`; this test has `input` and `output`")
                }
                "new" | "steps" => place.error(format_args!("`{key}` needs `kind: class`")),
                _ => place
                    .error(format_args!("`{key}` needs `kind: function`"))
                    .help("a program's test has `output`, and for an exception `exit: crash` and `stderr`"),
            });
        }
        for exclusive in [["generate", "input", "input_file", "args"], ["generate", "output", "output_file", "returns"]]
        {
            if let [first, second, ..] = exclusive.iter().filter(written).collect::<Vec<_>>()[..] {
                let error = spec.place.error(format_args!("this test has both `{first}` and `{second}`"));
                return Err(error.help("keep one, or start another test with `- `"));
            }
        }
        Ok(())
    }

    fn input(&self, spec: &At<TestSpec>) -> Result<Data, YamlError> {
        if let Some(path) = &spec.input_file {
            return self.file(path);
        }
        let keys = ["input", "output", "output_file", "argv", "files", "writes", "exit", "stderr", "seed"];
        if keys.iter().all(|key| self.document.get(spec.place, key).is_none()) {
            return Err(spec.place.error("this test has no `input`").help("for an empty one, write `input: \"\"`"));
        }
        let mut input = spec.input.as_ref().map(|input| with_line_feeds(&input.0)).unwrap_or_default();
        if !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        Ok(Data::Inline(input.into()))
    }

    fn answer(&self, spec: &At<TestSpec>) -> Result<Option<Data>, YamlError> {
        if let Some(path) = &spec.output_file {
            return self.file(path).map(Some);
        }
        if let Some(output) = &spec.output {
            return Ok(Some(Data::Inline(with_line_feeds(&output.0).into())));
        }
        if self.has_judge() {
            return Ok(None);
        }
        if matches!(self.problem.kind, KindSpec::Stdio)
            && (spec.writes.is_some() || spec.exit.is_some() || spec.stderr.is_some())
        {
            return Ok(None);
        }
        let help = match spec.generate {
            Some(_) => "name a `reference` in problem.yaml",
            None => "give it an `output`, or name a `reference` in problem.yaml",
        };
        Err(spec.place.error("this test has no answer to compare with").help(help))
    }

    /// Whether a test can do without a written answer.
    fn has_judge(&self) -> bool {
        self.problem.reference.is_some() || !matches!(self.problem.checker, CheckerSpec::Standard(_))
    }

    /// The input and the answer of a test that calls a function or a class.
    fn calling(&self, calls: &CallFormat, spec: &At<TestSpec>) -> Result<(Vec<TestInput>, Option<Data>), YamlError> {
        let (interface, document) = (&calls.interface, self.document);
        // A data file holds what the engine takes, and so is read only when it is needed, if that is all there is.
        let is_whole = self.problem.input.is_some() && interface.functions[0].only_returns();
        let [input_file, output_file] = [&spec.input_file, &spec.output_file].map(|path| {
            path.as_ref().map(|path| Ok::<_, YamlError>(At { value: self.file(path)?, place: path.place }))
        });
        let files = [input_file.transpose()?, output_file.transpose()?];
        let [input, answer] = TestReader { document, interface }.test(spec, files, is_whole, self.has_judge())?;
        Ok((Vec::from_iter(input.map(TestInput::Given)), answer))
    }

    fn file(&self, path: &At<String>) -> Result<Data, YamlError> {
        let data = self.folder.data(path).map_err(|error| path.place.blame(error))?;
        Ok(if self.problem.takes_raw(path.as_ref()) { data.into_raw() } else { data })
    }

    fn generated(&self, test: &TestSpec, spec: &At<GenerateSpec>) -> Result<Vec<TestInput>, YamlError> {
        if self.descriptions.is_empty() && self.problem.generator.is_none() {
            return Err(spec
                .place
                .error("there is nothing to generate from")
                .help("add `input` or `generator` to problem.yaml"));
        }
        if let Some(count) = spec.count.as_ref().filter(|count| !(1..=MAX_GENERATED).contains(&count.value)) {
            return Err(count.place.error(format_args!("`count` runs from 1 to {MAX_GENERATED}")));
        }
        if let Some(size) = spec.size.as_ref().filter(|size| size.value > MAX_SIZE) {
            let error =
                size.place.error(format_args!("`size` runs from 0, the smallest inputs, to {MAX_SIZE}, the largest"));
            return Err(error.help("to set a length, use `where`"));
        }
        let narrowed = match (&spec.narrowed, self.descriptions, self.problem.calls()) {
            (_, _, Some(calls)) if self.problem.input.is_none() => {
                let reader = TestReader { document: self.document, interface: &calls.interface };
                let named = test.call.as_ref().map(|_| reader.named_function(test)).transpose()?.flatten();
                calls.narrowed(self.descriptions, named, spec.narrowed.as_ref())?.map(Generator::Calls)
            }
            (None, ..) => None,
            (Some(rules), [description, ..], _) => Some(Generator::Input(description.narrowed(rules)?)),
            (Some(rules), [], _) => return Err(rules.place.error("`where` needs `input` in problem.yaml")),
        };
        let narrowed = narrowed.map(Arc::new);
        let count = spec.count.as_ref().map_or(1, |count| count.value);
        let input = |index: u32| {
            let seed = spec.seed.wrapping_mul(MAX_GENERATED.into()).wrapping_add(index.into());
            let size = spec.size.as_ref().map_or(MAX_SIZE * (index + 1) / count, |size| size.value);
            match &narrowed {
                Some(format) => TestInput::Given(Data::Generated { format: format.clone(), seed, size }),
                None => TestInput::Generated { seed, size },
            }
        };
        Ok((0..count).map(input).collect())
    }
}

/// A quoted text may spell out `\r\n`.
fn with_line_feeds(typed: &str) -> String {
    if typed.contains('\r') { text::decode(typed.as_bytes()) } else { typed.to_owned() }
}
