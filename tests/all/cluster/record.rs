//! One suite for the store, on both databases, and the move from one to the other.

use super::servers::Postgres;
use super::*;
use crate::support::run;

const LESSON: &str = "title: One\nproblems: [sum]\nquick_checks:
  - question: Is it?
    options: [{text: It is, correct: true, reason: Quite}, {text: It is not, reason: It is}]\n";
/// PostgreSQL takes no NUL in a text.
const ODD_TEXT: &str = "# '\u{0}\\ ü 🙂";

fn site() -> Site {
    let site = Site::new();
    site.0.write("course/lessons/one/lesson.yaml", LESSON);
    site
}

fn bearer(api: Api, learner: &str) -> String {
    let token = api.call("POST /v1/tokens", &json!({"learner": learner}))["token"].take();
    format!("Authorization: Bearer {}\r\n", token.as_str().unwrap())
}

fn status_of(api: Api, bearer: &str) -> u16 {
    api.exchange("GET /v1/me", bearer, &Value::Null).unwrap().0
}

fn ids(page: &Value) -> Vec<&str> {
    page["submissions"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap()).collect()
}

/// Of the saves that name one revision, one wins. Those that name none all win, and each can be had back.
fn check_racing_saves(api: Api) {
    let race = |round: &str, base: Option<u32>| {
        std::thread::scope(|scope| {
            let saves = ["a", "b", "c", "d", "e", "f"].map(|letter| {
                let body = json!({"source": format!("{letter}{round}").repeat(20), "base_revision": base});
                scope.spawn(move || api.exchange("PUT /v1/learners/ada/drafts/sum/c", "", &body).unwrap().0)
            });
            let mut statuses = saves.map(|save| save.join().unwrap());
            statuses.sort_unstable();
            statuses
        })
    };
    assert_eq!(race("0", Some(0)), [200, 409, 409, 409, 409, 409]);
    assert_eq!(race("1", Some(1)), [200, 409, 409, 409, 409, 409]);
    assert_eq!(race("2", None), [200; 6]);
    assert_eq!(api.get("/v1/learners/ada/drafts/sum")["drafts"][0]["revision"], 8);
    assert_eq!(api.get("/v1/learners/ada/drafts/sum/c/history")["versions"].as_array().unwrap().len(), 7);
}

