//! When an assignment takes work, and what lateness costs.

use super::*;

fn shifted(time: &Value, by: SignedDuration) -> Timestamp {
    time.as_str().unwrap().parse::<Timestamp>().unwrap() + by
}

#[test]
fn lateness_goes_by_the_acknowledgement_to_the_millisecond_across_a_restart_and_a_change_of_offset() {
    let site = Site::new();
    let idle = site.serve(&["--workers", "0"]);
    let ana = idle.member("a", "ana", "learner");
    idle.assign(json!({"late_percent_per_day": 10}));
    let submitted = ana.send("POST /v1/submissions", python("sum", RIGHT)).json(202);
    let (at, millisecond, day) =
        (&submitted["created_at"], SignedDuration::from_millis(1), SignedDuration::from_hours(24));
    idle.assign(json!({"late_percent_per_day": 10, "due_at": at, "closes_at": at}));
    assert_eq!(idle.get(&format!("{WEEK}/grades")).json(200)["grades"][0]["verdict"], "pending");
    drop(idle);

    let server = site.serve(&[]);
    server.finished(&format!("/v1/submissions/{}", submitted["id"].as_str().unwrap()));
    assert_eq!(server.scores(), json!([100]));
    server.with_key(&ana.key).send("POST /v1/submissions", python("sum", RIGHT)).error(403, "closed");
    // The same instants as a zone would write them before and after its clocks change.
    for offset in [1, 2].map(jiff::tz::offset) {
        for (early, score) in [(SignedDuration::ZERO, 100), (millisecond, 90), (day, 90), (day + millisecond, 80)] {
            let due_at = shifted(at, -early).display_with_offset(offset).to_string();
            server.assign(json!({"late_percent_per_day": 10, "due_at": due_at}));
            assert_eq!(server.scores(), json!([score]), "{due_at}");
        }
    }
}

#[test]
fn an_extension_moves_one_learners_deadline_and_work_that_was_taken_stays() {
    let site = Site::new();
    let server = site.serve(&[]);
    let [ana, bo] = ["ana", "bo"].map(|id| server.member("a", id, "learner"));
    server.assign(json!({"due_at": hours(-30), "closes_at": hours(1), "late_percent_per_day": 15}));
    assert_eq!(ana.own_assignment()["penalty_now"], 30.0);
    ana.grade("sum", RIGHT);
    server.assign(json!({"due_at": hours(-30), "closes_at": hours(-1), "late_percent_per_day": 15}));
    let refusal = bo.send("POST /v1/submissions", with(python("sum", RIGHT), "locale", "de")).error(403, "closed");
    assert!(!refusal.contains("assignment"), "{refusal}");
    server.put(&format!("{WEEK}/extensions/bo"), json!({"due_at": hours(1)}));
    bo.grade("sum", RIGHT);
    assert_eq!(server.scores(), json!([70, 100]));
    assert_eq!([&ana, &bo].map(|it| it.own_assignment()["is_closed"].take()), [true, false]);
    for terms in [
        json!({"due_at": hours(2), "closes_at": hours(1)}),
        json!({"max_attempts": 0}),
        json!({"due_at": "2027-03-01"}),
    ] {
        let terms = with(with(terms, "title", "Week"), "problems", json!(["sum"]));
        server.send(&format!("PUT {WEEK}"), terms).error(422, "bad_request");
    }
}

#[test]
fn submissions_at_once_get_no_more_than_the_limit_and_a_retry_costs_no_attempt() {
    let site = Site::new();
    let server = site.serve(&[]);
    let ana = server.member("a", "ana", "learner");
    server.assign(json!({"max_attempts": 3}));
    let retry =
        || ana.try_send("POST /v1/submissions", &[("idempotency-key", "k")], &python("sum", WRONG)).unwrap().status;
    assert_eq!([retry(), retry()], [202; 2]);
    assert_eq!(ana.own_assignment()["problems"][0]["attempts_left"], 2);
    let mut statuses = std::thread::scope(|scope| {
        [(); 6]
            .map(|()| scope.spawn(|| ana.send("POST /v1/submissions", python("sum", WRONG)).status))
            .map(|it| it.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [202, 202, 403, 403, 403, 403]);
    ana.send("POST /v1/submissions", python("sum", RIGHT)).error(403, "no_attempts_left");
    assert_eq!(retry(), 202);
}

#[test]
fn nothing_of_an_assignment_shows_before_it_opens() {
    let site = Site::new();
    site.0.write("course/sum/statement.md", "See [the data](data.csv).");
    site.0.write("course/sum/data.csv", "1,2");
    let server = site.serve(&[]);
    let ana = server.member("a", "ana", "learner");
    server.assign(json!({"opens_at": hours(1)}));
    for learner in [&ana, &server.learner("ana")] {
        for path in ["/v1/problems", "/v1/lessons", "/v1/lessons/free", "/v1/me/assignments"] {
            assert!(!learner.get(path).json(200).to_string().contains("sum"), "{path}");
        }
        for (route, body) in [
            ("GET /v1/problems/sum", Value::Null),
            ("GET /v1/problems/sum/files/data.csv", Value::Null),
            ("POST /v1/submissions", python("sum", RIGHT)),
            ("POST /v1/runs", python("sum", RIGHT)),
            ("POST /v1/tutor", json!({"problem": "sum", "question": "?"})),
            ("PUT /v1/learners/ana/drafts/sum/python", json!({"source": ""})),
        ] {
            learner.send(route, body).error(404, "not_found");
        }
    }
    server
        .send("POST /v1/submissions", with(with(python("sum", RIGHT), "learner", "ana"), "class", "a"))
        .error(403, "not_open");
    server.assign(json!({"opens_at": hours(-1)}));
    assert_eq!(ana.get("/v1/problems/sum/files/data.csv").text, "1,2");
}

#[test]
fn an_extension_is_never_worse_than_a_deadline_that_has_moved_past_it() {
    let site = Site::new();
    let server = site.serve(&[]);
    let ana = server.member("a", "ana", "learner");
    server.assign(json!({"due_at": hours(-55), "late_percent_per_day": 10}));
    server.put(&format!("{WEEK}/extensions/ana"), json!({"due_at": hours(-28), "closes_at": hours(-27)}));
    server.assign(json!({"due_at": hours(2), "closes_at": hours(3), "late_percent_per_day": 10}));
    ana.grade("sum", RIGHT);
    assert_eq!(server.scores(), json!([100]));
    server.assign(json!({"late_percent_per_day": 10}));
    assert_eq!(server.scores(), json!([100]));
}

#[test]
fn work_that_is_on_time_for_one_assignment_replaces_no_attempt_at_an_overdue_one() {
    let site = Site::new();
    let server = site.serve(&[]);
    let [ana, bo] = ["ana", "bo"].map(|id| server.member("a", id, "learner"));
    server.assign(json!({"due_at": hours(-1), "attempt": "last"}));
    ana.grade("sum", RIGHT);
    server.put("/v1/classes/a/assignments/next", json!({"title": "Next", "problems": ["sum"], "due_at": hours(1)}));
    for learner in [&ana, &bo] {
        learner.grade("sum", WRONG);
    }
    assert_eq!(server.scores(), json!([100, 40]));
}
