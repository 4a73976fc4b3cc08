//! Lessons and problems, as a learner may read them.

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::attachments::{self, Attachment};
use super::{LocaleQuery, program};
use crate::checkers::Comparer;
use crate::grade::{kind_of, score};
use crate::language::call::notation;
use crate::problem::{CheckerSpec, Lesson, Problem, QuickCheck};
use crate::report::{FunctionTypes, plain_number};
use crate::service::App;
use crate::service::access::auth::Caller;
use crate::service::classes::restrictions::Restrictions;
use crate::service::code::NamedFile;
use crate::service::course::answer_ids::{self, Ids};
use crate::service::course::catalog::{Entry, Snapshot};
use crate::service::course::preview::{self, Sample};
use crate::service::http::error::{ApiResult, Json, Path, Query};
use crate::source::SourceFile;

#[derive(Serialize, ToSchema)]
pub struct LessonList {
    lessons: Vec<LessonHeading>,
}

#[derive(Serialize, ToSchema)]
struct LessonHeading {
    id: String,
    title: String,
    locked: bool,
    problems: Vec<String>,
    quick_check_count: usize,
}

#[derive(Serialize, ToSchema)]
pub struct LessonPage {
    #[serde(flatten)]
    heading: LessonHeading,
    text: String,
    quick_checks: Vec<Question>,
    /// What the text and the quick checks link to.
    attachments: Vec<Attachment>,
}

#[derive(Serialize, ToSchema)]
struct Question {
    /// It stays when the lesson is edited, and so do `option_ids`.
    id: u32,
    question: String,
    options: Vec<String>,
    option_ids: Vec<u32>,
}

fn lesson_heading(
    course: &Snapshot,
    lesson: &Lesson,
    caller: &Caller,
    restrictions: &Restrictions,
    reader: &LocaleQuery,
) -> LessonHeading {
    LessonHeading {
        id: lesson.id.clone(),
        title: reader.read(&lesson.title),
        locked: !caller.opens_lesson(Some(&lesson.id)),
        problems: lesson.problems.iter().filter(|id| restrictions.require(course, id).is_ok()).cloned().collect(),
        quick_check_count: lesson.quick_checks.len(),
    }
}

/// The lessons, in teaching order
#[utoipa::path(get, path = "/v1/lessons", tag = "Course", params(LocaleQuery),
    responses((status = 200, description = "The lessons", body = LessonList)))]
pub async fn list_lessons(
    State(app): State<App>,
    caller: Caller,
    Query(reader): Query<LocaleQuery>,
) -> ApiResult<Json<LessonList>> {
    let (course, restrictions) = (app.catalog.current(), caller.restrictions(&app).await?);
    let lessons = course.lessons.iter().map(|lesson| lesson_heading(&course, lesson, &caller, &restrictions, &reader));
    Ok(Json(LessonList { lessons: lessons.collect() }))
}

/// A lesson's text and quick checks
#[utoipa::path(get, path = "/v1/lessons/{id}", tag = "Course", params(("id" = String, Path), LocaleQuery),
    responses((status = 200, description = "The lesson", body = LessonPage)))]
pub async fn show_lesson(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Query(reader): Query<LocaleQuery>,
) -> ApiResult<Json<LessonPage>> {
    let course = app.catalog.current();
    let lesson = course.lesson(&id)?;
    let ids = answer_ids::of(&app.store, lesson).await?;
    let question = |(check, ids): (&QuickCheck, Ids)| Question {
        id: ids.question,
        option_ids: ids.options,
        question: reader.read(&check.question),
        options: check.options.iter().map(|option| reader.read(&option.text)).collect(),
    };
    Ok(Json(LessonPage {
        heading: lesson_heading(&course, lesson, &caller, &caller.restrictions(&app).await?, &reader),
        text: reader.read(&lesson.text),
        quick_checks: lesson.quick_checks.iter().zip(ids).map(question).collect(),
        attachments: attachments::list(&app, &caller, "lessons", course.lesson_attachments.get(&id)),
    }))
}

#[derive(Serialize, ToSchema)]
pub struct ProblemList {
    problems: Vec<ProblemHeading>,
}

#[derive(Serialize, ToSchema)]
struct ProblemHeading {
    id: String,
    #[schema(required)]
    lesson: Option<String>,
    title: String,
    /// As in `problem.yaml`.
    kind: &'static str,
    locked: bool,
    version: String,
}

#[derive(Serialize, ToSchema)]
pub struct ProblemPage {
    #[serde(flatten)]
    heading: ProblemHeading,
    /// False where the learner hands in an input, and not a program.
    takes_program: bool,
    /// Whether the program plays against one of the problem's own, so that a run has a `transcript`.
    has_opponent: bool,
    /// Whether the tests give command-line arguments, so that a run may have `argv`.
    takes_arguments: bool,
    /// Whether a learner may ask for a checked fix.
    show_fix: bool,
    /// True while the learner has an open exam on it: there are no hints, and results are `withheld`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    in_exam: bool,
    /// `exact` or `ignore`, where the program talks to a user.
    prompts: Option<&'static str>,
    statement: String,
    hints: Vec<String>,
    /// What the statement and the hints link to.
    attachments: Vec<Attachment>,
    #[serde(serialize_with = "plain_number")]
    max_score: f64,
    limits: Limits,
    signature: Option<String>,
    #[schema(required)]
    function: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    function_types: Option<FunctionTypes>,
    /// Calls and imports that a submission may not use.
    forbid: Vec<String>,
    /// The third-party packages that a submission may use.
    packages: Vec<String>,
    /// The files of the visible suites, each cut to 64 KiB. Null where the tests are no unit tests.
    suites: Option<Vec<NamedFile>>,
    /// Null where a checker of the problem's own, or a Kattis package's, judges the output.
    comparer: Option<Comparison>,
    samples: Vec<Sample>,
    languages: Vec<program::Offer>,
    /// The program that the submitted input must make fail.
    target: Option<Target>,
}

