//! One of our own folders, read into a `Problem`.

use std::collections::BTreeMap;

use super::folder::Folder;
use super::input::Description;
use super::programs::Programs;
use super::spec::{CheckerChoice, ComparerName, KindName, ProblemFile, PromptsName, ProtocolName};
use super::yaml::{At, Document, Either, Place, YamlError};
use super::{
    CheckerSpec, KindSpec, LoadError, Localized, Problem, Protocol, Reference, exercism, groups, hints, kattis,
    packages, programs, submit, suites, units,
};
use crate::checkers::{self, Builtin, Comparer};
use crate::language::Language;

pub fn problem(folder: &Folder) -> Result<Problem, LoadError> {
    if let Some(directory) = kattis::recognize(folder) {
        return kattis::load(folder, directory);
    }
    if exercism::recognize(folder) {
        return exercism::load(folder);
    }
    let document = folder.document("problem")?;
    let (mut problem, descriptions) = settings(folder, &document).map_err(|error| document.report(error))?;

    let entries = folder.entries("");
    problem.statement = folder.translations(&entries, "statement")?;
    let hint_files = folder.translations(&entries, "hints")?.0.into_iter();
    problem.hints = Localized(hint_files.map(|(locale, text)| (locale, hints::split(&text))).collect());
    problem.starters = programs::starters(folder, &entries, &problem)?;
    problem.solutions = programs::solutions(folder, &problem)?;
    submit::infer(&mut problem);
    if matches!(problem.kind, KindSpec::Unit(_)) {
        suites::infer(&mut problem);
    }
    problem.starter_files = programs::starter_files(folder, &problem)?;

    if !matches!(problem.kind, KindSpec::Breaker { .. }) {
        let tests = folder.document("tests")?;
        groups::read(folder, &tests, &mut problem, &descriptions).map_err(|error| tests.report(error))?;
    } else if let Some(name) = folder.yaml_name("tests") {
        return Err(LoadError::new("a breaker has no tests: its submission is the test").at(folder.show(&name)));
    }
    Ok(problem)
}

/// All that `problem.yaml` says, with the description of its input or of each function's.
fn settings(folder: &Folder, document: &Document) -> Result<(Problem, Vec<Description>), YamlError> {
    let file: ProblemFile = document.read(Place::ROOT)?;
    let kind_name = file.kind.as_ref().map_or(KindName::Stdio, |kind| kind.value);
    let calls = super::calls::read(&file, kind_name)?;
    if let Some(target) = file.target.as_ref().filter(|_| kind_name != KindName::Breaker) {
        return Err(target.place.error("`target` needs `kind: breaker`"));
    }

    if let Some(framework) = file.framework.as_ref().filter(|_| kind_name != KindName::Unit) {
        return Err(framework.place.error("`framework` needs `kind: unit`"));
    }

    let languages = languages(&file)?;
    let mut files = Vec::new();
    for path in file.files.iter().flatten() {
        let help =
            "`files` are yours, placed beside a submission; name the files that a learner writes under `submit:`";
        folder.tree(path, &mut files).map_err(|error| path.place.blame(error.help_if_none(help)))?;
    }
    let submit = submit::names(&file, languages.as_ref())?;
    let programs =
        Programs { folder, files: &files, languages: languages.as_ref(), submit: &submit, main: &BTreeMap::new() };
    let main = submit::drivers(&file, &programs)?;
    let programs = Programs { main: &main, ..programs };

    let (calls, descriptions) = match (calls, &file.input) {
        (Some((calls, descriptions)), _) => (Some(calls), descriptions),
        (None, Some(lines)) => (None, vec![Description::of_lines(document, lines)?]),
        (None, None) => (None, Vec::new()),
    };
    let has_one_format = file.input.is_some() || file.function.is_some();
    let input = descriptions.first().filter(|_| has_one_format).map(Description::format).transpose()?;
    let kind_place = file.kind.as_ref().map_or(Place::ROOT, |kind| kind.place);
    let kind = match (calls, kind_name, &file.target) {
        (Some(calls), ..) => KindSpec::Calls(calls),
        (_, KindName::Unit, _) => KindSpec::Unit(suites::read_settings(&file)?),
        (_, KindName::Interactive, _) => KindSpec::Interactive,
        (_, KindName::Breaker, Some(target)) => KindSpec::Breaker { target: programs.solver(target, target.place)? },
        (_, KindName::Breaker, None) => return Err(kind_place.error("missing key `target`, the program to break")),
        (None, KindName::Stdio | KindName::Function | KindName::Class, _) => KindSpec::Stdio,
    };
    let reference = match &file.reference {
        None => None,
        Some(At { value: Either::Short(path), place }) => Some(Reference::Program(programs.solver(path, *place)?)),
        Some(At { value: Either::Long(named), .. }) => {
            Some(Reference::Builtin(builtin(&named.builtin, "reference", |builtin| builtin.solver.is_some())?))
        }
    };
    let mut problem = Problem {
        id: folder.name(),
        folder: folder.on_disk().map(ToOwned::to_owned),
        title: file.title.localized()?,
        statement: Localized::default(),
        hints: Localized::default(),
        kind,
        limits: units::limits(file.limits.as_ref())?,
        reference,
        checker: checker(&file, kind_name, &programs)?,
        input,
        generator: file.generator.as_ref().map(|path| programs.tool(path, path.place)).transpose()?,
        validator: file.validator.as_ref().map(|path| programs.tool(path, path.place)).transpose()?,
        groups: Vec::new(),
        forbid: file.forbid.iter().flatten().map(forbidden).collect::<Result<_, _>>()?,
        packages: BTreeMap::new(),
        starters: BTreeMap::new(),
        solutions: Vec::new(),
        explain: file.explain.unwrap_or(true),
        show_fix: file.show_fix.unwrap_or(false),
        free_prompts: file.prompts.as_deref() == Some(&PromptsName::Ignore),
        tests_left_out: file.tests_left_out.unwrap_or(0),
        package: None,
        languages,
        files,
        submit,
        main,
        starter_files: Vec::new(),
    };
    submit::settle(&file, kind_name, &mut problem)?;
    problem.packages = packages::read(&file, &problem)?;
    refuse_unjudgeable(&problem).map_err(|error| kind_place.blame(error))?;
    refuse_unused_output_rules(&file, &problem)?;
    Ok((problem, descriptions))
}

