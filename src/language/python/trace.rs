//! Python reports its own steps, through `trace.py`.

use serde_json::json;

use crate::language::{Source, installed_name, trace};
use crate::notebook;

pub fn traced(source: &Source) -> Result<Source, String> {
    let installed = |name: &str| match name == source.tree.entry.name {
        true => installed_name(source, "py"),
        false => notebook::script_name(name),
    };
    let names = Vec::from_iter(trace::traced_files(source).iter().map(|file| installed(&file.name)));
    let (text, mut traced) = (format!("{}\nFILES = {}\n", include_str!("trace.py"), json!(names)), source.clone());
    traced.tree.files.push(trace::runtime("_grader_trace.py", &text));
    Ok(traced)
}
