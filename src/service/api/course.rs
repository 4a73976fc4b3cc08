//! Lessons and problems, as a learner may read them.

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Reader, program};
use crate::blob::Blob;
use crate::checkers::Comparer;
use crate::grade::{Excerpt, Judge, score};
use crate::problem::{CheckerSpec, Kind, Lesson, Problem, QuickCheck, TestInput};
use crate::report::{notation, plain_number};
use crate::service::App;
use crate::service::auth::Caller;
use crate::service::catalog::{Entry, Snapshot, sample_places};
use crate::service::error::{ApiError, ApiResult, Json, Path, Query};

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
}

#[derive(Serialize, ToSchema)]
struct Question {
    question: String,
    options: Vec<String>,
}

fn lesson_heading(course: &Snapshot, lesson: &Lesson, caller: &Caller, reader: &Reader) -> LessonHeading {
    LessonHeading {
        id: lesson.id.clone(),
        title: reader.read(&lesson.title),
        locked: !caller.opens_lesson(Some(&lesson.id)),
        problems: lesson.problems.iter().filter(|id| course.problem(id).is_some()).cloned().collect(),
        quick_check_count: lesson.quick_checks.len(),
    }
}

/// The lessons, in teaching order
#[utoipa::path(get, path = "/v1/lessons", tag = "Course", params(Reader),
    responses((status = 200, description = "The lessons", body = LessonList)))]
pub async fn list_lessons(State(app): State<App>, caller: Caller, Query(reader): Query<Reader>) -> Json<LessonList> {
    let course = app.catalog.current();
    Json(LessonList {
        lessons: course.lessons.iter().map(|it| lesson_heading(&course, it, &caller, &reader)).collect(),
    })
}

/// A lesson's text and quick checks
#[utoipa::path(get, path = "/v1/lessons/{id}", tag = "Course", params(("id" = String, Path), Reader),
    responses((status = 200, description = "The lesson", body = LessonPage)))]
pub async fn show_lesson(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Query(reader): Query<Reader>,
) -> ApiResult<Json<LessonPage>> {
    let course = app.catalog.current();
    let lesson = course.lesson(&id)?;
    let question = |check: &QuickCheck| Question {
        question: reader.read(&check.question),
        options: check.options.iter().map(|option| reader.read(&option.text)).collect(),
    };
    Ok(Json(LessonPage {
        heading: lesson_heading(&course, lesson, &caller, &reader),
        text: reader.read(&lesson.text),
        quick_checks: lesson.quick_checks.iter().map(question).collect(),
    }))
}

#[derive(Serialize, ToSchema)]
pub struct ProblemList {
    problems: Vec<ProblemHeading>,
}

#[derive(Serialize, ToSchema)]
struct ProblemHeading {
    id: String,
    lesson: Option<String>,
    title: String,
    /// `stdio`, `function`, `interactive` or `breaker`.
    kind: &'static str,
    locked: bool,
    version: String,
}

#[derive(Serialize, ToSchema)]
pub struct ProblemPage {
    #[serde(flatten)]
    heading: ProblemHeading,
    statement: String,
    hints: Vec<String>,
    #[serde(serialize_with = "plain_number")]
    max_score: f64,
    limits: Limits,
    signature: Option<String>,
    function: Option<String>,
    /// Calls and imports that a submission may not use.
    forbid: Vec<String>,
    /// Null where a checker of the problem's own, or a Kattis package's, judges the output.
    comparer: Option<Comparison>,
    samples: Vec<Sample>,
    languages: Vec<program::Offer>,
    /// The program that a breaker's input must make fail.
    target: Option<Target>,
}

#[derive(Serialize, ToSchema)]
struct Comparison {
    /// `tokens`, `lines`, `exact` or `float`.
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
            Comparer::Kattis(_) => return None,
        };
        Some(Self { kind, ignore_case, tolerance })
    }
}

#[derive(Serialize, ToSchema)]
struct Limits {
    time_ms: u64,
    memory_kib: u64,
    output_kib: u64,
}

#[derive(Serialize, ToSchema)]
struct Sample {
    name: String,
    input: String,
    expected: Option<String>,
    /// Whether either text is only its start.
    truncated: bool,
}

