use super::*;
use crate::language::Language::{self, *};
use crate::language::Source;

fn line_of_use(language: Language, name: &str, text: &str) -> Option<usize> {
    let source = Source { language, name: "a".into(), text: text.into(), companions: vec![], flags: vec![] };
    let note = forbidden(&source, &[name.to_owned()]).unwrap()?;
    assert_eq!(note.arg("name"), Some(name));
    Some(note.arg("line").unwrap().parse().unwrap())
}

/// Programs and the name that each uses on its last line.
const USES: &[(Language, &str, &str)] = &[
    (Python, "sorted", "x = [2, 1]\nprint(sorted(x))"),
    (Python, "sorted", "f = sorted"),
    (Python, "sorted", "sorted = sorted"),
    (Python, "sorted", "print(f'{ｓｏｒｔｅｄ(x)}')"),
    (Python, "sorted", "def f(sorted=sorted): pass"),
    (Python, "sorted", "def f(sorted): return sorted\ndef g(x): return sorted(x)"),
    (Python, "sorted", "class A:\n  def sorted(self):\n    return sorted(self.x)"),
    (Python, "sum", "sum = sum([1])"),
    (Python, "sort", "def sort(x):\n  x.sort()"),
    (Python, "sort", "input().split().sort()"),
    (Python, "itertools", "import os, itertools as it"),
    (Python, "itertools", "from itertools import chain"),
    (Python, "itertools", "x = __import__('itertools')"),
    (Python, "gcd", "from math import gcd as g"),
    (Python, "math.gcd", "import math as m\nm.gcd(1, 2)"),
    (Python, "math.gcd", "import math\nm = math\nm.gcd(1, 2)"),
    (Python, "math.gcd", "from math import *\ngcd(1, 2)"),
    (C, "qsort", "int main() {\n qsort(a, 1, 2, f); }"),
    (C, "qsort", "void qsort();"),
    (C, "qsort", "#define SORT(a) qsort(a, 1, 2, f)"),
    (C, "stdlib.h", "#include <stdlib.h>"),
    (Cpp, "sort", "void sort(V &v) {\n std::sort(v.begin(), v.end()); }"),
    (Cpp, "std::sort", "using namespace std;\nvoid sort(V &v) {\n sort(v.begin(), v.end()); }"),
    (Cpp, "max", "int f(int max);\nint g() { return max(1, 2); }"),
    (Cpp, "std::set", "namespace s = std;\ns::set<int> seen;"),
    (Cpp, "sort", "int main() { list->sort(); }"),
    (Rust, "sort", "fn sort(v: &mut Vec<i64>) {\n v.sort(); }"),
    (Rust, "max", "fn main() { let max = 1;\n println!(\"{}\", v.iter().max()); }"),
    (Rust, "std::collections::BTreeSet", "use std::{collections::{BTreeSet as S}, io};"),
    (Rust, "cmp::max", "use std::cmp::*;\nfn main() { max(1, 2); }"),
    (Java, "sort", "class A { static void sort(int[] a) {\n Arrays.sort(a); } }"),
    (Java, "sort", "class A { static void sort(List<Long> a) {\n a.sort(null); } }"),
    (Java, "java.util.Arrays.sort", "import java.util.*;\nclass A { Object f = Arrays::sort; }"),
    (Java, "TreeSet", "import java.util.TreeSet;"),
    (Javascript, "sort", "function sort(a) {\n return a?.sort(); }"),
    (Javascript, "Math.max", "const { max: m } = Math;"),
    (Javascript, "max", "const a = { max: 0 };\nMath.max(1);"),
    (Javascript, "fs", "import { readSync } from 'node:fs';"),
    (Javascript, "fs.readSync", "const f = require('fs');\nf.readSync(0);"),
    (Go, "sort", "package main\nimport (\n\"sort\")"),
    (Go, "sort.Ints", "package main\nimport s \"sort\"\nfunc main() { s.Ints(a) }"),
    (Go, "max", "package main\nfunc main() { max := max(1, 2) }"),
];

