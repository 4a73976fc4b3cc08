"""What the benchmarks share: a scratch folder, a clean environment, and interleaved timing."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Command = Sequence[str | Path]


@dataclass
class Ran:
    seconds: float
    output: str


@dataclass
class Bench:
    grader: Path
    scratch: Path
    rounds: int

    def environment(self) -> dict[str, str]:
        """Some variables slow a runtime's start, which would flatter the grader."""
        kept = {name: os.environ[name] for name in ("PATH", "HOME", "RUSTUP_HOME") if name in os.environ}
        return {**kept, "LANG": "C.UTF-8", "GRADER_HOME": str(self.scratch / "home")}

    def write(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def run(self, command: Command, variables: Mapping[str, str] | None = None) -> Ran:
        environment = {**self.environment(), **(variables or {})}
        started = time.perf_counter()
        done = subprocess.run(command, cwd=self.scratch, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
        seconds = time.perf_counter() - started
        output = (done.stdout + done.stderr).decode(errors="replace")
        if done.returncode != 0:
            raise SystemExit(f"{command} ended with {done.returncode}:\n{output[-2000:]}")
        return Ran(seconds, output)

    def run_watching_memory(self, command: Command) -> tuple[float, float]:
        """Seconds, and the peak resident MB of that process alone: `wait4` would add its children's."""
        started = time.perf_counter()
        child = subprocess.Popen(command, cwd=self.scratch, env=self.environment(), stdout=subprocess.DEVNULL)
        peak = 0.0
        while child.poll() is None:
            peak = max(peak, status_megabytes(child.pid, "VmHWM"))
            time.sleep(0.005)
        if child.returncode != 0:
            raise SystemExit(f"{command} ended with {child.returncode}")
        return time.perf_counter() - started, peak

    def medians(self, contenders: Mapping[str, Callable[[], float]]) -> dict[str, float]:
        """They take turns, so that a drift in the machine's speed meets all alike. The first turn warms caches."""
        turns = [{name: run() for name, run in contenders.items()} for _ in range(self.rounds + 1)]
        return {name: statistics.median(turn[name] for turn in turns[1:]) for name in contenders}

    def sum_problem(self, tests: int) -> Path:
        """Each test adds two numbers. The same tests lie beside it as files, for the bare loop and the peers."""
        folder = f"sum{tests}"
        lines = [f'  - {{input: "{number} 7\\n", output: "{number + 7}"}}\n' for number in range(tests)]
        self.write(f"{folder}/tests.yaml", "tests:\n" + "".join(lines))
        for number in range(tests):
            self.write(f"{folder}-files/{number:04}.in", f"{number} 7\n")
            self.write(f"{folder}-files/{number:04}.out", f"{number + 7}\n")
        return self.write(f"{folder}/problem.yaml", "title: Sum\n").parent

    def check(self, problem: Path, source: Path) -> Command:
        return [self.grader, "check", problem, source, "--json", "--isolation", "namespaces"]


def bare_loop(problem: Path, build: str, run: str) -> Command:
    """No sandbox and no checker."""
    return ["sh", "-ec", f"{build}\nfor test in {problem}-files/*.in; do {run} <$test >/dev/null; done"]


def on_two_cores(problem: Path, run: str) -> Command:
    """The bare loop's runs alone, in two halves at once."""
    halves = (
        f"for test in {problem}-files/*[{last}].in; do {run} <$test >/dev/null; done &" for last in ("0-4", "5-9")
    )
    return ["sh", "-ec", f"{' '.join(halves)} wait"]


def on_one_core(command: Command) -> Command:
    return ["taskset", "-c", str(min(os.sched_getaffinity(0))), *command]


def status_megabytes(pid: int, field: str) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) * 1024 / 1e6 for line in lines if line.startswith(field)), 0.0)


def report(what: str, value: float, most: float | None = None, detail: str = "", least: float | None = None) -> None:
    target = ""
    if most is not None:
        target = f"at most {most:g}: {'met' if value <= most else 'MISSED'}"
    elif least is not None:
        target = f"at least {least:g}: {'met' if value >= least else 'MISSED'}"
    print(f"  {what:<46}{value:>8.3f}   {target:<22}{detail}", flush=True)
