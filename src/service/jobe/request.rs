//! Reads Jobe's `run_spec`. Its clients go by some of the errors' words, so those are Jobe's.

use std::time::Duration;

use serde_json::Value;

use crate::language::{Language, Plain};
use crate::sandbox::ByteSize;
use crate::service::App;
use crate::service::api::MAX_SOURCE;
use crate::service::http::error::{ApiError, ApiResult, MAX_BODY, within};
use crate::service::jobs::job::JobeRun;
use crate::service::store::{Content, Entry, Kind, NewSubmission};
use crate::source::is_valid_path;

const MAX_SECONDS: f64 = 50.0;
/// Jobe's limit is on address space, so clients ask for far more than they use.
const MAX_MEMORY: ByteSize = ByteSize::mib(2048);
const MAX_DISK: ByteSize = ByteSize::mib(256);
const MAX_OUTPUT: ByteSize = ByteSize::mib(8);
const MAX_TASKS: f64 = 512.0;
const MAX_FILES: usize = 1000;
const MAX_WORDS_BYTES: usize = 16 << 10;

/// Where Jobe's differs from ours.
const IDS: [(&str, &str); 2] = [("python", "python3"), ("javascript", "nodejs")];

pub fn id_of(language: Language) -> &'static str {
    IDS.into_iter().find(|(ours, _)| *ours == language.id()).map_or(language.id(), |(_, theirs)| theirs)
}

pub fn check_file_id(id: &str) -> ApiResult<()> {
    let is_valid = (8..=200).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if is_valid { Ok(()) } else { Err(ApiError::malformed("a file's id must be 8 to 200 letters and digits")) }
}

pub async fn read(app: &App, spec: &Value) -> ApiResult<NewSubmission> {
    let required = |name: &str| {
        spec[name]
            .as_str()
            .ok_or_else(|| ApiError::malformed(format!("run_spec is missing the required attribute '{name}'")))
    };
    let (source, id) = (required("sourcecode")?, required("language_id")?.to_lowercase());
    within("sourcecode", source, MAX_SOURCE)?;
    let language = app.workers.languages().into_keys().find(|language| id_of(*language) == id);
    let language = language.ok_or_else(|| ApiError::malformed(format!("Language '{id}' is not known")))?;

    let given = Parameters(&spec["parameters"]);
    let seconds = given.number("cputime", 5.0)?;
    if seconds > MAX_SECONDS {
        return Err(ApiError::malformed(format!(
            "cputime exceeds maximum allowed on this Jobe server ({MAX_SECONDS} secs)"
        )));
    }
    let is_native = matches!(&*id, "c" | "cpp" | "pascal");
    let memory = given.megabytes("memorylimit", if id == "python3" { 1000.0 } else { 400.0 })?;
    let (compile_flags, interpreter_flags) = match &*id {
        "c" => ("-Wall -Werror -std=c99", ""),
        "cpp" => ("-Wall -Werror", ""),
        "python3" => ("", "-BE"),
        "nodejs" => ("", "--use_strict"),
        _ => ("", ""),
    };
    let run = JobeRun {
        source_name: source_name(spec, language, source)?,
        input: spec["input"].as_str().unwrap_or_default().to_owned(),
        files: files(app, &spec["file_list"]).await?,
        build: Plain {
            compile_flags: given.words("compileargs", compile_flags)?,
            link_flags: given.words("linkargs", "")?,
            interpreter_flags: given.words("interpreterargs", interpreter_flags)?,
            checks_syntax: true,
            main_class: given.0["main_class"].as_str().filter(|name| is_plain(name)).map(str::to_owned),
            shell: Vec::new(),
        },
        argv: given.words("runargs", "")?,
        cpu: Duration::from_secs_f64(if seconds == 0.0 { 5.0 } else { seconds }),
        memory: if memory.0 == 0 { MAX_MEMORY } else { memory.min(MAX_MEMORY) },
        address_space: (is_native && memory.0 > 0).then_some(memory.as_kib()),
        disk: given.megabytes("disklimit", 20.0)?.min(MAX_DISK),
        output: given.megabytes("streamsize", 2.0)?.min(MAX_OUTPUT),
        tasks: given.number("numprocs", 30.0)?.clamp(if is_native { 1.0 } else { 30.0 }, MAX_TASKS) as u32,
    };
    let content = Content { source: source.to_owned(), jobe: Some(Box::new(run)), ..Content::default() };
    Ok(NewSubmission::new(Entry::without_problem(Kind::Run, Some(language)), content))
}

/// A name that no compiler takes for a flag.
fn is_plain(name: &str) -> bool {
    is_valid_path(name) && !name.starts_with(['-', '@']) && !name.contains(['/', '{'])
}

fn source_name(spec: &Value, language: Language, source: &str) -> ApiResult<String> {
    // Older clients send `prog.java` whatever the class is called.
    match spec["sourcefilename"].as_str().filter(|name| !["", "prog.java"].contains(name)) {
        Some(name) if is_plain(name) => Ok(name.to_owned()),
        Some(_) => Err(ApiError::malformed("sourcefilename is not a plain file name")),
        None => Ok(language.recipe().required_name(source).unwrap_or_else(|| format!("prog.{}", language.extension()))),
    }
}

async fn files(app: &App, list: &Value) -> ApiResult<Vec<(String, String)>> {
    let (mut files, mut bytes) = (Vec::new(), 0);
    for pair in list.as_array().into_iter().flatten() {
        let named =
            pair[0].as_str().zip(pair[1].as_str()).filter(|(_, name)| is_plain(name) && files.len() < MAX_FILES);
        let rule = || {
            ApiError::malformed(format!("file_list must hold up to {MAX_FILES} pairs of an id and a plain file name"))
        };
        let (id, name) = named.ok_or_else(rule)?;
        check_file_id(id)?;
        let content = app.store.cached_file(id).await?;
        let content =
            content.ok_or_else(|| ApiError::not_found("One or more of the specified files is missing/unavailable"))?;
        bytes += content.len() as u64;
        if bytes > MAX_BODY.0 {
            return Err(ApiError::too_large("the base64 of file_list's files", MAX_BODY));
        }
        files.push((name.to_owned(), content));
    }
    Ok(files)
}

/// PHP writes an empty one as `[]`, and a number often as a text.
struct Parameters<'a>(&'a Value);

impl Parameters<'_> {
    fn number(&self, name: &str, default: f64) -> ApiResult<f64> {
        let number = match &self.0[name] {
            Value::Null => Some(default),
            Value::String(text) => text.trim().parse().ok(),
            other => other.as_f64(),
        };
        number
            .filter(|number| *number >= 0.0)
            .ok_or_else(|| ApiError::malformed(format!("{name} must be a number from 0 up")))
    }

    fn megabytes(&self, name: &str, default: f64) -> ApiResult<ByteSize> {
        Ok(ByteSize((self.number(name, default)?.min(1e9) * 1024.0 * 1024.0) as u64))
    }

    /// Jobe joins them for a shell, so one may hold several words, and quotes.
    fn words(&self, name: &str, default: &str) -> ApiResult<Vec<String>> {
        let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let line = match &self.0[name] {
            Value::Null => default.to_owned(),
            Value::Array(words) => Vec::from_iter(words.iter().map(word)).join(" "),
            other => word(other),
        };
        let words = shell_words::split(&line).ok().filter(|_| line.len() <= MAX_WORDS_BYTES && !line.contains('\0'));
        words.ok_or_else(|| {
            ApiError::malformed(format!("{name} must be at most {MAX_WORDS_BYTES} bytes of words and closed quotes"))
        })
    }
}
