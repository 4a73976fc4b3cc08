"""A program that adds two numbers, in each language, with how the bare loop builds and runs it."""

import shutil
import subprocess
import sys
import uuid
from dataclasses import dataclass
from pathlib import Path

from harness import Bench

# A version manager's shim would slow the bare loop.
PYTHON = str(Path(sys.executable).resolve())


def rustc() -> str:
    if not shutil.which("rustc"):
        return "rustc"
    return subprocess.check_output(["rustc", "--print", "sysroot"], text=True).strip() + "/bin/rustc"


@dataclass
class Program:
    file: str
    tool: str
    build: str
    run: str
    target: float
    text: str

    def write_unseen(self, bench: Bench) -> Path:
        comment = "#" if self.file.endswith(".py") else "//"
        return bench.write(self.file, f"{self.text}\n{comment} {uuid.uuid4()}\n")


PROGRAMS = {
    "C": Program(
        "sum.c",
        "gcc",
        "gcc -O2 sum.c -o sum",
        "./sum",
        0.7,
        '#include <stdio.h>\nint main(void) { long a, b; scanf("%ld %ld", &a, &b); printf("%ld\\n", a + b); }',
    ),
    "C++": Program(
        "sum.cpp",
        "g++",
        "g++ -O2 sum.cpp -o sum",
        "./sum",
        0.2,
        '#include <bits/stdc++.h>\nint main() { long a, b; std::cin >> a >> b; std::cout << a + b << "\\n"; }',
    ),
    "Rust": Program(
        "sum.rs",
        "rustc",
        f"{rustc()} -O sum.rs -o sum",
        "./sum",
        0.85,
        "fn main() { let line = std::io::read_to_string(std::io::stdin()).unwrap();\n"
        'println!("{}", line.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum::<i64>()); }',
    ),
    "Go": Program(
        "sum.go",
        "go",
        "go build -o sum sum.go",
        "./sum",
        0.5,
        'package main\nimport "fmt"\nfunc main() { var a, b int64; fmt.Scan(&a, &b); fmt.Println(a + b) }',
    ),
    "Python": Program("sum.py", PYTHON, ":", f"{PYTHON} sum.py", 0.07, "print(sum(map(int, input().split())))"),
    "Java": Program(
        "Main.java",
        "javac",
        "javac Main.java",
        "java Main",
        0.15,
        "public class Main { public static void main(String[] args) {\n"
        "java.util.Scanner in = new java.util.Scanner(System.in);\n"
        "System.out.println(in.nextLong() + in.nextLong()); } }",
    ),
    "JavaScript": Program(
        "sum.js",
        "node",
        ":",
        "node sum.js",
        0.2,
        'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\nconsole.log(a + b);',
    ),
}
