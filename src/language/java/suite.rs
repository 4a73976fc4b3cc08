//! JUnit 4 and 5. Their adapters are compiled once, with an archive of the classes that a run loads.

use std::time::Duration;

use super::classes::Classes;
use super::{class_path, compile_step, compiler, jars, jvm, run_command};
use crate::blob::NamedBlob;
use crate::language::suite::{Framework, Suite, SuiteBuild, without_lines};
use crate::language::{Allowance, Language, Plan, Preparation, Request, Toolchain, code, program_file};
use crate::sandbox::{ByteSize, Command, PROGRAM_DIR};
use crate::source::{SourceFile, file_name};

const ARCHIVE: &str = "suite.jsa";
const LIBRARIES: [(&str, &str); 3] =
    [("org.assertj.", "assertj-core"), ("org.hamcrest.Matchers", "hamcrest"), ("org.mockito.", "mockito-core")];

pub static JUNIT5: Framework = junit("junit5", |file| file.text.contains("org.junit.jupiter"));
pub static JUNIT4: Framework =
    junit("junit4", |file| ["org.junit.", "junit.framework."].iter().any(|name| file.text.contains(name)));

const fn junit(id: &'static str, recognizes: fn(&SourceFile) -> bool) -> Framework {
    Framework {
        holds_tests: |file| {
            let signs = ["@Test", "@ParameterizedTest", "@RepeatedTest", ".Test\n", "@Theory", "extends TestCase"];
            signs.iter().any(|sign| file.text.contains(sign)) || file.name.ends_with("Test.java")
        },
        is_reserved: |name| name.ends_with("junit-platform.properties") || name.contains("META-INF/"),
        packages: |suite| {
            let libraries = LIBRARIES.iter().filter(|(import, _)| suite.mentions(import)).map(|(_, jar)| *jar);
            Ok([suite.framework.id].into_iter().chain(libraries).map(String::from).collect())
        },
        allowance: Allowance { time: Duration::from_millis(2000), memory: ByteSize(0) },
        switch_on: |source| without_lines(source, |line| line.starts_with("@Disabled") || line.starts_with("@Ignore")),
        preparation,
        ..Framework::new(id, recognizes, plan)
    }
}

/// The adapter's class, its source, and a suite that makes it load what others will.
fn adapter(suite: &Suite) -> (&'static str, &'static str, &'static str) {
    match suite.framework.id {
        "junit5" => ("Junit5", include_str!("suite/Junit5.java"), include_str!("suite/Junit5WarmUp.java")),
        _ => ("Junit4", include_str!("suite/Junit4.java"), include_str!("suite/Junit4WarmUp.java")),
    }
}

fn preparation(toolchain: &Toolchain, request: &Request, suite: &Suite) -> Option<Preparation> {
    let (class, source, warm_up) = adapter(suite);
    let files = vec![
        NamedBlob::new("grader/Recorder.java", include_str!("suite/Recorder.java")),
        NamedBlob::new(format!("grader/{class}.java"), source),
        NamedBlob::new(format!("grader/{class}WarmUp.java"), warm_up),
    ];
    let with = |command: Command, more: &[&str]| command.args(["-cp", &class_path(jars(request), more)]);
    let list = format!("-XX:SharedClassListFile={}", program_file("suite.list"));
    let steps = vec![
        with(compiler(jvm(toolchain)), &[]).args(files.iter().map(|file| program_file(&file.name))),
        with(jvm(toolchain).args(["-XX:DumpLoadedClassList=suite.list"]), &[PROGRAM_DIR])
            .args([format!("grader.{class}"), format!("grader.{class}WarmUp")]),
        with(
            jvm(toolchain).args(["-Xshare:dump", "-Xmx256m", &list, &format!("-XX:SharedArchiveFile={ARCHIVE}")]),
            &[],
        ),
    ];
    Some(Preparation { name: "JUnit".into(), files, steps })
}

fn plan(build: &SuiteBuild) -> Plan {
    let SuiteBuild { toolchain, request, suite, prepared, framework_dir } = *build;
    let mut plan = build.plan_with_files();
    plan.steps = vec![compile_step(toolchain, request, prepared, &plan)];
    let names = |files: &[NamedBlob]| Vec::from_iter(files.iter().map(|file| file_name(&file.name))).join("/");
    let jvm = jvm(toolchain).args([format!("-XX:SharedArchiveFile={framework_dir}/{ARCHIVE}")]);
    // Maven and Gradle switch assertions on too.
    plan.run = run_command(jvm.args(["-ea"]), request, &plan, &[framework_dir, PROGRAM_DIR])
        .args([format!("grader.{}", adapter(suite).0)])
        .args(suite.test_files().iter().flat_map(outermost_classes))
        .env("GRADER_SUITE_FILES", names(&suite.files))
        .env("GRADER_OWN_FILES", names(&plan.files));
    plan
}

fn outermost_classes(file: &SourceFile) -> Vec<String> {
    let (classes, tokens) = (Classes::of(&file.text), code::tokens(&file.text, Language::JAVA));
    // `Runner.class` in an annotation declares nothing.
    let declares = |run: &&[code::Token]| run[1].depth == 0 && run[1].text == "class" && run[0].text != ".";
    tokens.windows(3).filter(declares).map(|run| classes.qualified(run[2].text)).collect()
}
