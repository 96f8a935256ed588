"""However a check is asked to end, the student's program ends with it."""

import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from halfway.checking.programs.processes import signals_as_interrupts

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither SIGHUP nor SIGQUIT")

SLEEPER = "import os, time; open(f'{os.getpid()}.pid', 'w').close(); time.sleep(100)"


@contextmanager
def handling(number, handler):
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


@pytest.mark.parametrize("name", ["SIGHUP", "SIGQUIT", "SIGTERM"])
@pytest.mark.sweep
def test_a_signal_leaves_no_program_running(name, tmp_path):
    number = signal.Signals[name]
    command = [sys.executable, "-m", "halfway", "check", "--timeout", "60", "--", sys.executable, "-c", SLEEPER]
    with handling(number, signal.SIG_DFL), subprocess.Popen(command, cwd=tmp_path) as check:
        while check.poll() is None and not any(tmp_path.glob("*.pid")):
            time.sleep(0.02)
        check.send_signal(number)
    started, left = [int(file.stem) for file in tmp_path.glob("*.pid")], []
    for pid in started:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(pid).kill()
            left.append(pid)
    assert started
    assert left == []


def test_a_hangup_stays_ignored_under_nohup():
    with handling(signal.SIGHUP, signal.SIG_IGN), signals_as_interrupts():
        assert signal.getsignal(signal.SIGHUP) == signal.SIG_IGN


def test_only_the_first_signal_interrupts():
    interrupts = 0
    with handling(signal.SIGHUP, lambda *_: None), signals_as_interrupts():
        for _ in range(2):
            try:
                signal.raise_signal(signal.SIGHUP)
            except KeyboardInterrupt:
                interrupts += 1
    assert interrupts == 1


def test_the_handlers_are_put_back():
    with handling(signal.SIGHUP, signal.SIG_DFL):
        with signals_as_interrupts():
            pass
        assert signal.getsignal(signal.SIGHUP) == signal.SIG_DFL
