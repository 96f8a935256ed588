"""Every message, in English and in model-written Simplified Chinese. An error's key is also its `code` in the API."""

from halfway.messages.topics import (
    boards,
    classes,
    code,
    feedback,
    figures,
    functions,
    general,
    gradebooks,
    graphs,
    lessons,
    logs,
    marking,
    parts,
    problems,
    programs,
    puzzle_figures,
    questions,
    searches,
    submissions,
)

TOPICS = (
    boards,
    classes,
    code,
    feedback,
    figures,
    functions,
    general,
    gradebooks,
    graphs,
    lessons,
    logs,
    marking,
    parts,
    problems,
    programs,
    puzzle_figures,
    questions,
    searches,
    submissions,
)
ENGLISH: dict[str, str] = {code: text for topic in TOPICS for code, text in topic.ENGLISH.items()}
CHINESE: dict[str, str] = {code: text for topic in TOPICS for code, text in topic.CHINESE.items()}
