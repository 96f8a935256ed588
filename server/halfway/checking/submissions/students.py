"""Divides a folder, or the zip that a course site gives, into one submission for each student."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from halfway.checking.submissions.files import (
    SOURCES,
    SubmittedFile,
    copy_files,
    files_in_folder,
    files_in_zip,
    unzipped,
)
from halfway.messages import InputError, Message, excerpt

_CANVAS = re.compile(r"(?P<student>[^_]+_(?:LATE_)?\d+)_(?P<upload>\d+)_(?P<stem>.+?)(?:-\d+)?(?P<suffix>\.\w+)")
"""Canvas adds -1, -2 and so on to the name of a file that is handed in again."""
_BLACKBOARD = re.compile(r"(?P<student>.+_attempt_\d{4}(?:-\d\d){5})(?P<upload>_(?P<stem>.+?))?(?P<suffix>\.\w+)")
_PROJECT_ROOT_NAMES = re.compile(r"(?i)(?:search|main)\.\w+|src|makefile")
"""A folder that directly contains one of these names is one student's work, and not a folder of submissions."""


class SubmittedCode(NamedTuple):
    """One student's files."""

    name: str
    files: Sequence[SubmittedFile]
    """Their paths are relative to the submission's own folder."""
    is_folder: bool

    def copy_to(self, folder: Path) -> Path:
        """Copies the submission into `folder`. Returns the copy if it is a single file, or else `folder`."""
        files = [file for file in self.files if file.open]
        zips = [file for file in files if file.path.suffix.lower() == ".zip"]
        is_zipped = len(zips) == 1 and not any(file.path.suffix.lower() in SOURCES for file in files)
        if is_zipped:
            files = _without_wrapper([file for file in unzipped(zips[0]) if file.open])
        if not files:
            raise InputError("submissions", "submission_empty")
        copy_files(files, folder)
        return folder if self.is_folder or is_zipped else folder / files[0].path


class ClassWork(NamedTuple):
    submissions: list[SubmittedCode]
    notes: list[Message]
    """How the folder or zip was read, where that is not obvious."""


@contextmanager
def open_submissions(source: Path) -> Iterator[ClassWork]:
    """Opens a folder or a zip, and divides it into one submission for each student."""
    if source.is_dir():
        yield _divided(list(files_in_folder(source)), [])
        return
    with source.open("rb") as stream:
        files, unsafe = files_in_zip(stream)
        notes = [Message("unsafe_zip_path_skipped", name=excerpt(name, 200)) for name in unsafe]
        while (folder := _only_folder(files)) and not _is_single_submission(folder, files):
            notes.append(Message("reading_wrapped_folder", name=excerpt(folder, 200)))
            files = [file.without_top_folder() for file in files]
        yield _divided(files, notes)


def _only_folder(files: Sequence[SubmittedFile]) -> str | None:
    tops = {file.path.parts[0] for file in files}
    return tops.pop() if len(tops) == 1 and all(file.path.parts[1:] for file in files) else None


def _is_single_submission(folder: str, files: Sequence[SubmittedFile]) -> bool:
    return "_assignsubmission_" in folder or any(_PROJECT_ROOT_NAMES.fullmatch(file.path.parts[1]) for file in files)


def _without_wrapper(files: list[SubmittedFile]) -> list[SubmittedFile]:
    """Removes the single folder that usually wraps a zip's files.

    `src` is kept, since the user's command may name it.
    """
    if _only_folder(files) in (None, "src"):
        return files
    return [file.without_top_folder() for file in files]


def _divided(files: Sequence[SubmittedFile], notes: list[Message]) -> ClassWork:
    folders: dict[str, list[SubmittedFile]] = defaultdict(list)
    loose = []
    for file in files:
        if file.path.parts[1:]:
            folders[file.path.parts[0]].append(file.without_top_folder())
        else:
            loose.append(file)
    submissions = [SubmittedCode(name, inside, True) for name, inside in folders.items()]
    for student, uploads in _by_student(loose).items():
        if len(uploads) == 1:
            submissions.append(SubmittedCode(uploads[0].path.name, [_as_uploaded(uploads[0])], False))
        else:
            submissions.append(SubmittedCode(student, [_as_uploaded(file) for file in uploads], True))
            notes.append(Message("files_grouped", count=len(uploads), name=excerpt(student, 200)))
    if not submissions:
        raise InputError("submissions", "no_submissions")
    return ClassWork(sorted(submissions, key=lambda submission: submission.name), notes)


def _site_name(file: SubmittedFile) -> re.Match[str] | None:
    return _BLACKBOARD.fullmatch(file.path.name) or _CANVAS.fullmatch(file.path.name)


def _by_student(files: Sequence[SubmittedFile]) -> dict[str, list[SubmittedFile]]:
    """Groups files by student. Canvas and Blackboard put all files in one folder, with the student in each name."""
    groups: dict[str, list[SubmittedFile]] = defaultdict(list)
    uploads = []
    for file in files:
        match = _site_name(file)
        groups[match["student"] if match else file.path.name].append(file)
        if match:
            uploads.append((match["student"], match["upload"]))
    # Names such as lab_2_1_ann.py and lab_2_1_bo.py only look like a course site's.
    is_one_prefix = len({student for student, _ in uploads}) == 1
    has_known_file = any(_PROJECT_ROOT_NAMES.fullmatch(_as_uploaded(file).path.name) for file in files)
    if len(set(uploads)) < len(uploads) or (is_one_prefix and not has_known_file):
        return {file.path.name: [file] for file in files}
    return groups


def _as_uploaded(file: SubmittedFile) -> SubmittedFile:
    """Restores a file's original name, which the course site changed, so that the student's imports work."""
    match = _site_name(file)
    if not match or not match["stem"]:
        return file
    return file._replace(path=PurePosixPath(match["stem"] + match["suffix"]))
