"""YAML as nodes that know their file and line.

A scalar's meaning comes from where it stands, not from YAML 1.1's guesses: `1e-5` is a number
where one is wanted, and `no` stays a word.
"""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import yaml

from codegen.errors import ErrorList, Location, UserError, suggest

MAX_BYTES = 1 << 20
MAX_DEPTH = 32
MAX_NODES = 200_000

type Json = bool | int | float | str | list[Json] | dict[str, Json] | None

_WORDS: dict[str, Json] = {"true": True, "false": False, "null": None, "none": None, "~": None}
_NON_FINITE = re.compile(r"(?:\+|(-))?\.?(inf|nan)")
_INTEGER = re.compile(r"[-+]?\d+")
_REAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?")


@dataclass(frozen=True)
class Node:
    raw: yaml.Node
    path: Path

    @property
    def location(self) -> Location:
        """Where the value's text starts: a block scalar's is on the line after its `|`."""
        is_block = isinstance(self.raw, yaml.ScalarNode) and self.raw.style in ("|", ">")
        return Location(self.path, self.raw.start_mark.line + 1 + is_block)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.raw, yaml.MappingNode)

    @property
    def is_list(self) -> bool:
        return isinstance(self.raw, yaml.SequenceNode)

    def error(self, message: str) -> UserError:
        return self.location.error(message)

    def text(self) -> str:
        if self.is_mapping or self.is_list:
            raise self.error("expected text; put quotes around text that has ': ', '[' or '{'")
        if not self.raw.value.strip():
            raise self.error("the value is empty")
        return str(self.raw.value).strip()

    def choice(self, what: str, choices: Collection[str]) -> str:
        if (word := self.text()) not in choices:
            raise self.error(f"unknown {what} '{word}'{suggest(word, choices)}")
        return word

    def number(self) -> float:
        if not _REAL.fullmatch(self.text().lower()) or not 0 <= float(self.text()) < math.inf:
            raise self.error(f"expected a number from 0 up, but found '{self.text()}'")
        return float(self.text())

    def flag(self) -> bool:
        return self.choice("flag", ("true", "false")) == "true"

    def items(self) -> list["Node"]:
        """A list's items. Any other value is a list of one."""
        return [Node(item, self.path) for item in self.raw.value] if self.is_list else [self]

    def entries(self) -> list[tuple["Node", "Node"]]:
        """A mapping's keys and values, with `<<` merged in and duplicate keys refused."""
        if not self.is_mapping:
            raise self.error("expected keys with values")
        merged: dict[str, tuple[Node, Node]] = {}
        own: dict[str, tuple[Node, Node]] = {}
        for raw_key, raw_value in self.raw.value:
            key, value = Node(raw_key, self.path), Node(raw_value, self.path)
            if key.text() == "<<":
                for source in reversed(value.items()):
                    merged |= {pair[0].text(): pair for pair in source.entries()}
            elif key.text() in own:
                raise key.error(f"the key '{key.text()}' appears twice")
            else:
                own[key.text()] = (key, value)
        return list((merged | own).values())

    def mapping(
        self, allowed: Collection[str] | None = None, required: Collection[str] = ()
    ) -> dict[str, "Node"]:
        entries = self.entries()
        errors = ErrorList()
        for key, _ in entries if allowed is not None else ():
            with errors.catch():
                key.choice("key", allowed or ())
        errors.raise_if_any()
        values = {key.text(): value for key, value in entries}
        if missing := [key for key in required if key not in values]:
            raise self.error(f"the key '{missing[0]}' is missing")
        return values

    def json(self) -> Json:
        """The value as JSON, in which NaN and the infinities are strings."""
        if self.is_mapping:
            return {key: value.json() for key, value in self.mapping().items()}
        if self.is_list:
            return [item.json() for item in self.items()]
        text = str(self.raw.value)
        if isinstance(self.raw, yaml.ScalarNode) and self.raw.style:
            return text
        word = text.lower()
        if word in _WORDS and text != "none":  # "none" is one of gelu's modes
            return _WORDS[word]
        if special := _NON_FINITE.fullmatch(word):
            return "".join(special.groups(""))
        if _INTEGER.fullmatch(word):
            return int(word)
        if _REAL.fullmatch(word):
            return float(word) if math.isfinite(float(word)) else str(float(word))
        return text


def _check_size(data: bytes, path: Path) -> None:
    """Refuses nesting and aliases that would exhaust the stack or memory once expanded."""
    sizes: dict[str, int] = {}
    open_collections: list[tuple[str | None, int]] = []
    count = 0
    for event in yaml.parse(data, yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, count))
            sizes[event.anchor or ""] = MAX_NODES  # an alias inside its own anchor never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = open_collections.pop()
            sizes[anchor or ""] = count - start
        count += sizes.get(event.anchor or "", 1) if isinstance(event, yaml.AliasEvent) else 1
        if count > MAX_NODES or len(open_collections) > MAX_DEPTH:
            raise Location(path, event.start_mark.line + 1 if event.start_mark else 1).error(
                f"a spec may have {MAX_NODES} values, nested {MAX_DEPTH} deep"
            )


def load(path: Path) -> Node:
    start = Location(path, 1)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise start.error(f"a spec may have {MAX_BYTES} bytes")
        data = path.read_bytes()
        _check_size(data, path)
        root = yaml.compose(data, yaml.CSafeLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = " ".join(filter(None, (error.context, error.problem)))
        raise Location(path, line).error(f"not valid YAML: {cause}") from None
    except (yaml.YAMLError, OSError) as error:
        raise start.error(f"cannot be read: {str(error).splitlines()[0]}") from None
    if root is None:
        raise start.error("the file is empty")
    return Node(root, path)
