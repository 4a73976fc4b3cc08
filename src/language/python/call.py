"""Calls a learner's functions or methods. `wire.rs` describes the bytes that come in and go out."""

import _io
import os
import sys

DEEPEST = 64
LONGEST_PICTURE = 400
LONGEST_REPORT = 2000
# A little over 100,000 digits.
MOST_BITS = 333_000
BATCH = 4096
MARK = b"\0grader\0"
# No program raises these on purpose.
CRASHES = (MemoryError, NameError, RecursionError)


class Shape:
    """A type: its kind, and the types inside it."""

    def __init__(self, kind: str, *parts: "Shape") -> None:
        self.kind = kind
        self.parts = parts


class Function:
    def __init__(
        self, names: "list[str]", params: "list[Shape]", watched: "list[int]", returns: bool, is_property: bool
    ) -> None:
        self.names = names
        self.params = params
        self.watched = watched
        self.returns = returns
        self.is_property = is_property


# The grader sets these at the end of this file.
FUNCTIONS: "list[Function]" = []
IS_CLASS = CATCHES = MARKS = False

steps: "list[tuple[int, int, list[object]]]" = []


class AnyLength:
    """Lifts Python's limit on the digits of an int for a moment."""

    def __enter__(self) -> None:
        self.limit = getattr(sys, "get_int_max_str_digits", int)()
        if self.limit:
            sys.set_int_max_str_digits(0)

    def __exit__(self, *_: object) -> None:
        if self.limit:
            sys.set_int_max_str_digits(self.limit)


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = memoryview(data)
        self.at = 0

    def take(self, size: int) -> memoryview:
        self.at += size
        return self.data[self.at - size : self.at]

    def word(self) -> int:
        return int.from_bytes(self.take(8), "little", signed=True)

    def value(self, shape: Shape) -> object:
        if shape.kind == "int":
            return self.word()
        if shape.kind == "float":
            return self.take(8).cast("d")[0]
        if shape.kind == "bool":
            return self.word() != 0
        if shape.kind == "string":
            return str(self.take(self.word()), "utf-8")
        if shape.kind == "bigint":
            with AnyLength():
                return int(bytes(self.take(self.word())))
        if shape.kind == "tuple":
            return tuple([self.value(part) for part in shape.parts])
        count, item = self.word(), shape.parts[0]
        if shape.kind == "optional":
            return self.value(item) if count else None
        if shape.kind == "map":
            return {self.value(item): self.value(shape.parts[1]) for _ in range(count)}
        if shape.kind == "set":
            return {self.value(item) for _ in range(count)}
        if item.kind == "int":
            return self.take(8 * count).cast("q").tolist()
        return [self.value(item) for _ in range(count)]


def receive() -> None:
    """Reads the arguments, before the learner's code can."""
    with open(0, "rb", buffering=0, closefd=False) as stream:
        reader = Reader(stream.readall())
    for _ in range(reader.word()):
        place, number, _length = reader.word(), reader.word(), reader.word()
        steps.append((place, number, [reader.value(shape) for shape in FUNCTIONS[place].params]))


def head(tag: bytes, word: int) -> bytes:
    return tag + int.to_bytes(word, 8, "little", signed=True)


def text(tag: bytes, content: str) -> bytes:
    data = str.encode(content, "utf-8", "surrogatepass")
    return head(tag, len(data)) + data


def leaf(value: object) -> bytes:
    if isinstance(value, bool):
        return head(b"b", value)
    if isinstance(value, int):
        try:
            return head(b"i", value)
        except OverflowError:
            with AnyLength():
                return text(b"h", int.__repr__(value) if value.bit_length() <= MOST_BITS else "a huge int")
    if isinstance(value, float):
        bits = memoryview(bytearray(8)).cast("d")
        bits[0] = value
        return b"f" + bits.tobytes()
    if isinstance(value, str):
        return text(b"s", value)
    if value is None:
        return head(b"0", 1)
    try:
        return text(b"x", repr(value)[:LONGEST_PICTURE])
    except Exception:  # noqa: BLE001 - a learner's __repr__ may raise anything
        return text(b"x", type(value).__name__)


def put(out: "_io.BufferedWriter", value: object, enclosing: "list[int]") -> None:
    if not isinstance(value, (list, tuple, set, frozenset, dict)):
        out.write(leaf(value))
    elif id(value) in enclosing or len(enclosing) >= DEEPEST:
        out.write(text(b"x", "[...]"))
    else:
        enclosing.append(id(value))
        if isinstance(value, dict):
            out.write(head(b"d", len(value)))
            put_items(out, [part for entry in value.items() for part in entry], enclosing)
        elif isinstance(value, (set, frozenset)):
            out.write(head(b"u", len(value)))
            put_items(out, list(value), enclosing)
        else:
            out.write(head(b"l" if isinstance(value, list) else b"t", len(value)))
            put_items(out, value, enclosing)
        enclosing.pop()


def put_items(out: "_io.BufferedWriter", items: "list[object] | tuple[object, ...]", enclosing: "list[int]") -> None:
    for start in range(0, len(items), BATCH):
        batch = items[start : start + BATCH]
        ints = [item for item in batch if type(item) is int]
        if len(ints) == len(batch) and 0 <= min(ints) and max(ints) < 2**63:
            out.write(b"i" + b"i".join([n.to_bytes(8, "little") for n in ints]))
        else:
            for item in batch:
                put(out, item, enclosing)


def raised(error: Exception) -> bytes:
    trace = error.__traceback__
    while trace is not None and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    # With none of the learner's frames, it is the call itself that does not fit.
    if not CATCHES or isinstance(error, CRASHES) or (trace is None and isinstance(error, TypeError)):
        raise error
    stderr, report = sys.stderr, _io.StringIO()
    sys.stderr = report
    sys.__excepthook__(type(error), error.with_traceback(trace), trace)
    sys.stderr = stderr
    names = " ".join([kind.__name__ for kind in type(error).__mro__])
    return text(b"e", f"{names}\n{report.getvalue()[-LONGEST_REPORT:]}")


def perform(function: Function, owner: object, arguments: "list[object]") -> "list[object] | bytes":
    """Gives the result in a list, or else the whole reply."""
    try:
        for name in function.names:
            if function.is_property and (hasattr(type(owner), name) or hasattr(owner, name)):
                found = getattr(owner, name)
                return [found() if callable(found) else found]
            found = getattr(owner, name, None)
            # An attribute that hides a method gets Python's own error.
            if callable(found) or (IS_CLASS and callable(getattr(type(owner), name, None))):
                return [found(*arguments)]  # type: ignore[misc]
    except Exception as error:  # noqa: BLE001 - a test may expect any of them
        return raised(error)
    return head(b"m", 0)


def mark() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    os.write(1, MARK)


def call(module: object, return_path: str) -> None:
    objects: dict[int, object] = {}
    with open(return_path, "wb") as out:
        for place, number, arguments in steps:
            function, is_method = FUNCTIONS[place], IS_CLASS and place > 0
            if MARKS:
                mark()
            if is_method and number not in objects:
                out.write(head(b"k", 0))
                continue
            reply = perform(function, objects[number] if is_method else module, arguments)
            if isinstance(reply, bytes):
                out.write(reply)
            else:
                objects.setdefault(number, reply[0])
                if not function.returns:
                    out.write(head(b"v", 0))
                # The learner may have set a limit that leaves no room for a nested result.
                sys.setrecursionlimit(max(sys.getrecursionlimit(), 4 * DEEPEST))
                for value in (reply if function.returns else []) + [arguments[at] for at in function.watched]:
                    put(out, value, [])
            out.flush()
