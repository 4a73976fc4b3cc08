"""Prints the grader's speed as ratios, each from one interleaved run. See docs/performance.md."""

import argparse
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import checking
import classes
import clustering
import comparing
import peers
import regrading
import searching
import serving
import suites
from harness import ROOT, Bench

SUITES: dict[str, Callable[[Bench], None]] = {
    "languages": checking.languages,
    "one-more-test": checking.one_more_test,
    "large-output": checking.large_output,
    "search": searching.speed,
    "suites": suites.speed,
    "regrade": regrading.regrade,
    "regrade-scale": regrading.scale,
    "similarity": comparing.speed,
    "class-table": classes.table,
    "cluster": clustering.scale,
    "cluster-costs": clustering.costs,
    "service": serving.speed,
    "service-idle": serving.idle,
    "service-grades": serving.grades,
    "service-memory": serving.memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"any of {', '.join(SUITES)}; by default all")
    parser.add_argument("--grader", type=Path, help="the binary to measure, in place of a fresh release build")
    parser.add_argument("--rounds", type=int, default=5, help="how many runs each median is taken from")
    parser.add_argument("--install-peers", action="store_true", help="first install the other graders")
    arguments = parser.parse_args()
    for name in arguments.suites:
        if name not in SUITES:
            parser.error(f"there is no suite {name}")
    if arguments.grader is None:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    if arguments.install_peers:
        peers.install()
    grader = (arguments.grader or ROOT / "target/release/grader").resolve()
    for name in arguments.suites or SUITES:
        print(f"\n{name}")
        with tempfile.TemporaryDirectory() as scratch:
            SUITES[name](Bench(grader, Path(scratch), arguments.rounds))


if __name__ == "__main__":
    main()
