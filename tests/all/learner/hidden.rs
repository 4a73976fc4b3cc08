//! A hidden test's data stays hidden, in every format, whatever the submission does with it.

use super::Desk;

const SECRET: &str = "91827364";

/// Each is right on the visible tests, and tries another way out for a hidden test's data.
const LEAKS: [&str; 4] = [
    "print(secret)",
    "print(secret, file=sys.stderr); sys.exit(1)",
    "raise type('E' + secret, (Exception,), {})(secret)",
    "raise ValueError(secret)",
];

fn program(leak: &str) -> String {
    format!(
        "import sys\ninput()\nitems = input().split()\nsecret = items[0]\nif len(secret) > 5:\n    {leak}\n\
         else:\n    print(sum(map(int, items)))\n"
    )
}

#[test]
fn only_reveal_shows_a_hidden_tests_data() {
    let desk = Desk::new();
    for leak in LEAKS {
        desk.write("my.py", program(leak));
        for format in ["", " --json", " --format junit", " --format gradescope"] {
            let ran = desk.run(&format!("check total my.py --all --no-explain{format}"));
            assert_eq!(ran.status, 1, "{}", ran.stderr);
            assert!(!(ran.stdout.clone() + &ran.stderr).contains(SECRET), "{leak}{format}: {}", ran.stdout);
        }
        assert!(desk.run("check total my.py --no-explain --reveal").stdout.contains(SECRET), "{leak}");
    }
}

#[test]
fn an_explanation_holds_nothing_of_a_hidden_test() {
    let ran = Desk::new().write("my.py", program(LEAKS[3])).run("check total my.py --json");
    assert_eq!(ran.json()["verdict"], "runtime_error");
    assert!(!ran.stdout.contains(SECRET), "{}", ran.stdout);
}

#[test]
fn a_hidden_test_has_only_its_verdict_measurements_and_our_words() {
    let result =
        Desk::new().write("my.py", program("sys.exit(77)")).run("check total my.py --json --no-explain").json();
    let test = result["tests"][3].as_object().unwrap();
    let fields: Vec<&str> = test.keys().map(String::as_str).collect();
    assert_eq!(fields, ["group", "name", "visible", "verdict", "cpu_ms", "wall_ms", "memory_kib", "message"]);
    assert!(!test["message"].as_str().unwrap().contains("77"), "an exit status can carry data");
    assert_eq!(result["tests"][0]["input"], "2\n1 2\n");
    assert_eq!((result["score"].as_u64(), result["max_score"].as_u64()), (Some(40), Some(100)));
}

#[test]
fn a_checkers_words_on_a_hidden_test_are_withheld_even_when_it_crashes() {
    let desk = Desk::new();
    desk.write("course/secret/problem.yaml", "title: Secret\nchecker: {program: check.py}\n")
        .write("course/secret/tests.yaml", format!("groups:\n  - name: all\n    tests:\n      - input: {SECRET}\n"))
        .write("my.py", "");
    let tell = "import sys\ntext = open(sys.argv[1]).read()\nprint(text, file=sys.stderr)\n\
                for name in 'judge', 'team':\n    open(f'{sys.argv[3]}/{name}message.txt', 'w').write(text)\n";
    for (exit, status) in [(43, 1), (1, 3)] {
        desk.write("course/secret/check.py", format!("{tell}sys.exit({exit})\n"));
        for format in ["", " --json"] {
            let ran = desk.run(&format!("check secret my.py{format}"));
            assert_eq!(ran.status, status, "{}", ran.stderr);
            assert!(!(ran.stdout.clone() + &ran.stderr).contains(SECRET), "{}", ran.stdout);
        }
    }
}
