//! Suspect lines, fixes and traces over HTTP.

use super::*;
use crate::suspects::{AMPLE, STOPS_SHORT};

const RULES: &str = "title: Total\nreference: right.py\ninput: [{n: {min: 1, max: 40}}]\n";

fn serve(site: &Site) -> Server {
    for (id, more) in [("open", "show_fix: true"), ("plain", ""), ("exam", "show_fix: true\nexplain: false")] {
        site.0.problem(&format!("course/{id}"), &format!("{RULES}{more}"), "tests: [{input: 3}]");
        site.0.write(&format!("course/{id}/right.py"), "print(sum(range(int(input()) + 1)))");
    }
    let mut command = site.command(&[]);
    command.envs(AMPLE);
    site.serve_with(command)
}

#[test]
fn a_learner_gets_a_fix_only_on_request_and_where_the_author_allows_it() {
    let site = Site::new();
    let server = serve(&site);
    let ana = server.learner("ana");
    let [open, plain, exam] = ["open", "plain", "exam"].map(|problem| ana.submit(python(problem, STOPS_SHORT)));
    let fix = |who: &Client, address: &str| who.get(&format!("{address}?show_fix=true"));
    for address in [&open, &plain] {
        let events = ana.get(&format!("{address}/events")).text;
        let shown = ana.get(address).json(200);
        assert_eq!(shown["result"]["suspects"][0]["line"], 3, "{shown:#}");
        assert!(events.contains("A small change") && !format!("{events}{shown}").contains("n + 1"), "{events}");
        assert_eq!(fix(&server, address).json(200)["result"]["fix"]["new"], "for i in range(n + 1):");
    }
    assert_eq!(fix(&ana, &open).json(200)["result"]["fix"]["line"], 3);
    assert!(fix(&ana, &plain).error(403, "forbidden").contains("show_fix"));
    ana.finished(&exam);
    let result = &fix(&ana, &exam).json(200)["result"];
    assert_eq!([&result["fix"], &result["suspects"]], [&Value::Null, &json!([])]);

    server.send("POST /v1/regrades?wait=true", json!({"problem": "open"})).json(200);
    assert!(!ana.get(&open).text.contains("n + 1"));
    assert_eq!(fix(&ana, &open).json(200)["result"]["fix"]["line"], 3);
}

#[test]
fn a_trace_is_of_the_given_input_or_the_smallest_that_fails_and_an_exam_has_none() {
    let site = Site::new();
    let server = serve(&site);
    let trace = |body| server.learner("ana").send("POST /v1/traces", body);
    assert_eq!(trace(python("plain", STOPS_SHORT)).json(200)["input"], "1\n");
    let given = trace(with(python("plain", STOPS_SHORT), "input", "4")).json(200);
    assert_eq!(given["steps"].as_array().unwrap().last().unwrap()["printed"], "6\n");
    for (body, why) in [
        (python("exam", STOPS_SHORT), "turned off"),
        (python("plain", "print("), "does not compile"),
        (with(python("plain", STOPS_SHORT), "input", "41"), "40"),
    ] {
        assert!(trace(body).error(422, "invalid_input").contains(why));
    }
}
