"""Compiles or runs the learner's file as `python solution.py` would, alone or in a forked child."""

import sys

# Taken off the path until the learner's code runs, so that their modules cannot replace ours.
HERE = sys.path.pop(0)

import _io  # noqa: E402
import atexit  # noqa: E402
import builtins  # noqa: E402
import gc  # noqa: E402
import marshal  # noqa: E402
import os  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from types import FrameType, ModuleType, TracebackType
    from typing import NoReturn
else:
    # The public module would import `enum`, which takes longer than a test.
    import _signal as signal

SOURCE = os.path.join(HERE, sys.argv.pop(1))
MODULE = os.path.basename(SOURCE)[: -len(".py")]
# A plain `python` has loaded these too, so no module of the learner's could replace them.
STARTUP_MODULES = set(sys.modules)
COMPILED = "solution.marshal"
COMPILED_PATH = os.path.join(HERE, COMPILED)
OURS = os.path.join(HERE, "_grader_")
# Filled for each job, since a fork server outlives the submission that it started for.
OWN_MODULES: "set[str]" = set()
DEEPEST_SHOWN = 12


def our_module(name: str) -> "ModuleType":
    """Loads it with the learner's directory off the path, and with builtins that they cannot replace."""
    module = sys.modules["_grader_" + name] = type(sys)("_grader_" + name)
    module.__file__ = f"{OURS}{name}.py"
    module.__dict__["__builtins__"] = dict(vars(builtins))
    with open(module.__file__, "rb") as source:
        exec(compile(source.read(), module.__file__, "exec"), module.__dict__)
    return module


def compile_source(modules: "list[str]") -> None:
    """The learner's other modules are compiled only to find their syntax errors."""
    for path in [*(os.path.join(HERE, name) for name in modules), SOURCE]:
        with open(path, encoding="utf-8") as source:
            code = compile(source.read(), path, "exec", dont_inherit=True)
    with open(COMPILED, "wb") as compiled:
        marshal.dump(code, compiled)


def admit_own_modules(running: str = "") -> None:
    if os.path.exists(OURS + "processes.py"):
        our_module("processes").install()
    OWN_MODULES.update(file[: -len(".py")] for file in os.listdir(HERE) if file.endswith(".py") and file[0] != "_")
    # The learner's `struct.py` or `queue.py` comes before one that only we have imported.
    for shadowed in OWN_MODULES - STARTUP_MODULES - {running}:
        sys.modules.pop(shadowed, None)
    sys.path.insert(0, HERE)


