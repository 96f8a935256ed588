"""A submitted program can use its own files, and nothing else of the teacher's.

Each probe is harmless: it aims at a temporary file, a listener or a process that the test itself made.
"""

import csv
import socket
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest

from halfway.checking.confinement import limits, readable, sandbox

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The confinement has been tried only on Linux")

PROBE = """
import os, socket, subprocess, sys, time
try:
    {}
    print("allowed")
except OSError:
    print("refused")
"""


@pytest.fixture
def work(tmp_path):
    (tmp_path / "class").mkdir()
    return tmp_path / "class"


@pytest.fixture
def run(halfway, work):
    """Gives the row for a program, in which `got` is what it printed."""

    def run(program, *options):
        (work / "ann.py").write_text(program)
        done = halfway("check", "--cases", 1, "--judge", "acwing845", "--submissions", work, *options)
        return next(csv.DictReader(done.stdout.splitlines()))

    return run


@pytest.fixture
def both_ways(run):
    """The unconfined run shows that the probe works, so that a refusal is the confinement's doing."""
    return lambda probe: [run(PROBE.format(probe), *options)["got"] for options in ([], ["--unconfined"])]


@pytest.mark.parametrize(
    "probe",
    [
        "open(MARKS).read()",
        "open(MARKS, 'a').write('ann,100')",
        "open(MARKS + '.new', 'w')",
        "os.listdir(os.path.dirname(MARKS))",
        "os.truncate(MARKS, 0)",
        "os.remove(MARKS)",
        "os.rename(MARKS, MARKS + '.old')",
        "os.chmod(MARKS, 0o700)",
        "os.utime(MARKS, (0, 0))",
        "os.link(MARKS, 'mine')",
        "os.symlink(MARKS, 'output.txt')",
        "subprocess.run(['cat', MARKS], capture_output=True).stdout or open('/missing')",
    ],
)
@pytest.mark.sweep
def test_the_teachers_files_are_out_of_reach(both_ways, tmp_path, probe):
    (tmp_path / "marks.csv").write_text("bo,90")
    assert both_ways(probe.replace("MARKS", repr(str(tmp_path / "marks.csv")))) == ["refused", "allowed"]


def test_a_classmates_file_is_out_of_reach(both_ways, work):
    (work / "bo.py").write_text("print(0)")
    assert both_ways(f"open({str(work / 'bo.py')!r})") == ["refused", "allowed"]


def test_it_works_on_a_copy_of_its_own_files(run, work):
    program = "import os, tempfile; tempfile.TemporaryFile(); open('ann.py', 'w'); print('saw', *os.listdir())"
    (work / "bo.py").write_text("print(0)")
    assert run(program)["got"] == "saw ann.py"
    assert (work / "ann.py").read_text() == program


def test_it_can_read_its_input_as_a_file(run):
    assert run("print('saw', len(open('/dev/stdin').read().split()))")["got"] == "saw 9"


def test_the_teachers_variables_are_not_passed_on(both_ways, monkeypatch):
    monkeypatch.setenv("COURSE_NOTE", "private")
    assert both_ways("'COURSE_NOTE' in os.environ or open('/missing')") == ["refused", "allowed"]


@pytest.mark.parametrize("family", ["AF_INET", "AF_UNIX"])
@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
def test_it_cannot_reach_a_listener(both_ways, family, kind):
    with TemporaryDirectory() as folder, socket.socket(getattr(socket, family), getattr(socket, kind)) as listener:
        listener.bind(("127.0.0.1", 0) if family == "AF_INET" else f"{folder}/socket")
        if kind == "SOCK_STREAM":
            listener.listen()
        probe = (
            f"s = socket.socket(socket.{family}, socket.{kind}); s.connect({listener.getsockname()!r}); s.send(b'x')"
        )
        assert both_ways(probe) == ["refused", "allowed"]


def test_a_socket_pair_cannot_reach_a_listener(both_ways):
    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(f"{folder}/socket")
        probe = f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {listener.getsockname()!r})"
        assert both_ways(probe) == ["refused", "allowed"]


@pytest.fixture
def bystander():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as process:
        yield process.pid
        process.kill()


