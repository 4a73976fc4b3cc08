//! A release's data folder opens whole, and its routes keep their fields.

use super::*;
use crate::stored::{assert_keeps, frozen};

#[test]
fn a_database_of_format_1_gives_the_same_answers_and_finishes_its_queue() {
    let site = Site(crate::stored::format_1());
    let answers: Value = serde_json::from_slice(&fs::read(site.path("answers.json")).unwrap()).unwrap();
    let idle = site.serve(&["--workers", "0"]);
    for (path, old) in answers.as_object().unwrap() {
        let reply = idle.get(path);
        assert_keeps(old, &if old.is_string() { reply.text.into() } else { reply.json(200) }, path);
    }
    drop(idle);

    let queued = &answers["/v1/submissions"]["submissions"][0];
    assert_eq!(queued["status"], "queued");
    let finished = site.serve(&[]).finished(&format!("/v1/submissions/{}", queued["id"].as_str().unwrap()));
    assert_eq!(finished["result"]["verdict"], "accepted");
}

#[test]
fn a_result_of_format_1_reads_exactly_as_it_was_stored_and_has_nothing_to_reveal() {
    let site = Site(frozen("format-1"));
    let answers: Value = serde_json::from_slice(&fs::read(site.path("answers.json")).unwrap()).unwrap();
    let server = site.serve(&["--workers", "0"]);
    let graded: Vec<_> = answers.as_object().unwrap().iter().filter(|(_, old)| old["result"].is_object()).collect();
    assert!(!graded.is_empty());
    for (path, old) in graded {
        assert_eq!(&server.get(path).json(200), old);
        assert_eq!(&server.get(&format!("{path}?reveal=true&locale=de")).json(200), old);
    }
}

#[test]
fn a_database_of_format_2_gives_the_same_answers_without_its_problems_and_languages() {
    let site = Site(frozen("format-2"));
    let answers: Value = serde_json::from_slice(&fs::read(site.path("answers.json")).unwrap()).unwrap();
    let server = site.serve(&["--workers", "0"]);
    for (path, old) in answers.as_object().unwrap() {
        let mut new = server.get(path).json(200);
        let (mut old, known) = (old.clone(), old.to_string());
        check_and_drop_wording(&mut old, &known);
        check_and_drop_wording(&mut new, &known);
        assert_keeps(&old, &new, path);
    }
}

#[test]
fn a_database_of_format_3_keeps_a_classs_terms_grades_history_and_audit() {
    let site = Site(frozen("format-3"));
    let answers: Value = serde_json::from_slice(&fs::read(site.path("answers.json")).unwrap()).unwrap();
    let server = site.serve(&["--workers", "0"]);
    for (path, old) in answers.as_object().unwrap() {
        assert_keeps(old, &server.get(path).json(200), path);
    }
}

/// Wording may change. But a message whose id has left the locales would show that id, as in `cause-cpu seconds=1`.
fn check_and_drop_wording(document: &mut Value, known: &str) {
    let is_id = |word: &str| word.contains('-') && word.chars().all(|it| it.is_ascii_lowercase() || it == '-');
    match document {
        Value::Array(items) => items.iter_mut().for_each(|item| check_and_drop_wording(item, known)),
        Value::Object(fields) => {
            for (name, value) in fields {
                match value.as_str().filter(|_| ["message", "text", "fault"].contains(&name.as_str())) {
                    Some(text) => {
                        let mut first_words = text.lines().filter_map(|line| line.split(' ').next());
                        assert!(first_words.all(|word| !is_id(word) || known.contains(word)), "{text}");
                        *value = text.is_empty().into();
                    }
                    None => check_and_drop_wording(value, known),
                }
            }
        }
        _ => {}
    }
}

#[test]
fn histogram_buckets_keep_their_released_labels() {
    let site = Site::new();
    let server = site.serve(&[]);
    server.grade("sum", super::RIGHT);
    crate::support::eventually("the bucket is there", || {
        server.get("/metrics").text.contains("grader_verdict_seconds_bucket{le=\"300\"} 1")
    });
}

#[test]
fn a_released_answer_stays_with_its_question_when_the_lesson_is_edited_along_with_the_upgrade() {
    let site = Site(crate::stored::format_1());
    // What the release left in its data folder about the course that it last served.
    let option = |text, correct, reason| json!({"text": {"en": text}, "correct": correct, "reason": {"en": reason}});
    let options = [option("one", false, "It is odd."), option("two", true, "It is twice one.")];
    let check = json!({"question": {"en": "Which is even?"}, "options": options});
    let lesson = json!({"id": "adding", "title": {}, "text": {}, "problems": ["sum"], "quick_checks": [check]});
    let saved = json!({"format": 1, "folder": site.path("course"), "problems": [], "lessons": [lesson]});
    site.0.write("data/course.json", saved.to_string());
    let edited = "title: Adding\nquick_checks:
      - {question: Which is odd?, options: [{text: one, correct: true, reason: It is odd.}, {text: two, reason: It is even.}]}
      - {question: Which number is even?, options: [{text: two, correct: true, reason: It is twice one.}, {text: one, reason: It is odd.}]}";
    site.0.write("course/lessons/adding/lesson.yaml", edited);
    for _restart in 0..2 {
        let progress = site.serve(&["--workers", "0"]).get("/v1/learners/bo/progress").json(200);
        assert_keeps(&json!([{"index": 1, "choice": 0, "correct": true}]), &progress["quick_checks"], "answers");
    }
}