fn forbidden(entry: &At<String>) -> Result<String, YamlError> {
    let refuse = |help| entry.place.error(format!("`forbid` cannot enforce `{}`", entry.value)).help(help);
    crate::language::syntax::validate_entry(entry).map(|()| entry.value.clone()).map_err(refuse)
}

/// `prompts: ignore`, `contains` and `pattern` are rules for what a program prints.
fn refuse_unused_output_rules(file: &ProblemFile, problem: &Problem) -> Result<(), YamlError> {
    let is_program = matches!(problem.kind, KindSpec::Stdio);
    match (&problem.checker, file.prompts.as_ref().filter(|_| problem.free_prompts), &file.checker) {
        (_, Some(prompts), _) if !is_program => Err(prompts.place.error("`prompts` needs `kind: stdio`")),
        (CheckerSpec::Builtin(_) | CheckerSpec::Program { .. }, Some(prompts), _) => Err(prompts
            .place
            .error("`prompts: ignore` does not go with a checker of your own, which gets the whole output")
            .help("remove `checker`, or remove `prompts` and skip the prompts in the checker")),
        (CheckerSpec::Standard(Comparer::Unordered), Some(prompts), _) => {
            Err(prompts.place.error("`prompts: ignore` finds the answers by their order").help("use another checker"))
        }
        (CheckerSpec::Standard(Comparer::Contains | Comparer::Pattern), _, Some(checker)) if !is_program => {
            let help = "to judge a result by its form, write `checker: {program: check.py}`";
            Err(checker.place.error("`contains` and `pattern` need `kind: stdio`").help(help))
        }
        _ => Ok(()),
    }
}

fn refuse_unjudgeable(problem: &Problem) -> Result<(), LoadError> {
    let compares = matches!(problem.checker, CheckerSpec::Standard(_));
    match problem.kind {
        KindSpec::Interactive if compares => {
            Err(LoadError::new("an interactive problem needs an opponent")
                .help("add `checker: {program: opponent.py}`"))
        }
        KindSpec::Breaker { .. } if problem.input.is_none() && problem.validator.is_none() => {
            Err(LoadError::new("a breaker needs `input` or `validator`, to tell which inputs are allowed"))
        }
        KindSpec::Breaker { .. } if compares && problem.reference.is_none() => {
            Err(LoadError::new("there is nothing to compare the target's output with").help("add a `reference`"))
        }
        _ => Ok(()),
    }
}

