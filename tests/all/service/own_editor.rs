//! `login`, `submit`, and the learner's other commands against the service.

use std::os::unix::fs::PermissionsExt;

use super::*;
use crate::support::{Ran, run};

/// A laptop with no toolchain.
struct Laptop(Scratch);

impl Laptop {
    fn run(&self, words: &str) -> Ran {
        let mut command = grader();
        command.current_dir(self.0.path()).env("GRADER_HOME", self.0.path().join("home")).env("COLUMNS", "100");
        run(command.env("PATH", "").env("NO_PROXY", "127.0.0.1").env("TZ", "Asia/Jakarta").args(words.split(' ')))
    }

    fn signed_in(learner: &Client) -> Self {
        let laptop = Self(Scratch::new());
        let ran = laptop.run(&format!("login {} --token {}", learner.url, learner.key));
        assert_eq!(ran.status, 0, "{}", ran.stderr);
        laptop
    }
}

#[test]
fn a_learner_without_a_toolchain_lists_starts_and_submits() {
    let site = Site::new();
    let server = site.serve(&[]);
    let laptop = Laptop::signed_in(&server.member("a", "ana", "learner"));
    let mode = fs::metadata(laptop.0.path().join("home/login.json")).unwrap().permissions().mode();
    assert_eq!(mode & 0o077, 0);
    let terms = json!({"title": "Week 1", "problems": ["sum"], "due_at": "2099-03-01T10:00:00Z", "max_attempts": 3});
    server.send("PUT /v1/classes/a/assignments/week", terms.clone()).json(200);
    assert!(laptop.run("list").stdout.contains("Week 1 · due 2099-03-01 17:00 WIB · sum"));
    assert!(laptop.run("show sum").stdout.contains("attempts left: 3"));
    assert!(laptop.run("show free").stdout.contains("grader show sum"));
    assert!(laptop.run("start sum").stdout.contains("grader submit sum sum.py"));

    laptop.0.write("sum.py", "import adding\nprint(adding.total(input()))");
    laptop.0.write("adding.py", "def total(line): return sum(map(int, line.split()))");
    laptop.0.write("diary.py", "print('private')");
    let ran = laptop.run("submit sum sum.py");
    assert!(
        ran.status == 0 && ran.stdout.contains("your grade: 100/100 · attempts left: 2"),
        "{}{}",
        ran.stdout,
        ran.stderr
    );
    let id = server.get("/v1/submissions").json(200)["submissions"][0]["id"].take();
    assert!(!server.get(&format!("/v1/submissions/{}", id.as_str().unwrap())).text.contains("private"));
    assert_eq!(laptop.run("list --json").json()["problems"][0]["solved"], true);

    server.send("PUT /v1/classes/a/assignments/week", with(terms, "exam", true)).json(200);
    laptop.0.write("sum.py", WRONG);
    let (ran, as_json) = (laptop.run("submit sum sum.py"), laptop.run("submit sum sum.py --json"));
    assert!(
        ran.status == 0 && ran.stdout.contains("This is an exam") && !ran.stdout.contains("/100"),
        "{}",
        ran.stdout
    );
    assert_eq!(as_json.json()["score"], Value::Null);
    let refused = laptop.run("submit sum sum.py");
    assert!(refused.status == 2 && refused.stderr.contains("attempts"), "{}", refused.stderr);

    drop(server);
    let offline = laptop.run("submit sum sum.py");
    assert!(offline.status == 3 && offline.stderr.contains("cannot be reached"), "{}", offline.stderr);
    assert_eq!(laptop.run("logout").status, 0);
    assert!(
        laptop.run("list").stdout.contains("take-one-or-two")
            && laptop.run("submit sum sum.py").stderr.contains("grader login")
    );
}

#[test]
fn a_token_that_is_wrong_or_is_the_sites_key_is_not_stored() {
    let (site, laptop) = (Site::new(), Laptop(Scratch::new()));
    let server = site.serve(&[]);
    for (words, why) in [
        (format!("{} --token wrong", server.url), "does not work"),
        (format!("{} --token {}", server.url, server.key), "the site's key"),
        ("example.org --token wrong".to_owned(), "https://"),
    ] {
        let ran = laptop.run(&format!("login {words}"));
        assert!(ran.status == 2 && ran.stderr.contains(why), "{}", ran.stderr);
    }
    assert!(!laptop.0.path().join("home/login.json").exists());
    assert_eq!(laptop.run(&format!("login {}/?problem=sum#token={}", server.url, server.learner("bo").key)).status, 0);
}

#[test]
fn the_report_is_that_of_check_for_each_kind_of_problem() {
    let site = Site::new();
    let kinds = ["breaker", "class", "driver", "function", "interactive", "modules", "stdio", "unit"];
    for kind in kinds {
        run(grader().args(["new", kind, "--kind", kind, "--problems"]).arg(site.path("course")));
    }
    // A search that its budget cuts short may end at another input.
    let (mut command, budget) = (site.command(&[]), [("GRADER_EXPLAIN_SECONDS", "60")]);
    command.envs(budget);
    let server = site.serve_with(command);
    let laptop = Laptop::signed_in(&server.learner("ana"));
    for kind in kinds {
        let wrong = site
            .path(&format!("course/{kind}/solutions/wrong_answer"))
            .read_dir()
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path();
        let submitted = laptop.run(&format!("submit {kind} {}", wrong.display()));
        let checked = run(grader()
            .envs(budget)
            .env("COLUMNS", "100")
            .arg("check")
            .arg(site.path(&format!("course/{kind}")))
            .arg(wrong));
        let report = |ran: &Ran| (ran.status, ran.stdout.split("Next:").next().unwrap().trim_end().to_owned());
        assert_eq!(report(&submitted), report(&checked), "{kind}: {}", submitted.stderr);
        assert_eq!(
            [laptop.run(&format!("show {kind}")).status, laptop.run(&format!("start {kind}")).status],
            [0, 0],
            "{kind}"
        );
    }
}

#[test]
fn an_exam_shows_no_zero_and_work_from_another_classs_sign_in_is_not_called_handed_in() {
    let site = Site::new();
    let server = site.serve(&[]);
    let [here, elsewhere] = ["a", "b"].map(|class| Laptop::signed_in(&server.member(class, "ana", "learner")));
    server.send("PUT /v1/classes/a/assignments/x", json!({"title": "X", "problems": ["sum"], "exam": true})).json(200);
    let [taken, not_taken] = [&here, &elsewhere].map(|laptop| {
        laptop.0.write("sum.py", RIGHT);
        laptop.run("submit sum sum.py")
    });
    assert!(taken.status == 0 && taken.stdout.contains("Handed in"), "{}", taken.stderr);
    assert!(not_taken.status == 2 && not_taken.stderr.contains("not handed in"), "{}", not_taken.stdout);
    assert!(!here.run("list").stdout.contains("0/100"));
    assert!(here.run("hint sum").stdout.contains("during an exam"));
}
