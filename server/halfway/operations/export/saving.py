"""Writes a file atomically, so that a failure never leaves it partly written."""

import shutil
from pathlib import Path
from uuid import uuid4


def save_text(path: Path, text: str) -> None:
    """Writes the text to a file, replacing it atomically.

    A symbolic link still leads to the file afterwards, and the file keeps its permissions.
    """
    if path.exists() and not path.is_file():  # A device or a pipe, such as /dev/stdout, cannot be replaced.
        path.write_text(text, "utf-8")
        return
    target = path.resolve()
    draft = target.with_name(f".halfway-{uuid4().hex}.tmp")
    try:
        if target.exists():
            target.open("ab").close()  # Raises an error if the file is read-only, which renaming would not notice.
        draft.write_text(text, "utf-8")
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
