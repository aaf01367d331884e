"""Finds the small changes that can be made to a piece of GLSL. It reads tokens, not types."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

_IGNORED = re.compile(
    r"//.*|/\*(?s:.*?)\*/|\"[^\"]*\"|'[^']*'|\[\[\w+\]\]|\blayout\(.*?\)|^[ \t]*#(?!define).*"
    r"|^[ \t]*#define \w+(\(.*?\))?"
    r"|(?:\b(?!return\b|else\b)\w+ [\w#]+)(\[[^\]]*\])+",  # a longer array is no fault
    re.MULTILINE,
)
_TOKEN = re.compile(
    r"(?P<number>0x[0-9a-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)[uUlLfF]*"
    r"|(?P<word>(?:p\.)?[A-Za-z_][\w#]*)"
    r"|\+\+|--|&&|\|\||<<=?|>>=?|[-+*/%&|^<>=!]=|[^\s\\]"
)

_SWAPS = {
    **{"+": "-", "-": "+", "*": "+", "/": "*", "%": "/", "<<": ">>", ">>": "<<"},
    **{"+=": "-=", "-=": "+=", "*=": "+=", "/=": "*=", "<<=": ">>=", ">>=": "<<="},
    **{"&": "|", "|": "&", "^": "|", "&=": "|=", "|=": "&=", "&&": "||", "||": "&&"},
    **{"==": "!=", "!=": "==", "<": "<= >=", "<=": "< >", ">": ">= <=", ">=": "> <"},
    **{"true": "false", "false": "true", "any": "all", "all": "any", "isnan": "isinf"},
    **{"min": "max", "max": "min", "minimum": "maximum", "maximum": "minimum"},
    **{"floor": "ceil", "ceil": "floor", "trunc": "floor", "round": "floor", "roundEven": "floor"},
}
_PREFIXES = ("-", "!", "~")
_BOUNDS = ("min", "max", "clamp", "minimum", "maximum", "without_padding")
_EXITS = ("return ;", "break ;", "continue ;")


@dataclass(frozen=True)
class Edit:
    kind: str
    start: int
    end: int
    replacement: str

    def apply(self, text: str) -> str:
        return text[: self.start] + self.replacement + text[self.end :]


def _changed_number(digits: str) -> str:
    if digits.startswith("0x"):
        return hex(int(digits, 16) ^ 1)
    if digits.isdigit():
        return str(int(digits) + 1)
    return repr(float(f"{float(digits) * 1.01 or 1:.9g}"))


class _Tokens:
    def __init__(self, text: str) -> None:
        self.text = text
        blanked = _IGNORED.sub(lambda match: ";".ljust(len(match[0])), text)
        self.matches = list(_TOKEN.finditer(blanked))

    def __getitem__(self, index: int) -> str:
        return self.matches[index][0] if 0 <= index < len(self.matches) else ""

    def edit(self, kind: str, first: int, last: int, replacement: str) -> Edit:
        return Edit(kind, self.matches[first].start(), self.matches[last].end(), replacement)

    def source(self, first: int, last: int) -> str:
        return self.text[self.matches[first].start() : self.matches[last].end()]

    def follows_value(self, index: int) -> bool:
        before = self[index - 1]
        return before != "return" and bool(re.search(r"[\w.)\]]$", before))

    def argument_ends(self, opening: int) -> list[int]:
        """The commas and the closing parenthesis of a call; none if it is not one."""
        ends: list[int] = []
        depth = 0
        for index in range(opening, len(self.matches)) if self[opening] == "(" else ():
            depth += (self[index] == "(") - (self[index] == ")")
            if depth == 0:
                return [*ends, index]
            if depth == 1 and self[index] == ",":
                ends.append(index)
        return []


def _operator_edits(tokens: _Tokens, at: int) -> Iterator[Edit]:
    if tokens[at] in _PREFIXES and not tokens.follows_value(at):
        yield tokens.edit("dropped operator", at, at, "")
        return
    for other in _SWAPS.get(tokens[at], "").split():
        yield tokens.edit("swapped operator", at, at, other)


def _constant_edits(tokens: _Tokens, at: int) -> Iterator[Edit]:
    if digits := tokens.matches[at]["number"]:
        suffix = tokens[at].removeprefix(digits)
        yield tokens.edit("changed constant", at, at, _changed_number(digits) + suffix)


def _bound_edits(tokens: _Tokens, at: int) -> Iterator[Edit]:
    if not (ends := tokens.argument_ends(at + 1)):
        return
    closing = ends[-1]
    if tokens[at].removeprefix("math_") in _BOUNDS:
        yield tokens.edit("dropped bound", at, closing, f"({tokens.source(at + 2, ends[0] - 1)})")
    elif tokens[at] == "barrier":
        yield tokens.edit("dropped barrier", at, closing, "")
    elif tokens[at] == "if":
        # Either way, the guarded code now always runs.
        body = closing + 1 + (tokens[closing + 1] == "{")
        leaves = f"{tokens[body]} {tokens[body + 1]}" in _EXITS
        yield tokens.edit("dropped bound", at + 2, closing - 1, "false" if leaves else "true")


def _argument_edits(tokens: _Tokens, at: int, arguments: Mapping[str, bool]) -> Iterator[Edit]:
    is_whole = tokens[at - 1] != "." and tokens[at + 1] not in (".", "[", "(", "=")
    if tokens[at] in arguments and is_whole:
        is_factor = bool({tokens[at - 1], tokens[at + 1]} & {"*", "/", "%"})
        neutral = "false" if arguments[tokens[at]] else "1" if is_factor else "0"
        yield tokens.edit("ignored argument", at, at, neutral)


def find_edits(text: str, arguments: Mapping[str, bool]) -> Iterator[Edit]:
    """`arguments` has the names that may be ignored, and says which of them are bools."""
    tokens = _Tokens(text)
    for at in range(len(tokens.matches)):
        yield from _operator_edits(tokens, at)
        yield from _constant_edits(tokens, at)
        yield from _bound_edits(tokens, at)
        yield from _argument_edits(tokens, at, arguments)
