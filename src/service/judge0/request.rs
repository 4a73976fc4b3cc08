//! Reads a Judge0 submission. An option that is not supported is refused by its name.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use serde_json::{Map, Value, json};

use super::execute::unpack;
use super::languages::{Judge0Language, MULTI_FILE};
use crate::language::Language;
use crate::service::api::MAX_SOURCE;
use crate::service::jobs::job::Execution;
use crate::service::store::{Content, Entry, Kind, NewSubmission};
use crate::service::{App, callback};

const MAX_OPTIONS: usize = 512;
pub const SWITCHED_OFF: [&str; 3] =
    ["enable_network", "enable_per_process_and_thread_time_limit", "enable_per_process_and_thread_memory_limit"];

pub struct Limit {
    pub name: &'static str,
    min: u32,
    pub default: u32,
    pub max: u32,
}

/// In seconds or KiB, with the defaults and bounds of Judge0's own configuration.
pub const LIMITS: [Limit; 7] = [
    Limit { name: "cpu_time_limit", min: 0, default: 5, max: 15 },
    Limit { name: "cpu_extra_time", min: 0, default: 1, max: 5 },
    Limit { name: "wall_time_limit", min: 1, default: 10, max: 20 },
    Limit { name: "memory_limit", min: 2048, default: 128_000, max: 512_000 },
    Limit { name: "stack_limit", min: 0, default: 64_000, max: 128_000 },
    Limit { name: "max_processes_and_or_threads", min: 1, default: 60, max: 120 },
    Limit { name: "max_file_size", min: 0, default: 1024, max: 4096 },
];

/// The error maps each field at fault to a list of messages.
pub fn read(app: &App, given: &Value, is_base64: bool) -> Result<NewSubmission, Value> {
    let mut form = Form { given, errors: Map::new() };
    let source = form.bytes("source_code", is_base64).map(|bytes| crate::text::decode(&bytes)).unwrap_or_default();
    let (language_id, language) = form.language(app).unzip();
    let is_multi_file = language_id == Some(MULTI_FILE);
    if source.trim().is_empty() && !is_multi_file {
        form.report_error("source_code", "can't be blank");
    } else if source.len() as u64 > MAX_SOURCE.0 {
        form.report_error("source_code", format!("is larger than {MAX_SOURCE}"));
    }
    let [cpu, extra, wall, memory, stack, tasks, file_size] = LIMITS.each_ref().map(|limit| form.limit(limit));
    let execution = Execution {
        language_id: language_id.unwrap_or_default(),
        stdin: form.bytes("stdin", is_base64).map(|bytes| STANDARD.encode(bytes)),
        expected_output: form.bytes("expected_output", is_base64).map(|bytes| STANDARD.encode(bytes)),
        additional_files: form.archive(),
        compiler_options: form.words("compiler_options"),
        command_line_arguments: form.words("command_line_arguments"),
        cpu_time_limit: cpu,
        cpu_extra_time: extra,
        wall_time_limit: wall,
        memory_limit: memory as u64,
        stack_limit: stack as u64,
        max_processes_and_or_threads: tasks as u32,
        max_file_size: file_size as u64,
        redirect_stderr_to_stdout: form.is_on("redirect_stderr_to_stdout"),
    };
    if is_multi_file && execution.additional_files.is_none() {
        form.report_error("additional_files", "can't be blank");
    }
    if execution.compiler_options.is_some()
        && language_id.and_then(Judge0Language::find).is_some_and(|it| !it.is_compiled)
    {
        form.report_error("compiler_options", "setting compiler options is only allowed for compiled languages");
    }
    form.refuse_unsupported();
    let callback_url = form.text("callback_url").filter(|url| !url.is_empty()).and_then(|url| {
        callback::permitted(&app.settings.callback_hosts, &url)
            .map(String::from)
            .map_err(|why| form.report_error("callback_url", why))
            .ok()
    });
    if !form.errors.is_empty() {
        return Err(form.errors.into());
    }
    let entry = Entry { callback_url, ..Entry::without_problem(Kind::Judge0, language) };
    let content = Content { source, execution: Some(Box::new(execution)), ..Content::default() };
    Ok(NewSubmission::new(entry, content))
}

