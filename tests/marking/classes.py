"""Makes the files that a class hands in."""

import io
import json
import zipfile
import zlib
from base64 import b64encode, urlsafe_b64encode

from openpyxl import Workbook

from halfway.documents.reading import read_document
from halfway.operations import perform

DOCUMENT = """# Week 3

## A small graph

```graph
start S
goal G
S -> A 3
S -> B 1
B -> A 1
A -> G 6
```

```parts
order: 2
path: 1
cost: 1
```

[Rules](?view=question&algorithm=ucs&ties=alphabetical)
"""
RIGHT = ["S, B, A", "S, B, A, G", "8"]
WRONG = ["S, A", "S, A, G", "9"]
NINE, TEN, ELEVEN = (f"2026-03-01T{hour}:00:00Z" for hour in ("09", "10", "11"))


def line(name, answers=RIGHT, document=DOCUMENT, **more):
    """One student's saved answers to a document of one question."""
    saved = {"set": read_document(document).fingerprint, "name": name, "answers": [answers], **more}
    return "HALFWAY1-" + urlsafe_b64encode(zlib.compress(json.dumps(saved).encode())).decode().rstrip("=")


def zipped(files):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return saved.getvalue()


def workbook(**sheets):
    book, saved = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def marked(files, document=DOCUMENT, **more):
    """The reply that the page gets."""
    sent = [
        [name, b64encode(data.encode() if isinstance(data, str) else data).decode()] for name, data in files.items()
    ]
    return perform("page/mark", {"documents": [["week3.md", document]], "file": sent, **more})


def column(reply, *names):
    """One field of each row, or a tuple of several."""
    return [tuple(row[name] for name in names) if names[1:] else row[names[0]] for row in reply["rows"]]
