"""How a message names an option, which depends on where the message is read.

A message's template marks each name, and a `Names` object writes it:

    Template             API and Python    Command line       Page
    <weight>             weight            --weight           “Weight on h”
    <weight=2>           weight=2          --weight 2         “Weight on h: 2”
    <algorithm:astar>    astar             astar              A*

A part of a template between « and » tells the reader what to type, so the page leaves it out.
"""

from collections.abc import Collection

from halfway.messages.page_labels import LABELS


class Names:
    """The names of the parameters, as the API and Python spell them."""

    are_typed = True
    """Whether the reader sets options by typing their names."""

    def option(self, name: str) -> str:
        return name

    def setting(self, name: str, value: str) -> str:
        return f"{name}={value}"

    def value(self, name: str, value: str) -> str:
        return value


class Flags(Names):
    """A command's flags. A name that has no flag, such as an option in a document's link, stays as it is."""

    def __init__(self, flags: Collection[str]) -> None:
        self._flags = flags

    def option(self, name: str) -> str:
        flag = "--" + name.replace("_", "-")
        return flag if flag in self._flags else name

    def setting(self, name: str, value: str) -> str:
        flag = self.option(name)
        return f"{flag} {value}" if flag in self._flags else super().setting(name, value)


class PageLabels(Names):
    """The labels on the page's forms. A name that has no label, such as an option of a figure, stays as it is."""

    are_typed = False

    def __init__(self, language: str) -> None:
        self._labels = LABELS[language]
        self._colon = "：" if language == "zh" else ": "

    def option(self, name: str) -> str:
        label = self._label(name)
        return f"“{label}”" if label else name

    def setting(self, name: str, value: str) -> str:
        return f"“{self._label(name) or name}{self._colon}{self.value(name, value)}”"

    def value(self, name: str, value: str) -> str:
        return self._first(f"{name}.{value}", f"rules.{name}.{value}") or value

    def _label(self, name: str) -> str | None:
        return self._first(f"rules.{name}", f"form.{name}", f"form.flag.{name}", _OTHER_KEYS.get(name, ""))

    def _first(self, *keys: str) -> str | None:
        return next((self._labels[key] for key in keys if key in self._labels), None)


_OTHER_KEYS = {"exhaust": "parity.exhaust"}
"""The options whose label is not filed under the option's own name."""

PARAMETERS = Names()
