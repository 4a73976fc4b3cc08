//! Seeds `rand`, whatever the program passes to `srand`.

use crate::blob::NamedBlob;
use crate::language::{Plan, Toolchain, host, program_file};
use crate::sandbox::Command;

const SOURCE: &str = "grader_controls.c";
const OBJECT: &str = "grader_controls.o";

pub fn add(toolchain: &Toolchain, plan: &mut Plan) {
    let Some(link) = plan.steps.pop() else { return };
    let compiler = &toolchain.programs["compiler"];
    let compile = Command::new([compiler, "-xc", "-pipe", "-w", "-c", &program_file(SOURCE), "-o", OBJECT]);
    // Apple's linker cannot wrap a function.
    let wrapped = [(!cfg!(target_os = "macos"), "srand"), (cfg!(target_os = "linux"), "srandom")];
    let wraps = wrapped.into_iter().filter(|(is_wrapped, _)| *is_wrapped).map(|(_, name)| format!("-Wl,--wrap={name}"));
    plan.files.push(NamedBlob::new(SOURCE, include_str!("controls.c")));
    plan.steps
        .extend([compile.env("PATH", host::search_path(compiler)), link.args([program_file(OBJECT)]).args(wraps)]);
}
