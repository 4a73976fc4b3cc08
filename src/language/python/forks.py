"""The fork server: an interpreter that has started once and forks a clean child for each job.

The server never sees a job's data or runs the learner's code. Its protocol is in
`src/sandbox/linux/fork_server.rs`.
"""

import _socket
import ctypes
import gc
import os

CONTROL = 3
MAX_REQUEST = 1 << 16
# Standard input, output and error, the return pipe, and perhaps a Landlock ruleset.
MAX_DESCRIPTORS = 5
SIGKILL = 9
PR_SET_PDEATHSIG = 1
PR_SET_DUMPABLE = 4
PR_SET_SECCOMP = 22
SECCOMP_MODE_FILTER = 2
SYS_LANDLOCK_RESTRICT_SELF = 446
INSTRUCTION_BYTES = 8

libc = ctypes.PyDLL(None)
prctl = libc.prctl
prctl.argtypes = [ctypes.c_int, ctypes.c_ulong, ctypes.c_void_p, ctypes.c_ulong, ctypes.c_ulong]
syscall = libc.syscall
syscall.argtypes = [ctypes.c_long] * 3


class Filter(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


job_filter = Filter()
FILTER_ADDRESS = ctypes.addressof(job_filter)
CONTROL_SPACE = _socket.CMSG_SPACE(4 * MAX_DESCRIPTORS)


def enter(control: _socket.socket) -> "tuple[list[str], dict[str, str]]":
    """In a child: waits for a job, takes its streams, and gives up what only the server may do."""
    prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0)
    prctl(PR_SET_DUMPABLE, 1, 0, 0, 0)
    request, rights, _, _ = control.recvmsg(MAX_REQUEST, CONTROL_SPACE)
    if not request:
        os._exit(0)
    descriptors = memoryview(rights[0][2]).cast("i").tolist()
    text, _, instructions = request.partition(b"\0\0\0\xff")
    directory, count, *words = text.decode().split("\0")
    job_filter.length = len(instructions) // INSTRUCTION_BYTES
    job_filter.instructions = instructions
    os.chdir(directory)
    if len(descriptors) == MAX_DESCRIPTORS and syscall(SYS_LANDLOCK_RESTRICT_SELF, descriptors[4], 0):
        raise OSError("Landlock refused the rules")
    if prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, FILTER_ADDRESS, 0, 0):
        raise OSError("seccomp refused the filter")
    # The last of these replaces the control socket.
    for number in range(CONTROL + 1):
        os.dup2(descriptors[number], number)
    control.detach()
    for descriptor in descriptors:
        os.close(descriptor)
    variables = words[int(count) :]
    return words[: int(count)], dict(zip(variables[::2], variables[1::2]))


def drop_unread_request(control: _socket.socket) -> None:
    """A child that was stopped at once may not have read its job, which the next must not take for its own."""
    try:
        control.recv(1, _socket.MSG_DONTWAIT)
    except BlockingIOError:
        return


def serve() -> "tuple[list[str], dict[str, str]]":
    """Returns only in a child, with its job's arguments and variables."""
    control = _socket.socket(fileno=CONTROL)
    prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)
    # The collector would otherwise touch, and so copy, every page of ours in every child.
    gc.freeze()
    while True:
        child = os.fork()
        if child == 0:
            try:
                return enter(control)
            except Exception as error:
                os.write(CONTROL, f"failed {error}".encode())
                os._exit(1)
        os.setpgid(child, child)
        os.write(CONTROL, b"ready %d" % child)
        # It is reaped last, so that its number cannot name another group by then.
        os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
        os.killpg(child, SIGKILL)
        _, status, usage = os.wait4(child, 0)
        drop_unread_request(control)
        os.write(CONTROL, b"ended %d %d %d" % (status, (usage[0] + usage[1]) * 1e6, usage[2]))
