"""YAML as nodes that know their place in their file.

A scalar's meaning comes from where it stands, not from YAML 1.1's guesses: `1e-5` is a number
where one is wanted, and `no` stays a word.
"""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from codegen.errors import Errors, Location, UserError, each, suggest
from codegen.source import Source

type Json = bool | int | float | str | list[Json] | dict[str, Json] | None
type Entries = dict[str, tuple[Node, Node]]

_FLAGS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
_NULLS = ("", "~", "null", "Null", "NULL")
_INTEGER = re.compile(r"[-+]?(?:[\d_]+|0x[\da-f_]+)")
QUOTE_IT = "put quotes around text that has ': ' or starts with a sign such as [ { * & !"


@dataclass(slots=True, eq=False)
class Node:
    raw: Any  # PyYAML's event that starts it
    source: Source
    value: "str | list[Node] | Entries | None"  # None stands in for one whose error is reported
    start: Location | None = None  # of a text that has lost its beginning

    def holding(self, value: "str | list[Node] | Entries | None") -> "Node":
        """Another value in the same place."""
        return Node(self.raw, self.source, value)

    @property
    def path(self) -> Path:
        return self.source.path

    @property
    def written(self) -> str:
        """A scalar as the parser gave it."""
        return getattr(self.raw, "value", "")

    @property
    def location(self) -> Location:
        """Where the value starts: a block scalar does so on a line after its `|`."""
        if self.start:
            return self.start
        start, end = self.raw.start_mark, self.raw.end_mark
        if start.line == end.line:
            return self.source.at(start.line, start.column, end.column - start.column)
        if self.written:
            for _, row, column in self.source.tokens(self.raw):
                return self.source.at(row, column)
        return self.source.at(start.line, start.column)

    def locate(self, offset: int, width: int = 1) -> Location:
        """Where a part of a scalar, as it was written, starts."""
        for start, row, column in self.source.tokens(self.raw):
            if start >= offset:
                return self.source.at(row, column, width)
        return self.location

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    @property
    def is_null(self) -> bool:
        return self.value in _NULLS and not self.raw.style

    def error(self, message: str, about: str = "") -> UserError:
        """`about` is the part of a text that the marker goes under."""
        if self.value is None:
            return Errors()
        offset = self.written.find(about) if about else -1
        return (self.locate(offset, len(about)) if offset >= 0 else self.location).error(message)

    def text(self) -> str:
        if not isinstance(self.value, str):
            found = "a list" if self.is_list else "keys with values"
            raise self.error(f"expected one value, but found {found}; {QUOTE_IT}")
        if not (text := self.value.strip()) or (text in _NULLS and self.is_null):
            raise self.error("the value is empty")
        return text

    def choice(self, what: str, choices: Collection[str]) -> str:
        if (word := self.text()) not in choices:
            raise self.error(f"unknown {what} '{word}'{suggest(word, choices)}")
        return word

    def scalar(self) -> bool | int | float | None:
        """A flag or a number, if the text is one."""
        word = self.text().lower()
        if word in _FLAGS:
            return _FLAGS[word]
        try:
            if _INTEGER.fullmatch(word):
                return int(word, 16 if "x" in word else 10)
            return float(word.replace(".inf", "inf").replace(".nan", "nan"))
        except ValueError:
            return None

    def number(self, least: float = 0, most: float = 1e30) -> float:
        number = self.scalar()
        if number is None or isinstance(number, bool) or not least <= number <= most:
            wanted = f"a number from {least:.10g} to {most:.10g}"
            raise self.error(f"expected {wanted}, but found '{self.text()}'")
        return float(number)

    def flag(self) -> bool:
        if not isinstance(flag := self.scalar(), bool):
            raise self.error(f"expected true or false, but found '{self.text()}'")
        return flag

    def items(self) -> list["Node"]:
        """A list's items. Any other value is a list of one."""
        if self.value is None:
            raise Errors
        return self.value if isinstance(self.value, list) else [self]

    def _entries(self) -> Entries:
        if not isinstance(self.value, dict):
            raise self.error("expected keys with values, as in 'key: value'")
        return self.value

    def entries(self) -> list[tuple["Node", "Node"]]:
        """A mapping's keys and values, with `<<` merged in."""
        return list(self._entries().values())

    def mapping(
        self, allowed: Collection[str] | None = None, required: Collection[str] = ()
    ) -> dict[str, "Node"]:
        values = {name: value for name, (_, value) in self._entries().items()}
        if allowed is not None:
            each(lambda entry: entry[0].choice("key", allowed), self.entries())
        if missing := [key for key in required if key not in values]:
            raise Errors([self.error(f"the key '{key}' is missing") for key in missing])
        return values

    def json(self) -> Json:
        """The value as JSON, in which NaN and the infinities are strings."""
        if self.is_mapping:
            return {key: value.json() for key, value in self.mapping().items()}
        if self.is_list:
            return [item.json() for item in self.items()]
        if self.is_null or self.value == "None":  # but "none" is one of gelu's modes
            return None
        if (number := self.scalar()) is None:
            return self.text()
        if isinstance(number, float) and not math.isfinite(number):
            return "-" * (math.copysign(1, number) < 0) + str(abs(number))
        return number
