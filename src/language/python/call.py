"""Calls a learner's function. `wire.rs` describes the bytes that come in and go out."""

import sys

DEEPEST = 64
LONGEST_PICTURE = 400
BATCH = 4096


class Shape:
    """A type: its kind, and the types inside it."""

    def __init__(self, kind: str, *parts: "Shape") -> None:
        self.kind = kind
        self.parts = parts


# The grader sets these three at the end of this file.
NAME = ""
MISSING = ""
PARAMS: "list[Shape]" = []

arguments: "list[object]" = []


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
        if shape.kind == "tuple":
            return tuple([self.value(part) for part in shape.parts])
        count, item = self.word(), shape.parts[0]
        if shape.kind == "optional":
            return self.value(item) if count else None
        if item.kind == "int":
            return self.take(8 * count).cast("q").tolist()
        return [self.value(item) for _ in range(count)]


def receive() -> None:
    """Reads the arguments, before the learner's code can."""
    with open(0, "rb", buffering=0, closefd=False) as stream:
        reader = Reader(stream.readall())
    arguments[:] = [reader.value(shape) for shape in PARAMS]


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
            is_printable = value.bit_length() <= 1024
            return text(b"h", repr(value) if is_printable else "a huge int")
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


def send(value: object, return_path: str) -> None:
    with open(return_path, "wb") as out:
        enclosing: list[int] = []

        def put(value: object) -> None:
            if not isinstance(value, (list, tuple)):
                out.write(leaf(value))
            elif id(value) in enclosing or len(enclosing) >= DEEPEST:
                out.write(text(b"x", "[...]"))
            else:
                enclosing.append(id(value))
                out.write(head(b"l" if isinstance(value, list) else b"t", len(value)))
                for start in range(0, len(value), BATCH):
                    put_batch(list(value[start : start + BATCH]))
                enclosing.pop()

        def put_batch(items: "list[object]") -> None:
            ints = [item for item in items if type(item) is int]
            if len(ints) == len(items) and 0 <= min(ints) and max(ints) < 2**63:
                out.write(b"i" + b"i".join([n.to_bytes(8, "little") for n in ints]))
            else:
                for item in items:
                    put(item)

        put(value)


def call(namespace: "dict[str, object]", return_path: str) -> None:
    function = namespace.get(NAME)
    if not callable(function):
        raise NameError(MISSING)  # noqa: TRY004 - it is the name that is missing
    result = function(*arguments)
    # The learner may have set a limit that leaves no room for a nested result.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 4 * DEEPEST))
    send(result, return_path)