/// Leaves a record of every kind, and gives the paths that show them.
fn suite(site: &Site, api: Api) -> Vec<String> {
    let once =
        || api.exchange("POST /v1/submissions", "Idempotency-Key: k\r\n", &python(WRONG, Some("ada"))).unwrap().1;
    let wrong = once()["id"].as_str().unwrap().to_owned();
    assert_eq!(once()["id"], wrong);
    let [right, other] = ["ada", "bo"].map(|learner| api.submit(&python(RIGHT, Some(learner))));
    assert_eq!([&wrong, &right, &other].map(|id| api.verdict(id)), ["wrong_answer", "accepted", "accepted"]);
    let trial = json!({"problem": "sum", "language": "python", "source": RIGHT});
    assert_eq!(api.call("POST /v1/runs", &trial)["verdict"], "accepted");

    assert_eq!(ids(&api.get("/v1/submissions")), [&other, &right, &wrong]);
    assert_eq!(ids(&api.get("/v1/submissions?problem=sum&limit=1")), [&other]);
    assert_eq!(ids(&api.get(&format!("/v1/submissions?learner=ada&before={right}"))), [&wrong]);

    for (source, edited_at) in [(ODD_TEXT, "2020-01-02T00:00:00Z"), ("older", "2020-01-01T00:00:00Z")] {
        api.call("PUT /v1/learners/ada/drafts/sum/python", &json!({"source": source, "edited_at": edited_at}));
    }
    assert_eq!(api.get("/v1/learners/ada/drafts/sum")["drafts"][0]["source"], ODD_TEXT);
    check_racing_saves(api);
    for choice in [1, 0] {
        api.call("PUT /v1/learners/ada/quick-checks/one/0", &json!({"choice": choice}));
    }
    let progress = api.get("/v1/learners/ada/progress");
    let standing = json!([{"id": "sum", "attempts": 2, "solved": true, "best_score": 100, "max_score": 100}]);
    assert_eq!((&progress["problems"], &progress["quick_checks"][0]["correct"]), (&standing, &json!(true)));

    site.0.write("course/sum/tests.yaml", "tests: [{input: '1 2', output: '3'}]");
    let old = api.submission(&wrong)["version"].take();
    eventually("the edit", || api.get("/v1/problems/sum")["version"] != old);
    let regrade = api.call("POST /v1/regrades", &json!({"problem": "sum"}))["id"].take();
    let regrade = format!("/v1/regrades/{}", regrade.as_str().unwrap());
    let done = wait_for("the regrade", || Some(api.get(&regrade)).filter(|it| it["status"] == "done"));
    assert_eq!((&done["submissions"], done["changes"].as_array().unwrap().len()), (&json!(3), 1));
    assert_eq!(api.submission(&wrong)["earlier_results"].as_array().unwrap().len(), 1);

    let (token, voided) = (bearer(api, "bo"), bearer(api, "bo"));
    assert_eq!(api.exchange("DELETE /v1/me/token", &voided, &Value::Null).unwrap().0, 204);
    assert_eq!(status_of(api, &voided), 401);
    assert_eq!(status_of(api, &token), 200);
    api.call("DELETE /v1/learners/bo", &Value::Null);
    assert_eq!(status_of(api, &token), 401);
    assert_eq!(ids(&api.get("/v1/submissions")), [&right, &wrong]);
    assert!(api.get("/v1/grades.csv").as_str().unwrap().contains("ada,sum,accepted,100,100"));
    for (prefix, has_ada) in [("a", true), ("ada", true), ("adb", false), ("A", false), ("_", false)] {
        let grades = api.get(&format!("/v1/grades.csv?prefix={prefix}"));
        assert_eq!(grades.as_str().unwrap().contains("ada,sum"), has_ada, "{prefix}");
    }

    let fixed = ["/v1/submissions", "/v1/grades.csv", "/v1/learners/ada/progress", "/v1/learners/ada/drafts/sum"];
    let history = "/v1/learners/ada/drafts/sum/c/history".to_owned();
    fixed.map(String::from).into_iter().chain([history, regrade, format!("/v1/submissions/{wrong}")]).collect()
}

#[test]
fn postgresql_passes_the_store_suite() {
    let Some(database) = Postgres::start() else { return };
    let site = site();
    suite(&site, site.node("data", &["--database", &database.url()]).api);
}

#[test]
fn sqlite_passes_the_store_suite_and_moves_to_postgresql_whole() {
    let site = site();
    let node = site.node("data", &[]);
    let paths = suite(&site, node.api);
    let shown = |api: Api| paths.iter().map(|path| api.get(path)).collect::<Vec<_>>();
    let (before, token) = (shown(node.api), bearer(node.api, "ada"));
    let Some(database) = Postgres::start() else { return };
    let migrate = || {
        run(grader().current_dir(site.0.path()).args([
            "admin",
            "migrate",
            "--data",
            "data",
            "--database",
            &database.url(),
        ]))
    };
    assert!(migrate().stderr.contains("stop"), "it ran under a live server");
    drop(node);

    let moved = migrate();
    assert_eq!(moved.status, 0, "{}", moved.stderr);
    let again = migrate();
    assert!(again.status == 2 && again.stderr.contains("already holds"), "{}", again.stderr);
    let node = site.node("elsewhere", &["--database", &database.url()]);
    assert_eq!(shown(node.api), before);
    assert_eq!(status_of(node.api, &token), 200);
}