struct Form<'a> {
    given: &'a Value,
    errors: Map<String, Value>,
}

impl Form<'_> {
    fn report_error(&mut self, field: &str, why: impl ToString) {
        self.errors.entry(field).or_insert_with(|| json!([why.to_string()]));
    }

    /// As Rails does, it takes a number for a text, and a text for a number.
    fn text(&mut self, field: &str) -> Option<String> {
        match &self.given[field] {
            Value::Null => None,
            Value::String(text) => Some(text.clone()),
            Value::Array(_) | Value::Object(_) => {
                self.report_error(field, "must be a single value");
                None
            }
            scalar => Some(scalar.to_string()),
        }
    }

    fn bytes(&mut self, field: &str, is_base64: bool) -> Option<Vec<u8>> {
        let text = self.text(field)?;
        if !is_base64 {
            return Some(text.into_bytes());
        }
        let letters: String = text.split_ascii_whitespace().collect();
        STANDARD_NO_PAD
            .decode(letters.trim_end_matches('='))
            .map_err(|_| self.report_error(field, "is not base64"))
            .ok()
    }

    fn number(&mut self, field: &str) -> Option<f64> {
        let text = self.text(field).filter(|text| !text.trim().is_empty())?;
        let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        number.ok_or_else(|| self.report_error(field, "is not a number")).ok()
    }

    fn limit(&mut self, limit: &Limit) -> f64 {
        let number = self.number(limit.name).unwrap_or(limit.default.into());
        if number < limit.min.into() {
            self.report_error(limit.name, format!("must be greater than or equal to {}", limit.min));
        } else if number > limit.max.into() {
            self.report_error(limit.name, format!("must be less than or equal to {}", limit.max));
        }
        number
    }

    fn language(&mut self, app: &App) -> Option<(i64, Language)> {
        let Some(id) = self.number("language_id") else {
            self.report_error("language_id", "can't be blank");
            return None;
        };
        let found = super::language(app, id as i64).map(|(language, _)| (id as i64, language));
        found.ok_or_else(|| self.report_error("language_id", format!("language with id {id} doesn't exist"))).ok()
    }

    /// Judge0 hands them to a shell. We read only its quotes.
    fn words(&mut self, field: &str) -> Option<String> {
        let text = self.text(field).filter(|text| !text.trim().is_empty())?;
        if text.len() > MAX_OPTIONS {
            self.report_error(field, format!("is too long (maximum is {MAX_OPTIONS} characters)"));
        } else if text.contains(['`', '$', '&', ';', '|', '<', '>', '{', '\0']) || shell_words::split(&text).is_err() {
            self.report_error(field, "may hold only words and closed quotes, as no shell reads them");
        }
        Some(text)
    }

    fn is_on(&mut self, field: &str) -> bool {
        self.text(field).is_some_and(|text| !["", "false", "f", "0", "off"].contains(&text.to_lowercase().as_str()))
    }

    fn archive(&mut self) -> Option<String> {
        let bytes = self.bytes("additional_files", true).filter(|bytes| !bytes.is_empty())?;
        unpack(&bytes).map(|_| STANDARD.encode(&bytes)).map_err(|why| self.report_error("additional_files", why)).ok()
    }

    fn refuse_unsupported(&mut self) {
        for field in SWITCHED_OFF {
            if self.is_on(field) {
                self.report_error(field, "this option cannot be enabled");
            }
        }
        if self.number("number_of_runs").is_some_and(|runs| runs != 1.0) {
            self.report_error("number_of_runs", "must be 1");
        }
    }
}
