//! A submission in Judge0's form, with the fields that were asked for.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use utoipa::IntoParams;

use super::execute::decoded;
use super::request::{LIMITS, SWITCHED_OFF};
use super::status;
use crate::service::http::error::{ApiError, ApiResult};
use crate::service::store::Stored;

const DEFAULT_FIELDS: [&str; 8] =
    ["stdout", "time", "memory", "stderr", "token", "compile_output", "message", "status"];
const OTHERS: [&str; 17] = [
    "source_code",
    "language_id",
    "stdin",
    "expected_output",
    "status_id",
    "created_at",
    "finished_at",
    "number_of_runs",
    "exit_code",
    "exit_signal",
    "wall_time",
    "compiler_options",
    "command_line_arguments",
    "callback_url",
    "additional_files",
    "language",
    "redirect_stderr_to_stdout",
];
/// Stored in base64, and decoded unless that is asked for.
const TEXTS: [&str; 7] = ["source_code", "stdin", "expected_output", "stdout", "stderr", "compile_output", "message"];

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Options {
    /// With `true`, texts are base64 both ways.
    base64_encoded: Option<String>,
    /// With `true`, a single submission is answered with its result.
    wait: Option<String>,
    /// Names with commas between them, or `*`.
    fields: Option<String>,
}

impl Options {
    pub fn among(parameters: &Value) -> Self {
        let text = |name| {
            parameters
                .get(name)
                .filter(|it| !it.is_null())
                .map(|it: &Value| it.as_str().map_or_else(|| it.to_string(), str::to_owned))
        };
        Self { base64_encoded: text("base64_encoded"), wait: text("wait"), fields: text("fields") }
    }

    pub fn is_base64(&self) -> bool {
        self.base64_encoded.as_deref() == Some("true")
    }

    pub fn waits(&self) -> bool {
        self.wait.as_deref() == Some("true")
    }

    pub fn fields(&self) -> ApiResult<Vec<&'static str>> {
        let all = || DEFAULT_FIELDS.into_iter().chain(OTHERS).chain(LIMITS.map(|limit| limit.name)).chain(SWITCHED_OFF);
        let asked: Vec<&str> =
            self.fields.iter().flat_map(|list| list.split(',')).filter(|it| !it.is_empty()).collect();
        let unknown: Vec<&str> =
            asked.iter().copied().filter(|name| *name != "*" && all().all(|it| it != *name)).collect();
        if !unknown.is_empty() {
            return Err(ApiError::malformed(format!("invalid fields: [{}]", unknown.join(", "))));
        }
        Ok(if asked.is_empty() {
            DEFAULT_FIELDS.into()
        } else {
            all().filter(|name| asked.contains(name) || asked.contains(&"*")).collect()
        })
    }
}

pub fn show(stored: &Stored, fields: &[&str], is_base64: bool) -> ApiResult<Value> {
    let all = all_fields(stored);
    let mut shown = Map::new();
    for &name in fields {
        let value = match &all[name] {
            Value::String(text) if !is_base64 && TEXTS.contains(&name) => {
                String::from_utf8(decoded(Some(text))).map(Value::String).map_err(|_| {
                    ApiError::malformed(
                        "some attributes for this submission cannot be converted to UTF-8, \
                         use base64_encoded=true query parameter",
                    )
                })?
            }
            other => other.clone(),
        };
        shown.insert(name.to_owned(), value);
    }
    Ok(shown.into())
}

pub fn callback_body(stored: &Stored) -> Value {
    show(stored, &DEFAULT_FIELDS, true).unwrap_or_default()
}

fn all_fields(Stored { summary, content, outcome, .. }: &Stored) -> Value {
    let status_id = match outcome {
        Some(body) => body["status_id"].as_u64().map_or(13, |id| id as usize),
        None if summary.is_running => 2,
        None => 1,
    };
    let mut all = json!(content.execution);
    // Rails writes its decimal columns as text.
    for name in ["cpu_time_limit", "cpu_extra_time", "wall_time_limit"] {
        all[name] = all[name].to_string().into();
    }
    for name in SWITCHED_OFF {
        all[name] = false.into();
    }
    let entry = &summary.entry;
    let facts = json!({
        "token": entry.id,
        "source_code": BASE64.encode(&content.source),
        "language": {"id": all["language_id"], "name": entry.language.map(|language| language.name())},
        "status_id": status_id,
        "status": status(status_id),
        "created_at": entry.created_at,
        "finished_at": summary.mark.as_ref().map(|mark| mark.graded_at),
        "callback_url": entry.callback_url,
        "number_of_runs": 1,
    });
    for (name, value) in outcome.iter().chain([&facts]).filter_map(Value::as_object).flatten() {
        all[name] = value.clone();
    }
    if status_id == 13 {
        all["message"] = BASE64.encode("It could not be run. The server's log says why.").into();
    }
    all
}
