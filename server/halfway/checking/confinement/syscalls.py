"""The Linux system calls that sandboxed code may not make. Seccomp blocks them because Landlock does not."""

import errno
from functools import cache
from typing import Any

_REFUSED = (
    # With a Unix socket, a program could ask Docker or a desktop service to run commands outside the sandbox.
    *("socket", "socketcall", "io_uring_setup"),
    # Landlock guards a file's contents, but not its owner, dates or attributes.
    *("chown", "fchown", "lchown", "fchownat", "utime", "utimes", "futimesat", "utimensat"),
    *("setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr", "fremovexattr"),
    # Halfway reads the files that a program writes, so a symbolic link could make it read the user's own files.
    *("symlink", "symlinkat"),
    # Every process stays in one process group, where it can be counted and ended.
    *("setsid", "setpgid", "unshare", "setns"),
    # These calls affect other processes, or allocate memory that does not count towards any process's limit.
    *("setpriority", "ioprio_set", "sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr"),
    *("shmget", "shmat", "shmctl", "msgget", "msgsnd", "msgrcv", "msgctl", "semget", "semop", "semtimedop", "semctl"),
    *("mq_open", "mq_unlink", "memfd_create", "add_key", "request_key", "keyctl"),
)
_RECENT = {"fchmodat2": 452, "setxattrat": 463, "removexattrat": 466, "file_setattr": 469}
"""Older versions of libseccomp lack these names. Their numbers are the same on x86 and ARM."""
_SIGNALS = ("kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo", "pidfd_send_signal")
_MODE_ARGUMENT = {"chmod": 1, "fchmod": 1, "fchmodat": 2}
_SOCK_DGRAM_BIT, _F_SETOWN, _F_SETOWN_EX = 2, 8, 15


@cache
def syscall_filter(may_build: bool, signals_are_scoped: bool) -> Any:
    """Returns the seccomp filter that refuses the system calls that a submission may not make.

    `may_build` allows the one change of mode by which a linker makes its output executable.
    """
    import pyseccomp as seccomp

    rules, refuse = seccomp.SyscallFilter(seccomp.ALLOW), seccomp.ERRNO(errno.EPERM)
    for call in (*_REFUSED, *_RECENT.values()):
        rules.add_rule(refuse, call)
    for name, argument in _MODE_ARGUMENT.items():
        conditions = [seccomp.Arg(argument, seccomp.NE, 0o700)] if may_build else []
        rules.add_rule(refuse, name, *conditions)
    rules.add_rule(refuse, "prlimit64", seccomp.Arg(0, seccomp.NE, 0))
    # Unlike a pair of stream sockets, a pair of datagram sockets can send to any address.
    rules.add_rule(refuse, "socketpair", seccomp.Arg(1, seccomp.MASKED_EQ, _SOCK_DGRAM_BIT, _SOCK_DGRAM_BIT))
    if not signals_are_scoped:
        for name in _SIGNALS:
            rules.add_rule(refuse, name)
        for request in (_F_SETOWN, _F_SETOWN_EX):
            rules.add_rule(refuse, "fcntl", seccomp.Arg(1, seccomp.MASKED_EQ, 0xFFFFFFFF, request))
    return rules
