"""The messages that Halfway shows to people, in each of its languages."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial, reduce
from gettext import NullTranslations
from typing import cast

from halfway.messages.names import PARAMETERS, Names
from halfway.messages.topics import CHINESE, ENGLISH

ngettext = NullTranslations().ngettext
"""The singular or the plural, by gettext's rule for English."""
_PLURAL = re.compile(r"\{(\w+)\|([^|{}]*)\|([^|{}]*)\}")
"""`{count|move|moves}` is the word that suits the number `count`, as in the page's strings."""
_NAME = re.compile(r"<([\w{}]+)(?:([=:])([\w{}:-]+))?>")
"""An option, a setting or a value, in the notation that `names.py` describes."""
_WHAT_TO_TYPE = re.compile("«(.*?)»")


class Message(str):
    """English text that remembers its code and values, so that it can be translated or given other option names."""

    code: str
    values: Mapping[str, object]

    def __new__(cls, code: str, /, **values: object) -> "Message":
        message = super().__new__(cls, _fill(code, values, "en", PARAMETERS))
        message.code, message.values = code, values
        return message

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """A copy or a pickle of a result holds plain text."""
        return str, (str(self),)

    def say(self, language: str, names: Names = PARAMETERS) -> str:
        """Returns the text in the given language, with each option named as `names` names it."""
        return _fill(self.code, self.values, language, names)


class InputError(ValueError):
    """Bad input: `field` is the option at fault, `code` the kind of fault, and the text its cause and fix."""

    def __init__(self, field: str, code: str, /, **values: object) -> None:
        self.field, self.code, self.message = field, code, Message(code, **values)
        super().__init__(str(self.message))

    def __reduce__(self) -> tuple[Callable[[], "InputError"], tuple[()], dict[str, object]]:
        """Lets the error be sent to another process, which rebuilds its message from the code and the values."""
        others = {name: value for name, value in vars(self).items() if name != "message"}
        return partial(InputError, self.field, self.code, **self.message.values), (), others


def listed(items: Iterable[object]) -> object:
    """The items as one phrase: "1, 2 and 3"."""
    *others, last = items
    if not others:
        return last
    return Message("list_and", first=with_commas(others), second=last)


def with_commas(items: Iterable[object]) -> object:
    """The items as one phrase: "1, 2, 3"."""
    return reduce(lambda first, second: Message("list_comma", first=first, second=second), items)


def listed_algorithms(names: Iterable[str]) -> object:
    return with_commas(Message("algorithm_name", name=name) for name in names)


def sentences(*each: Message) -> Message:
    """Joins messages into one message, which can still be translated."""
    return reduce(lambda first, second: Message("sentences", first=first, second=second), each)


def excerpt(text: object, length: int = 40) -> str:
    """The user's own text, short and printable enough to quote in a message."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else " " if char.isspace() else "\ufffd" for char in whole[:length])
    return f"{shown}…" if len(whole) > length else shown


def _fill(code: str, values: Mapping[str, object], language: str, names: Names) -> str:
    if " " in code:  # A sentence in place of a code, from a space that has no translations yet.
        return code

    def plural(mark: re.Match[str]) -> str:
        return ngettext(mark[2], mark[3], cast(int, values[mark[1]]))

    def name(mark: re.Match[str]) -> str:
        option = mark[1].format_map(values)
        if mark[2] == "=":
            text = names.setting(option, mark[3].format_map(values))
        elif mark[2] == ":":
            text = names.value(option, mark[3].format_map(values))
        else:
            text = names.option(option)
        return text.replace("{", "{{").replace("}", "}}")

    # The template's marks are resolved before the values go in, so a user's own text is never altered.
    template = _PLURAL.sub(plural, ENGLISH[code]) if language == "en" else CHINESE[code]
    template = _WHAT_TO_TYPE.sub(lambda part: part[1] if names.are_typed else "", template)
    template = _NAME.sub(name, template)
    if language == "en" and names is PARAMETERS:  # The messages among the values already have this wording.
        return template.format_map(values)
    return template.format_map(
        {key: value.say(language, names) if isinstance(value, Message) else value for key, value in values.items()}
    )
