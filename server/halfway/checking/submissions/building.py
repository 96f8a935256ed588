"""Finds the program in a submission, compiles it once inside the sandbox, and gives the command that runs it."""

import os
import re
import shutil
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

from halfway.checking.confinement.sandbox import Sandbox
from halfway.checking.programs.processes import run_once
from halfway.checking.submissions.files import C_SOURCES, SOURCES
from halfway.checking.submissions.java import read_java, without_comments_and_strings
from halfway.messages import InputError, excerpt, listed
from halfway.spaces.files import decode

COMPILE_SECONDS = 60


def command_for(work: Path, sandbox: Sandbox) -> tuple[list[str], Path]:
    """Returns the command, and the folder to run it in. `work` is the submitted file or folder."""
    if work.is_file() and _suffix(work) not in SOURCES:
        return [str(work)], work.parent  # It may be a compiled program.
    sources = sources_in(work, SOURCES)
    main = _main_file(sources, sandbox.files)
    if _suffix(main) == ".java":
        return _build_java(main, sources, sandbox), main.parent
    if _suffix(main) in C_SOURCES:
        return _build_c(main, sources, sandbox), main.parent
    return [sys.executable if _suffix(main) == ".py" else _tool("node"), str(main)], main.parent


def sources_in(work: Path, suffixes: Sequence[str], encoding: str | None = None) -> dict[Path, str]:
    """The text of each source file, ordered from the top folder downwards."""
    files = [work] if work.is_file() else sorted(work.rglob("*"), key=lambda file: (len(file.parts), file))
    return {
        file: decode(file.read_bytes(), "submissions", encoding) if file.stat().st_size else ""
        for file in files
        if _suffix(file) in suffixes and file.is_file() and "node_modules" not in file.relative_to(work).parts
    }


def _suffix(file: Path) -> str:
    return file.suffix.lower()


def can_start(file: Path, sources: dict[Path, str]) -> bool:
    """Whether `file` can be the entry point: it has a main function, or is a script named main or never imported."""
    if _suffix(file) == ".java":
        return bool(read_java(sources[file]).main_classes)
    if _suffix(file) in C_SOURCES:
        return bool(re.search(r"\bmain\s*\(", without_comments_and_strings(sources[file])))
    imported = re.compile(rf"(?:\bimport|\bfrom|\brequire\()[^\n]{{0,200}}\b{re.escape(file.stem)}\b")
    others = (text for other, text in sources.items() if other != file and other.suffix == file.suffix)
    return file.stem.lower() == "main" or (file.stem != "__init__" and not any(map(imported.search, others)))


def _main_file(sources: dict[Path, str], folder: Path) -> Path:
    """Chooses the entry point, preferring a file named main, and then the file nearest to the top folder."""
    if len(sources) == 1:
        return next(iter(sources))  # If it has no main function, the compiler may say why.
    files = [file for file in sources if can_start(file, sources)]
    files = [file for file in files if file.stem.lower() == "main"] or files
    files = [file for file in files if len(file.parts) == len(files[0].parts)]
    if not files:
        raise InputError("submissions", "no_program_found")
    if files[1:]:
        names = listed(excerpt(file.relative_to(folder), 60) for file in files[:5])
        raise InputError("submissions", "several_programs", names=names)
    return files[0]


def _build_c(main: Path, sources: dict[Path, str], sandbox: Sandbox) -> list[str]:
    """Compiles the main file with the other sources in its folder and subfolders.

    Skips files that have their own main() or are #included.
    """
    included = {Path(name).name for text in sources.values() for name in re.findall(r'#\s*include\s*"(.+?)"', text)}
    files = [main]
    for file in sources:
        is_part = file != main and _suffix(file) in C_SOURCES and file.is_relative_to(main.parent)
        if is_part and file.name not in included and not can_start(file, sources):
            files.append(file)
    for file in files:
        file.write_bytes(sources[file].encode())
    program = sandbox.scratch / ("program.exe" if sys.platform == "win32" else "program")
    compiler = _tool("cc", "gcc") if all(file.suffix == ".c" for file in files) else _tool("c++", "g++")
    headers = {f"-I{header.parent}" for header in sandbox.files.rglob("include/*")}
    options = ["-O2", "-w", "-DONLINE_JUDGE", *sorted(headers), "-o", str(program)]
    _compile([compiler, *options, *map(str, files), "-lm"], sandbox, sandbox.files)
    return [str(program)]


def _build_java(main: Path, sources: dict[Path, str], sandbox: Sandbox) -> list[str]:
    """Compiles the main file and the files whose classes it uses, each under the name that Java requires."""
    parsed = {file: read_java(text) for file, text in sources.items() if _suffix(file) == ".java"}
    used = [main]
    for file in used:  # The list grows as classes are found.
        for other in sorted(parsed, key=lambda each: each.parent != file.parent):
            defined = {name for each in used for name in parsed[each].classes}
            if parsed[file].words & set(parsed[other].classes) and defined.isdisjoint(parsed[other].classes):
                used.append(other)
    folder, classes = sandbox.scratch / "sources", sandbox.scratch / "classes"
    copies = [folder / f"{(parsed[file].public_class or file.stem)[:200]}.java" for file in used]
    folder.mkdir()
    for file, copy in zip(used, copies, strict=True):
        copy.write_bytes(sources[file].encode())
    jars = [str(jar) for jar in sorted(sandbox.files.rglob("*.jar"))]
    class_path = ["-cp", os.pathsep.join([str(classes), *jars])]
    options = ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", str(classes)]
    _compile([_tool("javac"), *options, *class_path, *map(str, copies)], sandbox, folder)
    return [_tool("java"), *class_path, _main_class(parsed[main].main_classes, parsed[main].public_class)]


def _main_class(names: list[str], public_class: str | None) -> str:
    if not names:
        raise InputError("submissions", "no_main_class")
    for preferred in ("Main", public_class):
        for name in names:
            if name.rpartition(".")[2] == preferred:
                return name
    if names[1:]:
        raise InputError("submissions", "several_programs", names=listed(excerpt(name, 60) for name in names[:5]))
    return names[0]


def _tool(*names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise InputError("submissions", "tool_missing", name=names[-1])


def _compile(command: Sequence[str], sandbox: Sandbox, sources: Path) -> None:
    builder = sandbox._replace(may_build=True)
    outcome = run_once(command, "", COMPILE_SECONDS, sandbox.files, threading.Event(), builder, first_errors=True)
    if outcome.ending == "hang":
        raise InputError("submissions", "compiling_too_slow", seconds=COMPILE_SECONDS)
    if outcome.ending != "ended":
        lines = outcome.errors.replace(f"{sources}{os.sep}", "").splitlines() or [""]
        first = next((line for line in lines if re.search(r"\berror\b|undefined reference", line)), lines[-1])
        raise InputError("submissions", "does_not_compile", error=excerpt(first.strip(), 300))