#[test]
fn a_token_voided_on_one_node_ends_its_stream_on_another_and_is_forgotten_once_expired() {
    let Some(database) = Postgres::start() else { return };
    let site = site();
    let node = |data| site.node(data, &["--database", &database.url(), "--workers", "0"]);
    let (one, two) = (node("one"), node("two"));
    let (token, id) = (bearer(one.api, "ada"), two.api.submit(&python(RIGHT, Some("ada"))));
    let mut stream = two.api.open(&format!("GET /v1/submissions/{id}/events"), &token, &Value::Null).unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert!(status.ends_with(b"200"));
    assert_eq!(one.api.exchange("DELETE /v1/me/token", &token, &Value::Null).unwrap().0, 204);
    assert_eq!(status_of(two.api, &token), 401);
    // Nothing grades it, so only the sign-out can end the stream.
    stream.read_to_end(&mut Vec::new()).unwrap();

    database.ask("INSERT INTO voided_tokens VALUES ('expired', 1)");
    let three = node("three");
    eventually("only the live token is listed", || database.ask("SELECT COUNT(*) FROM voided_tokens").trim() == "1");
    assert_eq!(status_of(three.api, &token), 401);
}

#[test]
fn a_database_that_cannot_be_used_is_refused_with_the_cause_and_without_the_password() {
    let Some(database) = Postgres::start() else { return };
    let (site, url, closed) = (site(), database.url().replace('@', ":swordfish@"), free_port());
    for (url, cause) in [
        (
            format!("postgres://grader:swordfish@127.0.0.1:{closed}/any"),
            format!("{closed}: error communicating").as_str(),
        ),
        (format!("{url}x"), "database \"postgresx\" does not exist\n"),
        (format!("{url}?ssl_mode=verify-full"), "`ssl_mode` is not an option"),
        (format!("{url}?sslmode=verify_full"), "verify-ca, verify-full"),
        (format!("{url}?sslrootcert=missing.pem"), "cannot read missing.pem"),
        (url.replace("postgres:", "mysql:"), "postgres://USER"),
    ] {
        let flags = ["serve", "--listen", "127.0.0.1:0", "--data", "data", "--database", &url];
        let refused = run(grader().current_dir(site.0.path()).args(flags));
        assert!(refused.status == 2 && refused.stderr.contains(cause), "{url}: {}", refused.stderr);
        assert!(!refused.stderr.contains("swordfish"), "{}", refused.stderr);
    }
}

#[test]
fn postgresql_with_the_releases_tables_and_rows_is_migrated_and_then_stores_whole_gradings() {
    let Some(database) = Postgres::start() else { return };
    let site = Site(crate::stored::format_1());
    let copy = ["admin", "migrate", "--data", "data", "--database", &database.url()];
    assert_eq!(run(grader().current_dir(site.0.path()).args(copy)).status, 0);
    // The copy has today's tables, so take back what the release did not have.
    database.ask(
        "ALTER TABLE results DROP COLUMN grading; ALTER TABLE drafts DROP COLUMN revision, DROP COLUMN files;
        DROP TABLE draft_history, voided_tokens; DROP INDEX submissions_by_prefix;
        ALTER TABLE submissions DROP COLUMN class, DROP COLUMN admissions;
        ALTER TABLE regrades DROP COLUMN class, DROP COLUMN applied_at;
        DROP TABLE classes, members, assignments, extensions, marks, grade_changes, previews, audits, cached_files,
            lti_platforms, lti_keys, lti_classes, lti_members, lti_links, lti_scores;
        DELETE FROM _sqlx_migrations WHERE version > 2",
    );

    let flags = ["--database", &database.url()];
    let idle = site.node("elsewhere", &[&flags[..], &["--workers", "0"]].concat());
    let answers: Value = serde_json::from_slice(&std::fs::read(site.0.path().join("answers.json")).unwrap()).unwrap();
    for (path, old) in answers.as_object().unwrap() {
        crate::stored::assert_keeps(old, &idle.api.get(path), path);
    }
    drop(idle);

    site.0.write(
        "course/sum/tests.yaml",
        "groups: [{name: secret, points: 1, tests: [{input: 70001 2, output: 70003}]}]",
    );
    let node = site.node("elsewhere", &flags);
    let id = node.api.submit(&python("print('\\0')", None));
    assert_eq!(node.api.once(&id, "done")["result"]["tests"][0].get("input"), None);
    let test = node.api.submission(&format!("{id}?reveal=true"))["result"]["tests"][0].take();
    assert_eq!((&test["input"], &test["output"]), (&json!("70001 2\n"), &json!("\0\n")));
}
