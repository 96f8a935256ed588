"""Simplified Chinese messages, model-written."""

CHINESE: dict[str, str] = {}
