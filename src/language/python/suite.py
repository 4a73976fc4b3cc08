"""What the adapters of pytest and unittest share. Their records are described in `suite/records.rs`."""

import os
import sys
import time
import traceback
from typing import NoReturn

HERE = os.path.dirname(__file__) + os.sep
MAX_FIELD = 4000
# The names under which unittest's assertions take the two values that they compare.
OPERANDS = [("first", "second"), ("expr1", "expr2"), ("list1", "list2"), ("d1", "d2"), ("set1", "set2")]
COMPARISONS = {f"assert{kind}Equal" for kind in ("", "Almost", "List", "Dict", "Set", "Count")} | {"assertIs"}


def shown(value: object) -> str:
    try:
        return repr(value)
    except Exception:
        return object.__repr__(value)


def is_own(path: str) -> bool:
    return path.startswith(HERE) and not path.startswith(HERE + "_grader_")


def trace_of(error: BaseException) -> str:
    """With only the learner's and the suite's frames."""
    whole = traceback.TracebackException.from_exception(error)
    part: traceback.TracebackException | None = whole
    while part is not None:
        part.stack[:] = [frame for frame in part.stack if is_own(frame.filename)]
        part = part.__cause__ or part.__context__
    return "".join(whole.format())[-MAX_FIELD:]


def compared(error: BaseException) -> "list[str]":
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if "__unittest" in frame.f_globals and frame.f_code.co_name in COMPARISONS:
            for names in OPERANDS:
                if all(name in frame.f_locals for name in names):
                    return [shown(frame.f_locals[name]) for name in names]
    return []


class Recorder:
    def __init__(self) -> None:
        self.mark = os.environ.pop("GRADER_MARK").encode()
        self.suite = {HERE + os.path.normpath(name) for name in os.environ.pop("GRADER_SUITE_FILES").split("\n")}
        self.wanted = set(sys.stdin.read().split("\0")) - {""}
        # A test may replace or close the usual streams, and may fake the clock.
        self.stdout, self.out, self.clock = sys.stdout, os.fdopen(os.dup(1), "wb"), time.perf_counter
        sys.stderr = sys.stdout
        self.test, self.started = "", 0.0
        self.ending: list[str] = []

    def is_wanted(self, test: str) -> bool:
        return not self.wanted or test in self.wanted

    def write(self, *fields: str) -> None:
        if not self.stdout.closed:
            self.stdout.flush()
        text = "\0".join(field[:MAX_FIELD].replace("\0", "\\0") for field in fields)
        self.out.write(self.mark + text.encode(errors="backslashreplace") + self.mark)
        self.out.flush()

    def start(self, test: str, name: "list[str]", scope: str) -> None:
        self.write("start", test, " › ".join(name), scope)
        self.test, self.started, self.ending = test, self.clock(), []

    def skip(self) -> None:
        self.ending = self.ending or ["skip"]

    def fail(self, error: BaseException, is_assertion: bool, operands: "list[str]", case: str = "") -> None:
        """Only a test's first failure is kept. An `assert` in the learner's own code is an error like any other."""
        if self.ending and self.ending[0] != "skip":
            return
        frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        frames = [(path, line) for path, line in frames if is_own(path)]
        place = next((f"{path[len(HERE) :]}:{line}" for path, line in reversed(frames) if path in self.suite), "")
        if is_assertion and (not frames or frames[-1][0] in self.suite):
            operands = operands or compared(error)
            message = f"{case}\n{error}".strip()
            self.ending = ["fail", message, place, "", *operands, *(["either"] if operands else [])]
        else:
            self.ending = ["error", case, place, trace_of(error)]

    def end(self) -> None:
        status, *details = self.ending or ["pass"]
        self.write(status, self.test, str(int((self.clock() - self.started) * 1e6)), *details)

    def broken(self, prefix: str, error: BaseException) -> None:
        self.write("broken", prefix, trace_of(error))

    def leave(self) -> NoReturn:
        """At once, since a thread that a test left running would keep the process alive."""
        os._exit(0)
