use crate::support::{Scratch, grader, run};

const FUNCTION: &str = "kind: function\nfunction: {name: f, params: {n: int}}";
const FUNCTIONS: &str =
    "kind: function\nfunctions: [{name: tally, returns: set<int>}, {name: twice, params: {n: int32}}]";
const CLASS: &str = "kind: class\nclass: {name: Tank, params: {n: int}, methods: {fill: , level: {returns: int}}}";

#[test]
fn a_key_that_is_used_wrongly_leads_to_the_right_one() {
    for (settings, test, words) in [
        (FUNCTION, "{args: [1], output: a}", "goes in `prints`"),
        (FUNCTION, "{args: [1], throws: true}", "did you mean `raises`?"),
        (FUNCTION, "{args: [1], returns: 2}", "`f` returns nothing"),
        (FUNCTION, "{args: [1]}", "give it `prints`, `args_after` or `raises`"),
        (FUNCTION, "{args: [1], args_after: []}", "write `args_after: [n]`"),
        (FUNCTION, "{args: [1], raises: must not be negative}", "is not the name of an exception"),
        (FUNCTION, "{args: [1], raises: {pyton: E}}", "did you mean `python`?"),
        (FUNCTION, "{new: [1]}", "these need `kind: class`"),
        (FUNCTIONS, "{args: [1]}", "as in `call: tally`"),
        (FUNCTIONS, "{call: taly}", "did you mean `tally`?"),
        (FUNCTIONS, "{call: tally, returns: [1, 1]}", "1 occurs twice"),
        (FUNCTIONS, "{call: twice, args: [2147483648], prints: a}", "expected a value of type int32"),
        (CLASS, "{args: [1]}", "it has `new: [ARGUMENTS]`"),
        (CLASS, "{steps: []}", "write `new: [n]`"),
        (CLASS, "{new: [1], steps: [{call: level}]}", "give it `returns`"),
        (CLASS, "{new: [1], steps: [{method: fill}]}", "did you mean `call`?"),
        (CLASS, "{new: [1], steps: [{call: Tank}]}", "`call: new` makes another object"),
        (CLASS, "{new: [1], steps: [{call: fill, object: 2}]}", "there is no object 2"),
        ("", "{input: a, prints: b}", "`prints` needs `kind: function`"),
        ("kind: function\nclass: {name: A, methods: {f: }}", "{}", "`class` needs `kind: class`"),
        ("kind: class\nclass: {name: A, methods: {__init__: }}", "{}", "go in the class's own `params`"),
        ("kind: function\nfunction: {name: f, returns: void}", "{}", "leave `returns` out"),
        ("kind: function\nfunction: {name: f, returns: 'map<float, int>'}", "{}", "a map's keys are"),
        ("kind: function\nfunction: {name: f, returns: {max: 10^30}}", "{}", "`type: bigint`"),
    ] {
        let scratch = Scratch::new();
        let problem = scratch.problem("p", &format!("title: P\n{settings}"), &format!("tests: [{test}]"));
        let ran = run(grader().arg("show").arg(problem));
        assert!(
            ran.status == 2 && ran.stderr.contains(words) && ran.stderr.contains(".yaml:"),
            "{test}: {}",
            ran.stderr
        );
    }
}
