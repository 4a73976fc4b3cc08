"""The speed and the memory of `grader similar`."""

import json
import random
from pathlib import Path

import peers
from harness import Bench, Command, report

NAMES = ["total", "count", "best", "left", "right", "value", "step", "seen"]
LINES = [
    "{a} = {b} {sign} {n}",
    "{a} {sign}= len(items) {other} {b}",
    "if {a} > {b} {sign} {n}:\n    {c} = {a} {other} items[{n} % len(items)]",
    "for item in items[{n}:]:\n    {a} = max({a}, item {sign} {b})",
    "while {a} > {n}:\n    {a} //= 2\n    {b} {sign}= {c}",
    "items = sorted(item {sign} {a} for item in items if item != {b})",
    "print({a} {sign} {b}, {c})",
]


def program(seed: int) -> str:
    """About 40 lines, in three functions."""
    chance, lines = random.Random(seed), []
    for function in range(3):
        lines += [f"def part{function}(items):", f"    {' = '.join(NAMES)} = 0"]
        for line in chance.choices(LINES, k=7):
            a, b, c = chance.sample(NAMES, 3)
            text = line.format(
                a=a, b=b, c=c, n=chance.randrange(20), sign=chance.choice("+-*"), other=chance.choice("+-")
            )
            lines += [f"    {part}" for part in text.split("\n")]
        lines.append(f"    return {chance.choice(NAMES)}")
    return "\n".join([*lines, "print(part0([1]), part1([2]), part2([3]))\n"])


def make_class(bench: Bench, size: int) -> Path:
    """One student in fifty has copied from the next."""
    for student in range(size):
        text = program(student) if student % 50 else program(student + 1).replace("total", "mine")
        bench.write(f"class{size}/student{student}.py", text)
    return bench.scratch / f"class{size}"


def speed(bench: Bench) -> None:
    small, large = make_class(bench, 1000), make_class(bench, 10_000)

    # Every program here is made of the same seven lines, so a copy scores less than one in a real class.
    def command(folder: Path) -> Command:
        return [bench.grader, "similar", folder, "--json", "--min", "0.3"]

    found: dict[int, float] = {}

    def ours(folder: Path, size: int) -> float:
        ran = bench.run(command(folder))
        pairs = json.JSONDecoder().raw_decode(ran.output)[0]["pairs"]
        copies = [{f"student{first}", f"student{first + 1}"} for first in range(0, size, 50)]
        found[size] = sum({pair["a"], pair["b"]} in copies for pair in pairs[: len(copies)]) / len(copies)
        return ran.seconds

    times = bench.medians({"small": lambda: ours(small, 1000), "large": lambda: ours(large, 10_000)})
    for size, share in found.items():
        report(f"copies among the top pairs, of {size:,} programs", share, least=1)
    detail = f"{times['large']:.2f} s, {times['small']:.2f} s"
    report("10,000 submissions over 1,000", times["large"] / times["small"], 15, detail)
    report("the grader's peak resident MB", bench.run_watching_memory(command(large))[1], 1000)
    # Once, since it is slow.
    if dolos := peers.dolos(bench, small):
        report("1,000 submissions, over Dolos", times["small"] / dolos, 1, f"{dolos:.1f} s")
