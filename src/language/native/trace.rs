//! The reports of C and C++ for a trace. `trace.h` finds each value's type, and `trace.c` writes them.

use crate::blob::NamedBlob;
use crate::language::Source;
use crate::language::trace::{self, Shape, TracePoint, Variable};

pub fn traced(source: &Source) -> Result<Source, String> {
    let mut traced = trace::instrumented(source, "#include \"grader_trace.h\"\n#line 1\n")?;
    traced.tree.files.push(NamedBlob::new("grader_trace.h", include_str!("trace.h")));
    traced
        .tree
        .files
        .push(trace::runtime(&format!("grader_trace.{}", source.language.extension()), include_str!("trace.c")));
    // Each call needs a frame of its own, and the header needs C++11.
    traced.flags.retain(|flag| {
        !matches!(flag.as_str(), "-ansi" | "-pedantic-errors") && !flag.ends_with("++98") && !flag.ends_with("++03")
    });
    traced.flags.extend(["-O0".into(), "-w".into()]);
    Ok(traced)
}

pub fn report(TracePoint { file, line, function, variables }: &TracePoint) -> String {
    let show = |Variable { name, shape }: &Variable| match shape {
        Shape::Value => format!("GRADER_VALUE({name}), "),
        Shape::Array => format!("GRADER_ARRAY({name}), "),
        Shape::Table => format!("GRADER_TABLE({name}), "),
        Shape::Pointer(length) => format!("GRADER_POINTER({name}, {}), ", length.as_deref().unwrap_or("-1")),
    };
    let values = String::from_iter(variables.iter().map(show));
    format!("(grader_begin({file}, {line}, {function:?}, __builtin_frame_address(0)), {values}grader_end())")
}
