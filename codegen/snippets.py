"""Prepares a spec's GLSL and C++ for its place inside generated code.

A snippet must end where its text ends, or the compiler would blame the code that follows it.
"""

import functools
import re

from codegen.node import Node

PLACEHOLDER = "TODO"  # what `vkops new` leaves for the author
COMPARISON = r"\b(?P<choice>\w+)(?P<relation>\s*[=!]=\s*)[\"'](?P<value>[^\"'\n]*)[\"']"

_STRING = r""""(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n]){0,80}'"""
_DIRECTIVE = r"\#(?:\\\n|.)*"
_COMMENT = re.compile(
    rf"""{_STRING}|(?P<comment>//.*|/\*(?s:.*?)\*/)|(?P<unclosed>/\*|")|(?P<slash>\\\s*\Z)"""
)
_STRUCTURE = re.compile(rf"{_STRING}|{_DIRECTIVE}|[][(){{}};]|\breturn\b")
_CHUNK = re.compile(rf"{_DIRECTIVE}|(?:{_STRING}|\S)+")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_CLOSERS = {"(": ")", "[": "]", "{": "}", "#if": "#endif"}
_CONDITIONAL = re.compile(r"#\s*(if|endif)")


def _blank_comments(node: Node, text: str) -> str:
    """A comment could swallow generated code, or have its words taken for code."""

    def blank(match: re.Match[str]) -> str:
        if match["unclosed"]:
            raise node.locate(match.start()).error(f"this {match[0]} is never closed")
        if match["slash"]:
            raise node.locate(match.start()).error("the code ends in a backslash")
        return re.sub(".", " ", match[0]) if match["comment"] else match[0]

    return _COMMENT.sub(blank, text)


def _outermost(node: Node, text: str) -> dict[str, int]:
    """Checks that brackets pair up. Gives the offsets of a `;` and a `return` outside them."""
    found: dict[str, int] = {}
    unclosed: list[tuple[str, int]] = []
    for match in _STRUCTURE.finditer(text):
        token = match[0]
        if token[0] == "#" and (conditional := _CONDITIONAL.match(token)):
            token = f"#{conditional[1]}"
        if token in _CLOSERS:
            unclosed.append((token, match.start()))
        elif token in _CLOSERS.values():
            if not unclosed:
                raise node.locate(match.start()).error(f"this '{token}' closes nothing")
            if _CLOSERS[unclosed[-1][0]] != token:
                break
            unclosed.pop()
        elif not unclosed:
            found.setdefault(token, match.start())
    if unclosed:
        token, offset = unclosed[-1]
        place = node.locate(offset)
        line = node.source.lines[node.raw.end_mark.line : node.raw.end_mark.line + 1]
        is_cut = "".join(line)[node.raw.end_mark.column :].startswith(",")
        hint = "; inside [ ] or { }, put quotes around text that has a comma" * is_cut
        raise place.error(f"this '{token}' is never closed{hint}")
    return found


def _with_written_lines(node: Node, text: str) -> str:
    """Breaks the lines where the file does, so that one #line directive is right for them all."""
    rows = {offset: row for offset, row, _ in node.source.tokens(node.raw)}
    pieces: list[str] = []
    row = 0
    for chunk in _CHUNK.finditer(text):
        if pieces:
            is_forced = "#" in (pieces[-1][0], chunk[0][0])
            breaks = max(rows[chunk.start()] - row, is_forced)
            pieces.append("\n" * breaks or " ")
            row += breaks
        else:
            row = rows[chunk.start()]
        pieces.append(chunk[0])
        row += chunk[0].count("\n")
    return "".join(pieces)


@functools.lru_cache  # a family's defaults come up in each of its specs
def prepare(node: Node, gives_value: bool) -> Node:
    """The code without its comments, line for line as it is in the file."""
    written = node.written
    text = _blank_comments(node, written)
    if not (code := text.strip()):
        raise node.error("there is no code here, only a comment")
    if odd := _CONTROL.search(text):
        raise node.locate(odd.start()).error("the code has a control character")
    outermost = _outermost(node, text)
    ends_in_directive = code.rpartition("\n")[2].lstrip().startswith("#")
    if gives_value and not ends_in_directive:
        if "return" in outermost and not code.endswith((";", "}")):
            raise node.locate(len(text.rstrip()) - 1).error("the last statement needs a ';'")
        if ";" in outermost and not re.search(r"\breturn\b", code):
            place = node.locate(outermost[";"])
            raise place.error("write an expression with no ';', or statements that return")

    is_folded = node.raw.start_mark.line != node.raw.end_mark.line or "\n" in code
    if is_folded and node.raw.style != "|":
        code = _with_written_lines(node, text)
    if text != written:
        code = "\n".join(line.rstrip() for line in code.split("\n"))
    start = node.locate(len(text) - len(text.lstrip())) if text != written else None
    # An empty statement keeps generated code off the directive's line.
    return Node(node.raw, node.source, code + "\n;" * (gives_value and ends_in_directive), start)
