use std::process::Stdio;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::*;

fn counts(summary: Value) -> [u64; 3] {
    ["tests_run", "tests_reused", "changed"].map(|name| summary[name].as_u64().unwrap())
}

#[test]
fn only_what_changed_runs_again_and_each_change_has_its_cause() {
    let class = Class::of(&[("ana.py", RIGHT), ("bo.py", UNSIGNED), ("cy/copy.py", UNSIGNED)]);
    assert_eq!(counts(class.regrade(&[])), [6, 3, 0]);
    let first = class.read("grades.csv");
    let written = || class.path("out/feedback/bo.txt").metadata().unwrap().modified().unwrap();
    let before = written();
    assert_eq!(counts(class.regrade(&[])), [0, 9, 0]);
    assert_eq!(written(), before);

    let tests = TESTS.replace("points: 80", "points: 40");
    class.set_tests(&tests);
    assert_eq!(counts(class.regrade(&[])), [0, 9, 3]);
    assert!(class.read("report.html").contains("the points changed"));

    let tests = tests.replace("'-62626'", "'62626'");
    class.set_tests(&tests);
    assert_eq!(counts(class.regrade(&[])), [2, 7, 3]);
    let changes = class.columns("changes.csv", &[0, 1, 2, 3, 4, 5]);
    assert_eq!(changes[..2], ["ana|double|accepted|wrong_answer|60|40", "bo|double|wrong_answer|accepted|40|60"]);
    assert!(class.read("report.html").contains("now passes secret"));

    class.set_tests(&(tests + "      - {input: '7', output: '14'}\n"));
    assert_eq!(counts(class.regrade(&[])), [2, 10, 1]);
    assert_eq!(class.read("history/0001/grades.csv"), first);
    assert_eq!(std::fs::read_dir(class.path("out/history")).unwrap().count(), 4);
}

#[test]
fn a_broken_checker_is_no_zero_and_is_tried_again() {
    let class = Class::of(&[("ana.py", RIGHT)]);
    class.0.write("double/problem.yaml", "title: Twice\nchecker: {program: check.py}");
    class.0.write("double/check.py", "import sys\nsys.exit(43 if input() == '2' else 1)\n");
    for tests_run in [3, 2] {
        let ran = class.attempt(&[]);
        assert_eq!((ran.status, &ran.json()["tests_run"]), (3, &tests_run.into()), "{}", ran.stderr);
        assert_eq!(class.grades(), ["ana|grader_error|"]);
        assert!(class.read("feedback/ana.txt").contains("not a zero"));
    }
    class.0.write("double/check.py", "import sys\nsys.exit(42)\n");
    class.regrade(&[]);
    assert_eq!(class.columns("changes.csv", &[2, 3, 4, 5]), ["grader_error|accepted||100"]);
}

#[test]
fn a_time_limit_is_measured_twice_and_then_kept() {
    let class = Class::of(&[("bo.py", "while True: pass\n")]);
    class.0.problem("double", "title: Twice\nlimits: {time: 300ms}", "tests: [{input: '1', output: '2'}]");
    assert_eq!(counts(class.regrade(&[])), [1, 0, 0]);
    assert_eq!(counts(class.regrade(&[])), [0, 1, 0]);
    assert_eq!(class.grades(), ["bo|time_limit|0"]);
    assert_eq!(class.read(".regrade/results-1.log").matches(r#""verdict":"time_limit""#).count(), 2);
}

#[test]
fn runs_killed_at_random_moments_end_in_the_grades_of_a_run_left_alone() {
    let [calm, killed] = [(); 2].map(|()| {
        let class = Class::of(&[]);
        for (number, source) in [RIGHT, UNSIGNED, CONSTANT].iter().cycle().take(18).enumerate() {
            class.0.write(&format!("class/student{number}.py"), format!("{source}# {number}\n"));
        }
        class
    });
    let start = Instant::now();
    calm.regrade(&[]);
    let (whole, mut random) = (start.elapsed(), ChaCha8Rng::seed_from_u64(8));
    let mut interrupted = 0;
    for _ in 0..20 {
        let mut child = killed.command("./double", &[]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        std::thread::sleep((whole / 3).min(Duration::from_secs(1)) * (random.next_u32() % 100) / 100);
        child.kill().unwrap();
        interrupted += usize::from(!child.wait().unwrap().success());
        if killed.path("out/grades.csv").exists() {
            assert_eq!(killed.read("grades.csv"), calm.read("grades.csv"));
        }
    }
    killed.regrade(&[]);
    assert!(interrupted > 0);
    assert_eq!(killed.read("grades.csv"), calm.read("grades.csv"));
}

#[test]
fn two_runs_into_one_folder_take_turns() {
    let class = Class::of(&[("ana.py", RIGHT), ("bo.py", UNSIGNED)]);
    let mut runs = std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| counts(class.regrade(&[])))).map(|run| run.join().unwrap())
    });
    runs.sort();
    assert_eq!(runs, [[0, 6, 0], [6, 0, 0]]);
}