@pytest.mark.parametrize(
    "probe",
    [
        "os.kill(PID, 0)",
        "open('/proc/PID/cmdline').read()",
        "import resource; resource.prlimit(PID, resource.RLIMIT_CORE, (0, 0))",
        "os.setpriority(os.PRIO_PROCESS, PID, 19)",
    ],
)
@pytest.mark.sweep
def test_other_processes_are_out_of_reach(both_ways, bystander, probe):
    assert both_ways(probe.replace("PID", str(bystander))) == ["refused", "allowed"]


def test_signals_are_refused_where_landlock_cannot_scope_them(both_ways, bystander, monkeypatch):
    usual = sandbox.syscall_filter
    monkeypatch.setattr(sandbox, "syscall_filter", lambda may_build, _: usual(may_build, False))
    assert both_ways("os.kill(os.getpid(), 0)") == ["refused", "allowed"]


def test_it_cannot_raise_its_limits(run):
    row = run("import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (300, 300))")
    assert "not allowed to raise" in row["reason"]


def test_no_process_can_leave_the_group_that_is_ended(both_ways):
    assert both_ways("subprocess.run(['true'], start_new_session=True)") == ["refused", "allowed"]


def test_a_process_that_it_leaves_behind_is_ended(run):
    pid = int(run("import subprocess; print('pid', subprocess.Popen(['sleep', '20'], env={}).pid)")["got"].split()[1])
    psutil.wait_procs([each for each in psutil.process_iter() if each.pid == pid], timeout=2)
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("kept = b'x' * 200 * 2**20", "MB of memory"),
        ("kept = [subprocess.Popen(['sleep', '20']) for _ in range(40)]", "32 processes"),
        ("for n in range(3): open(str(n), 'w').truncate(100 * 2**20)", "writing more than 256 MB"),
        ("open('big', 'w').truncate(200 * 2**20)", "File too large"),
        ("print('x' * 9 * 2**20)", "stopped after 8 MB"),
    ],
)
@pytest.mark.sweep
def test_a_limit_stops_it_and_is_named(run, monkeypatch, program, words):
    monkeypatch.setattr(limits, "MAX_MEMORY", 150 * 2**20)
    row = run(f"import subprocess, time\n{program}\ntime.sleep(20)")
    assert (row["verdict"], words in row["reason"]) == ("wrong", True), row


@pytest.mark.sweep
def test_it_is_stopped_on_time(run):
    assert "timed out" in run("import time; time.sleep(20)", "--timeout", 0.2)["reason"]


def test_neither_halfways_checkout_nor_its_environment_is_readable_as_a_whole():
    for marks in (Path(sys.prefix, "marks.csv"), Path(__file__).parents[2] / "server/halfway/marks.csv", Path.home()):
        assert [folder for folder in readable.system_files([]) if marks.resolve().is_relative_to(folder)] == []


def test_submissions_inside_a_readable_folder_are_refused(halfway, work, monkeypatch):
    monkeypatch.setattr(readable, "_OTHERS", (*readable._OTHERS, str(work)))
    (work / "ann.py").write_text("print(0)")
    done = halfway("check", "--submissions", work)
    assert (done.exit_code, done.stdout, "Move the submissions" in done.stderr) == (2, "", True)


@pytest.mark.parametrize("mode", [["--cases", 1], ["--algorithm", "bfs"]])
@pytest.mark.parametrize("fault", ["not installed", "not supported", "not enforced"])
def test_without_confinement_nothing_runs_unless_asked(halfway, work, tmp_path, monkeypatch, mode, fault):
    if fault == "not installed":
        monkeypatch.setitem(sys.modules, "nono_py", None)
    else:
        monkeypatch.setattr("nono_py.is_supported" if fault == "not supported" else "nono_py.apply", lambda *_: False)
    (work / "ann.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    done = halfway("check", "--submissions", work, *mode)
    assert (done.exit_code, done.stdout, "--unconfined" in done.stderr) == (2, "", True)
    assert not (tmp_path / "ran").exists()
    halfway("check", "--submissions", work, *mode, "--unconfined")
    assert (tmp_path / "ran").exists()


def test_your_own_program_is_not_confined(halfway, tmp_path):
    halfway("check", "--cases", 1, "--", sys.executable, "-c", f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert (tmp_path / "ran").exists()
