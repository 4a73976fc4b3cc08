//! How groups and their tests add up.

use crate::support::{Scratch, check};

#[test]
fn shared_points_add_up_without_drift() {
    let scratch = Scratch::new();
    let group = |name| {
        format!("- {{name: g{name}, scoring: each, tests: [{{input: a, output: a}}, {{input: b, output: b}}]}}\n")
    };
    let problem =
        scratch.problem("echo", "title: Echo", &format!("groups:\n{}", (0..7).map(group).collect::<String>()));
    for (program, score) in [("print(input())", "100"), ("print('a')", "50"), ("print(", "0")] {
        let result = check(&problem, scratch.write("try.py", program), &[]);
        assert_eq!(format!("{}/{}", result["score"], result["max_score"]), format!("{score}/100"));
    }
}
