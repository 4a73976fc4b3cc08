//! Grades on their way to the platform.

use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::cluster::servers::Postgres;
use crate::support::wait_for;

fn reason(instructor: &Client, assignment: &str) -> String {
    wait_for("a reason", || {
        instructor.get(&format!("{assignment}/deliveries")).json(200)["waiting"][0]["reason"]
            .as_str()
            .map(str::to_owned)
    })
}

fn each_change_is_sent(flags: &[&str]) {
    let site = Site::new();
    let server = site.serve(flags);
    let platform = Platform::registered(&server, "lms");
    let ((tess, assignment), ana) = (platform.instructor(&server), platform.learner(&server, "ana"));
    let put = |path: &str, body| tess.send(&format!("PUT {assignment}{path}"), body).json(200);
    let arrives =
        |score: Value| eventually(&format!("{score} arrived"), || platform.last_score("ana")["scoreGiven"] == score);
    let hours = |count| (Timestamp::now() + SignedDuration::from_hours(count)).to_string();
    put("", json!({"title": "Homework", "problems": ["sum"], "due_at": hours(-1), "late_percent_per_day": 50}));
    tess.grade("sum", RIGHT);
    let submitted = ana.grade("sum", WRONG)["created_at"].take();
    arrives(json!(20.0));
    put("/extensions/lms:ana", json!({"due_at": hours(1)}));
    arrives(json!(40.0));
    put("/marks/lms:ana/sum", json!({"adjust": 5, "comment": "Nearly"}));
    arrives(json!(45.0));
    let score = platform.last_score("ana");
    assert_eq!(
        (&score["comment"], &score["https://canvas.instructure.com/lti/submission"]["submitted_at"]),
        (&json!("Nearly"), &submitted)
    );

    let version = server.get("/v1/problems/sum").json(200)["version"].take();
    site.0.write("course/sum/tests.yaml", SUM_TESTS.replace("70001 70002, output: 140003", "2 1, output: 3"));
    eventually("the edit was read", || server.get("/v1/problems/sum").json(200)["version"] != version);
    server.send("POST /v1/regrades?wait=true", json!({"problem": "sum"})).json(200);
    arrives(json!(100.0));

    let bo = platform.learner(&server, "bo");
    let exam = json!({"title": "Exam", "problems": ["sum"], "exam": true, "opens_at": hours(-2)});
    put("", with(exam.clone(), "closes_at", hours(1)));
    bo.grade("sum", RIGHT);
    assert!(reason(&tess, &assignment).contains("exam"));
    tess.send(&format!("DELETE {assignment}/extensions/lms:ana"), Value::Null);
    let end = Timestamp::now() + SignedDuration::from_secs(2);
    put("", with(exam, "closes_at", end.to_string()));
    let sent = wait_for("the exam's score", || {
        platform.last_score("bo")["timestamp"].as_str().map(|time| time.parse::<Timestamp>().unwrap())
    });
    assert!(sent > end);
    assert_eq!(
        Vec::from_iter(platform.state().scores.iter().map(|(user, all)| (&**user, all.len()))),
        [("ana", 4), ("bo", 1)]
    );
}

#[test]
fn a_submission_an_extension_a_mark_and_a_regrade_are_sent_and_an_exam_only_once_it_has_closed() {
    each_change_is_sent(&[]);
}

#[test]
fn the_same_holds_on_postgresql() {
    let Some(postgres) = Postgres::start() else { return };
    each_change_is_sent(&["--database", &postgres.url()]);
}

#[test]
fn a_grader_error_is_not_sent_and_nothing_goes_to_an_unregistered_host() {
    let (site, (elsewhere, calls)) = (Site::new(), webhooks::receiver(&[]));
    site.0.write("course/double/right.py", "raise SystemExit(1)");
    let server = site.serve(&[]);
    let platform = Platform::registered(&server, "lms");
    let (tess, assignment) = platform.instructor(&server);
    let ana = signed_in(
        &server,
        &platform.launch_with(&server, "ana", "Learner", |claims| {
            claims[format!("{LTI}/custom")] = json!({"lesson": "paid"})
        }),
    );
    assert_eq!(ana.grade("double", RIGHT)["result"]["verdict"], "grader_error");
    eventually("it is held", || reason(&tess, &assignment).contains("the grader failed"));

    let item = json!({"lineitem": format!("http://{elsewhere}/items/1")});
    platform.launch_with(&server, "ana", "Learner", |claims| {
        claims["https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"] = item
    });
    ana.grade("sum", RIGHT);
    eventually("it is refused", || reason(&tess, &assignment).contains("is not among the `origins`"));
    assert!(platform.state().scores.is_empty() && calls.try_recv().is_err());
}

#[test]
fn with_the_platform_down_and_the_server_killed_ten_times_every_final_grade_arrives() {
    let site = Site::new();
    let mut server = site.serve(&[]);
    let platform = Platform::registered(&server, "lms");
    let (_, assignment) = platform.instructor(&server);
    let mut expected = BTreeMap::new();
    for round in 0..10 {
        // It is up for two rounds, so that some kills come while grades are on their way.
        platform.state().is_down = ![4, 7].contains(&round);
        for number in 20 * round..20 * (round + 1) {
            let (user, (source, score)) =
                (format!("s{number}"), if number % 2 == 0 { (RIGHT, 100.0) } else { (WRONG, 40.0) });
            platform.learner(&server, &user).submit(python("sum", source));
            expected.insert(user, json!(score));
            if number % 5 == 0 {
                let earlier = format!("s{}", number / 2);
                server.send(&format!("PUT {assignment}/marks/lms:{earlier}/sum"), json!({"score": round})).json(200);
                expected.insert(earlier, json!(f64::from(round)));
            }
        }
        drop(server);
        server = site.serve(&[]);
    }
    eventually("the outage shows", || reason(&server, &assignment).contains("503"));
    platform.state().is_down = false;
    let is_settled = || {
        server.get(&format!("{assignment}/deliveries")).json(200)
            == json!({"is_linked": true, "delivered": 200, "waiting": []})
    };
    eventually("all have arrived", is_settled);
    assert_eq!(
        BTreeMap::from_iter(expected.keys().map(|user| (user.clone(), platform.last_score(user)["scoreGiven"].take()))),
        expected
    );
}
