"""The speed of the search for counterexamples, and where it ends, in each built-in language."""

import json
import statistics
import subprocess
from typing import Any

from harness import ROOT, Bench, report

SOURCES = ROOT / "tests/data/search"
EXTENSIONS = {"C": "c", "C++": "cpp", "Rust": "rs", "Go": "go", "Python": "py", "Java": "java", "JavaScript": "js"}
SECONDS = 2


def answer(bench: Bench, command: str, problem: str, extension: str, fault: int, *flags: str) -> Any:
    text = (SOURCES / f"{problem}.{extension}").read_text().replace("FAULT", str(fault))
    words = [str(bench.grader), command, problem, str(bench.write(f"Main.{extension}", text)), "--json", *flags]
    return json.loads(subprocess.run(words, env=bench.environment(), capture_output=True, check=False).stdout)


def speed(bench: Bench) -> None:
    for problem in ("mex", "nim-winner"):
        rates: dict[str, list[float]] = {name: [] for name in EXTENSIONS}
        for _ in range(min(bench.rounds, 3)):
            for name, extension in EXTENSIONS.items():
                tried = answer(bench, "stress", problem, extension, 0, "--seconds", str(SECONDS))["tried"]
                rates[name].append(tried / SECONDS)
        for name, extension in EXTENSIONS.items():
            rate = statistics.median(rates[name])
            found = [answer(bench, "check", problem, extension, fault)["counterexample"] for fault in (1, 2)]
            detail = f"{rate:.0f}/s, {[example and example.get('args', example.get('input')) for example in found]}"
            report(f"{problem} in {name}, over C", rate / statistics.median(rates["C"]), None, detail, least=0.25)
