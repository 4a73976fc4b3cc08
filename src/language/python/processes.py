"""Lets `multiprocessing` work in a sandbox, which allows no named socket and may have no `/dev/shm`.

Semaphores live in a file that every process maps. A listener takes one of a few socket pairs that
every process inherits, and a client connects by sending one end of a new pair through it.
"""

import ctypes
import fcntl
import mmap
import os
import select
import socket
import tempfile
from importlib import import_module
from types import SimpleNamespace
from typing import Any

# The same on every host, so that a default pool stays within the limit on processes.
CPU_COUNT = 2
MAX_LISTENERS = 16
MAX_SEMAPHORES = 1 << 15
SEMAPHORE_BYTES = ctypes.sizeof(ctypes.c_long) * 4
MAX_ADDRESS_BYTES = 64
POLL_SECONDS = 0.05

# Their private parts have no type stubs.
_multiprocessing = import_module("_multiprocessing")
connection, context, heap, spawn, synchronize, util = (
    import_module("multiprocessing." + name) for name in "connection context heap spawn synchronize util".split()
)


class Semaphores:
    def __init__(self, descriptor: int, parent_base: int) -> None:
        self.descriptor = descriptor
        self.memory = mmap.mmap(descriptor, MAX_SEMAPHORES * SEMAPHORE_BYTES)
        self.base = ctypes.addressof(ctypes.c_char.from_buffer(self.memory))
        self.parent_base = parent_base
        self.libc = ctypes.CDLL(None)

    def __call__(self, kind: int, value: int, max_value: int, _name: str, _unlink: bool) -> object:
        # All processes share the file's position, so moving it allocates.
        end = os.lseek(self.descriptor, SEMAPHORE_BYTES, os.SEEK_CUR)
        if end > len(self.memory):
            raise OSError(f"more than {MAX_SEMAPHORES} locks and semaphores are not allowed here")
        address = self.base + end - SEMAPHORE_BYTES
        if self.libc.sem_init(ctypes.c_void_p(address), 1, value):
            raise ValueError("a semaphore cannot start at this value")
        return _multiprocessing.SemLock._rebuild(address, kind, max_value, None)

    def _rebuild(self, parent_address: int, kind: int, max_value: int, _name: None) -> object:
        return _multiprocessing.SemLock._rebuild(parent_address - self.parent_base + self.base, kind, max_value, None)


class Slots:
    """The socket pairs. Each has a file, which its listener keeps locked and writes its address in."""

    def __init__(self, directory: str, descriptors: "list[int]") -> None:
        self.directory = directory
        self.sockets = [socket.socket(fileno=descriptor) for descriptor in descriptors]

    def lock(self, slot: int, mode: int) -> "int | None":
        descriptor = os.open(f"{self.directory}/{slot}", os.O_RDWR | os.O_CREAT, 0o600)
        try:
            fcntl.flock(descriptor, mode | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            return None
        return descriptor

    def is_listening(self, slot: int, address: str) -> bool:
        descriptor = self.lock(slot, fcntl.LOCK_SH)
        if descriptor is not None:
            os.close(descriptor)
            return False
        with open(f"{self.directory}/{slot}") as file:
            return file.read() == address

    def connect(self, address: str) -> object:
        slot = int(address.partition("-")[0])
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                if self.is_listening(slot, address):
                    rights = (socket.SOL_SOCKET, socket.SCM_RIGHTS, bytes(ctypes.c_int(theirs.fileno())))
                    self.sockets[2 * slot].sendmsg([address.encode()], [rights])
            # The pair outlives its listener, so nothing would tell us that it has gone.
            while not select.select([ours], [], [], POLL_SECONDS)[0]:
                if not self.is_listening(slot, address):
                    ours.shutdown(socket.SHUT_RD)
            if not ours.recv(1):
                raise ConnectionRefusedError("the manager has shut down")
            return connection.Connection(ours.detach())


class Listener:
    def __init__(self, slots: Slots) -> None:
        for slot in range(MAX_LISTENERS):
            lock = slots.lock(slot, fcntl.LOCK_EX)
            if lock is not None:
                break
        else:
            raise OSError(f"more than {MAX_LISTENERS} managers at once are not allowed here")
        self.lock = lock
        self.socket = slots.sockets[2 * slot + 1]
        self._address = f"{slot}-{os.urandom(8).hex()}"
        self._last_accepted = None
        os.write(lock, self._address.encode())

    def accept(self) -> object:
        while True:
            address, rights, _, _ = self.socket.recvmsg(MAX_ADDRESS_BYTES, socket.CMSG_SPACE(4))
            descriptor = ctypes.c_int.from_buffer_copy(rights[0][2]).value
            if address.decode() == self._address:
                os.write(descriptor, b"!")
                return connection.Connection(descriptor)
            # It was meant for an earlier listener.
            os.close(descriptor)

    def close(self) -> None:
        os.close(self.lock)


def install() -> None:
    directory = tempfile.mkdtemp(prefix=".multiprocessing")
    memory = os.open(f"{directory}/semaphores", os.O_RDWR | os.O_CREAT, 0o600)
    os.ftruncate(memory, MAX_SEMAPHORES * SEMAPHORE_BYTES)
    pairs = (socket.socketpair(type=socket.SOCK_SEQPACKET) for _ in range(MAX_LISTENERS))
    patch(directory, memory, [end.detach() for pair in pairs for end in pair], 0)


def patch(directory: str, memory: int, sockets: "list[int]", parent_base: int) -> None:
    semaphores, slots = Semaphores(memory, parent_base), Slots(directory, sockets)
    start, command_line, client = util.spawnv_passfds, spawn.get_command_line, connection.SocketClient
    listener = connection.SocketListener

    def patched_command_line(**options: object) -> "list[str]":
        """A spawned child is a new interpreter, which must run this file first."""
        words: list[str] = command_line(**options)
        arguments = (directory, memory, sockets, semaphores.base)
        code = words.index("-c") + 1
        words[code] = f"__file__ = {__file__!r}; exec(open(__file__).read()); patch(*{arguments!r}); {words[code]}"
        return words

    replacements: list[tuple[Any, str, object]] = [
        (synchronize, "_multiprocessing", SimpleNamespace(SemLock=semaphores)),
        (heap.Arena, "_dir_candidates", []),
        # An address that is not a string is one on the network, which stays refused.
        (
            connection,
            "SocketListener",
            lambda to, *rest: Listener(slots) if isinstance(to, str) else listener(to, *rest),
        ),
        (connection, "SocketClient", lambda to: slots.connect(to) if isinstance(to, str) else client(to)),
        (util, "spawnv_passfds", lambda path, words, passed: start(path, words, {*passed, memory, *sockets})),
        (spawn, "get_command_line", patched_command_line),
        # Python 3.14 changed the default, which would fail programs with no `__main__` guard.
        (context._default_context, "_default_context", context._concrete_contexts["fork"]),
        (os, "cpu_count", lambda: CPU_COUNT),
        (os, "process_cpu_count", lambda: CPU_COUNT),
        # A fork server needs a named socket. Its children start from a new interpreter, as spawned ones do.
        (context.ForkServerProcess, "_Popen", staticmethod(context.SpawnProcess._Popen)),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)