#[derive(Serialize, ToSchema)]
struct Comparison {
    /// `tokens`, `lines`, `exact`, `float`, `contains`, `pattern` or `unordered`.
    kind: &'static str,
    ignore_case: bool,
    tolerance: Option<f64>,
}

impl Comparison {
    fn of(checker: &CheckerSpec) -> Option<Self> {
        let CheckerSpec::Standard(comparer) = checker else { return None };
        let (kind, ignore_case, tolerance) = match *comparer {
            Comparer::Tokens { ignore_case } => ("tokens", ignore_case, None),
            Comparer::Lines => ("lines", false, None),
            Comparer::Exact => ("exact", false, None),
            Comparer::Float { tolerance } => ("float", false, Some(tolerance)),
            Comparer::Contains => ("contains", false, None),
            Comparer::Pattern => ("pattern", false, None),
            Comparer::Unordered => ("unordered", false, None),
            Comparer::Kattis(_) => return None,
        };
        Some(Self { kind, ignore_case, tolerance })
    }
}

#[derive(Serialize, ToSchema)]
struct Limits {
    /// Null for a Kattis package that states none, until its first submission or run.
    #[schema(required)]
    time_ms: Option<u64>,
    memory_kib: u64,
    output_kib: u64,
}

#[derive(Serialize, ToSchema)]
struct Target {
    language: &'static str,
    source: String,
}

fn shown_file(SourceFile { name, mut text }: SourceFile) -> NamedFile {
    text.truncate(text.floor_char_boundary(64 << 10));
    NamedFile { name, content: text }
}

fn problem_heading(course: &Snapshot, entry: &Entry, caller: &Caller, reader: &LocaleQuery) -> ProblemHeading {
    let id = &entry.version.id;
    ProblemHeading {
        id: id.clone(),
        lesson: course.lessons_of(id).next().map(|lesson| lesson.id.clone()),
        title: reader.read(&entry.problem.title),
        kind: kind_of(&entry.problem).id(),
        locked: !caller.opens_problem(course, id),
        version: entry.version.hash.clone(),
    }
}

/// The problems, in teaching order
#[utoipa::path(get, path = "/v1/problems", tag = "Course", params(LocaleQuery),
    responses((status = 200, description = "The problems", body = ProblemList)))]
pub async fn list_problems(
    State(app): State<App>,
    caller: Caller,
    Query(reader): Query<LocaleQuery>,
) -> ApiResult<Json<ProblemList>> {
    let (course, restrictions) = (app.catalog.current(), caller.restrictions(&app).await?);
    let shown = course.problems().into_iter().filter(|entry| !restrictions.hides(&entry.version.id));
    let problems = shown.map(|entry| problem_heading(&course, entry, &caller, &reader)).collect();
    Ok(Json(ProblemList { problems }))
}

/// A problem's statement, samples, hints and starters
#[utoipa::path(get, path = "/v1/problems/{id}", tag = "Course", params(("id" = String, Path, example = "mex"), LocaleQuery),
    responses((status = 200, description = "The problem", body = ProblemPage)))]
pub async fn show_problem(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Query(reader): Query<LocaleQuery>,
) -> ApiResult<Json<ProblemPage>> {
    let (course, restrictions) = (app.catalog.current(), caller.restrictions(&app).await?);
    let (entry, in_exam) = (restrictions.require(&course, &id)?, restrictions.withholds(&id));
    let (samples, limits) = (preview::samples(&app, entry).await?, entry.problem.limits);
    let problem: &Problem = &entry.problem;
    let mut languages = program::offers(&app, problem);
    languages.iter_mut().for_each(|offer| offer.can_trace &= !in_exam);
    let attachments = attachments::of_problem(&course, &id, &restrictions);
    Ok(Json(ProblemPage {
        heading: problem_heading(&course, entry, &caller, &reader),
        takes_program: kind_of(problem).takes_program(),
        has_opponent: kind_of(problem).has_opponent(),
        takes_arguments: problem.uses().argv,
        show_fix: problem.show_fix && problem.explain && !in_exam,
        in_exam,
        prompts: if problem.free_prompts { Some("ignore") } else { problem.uses().dialogue.then_some("exact") },
        statement: reader.read(&problem.statement),
        hints: reader.pick(&problem.hints).filter(|_| !in_exam).cloned().unwrap_or_default(),
        attachments: attachments::list(&app, &caller, "problems", attachments.as_ref()),
        max_score: score::score(problem, &[]).1,
        limits: Limits {
            time_ms: app.previews.time_limit(entry).map(|time| time.as_millis() as u64),
            memory_kib: limits.memory.as_kib(),
            output_kib: limits.output.as_kib(),
        },
        signature: problem.interface().map(notation::outline),
        function: problem.interface().map(|interface| interface.functions[0].name.clone()),
        function_types: problem.interface().and_then(|it| it.simple()).map(FunctionTypes::new),
        forbid: problem.forbid.clone(),
        packages: problem.packages.values().flatten().cloned().collect(),
        suites: kind_of(problem).has_suites().then(|| problem.visible_test_files().map(shown_file).collect()),
        comparer: Comparison::of(&problem.checker),
        samples,
        languages,
        target: problem.target().map(|it| Target { language: it.language.id(), source: it.tree.entry.text.clone() }),
    }))
}
