//! Seeds `math/rand`, whatever the program passes to `Seed` or `NewSource`.

use crate::blob::NamedBlob;
use crate::language::{Language, Plan, code, program_file};

const FILE: &str = "grader_seed.go";
/// They still name the package, which would otherwise be imported and not used.
const CALLS: [(&str, &str); 2] =
    [("rand . Seed (", "grader_seed(rand.Seed)("), ("rand . NewSource (", "grader_source(rand.NewSource)(")];

pub fn add(plan: &mut Plan) {
    let source = program_file(&plan.source_name);
    let compile = plan.steps.iter_mut().find(|step| step.args.contains(&source));
    let Some(compile) = compile.filter(|_| plan.error_after_build.is_none()) else { return };
    let first_source = compile.args.iter().position(|arg| arg.ends_with(".go")).unwrap_or(compile.args.len());
    compile.args.insert(first_source, program_file(FILE));
    for file in plan.files.iter_mut().filter(|file| compile.args.contains(&program_file(&file.name))) {
        if let Some(text) = file.content.text().ok().filter(|text| text.contains("\"math/rand\"")) {
            file.content = code::with_calls_replaced(&text, Language::GO, &CALLS).into();
        }
    }
    plan.files.push(NamedBlob::new(FILE, include_str!("seed.go")));
    // From Go 1.24 on, `Seed` does nothing without this.
    plan.run.env.push(("GODEBUG".into(), "randseednop=0".into()));
}
