//! What contest templates expect of a judge.

use super::Exercise;
use crate::languages::{C, CPP, GO, JAVA, JAVASCRIPT, PYTHON, RUST};

#[test]
fn online_judge_is_defined_in_every_language() {
    let native = "#ifndef ONLINE_JUDGE\n#include \"debug.h\"\n#endif\nint main(void) { puts(\"42\"); }";
    for (language, source) in [
        (C, &*format!("#include <stdio.h>\n{native}")),
        (CPP, &format!("#include <cstdio>\n{native}")),
        (CPP, &format!("#include <bits/stdc++.h>\n{native}")),
        (
            JAVA,
            "class A { public static void main(String[] a) { if (Boolean.getBoolean(\"ONLINE_JUDGE\")) System.out.print(42); } }",
        ),
        (RUST, "#[cfg(ONLINE_JUDGE)] fn main() { if option_env!(\"ONLINE_JUDGE\").is_some() { print!(\"42\") } }"),
        (PYTHON, "import os\nif 'ONLINE_JUDGE' in os.environ: print(42)"),
        (JAVASCRIPT, "if (process.env.ONLINE_JUDGE) console.log(42)"),
        (
            GO,
            "package main\nimport \"os\"\nfunc main() { if os.Getenv(\"ONLINE_JUDGE\") != \"\" { os.Stdout.WriteString(\"42\") } }",
        ),
    ] {
        if let Some(exercise) = Exercise::stdio(language) {
            exercise.accepts(&[source]);
        }
    }
}

#[test]
fn a_problems_own_standard_and_macros_win_over_ours() {
    let Some(exercise) = Exercise::with_flags(C, "-std=c99, -UONLINE_JUDGE") else { return };
    exercise.accepts(&["#include <stdio.h>\n#if __STDC_VERSION__ == 199901L && !defined ONLINE_JUDGE\nint main(void) { puts(\"42\"); }\n#endif"]);
    let Some(exercise) = Exercise::with_flags(CPP, "-std=c++98") else { return };
    exercise.accepts(&[
        "#include <iostream>\n#if __cplusplus == 199711L\nint main() { std::cout << std::size_t(42); }\n#endif",
    ]);
}

#[test]
fn a_program_may_raise_its_stack_limit() {
    if rustix::process::getrlimit(rustix::process::Resource::Stack).maximum.is_some() {
        return crate::support::host_forbids("raising the stack limit, which needs `ulimit -Hs` to be unlimited");
    }
    let Some(exercise) = Exercise::stdio(PYTHON) else { return };
    let rest = "sys.setrecursionlimit(10**6)\ndef depth(n): return n and 1 + depth(n - 1)\n\
        threading.stack_size(1 << 29)\nthreading.Thread(target=lambda: print(depth(50000) - 49958)).start()";
    for limits in ["resource.RLIM_INFINITY, resource.RLIM_INFINITY", "2**29, -1"] {
        exercise.accepts(&[&format!(
            "import resource, sys, threading\nresource.setrlimit(resource.RLIMIT_STACK, ({limits}))\n{rest}"
        )]);
    }
}

#[test]
fn a_raised_stack_still_counts_as_memory() {
    let Some(exercise) = Exercise::stdio(C) else { return };
    let source = "#include <sys/resource.h>\n\
        int down(int n) { volatile char page[4096]; page[n % 4096] = 1; return n ? down(n - 1) + page[n % 4096] : 0; }\n\
        int main(void) { struct rlimit most; getrlimit(RLIMIT_STACK, &most); most.rlim_cur = most.rlim_max;\n\
        setrlimit(RLIMIT_STACK, &most); return down(100000) < 0; }";
    assert_eq!(exercise.check(source)["verdict"], "memory_limit");
}
