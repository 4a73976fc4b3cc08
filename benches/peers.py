"""Other graders, each in a virtual environment of its own, set to grade the same tests."""

import json
import os
import shutil
import subprocess
import time
import uuid
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness import ROOT, Bench, Command
from programs import PYTHON

HOME = ROOT / "target/peers"
PACKAGES = {"oj": "online-judge-tools", "problemtools": "problemtools", "dmoj": "dmoj"}
Contenders = dict[str, Callable[[], float]]


def install() -> None:
    for name, package in PACKAGES.items():
        subprocess.run([PYTHON, "-m", "venv", HOME / name], check=True)
        if subprocess.run([HOME / name / "bin/pip", "install", "--quiet", package, "setuptools<80"]).returncode != 0:
            print(f"{package} did not install (DMOJ needs libseccomp's headers)")
            shutil.rmtree(HOME / name)
    # Dolos needs Node.js 22, and its headers to build its parsers.
    node = HOME / "node"
    subprocess.run(["micromamba", "create", "-yq", "-p", node, "-c", "conda-forge", "nodejs=22"], check=True)
    variables = {
        "PATH": f"{node}/bin:{os.environ['PATH']}",
        "CPATH": f"{node}/include",
        "npm_config_nodedir": str(node),
    }
    command: Command = [node / "bin/npm", "install", "--prefix", HOME / "dolos", "@dodona/dolos-lib@3.5.1"]
    subprocess.run(command, env={**os.environ, **variables}, check=True)


def dolos(bench: Bench, folder: Path) -> float | None:
    """The seconds that its library takes to list the pairs, without Node's start."""
    if not (HOME / "dolos").exists():
        print("  Dolos is left out: run with --install-peers")
        return None
    script = f"""
        import {{ Dolos }} from "{HOME}/dolos/node_modules/@dodona/dolos-lib/dist/index.js";
        const started = performance.now();
        (await new Dolos().analyzePaths(process.argv.slice(2))).allPairs();
        console.log((performance.now() - started) / 1000);
    """
    node: Command = [HOME / "node/bin/node", "--max-old-space-size=8192", bench.write("dolos.mjs", script)]
    return float(bench.run([*node, *sorted(folder.iterdir())]).output.split()[0])


def contenders(bench: Bench, problem: Path, source: Path) -> Contenders:
    found: Contenders = {}
    for name, make in (("oj", oj), ("problemtools", problemtools), ("dmoj", dmoj)):
        if (HOME / name).exists():
            found.update(make(bench, Path(f"{problem}-files"), source))
        else:
            print(f"  {name} is left out: run with --install-peers")
    return found


def timed(bench: Bench, command: Command, success: str) -> float:
    folders = {"XDG_CACHE_HOME": str(bench.scratch / "cache"), "XDG_CONFIG_HOME": str(bench.scratch / "config")}
    ran = bench.run(command, folders)
    if success not in ran.output:
        raise SystemExit(f"{command} did not accept the program:\n{ran.output[-2000:]}")
    return ran.seconds


def oj(bench: Bench, tests: Path, source: Path) -> Contenders:
    # With these on record, it does not ask the network for a newer version.
    known = {"time": int(time.time()), "version": "0.0.0"}
    bench.write(
        "cache/online-judge-tools/pypi.json",
        json.dumps({"online-judge-tools": known, "online-judge-api-client": known}),
    )
    build, run = (":", f"{PYTHON} {source}") if source.suffix == ".py" else (f"g++ -O2 {source} -o oj", "./oj")
    test = f"{build}; {HOME}/oj/bin/oj test -c '{run}' -d {tests} -t 1 --mle 256"
    return {
        f"oj test{jobs}": partial(timed, bench, ["sh", "-ec", test + jobs], "test success") for jobs in ("", " -j2")
    }


def problemtools(bench: Bench, tests: Path, source: Path) -> Contenders:
    package = bench.scratch / "kattis"
    shutil.rmtree(package, ignore_errors=True)
    bench.write("kattis/problem.yaml", f"name: Sum\nuuid: {uuid.uuid4()}\n")
    bench.write("kattis/problem_statement/problem.en.tex", "\\problemname{Sum}\n")
    bench.write(f"kattis/submissions/accepted/{source.name}", source.read_text())
    for test in tests.iterdir():
        bench.write(f"kattis/data/secret/{test.name.replace('.out', '.ans')}", test.read_text())
    cpython = {"compile": f"{PYTHON} -m py_compile {{files}}", "run": f"{PYTHON} {{mainfile}}"}
    bench.write("config/problemtools/languages.yaml", json.dumps({"python3": cpython}))
    command: Command = [HOME / "problemtools/bin/verifyproblem", package, "-p", "submissions", "-t", "1"]
    return {"problemtools": partial(timed, bench, command, "OK: AC")}


def dmoj(bench: Bench, tests: Path, source: Path) -> Contenders:
    shutil.copytree(tests, bench.scratch / "dmoj/sum", dirs_exist_ok=True)
    cases = [{"in": test.name, "out": test.with_suffix(".out").name, "points": 1} for test in tests.glob("*.in")]
    bench.write("dmoj/sum/init.yml", json.dumps({"test_cases": cases}))
    runtime = {"python3": PYTHON, "g++17": shutil.which("g++"), "g++": shutil.which("g++")}
    settings = {"id": "bench", "key": "none", "problem_storage_globs": [f"{bench.scratch}/dmoj/*"], "runtime": runtime}
    language = "PY3" if source.suffix == ".py" else "CPP17"
    command: Command = [
        *(HOME / "dmoj/bin/dmoj-cli", "-c", bench.write("judge.yml", json.dumps(settings)), "--no-ansi"),
        *("-e", language, "--skip-self-test", "--", "submit", "sum", language, source, "-tl", "1", "-ml", "262144"),
    ]
    return {"DMOJ": partial(timed, bench, command, f"Test case {len(cases)} AC")}
