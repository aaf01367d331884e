"""A YAML file's text, and the places in it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from codegen.errors import Location, Span

MAX_BYTES = 1 << 20

_TOKEN = re.compile(r"\w+|\S")
_ANCHOR_AND_TAG = re.compile(r"(?:[&!]\S*\s+)*")
_FARTHEST_TOKEN = 1000


@dataclass(frozen=True)
class Source:
    path: Path
    lines: list[str]

    def at(self, row: int, column: int, width: int = 1) -> Location:
        """Rows and columns count from 0, as PyYAML's do. Past the last line is its end."""
        if row >= len(self.lines):
            row, column = len(self.lines) - 1, len(self.lines[-1])
        return Location(self.path, row + 1, Span(self.lines[row], column, width))

    def after(self, text: str) -> Location:
        """The place that follows `text`, with which the file starts."""
        before = f"{text}.".splitlines()
        return self.at(len(before) - 1, len(before[-1]) - 1)

    def tokens(self, scalar: Any) -> Iterator[tuple[int, int, int]]:
        """The offset in the value, the row and the column of each word and sign of a scalar.

        The parser has folded its lines and undone its escapes, so each is looked up in the file.
        """
        row, column = scalar.start_mark.line, scalar.start_mark.column
        written = "\n".join(self.lines[row : scalar.end_mark.line + 1])
        prefix = _ANCHOR_AND_TAG.match(written, column)
        cursor = prefix.end() if prefix else column
        if scalar.style in ("|", ">"):
            cursor = written.find("\n", cursor) + 1
        counted = line_start = 0
        for token in _TOKEN.finditer(scalar.value):
            found = written.find(token[0], cursor, cursor + len(token[0]) + _FARTHEST_TOKEN)
            start, cursor = (found, found + len(token[0])) if found >= 0 else (cursor, cursor)
            if breaks := written.count("\n", counted, start):
                row, line_start = row + breaks, written.rfind("\n", counted, start) + 1
            counted = start
            yield token.start(), row, start - line_start


def read(path: Path) -> tuple[Source, str]:
    start = Location(path, 1)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise start.error(f"a spec may have {MAX_BYTES} bytes")
        if not path.is_file():
            raise start.error("cannot be read: it is not a file")
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        raise start.error(f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError as error:
        damaged = Source(path, error.object.decode(error.encoding, "replace").splitlines())
        place = damaged.after(error.object[: error.start].decode(error.encoding, "replace"))
        raise place.error("cannot be read: save the file as UTF-8") from None
    return Source(path, text.splitlines() or [""]), text