#[derive(Serialize, ToSchema)]
struct Target {
    language: &'static str,
    source: String,
}

fn problem_heading(course: &Snapshot, entry: &Entry, caller: &Caller, reader: &Reader) -> ProblemHeading {
    let id = &entry.version.id;
    ProblemHeading {
        id: id.clone(),
        lesson: course.lessons_of(id).next().map(|lesson| lesson.id.clone()),
        title: reader.read(&entry.problem.title),
        kind: match entry.problem.kind {
            Kind::Stdio => "stdio",
            Kind::Function(_) => "function",
            Kind::Interactive => "interactive",
            Kind::Breaker { .. } => "breaker",
        },
        locked: !caller.opens_problem(course, id),
        version: entry.version.hash.clone(),
    }
}

/// The problems, in teaching order
#[utoipa::path(get, path = "/v1/problems", tag = "Course", params(Reader),
    responses((status = 200, description = "The problems", body = ProblemList)))]
pub async fn list_problems(State(app): State<App>, caller: Caller, Query(reader): Query<Reader>) -> Json<ProblemList> {
    let course = app.catalog.current();
    let problems = course.problems().into_iter().map(|entry| problem_heading(&course, entry, &caller, &reader));
    Json(ProblemList { problems: problems.collect() })
}

/// A problem's statement, samples, hints and starters
#[utoipa::path(get, path = "/v1/problems/{id}", tag = "Course", params(("id" = String, Path, example = "mex"), Reader),
    responses((status = 200, description = "The problem", body = ProblemPage)))]
pub async fn show_problem(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
    Query(reader): Query<Reader>,
) -> ApiResult<Json<ProblemPage>> {
    let course = app.catalog.current();
    let entry = course.require(&id)?;
    let (shelf, version) = (app.shelf.clone(), entry.version.clone());
    // Only the judge knows generated samples, and a time limit that must be measured.
    let judged =
        tokio::task::spawn_blocking(move || shelf.judge(&version).map(|it| (samples(&it), it.problem().limits)));
    let (samples, limits) = judged.await?.map_err(|why| {
        tracing::error!(problem = id, why, "cannot load a problem");
        ApiError::unavailable("the problem cannot be loaded")
    })?;
    let problem: &Problem = &entry.problem;
    Ok(Json(ProblemPage {
        heading: problem_heading(&course, entry, &caller, &reader),
        statement: reader.read(&problem.statement),
        hints: reader.pick(&problem.hints).cloned().unwrap_or_default(),
        max_score: score::score(problem, &[]).1,
        limits: Limits {
            time_ms: limits.time.as_millis() as u64,
            memory_kib: limits.memory.as_kib(),
            output_kib: limits.output.as_kib(),
        },
        signature: problem.signature().map(notation::signature),
        function: problem.signature().map(|signature| signature.name.clone()),
        forbid: problem.forbid.clone(),
        comparer: Comparison::of(&problem.checker),
        samples,
        languages: program::offers(&app, problem),
        target: match &problem.kind {
            Kind::Breaker { target } => {
                Some(Target { language: target.language.facts().id, source: target.text.clone() })
            }
            _ => None,
        },
    }))
}

fn samples(judge: &Judge) -> Vec<Sample> {
    let problem = judge.problem();
    let sample = |(group, index): (usize, usize)| {
        let test = &problem.groups[group].tests[index];
        // Without the reference's toolchain there is no answer, but the input can still be read.
        let (input, answer) = match (judge.case(group, index), &test.input) {
            (Ok(case), _) => (case.input, case.answer),
            (Err(_), TestInput::Given(data)) => (data.load().ok()?, Blob::default()),
            (Err(_), TestInput::Generated { .. }) => return None,
        };
        let (input, answer) = (Excerpt::of(&input), Excerpt::of(&answer));
        Some(Sample {
            name: test.name.clone(),
            truncated: input.omitted + answer.omitted > 0,
            input: input.text,
            expected: Some(answer.text).filter(|text| !text.is_empty() && !matches!(problem.kind, Kind::Interactive)),
        })
    };
    sample_places(problem).filter_map(sample).collect()
}