fn languages(file: &ProblemFile) -> Result<Option<BTreeMap<Language, Vec<String>>>, YamlError> {
    let Some(spec) = &file.languages else { return Ok(None) };
    let named: Vec<_> = match &spec.value {
        Either::Short(names) => names.iter().map(|name| (name, None)).collect(),
        Either::Long(entries) => entries.0.iter().map(|(name, language)| (name, language.flags.clone())).collect(),
    };
    if named.is_empty() {
        return Err(spec.place.error("no language is allowed").help("leave `languages` out to allow all"));
    }
    let mut languages = BTreeMap::new();
    for (name, flags) in named {
        let known = Language::all().map(Language::id);
        let language =
            Language::from_id(name).ok_or_else(|| name.place.blame(LoadError::unknown("language", name, known)))?;
        let flags = flags.unwrap_or_default();
        if !flags.is_empty() && !language.spec().takes_flags {
            return Err(name
                .place
                .error(format!("{} takes no flags", language.name()))
                .help("its file has no \"{flags}\""));
        }
        languages.insert(language, flags);
    }
    Ok(Some(languages))
}

fn checker(file: &ProblemFile, kind: KindName, programs: &Programs) -> Result<CheckerSpec, YamlError> {
    let comparer = match &file.checker {
        None | Some(At { value: Either::Short(ComparerName::Tokens), .. }) => Comparer::Tokens { ignore_case: false },
        Some(At { value: Either::Short(ComparerName::Lines), .. }) => Comparer::Lines,
        Some(At { value: Either::Short(ComparerName::Exact), .. }) => Comparer::Exact,
        Some(At { value: Either::Short(ComparerName::Contains), .. }) => Comparer::Contains,
        Some(At { value: Either::Short(ComparerName::Pattern), .. }) => Comparer::Pattern,
        Some(At { value: Either::Short(ComparerName::Unordered), .. }) => Comparer::Unordered,
        Some(At { value: Either::Long(choice), place }) => return chosen_checker(choice, *place, kind, programs),
    };
    Ok(CheckerSpec::Standard(comparer))
}

fn chosen_checker(
    choice: &CheckerChoice,
    place: Place,
    kind: KindName,
    programs: &Programs,
) -> Result<CheckerSpec, YamlError> {
    if let (Some(protocol), None) = (&choice.protocol, &choice.program) {
        return Err(protocol.place.error("`protocol` goes only with `program`"));
    }
    if let Some(points) = &choice.max_points {
        if !matches!(choice.protocol.as_deref(), Some(ProtocolName::Testlib)) {
            return Err(points.place.error("`max_points` goes only with `protocol: testlib`"));
        } else if !(1e-9..=1e9).contains(&points.value) {
            return Err(points.place.error("`max_points` is a number above 0, up to 1e9"));
        }
    }
    Ok(match (&choice.tokens, &choice.float, &choice.builtin, &choice.program) {
        (Some(tokens), None, None, None) => {
            CheckerSpec::Standard(Comparer::Tokens { ignore_case: tokens.ignore_case.unwrap_or(false) })
        }
        (None, Some(tolerance), None, None) if (0.0..f64::INFINITY).contains(&tolerance.value) => {
            CheckerSpec::Standard(Comparer::Float { tolerance: tolerance.value })
        }
        (None, Some(tolerance), None, None) => {
            return Err(tolerance.place.error("a tolerance is a number from 0 up, such as 1e-6"));
        }
        (None, None, Some(name), None) if kind == KindName::Interactive => {
            CheckerSpec::Builtin(builtin(name, "opponent", |builtin| builtin.opponent.is_some())?)
        }
        (None, None, Some(name), None) => {
            CheckerSpec::Builtin(builtin(name, "checker", |builtin| builtin.checker.is_some())?)
        }
        (None, None, None, Some(path)) => {
            let protocol = match choice.protocol.as_deref() {
                None | Some(ProtocolName::Kattis) => Protocol::Kattis,
                Some(ProtocolName::Testlib) => {
                    Protocol::Testlib { max_points: choice.max_points.as_deref().copied().unwrap_or(1.0) }
                }
            };
            CheckerSpec::Program { source: programs.tool(path, path.place)?, protocol, args: Vec::new() }
        }
        _ => return Err(place.error("a checker has exactly one of `tokens`, `float`, `builtin` and `program`")),
    })
}

fn builtin(name: &At<String>, role: &str, fits: fn(&Builtin) -> bool) -> Result<&'static Builtin, YamlError> {
    let fitting = || checkers::builtins().filter(|builtin| fits(builtin));
    let unknown = || LoadError::unknown(&format!("built-in {role}"), name, fitting().map(|builtin| builtin.name));
    fitting().find(|builtin| builtin.name == name.value).ok_or_else(|| name.place.blame(unknown()))
}
