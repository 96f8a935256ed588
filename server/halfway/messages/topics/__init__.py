"""Every message, in English and in model-written Simplified Chinese. An error's key is also its `code` in the API."""

from importlib import import_module

_NAMES = (
    "answers",
    "boards",
    "classes",
    "code",
    "expansion",
    "feedback",
    "figures",
    "functions",
    "general",
    "gradebooks",
    "graphs",
    "lessons",
    "logs",
    "marking",
    "mistakes",
    "part_errors",
    "parts",
    "problems",
    "programs",
    "puzzle_figures",
    "questions",
    "ranking",
    "reasons",
    "search_figures",
    "searches",
    "submissions",
)
TOPICS = [import_module(f"{__name__}.{name}") for name in _NAMES]
ENGLISH: dict[str, str] = {code: text for topic in TOPICS for code, text in topic.ENGLISH.items()}
CHINESE: dict[str, str] = {code: text for topic in TOPICS for code, text in topic.CHINESE.items()}