const INNOCENT: &[(Language, &str, &str)] = &[
    (Python, "sorted", "# sorted(x)\nprint('sorted(x)', f'sorted {is_sorted}', sorted=1)"),
    (Python, "sorted", "def f(x): return sorted(x)\ndef sorted(x): return sorted(x[1:])"),
    (Python, "sum", "sum = 0\nfor x in y:\n  sum = sum + x\n  sum += 1\nprint(sum)"),
    (Python, "sum", "def f():\n  global sum\n  sum = 1\ndef g(): return sum"),
    (Python, "max", "def f(a, max: int, *b): return max\ng = lambda max=1: max\n[max for a, max in b]"),
    (Python, "max", "with f() as max: print(max)"),
    (Python, "max", "try: pass\nexcept E as max: print(max)"),
    (Python, "max", "if (max := 3): print(max)"),
    (Python, "sort", "class A:\n  def sort(self): self.left.sort()\nA().sort()"),
    (Python, "sum", "class A:\n  def f(self):\n    self.sum = 1\n    return self.sum"),
    (Python, "math.gcd", "from math import *\ndef gcd(a, b): return gcd(b, a)"),
    (C, "qsort", "void qsort(int *a);\nint main() { /* qsort */ qsort(\"qsort\"); }\nvoid qsort(int *a) {}"),
    (C, "pow", "struct s { int pow; };\nint f(struct s *a, int *pow[]) { return a->pow + **pow; }"),
    (C, "abs", "#define abs(x) (x)\n#define G(a) abs(a) // abs\nint x = abs(1);"),
    (Cpp, "sort", "void sort(V &v, int a = 0) { sort(v); sort(v, 1); }"),
    (Cpp, "max", "struct A { int max; A() : max(1) {} int f(); };\nint A::f() { return max; }"),
    (Cpp, "count", "int main() { vector<int> count(n); count[0]++; }"),
    (Cpp, "max", "int main() { for (auto [a, max] : v) f(max); int b, max = 0; return max; }"),
    (Rust, "max", "fn main() { let (a, mut max) = f(); println!(\"max {}\", max); }"),
    (Rust, "max", "fn main() { match a { Some(max) if max > 0 => max, _ => 0 }; a.map(|max| max); }"),
    (Rust, "sort", "impl A { fn sort(&self) { self.sort(); Self::sort(self) } }"),
    (Rust, "sort", "mod m { pub fn sort() {} }\nuse m::sort;\nfn main() { sort(); m::sort(); }"),
    (Java, "sort", "class A { static void sort(int[] a) { sort(a); A.sort(a); String s = \"Arrays.sort\"; } }"),
    (Java, "max", "class A { int f() { int max = 0; for (int a : b) max = a; return max; } }"),
    (Javascript, "sort", "const sort = (a) => sort(a); // a.sort()\nsort(`a.sort()`);"),
    (Javascript, "max", "const a = { max: 0 }; let [b, { max }] = c; print(a.max, max);"),
    (Go, "max", "package main\nfunc main() { max(1) }\nfunc max(a int) int { return a }"),
    (Go, "min", "package main\ntype T struct { min int }\nfunc f(t T) int { a, min := 1, 2; return t.min + min }"),
];

#[test]
fn a_forbidden_name_is_found_however_it_is_reached() {
    let is_missed =
        |&&(language, name, text): &&(_, _, &str)| line_of_use(language, name, text) != Some(text.lines().count());
    assert_eq!(USES.iter().filter(is_missed).collect::<Vec<_>>(), Vec::<&(Language, &str, &str)>::new());
}

#[test]
fn comments_strings_and_the_learners_own_names_are_allowed() {
    let blamed: Vec<_> =
        INNOCENT.iter().filter(|(language, name, text)| line_of_use(*language, name, text).is_some()).collect();
    assert!(blamed.is_empty(), "{blamed:#?}");
}

#[test]
fn deep_nesting_neither_overflows_nor_hides_a_use() {
    let text = format!("int main() {}qsort();{}", "{".repeat(20_000), "}".repeat(20_000));
    assert_eq!(line_of_use(C, "qsort", &text), Some(1));
}

#[test]
fn every_language_gets_a_comparison_an_off_by_one_and_a_dropped_branch() {
    let c_like = "for (i = 0; i < n; i++) if (i > 7) f(\"1 < 2\");";
    for (language, text) in [
        (Python, "for i in range(n):\n  if i > 7: f('1 < 2')".to_owned()),
        (C, format!("void g() {{ {c_like} }}")),
        (Cpp, format!("void g() {{ {c_like} }}")),
        (Java, format!("class A {{ void g() {{ {c_like} }} }}")),
        (Javascript, c_like.to_owned()),
        (Rust, "fn g() { for i in 0..n { if i > 7 { f(\"1 < 2\") } } }".to_owned()),
        (Go, "package main\nfunc g() { for i := 0; i < n; i++ { if i > 7 { f(\"1 < 2\") } } }".to_owned()),
    ] {
        let mutants: Vec<_> = mutations(language, &text).unwrap().iter().map(|each| each.apply(&text)).collect();
        let some = |pieces: &[&str]| mutants.iter().any(|mutant| pieces.iter().any(|piece| mutant.contains(piece)));
        assert!(some(&["i >= 7"]) && some(&["i > 8"]) && some(&["n - 1"]), "{mutants:#?}");
        assert!(some(&["if False:", "if (0)", "if (false)", "if false &&"]), "{mutants:#?}");
        assert!(mutants.iter().all(|mutant| mutant.contains("1 < 2") && *mutant != text), "{mutants:#?}");
    }
}
