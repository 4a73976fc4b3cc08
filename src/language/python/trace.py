"""Writes the records that `src/language/trace.rs` describes. It calls none of the learner's methods."""

import os
import sys
from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

MAX_STEPS = 0
MAX_VARIABLES = 24
MAX_ITEMS = 20
MAX_DEPTH = 3
MAX_LENGTH = 200
MAX_BITS = 600
UNKNOWN = "…"
BRACKETS = {"list": "[]", "tuple": "()", "set": "{}", "frozenset": "{}", "deque": "[]"}
NUMBERS = ("int", "float", "complex", "bool", "NoneType", "range", "Decimal", "Fraction")

# The grader sets it at the end of this file.
FILES: "list[str]" = []
indexes: "dict[str, int]" = {}
steps = 0


def listed(items: "Any", brackets: str) -> str:
    first = list(islice(items, MAX_ITEMS + 1))
    return brackets[0] + ", ".join(first[:MAX_ITEMS] + [UNKNOWN] * (len(first) > MAX_ITEMS)) + brackets[1]


def show(value: "Any", depth: int = 0) -> str:
    kind = type(value)
    is_own = getattr(sys.modules.get(kind.__module__), "__file__", "") in indexes
    name = "" if is_own else kind.__name__
    if depth > MAX_DEPTH or (name == "int" and value.bit_length() > MAX_BITS):
        return UNKNOWN
    if name in NUMBERS:
        return repr(value)
    if name in ("str", "bytes"):
        return repr(value[:MAX_LENGTH])
    if name in BRACKETS:
        if name.endswith("set") and not value:
            return f"{name}()"
        text = listed((show(item, depth + 1) for item in value), BRACKETS[name])
        return (text[:-1] + ",)" if name == "tuple" and len(value) == 1 else text)[:MAX_LENGTH]
    if issubclass(kind, dict):
        return listed((f"{show(key, depth + 1)}: {show(item, depth + 1)}" for key, item in dict.items(value)), "{}")[
            :MAX_LENGTH
        ]
    if is_own and kind.__dictoffset__:
        fields = object.__getattribute__(value, "__dict__").items()
        return (kind.__name__ + listed((f"{key}={show(item, depth + 1)}" for key, item in fields), "()"))[:MAX_LENGTH]
    return UNKNOWN


def report(frame: "FrameType", more: "dict[str, object]") -> None:
    global steps
    depth, caller = 0, frame.f_back
    while caller:
        depth, caller = depth + 1, caller.f_back
    variables = {**frame.f_globals, **frame.f_locals, **more}
    shown = [(name, show(value)) for name, value in variables.items() if not name.startswith(("__", "."))]
    fields = [str(indexes[frame.f_code.co_filename]), str(frame.f_lineno), str(depth), frame.f_code.co_name]
    fields += [text for pair in [pair for pair in shown if pair[1] != UNKNOWN][-MAX_VARIABLES:] for text in pair]
    for stream in (sys.stdout, sys.__stdout__):
        if type(stream).__module__ == "_io" and stream and not stream.closed:
            stream.flush()
    os.write(1, ("\x1e" + "\x1f".join(fields) + "\x1d").encode(errors="replace"))
    steps += 1
    if steps > MAX_STEPS:
        os._exit(0)


def on_call(frame: "FrameType", _event: str, _argument: object) -> "Any":
    name = frame.f_code.co_name
    is_program = name == "<module>" and frame.f_globals.get("__name__") == "__main__"
    # Neither a comprehension, a class's body, nor a module that is only loaded.
    is_function = frame.f_code.co_flags & 1 and not name.startswith("<")
    if frame.f_code.co_filename not in indexes or not (is_program or is_function):
        return None
    is_raising = False

    def on_event(frame: "FrameType", event: str, argument: object) -> "Any":
        nonlocal is_raising
        if event == "line":
            report(frame, {})
        elif event == "return" and not is_raising:
            report(frame, {} if is_program else {"return": argument})
        is_raising = event == "exception" and not issubclass(argument[0], StopIteration)  # type: ignore[index]
        return on_event

    return on_event


def start(folder: str) -> None:
    indexes.update({os.path.join(folder, name): index for index, name in enumerate(FILES)})
    sys.settrace(on_call)
