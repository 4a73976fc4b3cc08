//! The errors and idioms that C and C++ share, for hints.

use crate::language::hints::{Diagnostics, HintRules, has_any};
use crate::language::{Language, code};

pub const RULES: HintRules = HintRules {
    diagnostics: Diagnostics::Sanitizers,
    lacks_library: |error, line| {
        has_any(error, &["No such file or directory", "file not found"]) && line.contains("include")
    },
    exit: Some("return 0;"),
    reads_all_input: &["fread(", "istreambuf_iterator", "istream_iterator", "<<cin.rdbuf()"],
    wide_integer: Some("long long"),
    reads_only_narrow,
    ..HintRules::NONE
};

/// Put after a source, it turns off the buffer of `printf`.
pub const UNBUFFERED: &str = "
#include <stdio.h>
__attribute__((constructor)) static void grader_unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
";

fn reads_only_narrow(source: &str) -> bool {
    const MAY_BE_WIDE: [&str; 10] =
        ["unsigned", "long", "64", "size_t", "double", "float", "char", "string", "int128", "intmax"];
    let source = code::without_comments(source, Language::C);
    has_any(&source, &["scanf", "cin"]) && !has_any(&source, &MAY_BE_WIDE)
}
