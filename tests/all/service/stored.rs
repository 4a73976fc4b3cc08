//! A release's data folder opens whole, and its routes keep their fields.

use super::*;

/// Fields may be added; none may go or change.
#[track_caller]
fn assert_keeps(old: &Value, new: &Value, place: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (name, value) in old {
                let place = format!("{place}.{name}");
                assert_keeps(value, new.get(name).unwrap_or_else(|| panic!("{place} is gone")), &place);
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_keeps(old, new, place));
        }
        _ => assert_eq!(old, new, "{place}"),
    }
}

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
