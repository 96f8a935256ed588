"""Marking a class, from the document's text and the zip to the page's whole reply."""

import json
import zlib
from base64 import urlsafe_b64encode
from random import Random

from halfway.documents.document import version_for
from halfway.documents.generating import generate_document
from halfway.documents.writing import write_document
from tests.benchmarks.measure import best, ms
from tests.marking.classes import marked, zipped


def class_of_300():
    """About a third of the answers are wrong, each in a way of its own."""
    document, random, files = generate_document(10, 1, versions=30), Random(1), {}
    for number in range(300):
        student, answers = str(2026000 + number), []
        for scene in document.questions:
            question = scene.question(version_for(student, scene))
            answers.append([_answer(key, random) for key in question.keys])
        saved = json.dumps({"set": document.fingerprint, "id": student, "name": "", "answers": answers})
        files[f"student_{number + 1}_9{number}_a.txt"] = b"HALFWAY1-" + urlsafe_b64encode(zlib.compress(saved.encode()))
    text, download = write_document(document), {"submissions.zip": zipped(files)}
    assert marked(download, text)["students"] == 300
    [seconds] = best(lambda: json.dumps(marked(download, text)), rounds=3)
    yield f"300 students, ten questions of 30 versions each: {ms(seconds)} (target 10 s)"


def _answer(key, random):
    is_wrong = random.random() < 1 / 3
    if not isinstance(key, list):
        return str(key + random.randint(1, 9) if is_wrong else key)
    return "; ".join(random.sample(key, len(key)) if is_wrong else key)
