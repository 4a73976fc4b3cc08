//! `similar`, and the pairs of an audit.

use super::*;

const ORIGINAL: &str = "def digits(number):
    total = 0
    for place in range(0, 12):
        total += number % 10 * (place + 3)
        number //= 10
    return total

def spread(values):
    low, high = values[0], values[-1]
    for value in values:
        if value > high:
            high = value
        elif low > value:
            low = value
    return (high - low) // 2

n = int(input())
parts = [digits(n + step) for step in (1, 7, 49)]
print(2 * n + spread(parts) * 0)
";
const DISGUISED: &str = "# all my own work
def width( xs ):
  a,b=xs[0],xs[-1]
  for x in xs:
    if b<x: b=x
    elif x<a: a=x
  unused = 17
  return (b-a)//2
def weigh(k):
  s=0
  i=0
  while i<12:
    s=s+(k%10*(i+3))
    k=k//10
    i=i+1
  if False:
    print('never', k, s)
  return s
  print(s)
m=int(input())
ys=[weigh(m+d) for d in (1,7,49)]
print(2*m+width(ys)*0)
";
const IN_C: &str = "#include <stdio.h>
int steps(int n) { int count = 0; for (int k = n; k > 1; count++) { if (k % 2) k = 3 * k + 1; else k /= 2; } return count; }
int main(void) {
    int n, best = 0, at = 1; scanf(\"%d\", &n);
    for (int i = 1; i <= n; i++) if (steps(i) > best) { best = steps(i); at = i; }
    printf(\"%d %d\\n\", at, best);
}";
const DISGUISED_C: &str = "int f(int);
int main(void)
{
    int x; int top; int where; /* read */
    top = 0; where = 1;
    scanf(\"%d\", &x);
    int j = 1;
    while (j <= x) { if (top < f(j)) { top = f(j); where = j; } j = j + 1; }
    printf(\"%d %d\\n\", where, top);
}
int f(int m) { int c = 0, junk = 4; int y = m; junk += 2; while (1 < y) { if (y % 2) { y = 3 * y + 1; } else { y = y / 2; } ++c; } return c; }";
const IN_LUA: &str = "local total, seen = 0, {}
for word in io.read('a'):gmatch('%a+') do
  if not seen[word:lower()] then
    seen[word:lower()] = #word * 3
    total = total + seen[word:lower()] % 7
  end
end
table.sort(seen)
print(string.format('%d', total // 2))";

fn pairs(class: &Class, flags: &[&str]) -> Vec<String> {
    let found = run(grader().current_dir(class.0.path()).args(["similar", "class", "--json"]).args(flags)).json();
    let names = |pair: &Value| ["a", "b"].map(|side| pair[side].as_str().unwrap()).join("+");
    let mut pairs = Vec::from_iter(found["pairs"].as_array().unwrap().iter().map(names));
    pairs.sort();
    pairs
}

#[test]
fn disguises_are_seen_through_and_the_matching_lines_are_marked() {
    let renamed =
        IN_LUA.replace("total", "t").replace("seen", "known").replace("word", "w").replace("  ", "\t") + " -- mine";
    let class = Class::of(&[
        ("ana.py", ORIGINAL),
        ("bo.py", DISGUISED),
        ("cy.py", RIGHT),
        ("di.py", UNSIGNED),
        ("ed/main.c", IN_C),
        ("fa/work.c", DISGUISED_C),
        ("gil.lua", IN_LUA),
        ("hu.lua", &renamed),
    ]);
    assert_eq!(pairs(&class, &["--min", "0.85"]), ["ana+bo", "ed+fa", "gil+hu"]);
    assert_eq!(pairs(&class, &[]).len(), 3);

    let class = Class::of(&[("ana.py", &(ORIGINAL.to_owned() + "# </pre><b>")), ("cy.py", RIGHT)]);
    class.0.write("2025/bo.py", DISGUISED);
    class.0.write("2025/di.py", DISGUISED);
    assert_eq!(pairs(&class, &["--earlier", "2025"]), ["ana+2025: bo", "ana+2025: di"]);
    assert_eq!(class.attempt(&["--audit", "--earlier", "2025"]).status, 0);
    let [table, report] =
        ["similar.csv", "report.html"].map(|name| std::fs::read_to_string(class.path("out").join(name)).unwrap());
    assert!(table.contains("double,ana,2025: bo,"), "{table}");
    assert!(
        report.contains("<mark>    i=i+1</mark>")
            && report.contains("\n  unused = 17\n")
            && !report.contains("</pre><b>")
    );
}

#[test]
fn starter_code_and_what_much_of_the_class_shares_flag_nobody() {
    let class = Class::of(&[("ana.py", ORIGINAL), ("bo.py", ORIGINAL)]);
    assert_eq!(pairs(&class, &[]), ["ana+bo"]);
    class.0.write("double/starter.py", ORIGINAL);
    assert_eq!(pairs(&class, &["--problem", "double", "--min", "0.1"]), [""; 0]);
    for number in 0..20 {
        class.0.write(&format!("class/s{number}x.py"), if number % 2 == 0 { ORIGINAL } else { RIGHT });
    }
    assert_eq!(pairs(&class, &[]), [""; 0]);
}

#[test]
fn one_copy_is_found_in_a_class_too_large_to_compare_every_pair() {
    let class =
        Class::of(&[("ana.py", ORIGINAL), ("bo.py", DISGUISED), ("broken.c", "for (;;) } ) int = , for ( ; \"")]);
    for number in 0..600 {
        class
            .0
            .write(&format!("class/s{number}x.py"), format!("n = int(input())\nprint(n * {number} + {})", number % 7));
    }
    assert_eq!(pairs(&class, &[]), ["ana+bo"]);
}
