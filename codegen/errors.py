"""Errors that users cause, which are shown without a traceback."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from codegen import ROOT


class UserError(Exception):
    """Bad input, or a step that failed and has already shown why."""


@dataclass(frozen=True)
class Location:
    path: Path
    line: int

    @property
    def file(self) -> str:
        """The path, relative to the project if it lies inside."""
        return str(self.path.relative_to(ROOT) if self.path.is_relative_to(ROOT) else self.path)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    def error(self, message: str) -> UserError:
        return UserError(f"{self}: {message}")


def suggest(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word."""
    options = list(choices)
    if close := difflib.get_close_matches(word, options, n=1):
        return f"; did you mean '{close[0]}'?"
    return f"; the choices are: {', '.join(options)}" if 0 < len(options) <= 30 else ""


class ErrorList:
    """Gathers errors, so that one run reports all of them."""

    def __init__(self) -> None:
        self._messages: list[str] = []

    @contextmanager
    def catch(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.add(error)

    def add(self, error: UserError) -> None:
        self._messages.append(str(error))

    def raise_if_any(self) -> None:
        if self._messages:
            raise UserError("\n".join(dict.fromkeys(self._messages)))
