//! The messages between the dispatcher and a worker. They hold all that a worker needs but the problem's files.
//!
//! A change that another release could misread needs a new `PROTOCOL` in `cluster/layout.rs`.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::grade::{CachedResults, Grading, Verdict};
use crate::language::{Language, Plain};
use crate::report::{ExplanationView, Record, Untranslated};
use crate::sandbox::ByteSize;
use crate::service::code::Code;
use crate::service::course::problem_store::Version;
use crate::service::jobs::queue::Priority;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WorkerJob {
    /// The same each time that it is sent.
    pub id: String,
    pub priority: Priority,
    /// How many tries have failed or were preempted before this one.
    pub failures: u32,
    pub code: Code,
    /// None where the submission is no program.
    pub language: Option<Language>,
    pub locale: String,
    pub task: Task,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Grade {
        problem: Version,
        /// Explain it in the same job, as a regrade does.
        #[serde(default)]
        explain: bool,
    },
    Explain {
        problem: Version,
        grading: Box<Grading>,
    },
    /// On the learner's own input, or else on the samples.
    Run {
        problem: Version,
        input: Option<String>,
        #[serde(default)]
        argv: Option<Vec<String>>,
        /// Ask neither the reference nor the checker about `input`.
        #[serde(default)]
        unchecked: bool,
    },
    /// On the learner's own input, or else on the smallest that fails.
    Trace {
        problem: Version,
        input: Option<String>,
        argv: Option<Vec<String>>,
    },
    /// Makes the samples that a problem's page shows.
    Samples {
        problem: Version,
    },
    /// A Judge0 submission, which has no problem.
    Execute(Box<Execution>),
    Jobe(Box<JobeRun>),
    /// For `regrade --queue`.
    Mark {
        problem: Version,
        marking: Box<Marking>,
    },
}

impl Task {
    pub fn problem(&self) -> Option<&Version> {
        match self {
            Self::Grade { problem, .. }
            | Self::Samples { problem }
            | Self::Explain { problem, .. }
            | Self::Run { problem, .. }
            | Self::Trace { problem, .. }
            | Self::Mark { problem, .. } => Some(problem),
            Self::Execute(_) | Self::Jobe(_) => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Marking {
    /// The name of the source's file.
    pub name: String,
    /// Each as its name and text.
    pub companions: Vec<(String, String)>,
    /// Whether a group's tests go on after one has failed.
    pub all: bool,
    pub result_cache: CachedResults,
}

/// The options of a Judge0 submission, under its names and in its units. The first three are base64.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Execution {
    pub stdin: Option<String>,
    pub expected_output: Option<String>,
    pub additional_files: Option<String>,
    pub language_id: i64,
    pub compiler_options: Option<String>,
    pub command_line_arguments: Option<String>,
    pub cpu_time_limit: f64,
    pub cpu_extra_time: f64,
    pub wall_time_limit: f64,
    pub memory_limit: u64,
    pub stack_limit: u64,
    pub max_processes_and_or_threads: u32,
    pub max_file_size: u64,
    #[serde(default)]
    pub redirect_stderr_to_stdout: bool,
}

/// A run of Jobe's, with its defaults filled in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JobeRun {
    pub source_name: String,
    pub input: String,
    /// Each as its name, and its content in base64.
    pub files: Vec<(String, String)>,
    pub build: Plain,
    pub argv: Vec<String>,
    pub cpu: Duration,
    pub memory: ByteSize,
    /// In KiB, for a program that expects `malloc` to fail.
    pub address_space: Option<u64>,
    pub disk: ByteSize,
    pub output: ByteSize,
    pub tasks: u32,
}

/// A job's reports are any number of `Progress`, then one of the others. A stream that ends sooner has failed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Report {
    Progress(Progress),
    Finished(Box<Finished>),
    /// It is worth another try.
    Failed(String),
    /// It must not be tried again.
    Fatal(String),
    /// No worker has its language.
    NoWorker,
    Cancelled,
}

/// It holds no hidden data.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Started,
    Compiling,
    Testing { total: usize },
    Tested { index: usize, test: Value },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finished {
    pub verdict: Verdict,
    pub score: f64,
    pub max_score: f64,
    pub body: Body,
    /// A fault of ours or of the author's, in any test. The job is worth another try.
    pub fault: Option<String>,
    /// Set where a `Task::Explain` may find something. It holds hidden data.
    pub unexplained: Option<Grading>,
    /// The problem's, where it had to be measured.
    #[serde(default)]
    pub time_limit: Option<Duration>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    /// It holds hidden data, which the store withholds when it is read.
    Grading(Box<Record>),
    Explanation(Box<ExplanationView<Untranslated>>),
    /// Of any other task. Its caller gets it as it is.
    Json(Value),
}

impl Finished {
    pub fn new(verdict: Verdict, body: Body) -> Self {
        Self { verdict, score: 0.0, max_score: 0.0, body, fault: None, unexplained: None, time_limit: None }
    }

    pub fn unscored(verdict: Verdict, body: Value) -> Self {
        Self::new(verdict, Body::Json(body))
    }

    pub fn graded(record: Record) -> Self {
        let Record { verdict, score, max_score, .. } = record;
        Self { score, max_score, ..Self::new(verdict, Body::Grading(Box::new(record))) }
    }
}
