"""Formats a check's report for display in a notebook."""

from html import escape
from typing import Any

from halfway.checking.functions.pictures import both_traces
from halfway.checking.functions.searches import SearchCheck
from halfway.operations.export.page import Page, write_page
from halfway.operations.export.recording import as_recorded, in_each_language
from halfway.operations.reading import reading_of

SIZE, MARGIN = 300, 30


def report_html(report: dict[str, Any], checked: SearchCheck | None, is_named: bool) -> str:
    words = f"<p><strong>{escape(report['verdict'].title())}.</strong> {escape(report['reason'])}</p>"
    if checked:
        words += f"<p>{escape(report['called'])}</p>"
    return words + (_searches(checked, is_named) if checked else _plot(report["points"]))


def _searches(checked: SearchCheck, is_named: bool) -> str:
    shown = checked.watched[0]
    traces, _ = both_traces(shown.found, is_named)
    searched = shown.found.judge.plan
    recording = in_each_language(reading_of(shown.problem, searched), traces)
    recording["params"] = as_recorded([searched, searched], {"view": "compare", "step": "end"})
    return Page(write_page([recording]))._repr_html_()


def _plot(points: list[list[float]]) -> str:
    """h against the true distance. A point above the diagonal is an overestimate."""
    most = max((max(distance, h) for distance, h, _ in points), default=1) or 1
    dots = "".join(
        f'<circle cx="{SIZE * distance / most:.0f}" cy="{SIZE - SIZE * h / most:.0f}" r="3" '
        f'fill="{"#b3261e" if h > distance else "#1565c0"}"/>'
        for distance, h, _ in points
    )
    return (
        f'<svg role="img" aria-label="h against the true distance" width="{SIZE + 2 * MARGIN}" font-size="13" '
        f'viewBox="{-MARGIN} {-MARGIN} {SIZE + 2 * MARGIN} {SIZE + 2 * MARGIN}" fill="currentColor">'
        f'<path d="M0 0V{SIZE}H{SIZE}M0 {SIZE}L{SIZE} 0" fill="none" stroke="gray"/>{dots}'
        f'<text y="-8">h, to {most:g}</text>'
        f'<text x="{SIZE}" y="{SIZE + 20}" text-anchor="end">true distance, to {most:g}</text></svg>'
    )