def run_source(name: str) -> "ModuleType":
    descriptor = os.open(COMPILED_PATH, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    code = marshal.loads(os.read(descriptor, os.lseek(descriptor, 0, 2) + os.lseek(descriptor, 0, 0)))
    os.close(descriptor)
    module = sys.modules["__main__"] = sys.modules[name] = type(sys)(name)
    module.__file__ = SOURCE
    module.__dict__["__builtins__"] = builtins
    admit_own_modules(name)
    exec(code, module.__dict__)
    return module


def without_our_frames(trace: "TracebackType | None") -> "TracebackType | None":
    while trace is not None and trace.tb_frame.f_code.co_filename.startswith(OURS):
        trace = trace.tb_next
    return trace


def flush(stream: object) -> None:
    try:
        stream.flush()  # type: ignore[attr-defined]
    except Exception:
        pass


def shut_down(status: int) -> "NoReturn":
    """Does the parts of the interpreter's shutdown that a program can observe; the rest is slow."""
    try:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        flush(sys.stdout)
        for name in ("__main__", "__mp_main__", *OWN_MODULES - STARTUP_MODULES):
            for value in list(getattr(sys.modules.pop(name, None), "__dict__", {}).values()):
                if isinstance(value, _io._IOBase):
                    flush(value)
        # The collector may close a file before the buffer above it. Looking at every object takes time.
        for value in gc.get_objects() if "GRADER_WRITES" in os.environ else ():
            if issubclass(type(value), _io._IOBase):
                flush(value)
        value = None
        gc.collect()
    finally:
        for stream in (sys.stdout, sys.__stdout__, sys.stderr, sys.__stderr__):
            flush(stream)
        os._exit(status)


def on_last_call(_number: int, _frame: "FrameType | None") -> None:
    """The time is up: what was printed so far is the learner's best evidence."""
    flush(sys.stdout)
    os._exit(1)


def report_when_stuck(seconds: float) -> None:
    def report(number: int, frame: "FrameType | None") -> None:
        # On a busy machine the wall clock runs ahead of a program that is not waiting.
        if number == signal.SIGALRM and sum(os.times()[:2]) > seconds / 8:
            return
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.setitimer(signal.ITIMER_REAL, 0)
        places: list[str] = []
        while frame is not None and len(places) < DEEPEST_SHOWN:
            path = frame.f_code.co_filename
            if path.startswith(HERE + os.sep) and not path.startswith(OURS):
                with open(path, encoding="utf-8") as source:
                    lines = source.read().split("\n")
                # A jump back to a loop's head has no line of its own.
                line = frame.f_lineno or nearest_line(frame)
                place = f'  File "{path}", line {line}, in {frame.f_code.co_name}'
                places.append(f"{place}\n    {lines[line - 1].strip()}\n")
            frame = frame.f_back
        os.write(2, ("\nStuck at:\n" + "".join(reversed(places))).encode())

    for number, timer in ((signal.SIGPROF, signal.ITIMER_PROF), (signal.SIGALRM, signal.ITIMER_REAL)):
        signal.signal(number, report)
        signal.setitimer(timer, seconds)


def nearest_line(frame: "FrameType") -> int:
    earlier = [line for start, _, line in frame.f_code.co_lines() if line and start <= frame.f_lasti]
    return earlier[-1] if earlier else frame.f_code.co_firstlineno


def seed_random(seed: int) -> None:
    """The test's seed also takes the place of any that the program sets."""
    import random

    reseed = random.seed
    reseed(seed)
    random.seed = lambda a=None, version=2: None if a is None else reseed(seed)


def perform(job: "list[str]", variables: "dict[str, str]") -> "NoReturn":
    status = 0
    diagnosed_seconds = variables.get("GRADER_TIME") if "GRADER_DIAGNOSE" in variables else None
    try:
        if "GRADER_SEED" in variables:
            seed_random(int(variables["GRADER_SEED"]))
        if "numpy.random" in sys.modules:
            # Each child would otherwise draw the same numbers.
            sys.modules["numpy.random"].seed(int(variables["GRADER_SEED"]) if "GRADER_SEED" in variables else None)
        if "GRADER_UNBUFFERED" in variables:
            sys.stdout = _io.TextIOWrapper(_io.FileIO(1, "w", closefd=False), "utf-8", write_through=True)
        if diagnosed_seconds and hasattr(signal, "setitimer"):
            report_when_stuck(0.8 * float(diagnosed_seconds))
        if "_grader_trace" in sys.modules and job[0] != "compile":
            sys.modules["_grader_trace"].start(HERE)
        if job[0] == "compile":
            compile_source(job[1:])
        elif job[0] == "suite":
            sys.argv = [SOURCE]
            admit_own_modules()
            sys.modules["_grader_adapter"].run(job[1:])
        elif job[0] == "run":
            sys.argv = [SOURCE, *job[1:]]
            run_source("__main__")
        else:
            sys.argv = [SOURCE]
            wrapper = sys.modules["_grader_call"]
            wrapper.receive()
            wrapper.call(run_source(MODULE), job[1])
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            status = (leaving.code or 0) & 0xFF
        else:
            print(leaving.code, file=sys.stderr)
            status = 1
    except BaseException as error:
        trace = without_our_frames(error.__traceback__)
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        if "GRADER_CRASH_FILE" in variables:
            os.write(os.open(variables["GRADER_CRASH_FILE"], os.O_WRONLY), b"crashed")
        status = 1
    shut_down(status)


def main() -> None:
    # `site`, which is left out for speed, would have added these.
    sitebuiltins = __import__("_sitebuiltins")
    for name in ("exit", "quit"):
        setattr(builtins, name, sitebuiltins.Quitter(name, "Ctrl-D"))
    # Our own frames must not count against the learner's recursion.
    sys.setrecursionlimit(sys.getrecursionlimit() + 5)
    if hasattr(signal, "SIGXCPU"):
        signal.signal(signal.SIGXCPU, on_last_call)
    for name in ("call", "trace"):
        if os.path.exists(f"{OURS}{name}.py"):
            our_module(name)
    # It stays alive through this name when the learner's module takes its place.
    sys.modules["_grader_runner"] = sys.modules["__main__"]
    job = sys.argv[1:]
    if "GRADER_NOTEBOOK" in os.environ:
        builtins.__dict__["display"] = print
    if os.path.exists(OURS + "packages"):
        sys.path.append(OURS + "packages")
    if job[0] != "compile" and os.path.exists(OURS + "suite.py"):
        our_module("suite")
        our_module("adapter")
    if job[0] == "serve":
        for module in job[1:]:
            __import__(module)
        job, variables = our_module("forks").serve()
        if variables:
            os.environ.update(variables)
    else:
        variables = dict(os.environ)
    perform(job, variables)


main()
