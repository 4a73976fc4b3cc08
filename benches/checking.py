"""The speed of one `grader check`."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

import peers
from harness import Bench, Command, bare_loop, on_one_core, on_two_cores, report
from programs import PROGRAMS, Program

OVER_THE_FASTEST_PEER = {"C++": 0.25, "Python": 0.1}
TOKENS = 10_000_000


def seconds(bench: Bench, command: Command) -> float:
    return bench.run(command).seconds


def unseen(bench: Bench, program: Program, run: Callable[[], float]) -> float:
    program.write_unseen(bench)
    return run()


def languages(bench: Bench) -> None:
    problem = bench.sum_problem(100)
    for name, program in PROGRAMS.items():
        if not shutil.which(program.tool):
            print(f"  {name} is left out: {program.tool} is not installed")
            continue
        source = program.write_unseen(bench)
        rivals = peers.contenders(bench, problem, source) if name in OVER_THE_FASTEST_PEER else {}
        contenders: peers.Contenders = {
            "grader": partial(seconds, bench, bench.check(problem, source)),
            "bare": partial(seconds, bench, bare_loop(problem, program.build, program.run)),
            "build": partial(seconds, bench, ["sh", "-ec", program.build]),
            "starts": partial(seconds, bench, on_two_cores(problem, program.run)),
            **rivals,
        }
        times = bench.medians({who: partial(unseen, bench, program, run) for who, run in contenders.items()})
        ours, bare = times["grader"], times["bare"]
        report(f"{name}, over the bare loop", ours / bare, program.target, f"{ours:.3f} s, {bare:.3f} s")
        floor = (times["build"] + times["starts"]) / bare
        report(f"{name}: its floor", floor, None, f"{times['build']:.3f} s + {times['starts']:.3f} s")
        for rival in sorted(rivals, key=times.__getitem__):
            report(f"{name}, over {rival}", ours / times[rival], OVER_THE_FASTEST_PEER[name], f"{times[rival]:.3f} s")


def one_more_test(bench: Bench) -> None:
    few, many = bench.sum_problem(100), bench.sum_problem(1000)
    for name in ("C", "Python"):
        program = PROGRAMS[name]
        source = program.write_unseen(bench)
        bench.run(["sh", "-c", program.build])
        commands = {
            "few": bench.check(few, source),
            "many": bench.check(many, source),
            "bare": bare_loop(few, ":", program.run),
        }
        times = bench.medians({who: partial(seconds, bench, on_one_core(run)) for who, run in commands.items()})
        test, start = (times["many"] - times["few"]) / 900, times["bare"] / 100
        report(
            f"{name}: one more test, in bare starts", test / start, 2.5, f"{test * 1e3:.2f} ms, {start * 1e3:.2f} ms"
        )
        report(f"{name}: 1,000 tests over 100", times["many"] / times["few"], 11)


def printer(bench: Bench, name: str, separator: str) -> Path:
    """Prints 100 MB in tokens of nine digits, as fast as a pipe takes them."""
    text = f"""#include <stdio.h>
int main(void) {{
    static char block[100001];
    for (int token = 0; token < 10000; token++) sprintf(block + 10 * token, "%09d{separator}", token * 7919);
    for (int round = 0; round < {TOKENS // 10000}; round++) fwrite(block, 1, 100000, stdout);
}}"""
    return bench.write(name, text)


def large_output(bench: Bench) -> None:
    bench.run(
        [
            "sh",
            "-ec",
            f"gcc -O2 {printer(bench, 'lines.c', chr(92) + 'n')} -o lines; mkdir large; ./lines >large/answer",
        ]
    )
    bench.write("large/problem.yaml", "title: Large\nlimits: {output: 128MiB, time: 10s}\n")
    bench.write("large/tests.yaml", "tests:\n  - {input: '', output_file: answer}\n")
    for what, separator in (("the same bytes", "\\n"), ("other white space", " ")):
        check = bench.check(bench.scratch / "large", printer(bench, "print.c", separator))
        times = bench.medians(
            {"grader": partial(seconds, bench, check), "wc": partial(seconds, bench, ["wc", "-w", "large/answer"])}
        )
        detail = f"{times['grader']:.3f} s, {times['wc']:.3f} s"
        report(f"100 MB, {what}, over wc -w", times["grader"] / times["wc"], 2, detail)
        report("the grader's peak resident MB", bench.run_watching_memory(check)[1], 64)
