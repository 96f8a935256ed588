"""The files outside its own folder that sandboxed code may read, and the environment that it starts with.

Only the subfolders in which software is installed are readable. The whole of /usr or of a virtual environment is not,
because it may also hold someone's work.
"""

import os
import shutil
import site
import sys
import sysconfig
from collections.abc import Iterable, Sequence
from pathlib import Path

TOOLS = ("cc", "c++", "java", "javac", "node")
_PREFIXES = ("/", "/usr", "/usr/local", "/opt/homebrew")
_INSTALLED = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include")
_OTHERS = (
    *("/usr/share", "/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime", "/etc/ssl/openssl.cnf"),
    *("/dev/zero", "/dev/random", "/dev/urandom", "/sys/devices/system/cpu"),
    # macOS
    *("/System/Library", "/System/Volumes/Preboot/Cryptexes", "/private/var/db/dyld", "/private/var/select"),
    *("/Library/Developer/CommandLineTools", "/Library/Java", "/Applications/Xcode.app"),
    *("/opt/homebrew/Cellar", "/opt/homebrew/opt", "/usr/local/Cellar", "/usr/local/opt"),
)


def search_path() -> str:
    """The PATH for confined code.

    Halfway's own Python is first, since a launcher such as pyenv needs the home folder.
    """
    tools = [Path(found).parent for found in map(shutil.which, TOOLS) if found]
    folders = [Path(sys.executable).parent, *tools, "/usr/local/bin", "/usr/bin", "/bin"]
    return os.pathsep.join(dict.fromkeys(map(str, folders)))


def with_program_found(command: Sequence[str]) -> list[str]:
    """Returns `command`, with the program's full path if the program is on the user's PATH but not the sandbox's."""
    if not command or Path(command[0]).name != command[0] or shutil.which(command[0], path=search_path()):
        return list(command)
    return [shutil.which(command[0]) or command[0], *command[1:]]


def environment(home: Path) -> dict[str, str]:
    return {
        "PATH": search_path(),
        "HOME": str(home),
        "TMPDIR": str(home),
        "LANG": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
        "PYTHONHASHSEED": "0",  # Sets keep one order, so the same submission always gets the same verdict.
        "PYTHONUSERBASE": site.getuserbase(),
    }


def system_files(command: Iterable[str]) -> list[Path]:
    """Returns the paths that sandboxed code may read.

    These are the system's software, Python, the compilers, and each file that `command` names by an absolute path.
    """
    paths = [Path(prefix, name) for prefix in _PREFIXES for name in _INSTALLED]
    paths += [*map(Path, _OTHERS), *Path("/etc").glob("java*"), *_python()]
    for tool in filter(None, map(shutil.which, TOOLS)):
        paths += _installation(Path(tool))
    for index, word in enumerate(command):
        if Path(word).is_absolute() and Path(word).is_file():
            paths += _installation(Path(word)) if index == 0 else [Path(word)]
    return sorted({path.resolve() for path in paths if path.exists()})


def _python() -> list[Path]:
    libraries = [sysconfig.get_path("stdlib"), *site.getsitepackages()]
    if site.ENABLE_USER_SITE:
        libraries.append(site.getusersitepackages())
    framework = (
        [Path(sys.base_prefix, "Python"), Path(sys.base_prefix, "Resources")] if sys.platform == "darwin" else []
    )
    return [Path(sys.prefix, "pyvenv.cfg"), *_installation(Path(sys.executable)), *map(Path, libraries), *framework]


def _installation(program: Path) -> list[Path]:
    """Returns the paths of a program and of the libraries that were installed with it.

    For a program in ~/bin, ~/lib is not included.
    """
    real = program.resolve()
    prefix = real.parent.parent
    if real.parent.name != "bin" or prefix == Path.home().resolve():
        return [real]
    return [real, *(prefix / name for name in (*_INSTALLED, "conf"))]
