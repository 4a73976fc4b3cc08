//! The result document, as the API sends and describes it.

use super::*;
use crate::support::run;

#[test]
fn only_a_difference_that_the_comparer_minds_is_marked() {
    let long = format!("{}20 30", "1 ".repeat(4095));
    let cases = [
        ("tokens", "1 2\n3\n", "1   2 4", json!(["3", "4"])),
        ("tokens", "1 2\n", "1\n", json!(["2", ""])),
        ("tokens", "🙂 é 1\n", "🙂 é 22\n", json!(["1", "22"])),
        ("{tokens: {ignore_case: true}}", "YES 1", "yes 2", json!(["1", "2"])),
        ("{float: 0.001}", "0.5 10000", "0.5001 10001", json!(["10000", "10001"])),
        ("lines", "a\nb c\n", "a  \nb\tc\n", json!([" ", "\t"])),
        ("exact", "é\n", "é \n", json!(["\n", " "])),
        ("tokens", &long, &format!("{long}0"), Value::Null),
    ];
    let site = Site::new();
    for (number, (checker, expected, ..)) in cases.iter().enumerate() {
        let tests = json!({"groups": [{"name": "a", "visible": true, "points": 1, "tests": [{"input": "", "output": expected}]}]});
        site.0.problem(&format!("course/p{number}"), &format!("title: P\nchecker: {checker}\n"), &tests.to_string());
    }
    let server = site.serve(&[]);
    for (number, (_, _, output, wanted)) in cases.iter().enumerate() {
        let source = format!("print({}, end='')", json!(output));
        let ran = server.send("POST /v1/runs", python(&format!("p{number}"), &source)).json(200);
        let test = &ran["tests"][0];
        let marked = |field: &str| -> Option<String> {
            let [start, end]: [usize; 2] = serde_json::from_value(test["difference"][field].clone()).ok()?;
            Some(test[field].as_str()?.chars().take(end).skip(start).collect())
        };
        assert_eq!(test["verdict"], "wrong_answer");
        assert_eq!(&json!(marked("expected").zip(marked("output"))), wanted, "case {number}");
    }
}

#[test]
fn the_openapi_text_and_the_result_schema_describe_the_same_document() {
    let schema = |name| run(grader().args(["schema", name])).stdout.replace("#/$defs/", "#/components/schemas/");
    let [openapi, result] = ["openapi", "result"].map(|name| serde_json::from_str::<Value>(&schema(name)).unwrap());
    let site = Site::new();
    assert_eq!(site.serve(&["--workers", "0"]).get("/openapi.json").json(200), openapi);
    let schemas = &openapi["components"]["schemas"];
    assert_eq!(schemas["GradingResult"]["properties"], result["properties"]);
    result["$defs"].as_object().unwrap().iter().for_each(|(name, schema)| assert_eq!(&schemas[name], schema));
    for (name, fields) in [
        ("GradingResult", ["allowance", "fault"]),
        ("Test", ["transcript", "input"]),
        ("Hint", ["file", "line"]),
        ("Compilation", ["ok", "message"]),
        ("RunOutcome", ["checked", "tests"]),
    ] {
        assert!(fields.iter().all(|field| schemas[name]["properties"][field].is_object()), "{name}");
    }
}
