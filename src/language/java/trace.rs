//! Java's reports for a trace. `Trace.java` writes them.

use crate::language::Source;
use crate::language::trace::{self, TracePoint};

pub fn traced(source: &Source) -> Result<Source, String> {
    let mut traced = trace::instrumented(source, "")?;
    traced.tree.files.push(trace::runtime("grader_trace/Trace.java", include_str!("Trace.java")));
    traced.flags.retain(|flag| flag != "-Werror");
    Ok(traced)
}

pub fn report(TracePoint { file, line, function, variables }: &TracePoint) -> String {
    let values = String::from_iter(variables.iter().map(|it| format!(", \"{0}\", {0}", it.name)));
    format!("grader_trace.Trace.step({file}, {line}, \"{function}\"{values})")
}
