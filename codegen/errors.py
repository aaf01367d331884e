"""Errors that users cause, which are shown without a traceback."""

import difflib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from codegen import ROOT

MAX_ERRORS = 100  # in one file
_EXCERPT_WIDTH = 120
_MESSAGE_WIDTH = 500


class UserError(Exception):
    """Bad input, or a step that failed and has already shown why."""

    location: "Location | None" = None


class Errors(UserError):
    """Several errors. With none, it ends work that depends on something already reported."""

    def __init__(self, errors: Sequence[UserError] = ()) -> None:
        super().__init__("\n".join(map(str, errors)))
        self.errors = errors


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " if c in "\t\n" else "?" for c in text)


@dataclass(frozen=True)
class Span:
    """A part of a line."""

    text: str  # the whole line
    column: int  # from 0
    width: int = 1

    def excerpt(self, number: int) -> str:
        start = self.column - _EXCERPT_WIDTH // 2 if self.column >= _EXCERPT_WIDTH else 0
        rest = self.text[start:].rstrip()
        shown = "…" * bool(start) + rest[:_EXCERPT_WIDTH] + "…" * (len(rest) > _EXCERPT_WIDTH)
        column = self.column - start + bool(start)
        marker = "^".ljust(min(self.width, len(shown) - column), "~")
        return f"{number:5} | {_printable(shown)}\n      | {' ' * column}{marker}"


@dataclass(frozen=True)
class Location:
    path: Path
    line: int
    span: Span | None = field(default=None, repr=False, compare=False)

    @property
    def file(self) -> str:
        """The path, relative to the project if it lies inside."""
        return str(self.path.relative_to(ROOT) if self.path.is_relative_to(ROOT) else self.path)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    def error(self, message: str) -> UserError:
        if len(message) > _MESSAGE_WIDTH:
            message = f"{message[: _MESSAGE_WIDTH // 4]}…{message[-_MESSAGE_WIDTH // 2 :]}"
        excerpt = f"\n{self.span.excerpt(self.line)}" if self.span else ""
        error = UserError(f"{self}: {_printable(message)}{excerpt}")
        error.location = self
        return error


def closest(word: str, choices: Iterable[str]) -> str | None:
    by_lower_case = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(word[:200].lower(), by_lower_case, n=1)
    return by_lower_case[close[0]] if close else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word."""
    options = list(choices)
    if close := closest(word, options):
        return f"; did you mean '{close}'?"
    return f"; the choices are: {', '.join(options)}" if 0 < len(options) <= 30 else ""


def _position(error: UserError) -> tuple[bool, str, int, int]:
    if not (location := error.location):
        return (True, "", 0, 0)
    return (False, location.file, location.line, location.span.column if location.span else 0)


class ErrorList:
    """Gathers errors, so that one run reports all of them, each once and in the files' order."""

    def __init__(self, limit: int | None = None) -> None:
        self._errors: dict[str, UserError] = {}
        self._limit = limit
        self._has_failed = False

    @contextmanager
    def catch(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.add(error)

    def add(self, error: UserError) -> None:
        """Raises what it holds once that passes the limit."""
        self._has_failed = True
        for part in error.errors if isinstance(error, Errors) else [error]:
            if self._limit and len(self._errors) >= self._limit and str(part) not in self._errors:
                notice = UserError(f"stopped after {self._limit} errors in one file")
                raise Errors([*self._sorted(), notice])
            self._errors[str(part)] = part

    def _sorted(self) -> list[UserError]:
        return sorted(self._errors.values(), key=_position)

    def raise_if_any(self) -> None:
        if self._has_failed:
            raise Errors(self._sorted())


def each[Item, Result](read: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """Like map, but it goes on after an error, and raises them all at the end."""
    errors = ErrorList(MAX_ERRORS)
    results = []
    for item in items:
        try:
            results.append(read(item))
        except UserError as error:
            errors.add(error)
    errors.raise_if_any()
    return results


def gather(**readers: Callable[[], Any]) -> dict[str, Any]:
    """What each reader gives, or the errors of them all."""
    return dict(zip(readers, each(lambda read: read(), readers.values()), strict=True))
