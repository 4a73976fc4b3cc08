//! What a learner may not see of a stored result where the problem has `explain: false`, or during a class's exam.

use serde_json::{Value, json};

/// `result` is a serialized `Document`. A program can write a hidden input into its time, its memory or the way it crashes.
pub fn withhold_for_exam(result: &mut Value) {
    let is_input = result["language"].is_null();
    for test in result["tests"].as_array_mut().into_iter().flatten() {
        if test["visible"] != true {
            test["cpu_ms"] = json!(0.0);
            test["wall_ms"] = json!(0.0);
            test["memory_kib"] = json!(0);
            test["message"] = json!("");
        } else if is_input && let Some(expected) = test.get_mut("expected") {
            // It is the reference's answer to the learner's own input.
            *expected = json!("");
            test.as_object_mut().map(|fields| fields.shift_remove("difference"));
            test.get_mut("omitted_bytes").and_then(Value::as_object_mut).map(|cut| cut.shift_remove("expected"));
        }
    }
    // They may date from before the problem became an exam.
    result["hints"] = json!([]);
    result["counterexample"] = Value::Null;
    result["suspects"] = json!([]);
    result.get_mut("fix").map(Value::take);
    result.as_object_mut().map(|fields| fields.shift_remove("timings"));
}

/// Leaves only what no hidden test has any bearing on. Where nothing of that fails, the verdict is `skipped`.
pub fn withhold_until_closed(result: &mut Value) {
    withhold_for_exam(result);
    // The verdict on an input is the reference's answer, and a hidden failure can skip the tests after it.
    let is_program = !result["language"].is_null();
    let tests = result["tests"].as_array().into_iter().flatten();
    let mut shown = Vec::from_iter(tests.take_while(|test| is_program && test["visible"] == true).cloned());
    for fields in shown.iter_mut().filter_map(Value::as_object_mut) {
        fields.retain(|name, _| !["score", "max_score"].contains(&name.as_str()));
    }
    if result["compile"]["ok"] == true && result["verdict"] != "grader_error" {
        let failed = shown.iter().map(|test| &test["verdict"]).find(|it| *it != "accepted" && *it != "skipped");
        result["verdict"] = failed.cloned().unwrap_or_else(|| json!("skipped"));
    }
    result["tests"] = shown.into();
    result["score"] = Value::Null;
}
