"""Reads a YAML file into nodes, within limits that keep a hostile file cheap."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from codegen import source
from codegen.errors import ErrorList, Location, UserError, suggest
from codegen.node import QUOTE_IT, Entries, Node
from codegen.source import Source

MAX_DEPTH = 32
MAX_NODES = 200_000
_CHARACTERS_PER_NODE = 8  # so that aliases cannot multiply a long text


class _Composer:
    """PyYAML's own composer has no limits, and keeps duplicate keys and merges as they are."""

    def __init__(self, events: Iterator[Any], file: Source, errors: ErrorList) -> None:
        self.events = events
        self.file = file
        self.errors = errors
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with its count and its height
        self.count = 0  # of values, with the aliases expanded
        self.deepest = 0

    def error(self, event: Any, message: str) -> UserError:
        return self.file.at(event.start_mark.line, event.start_mark.column).error(message)

    def grow(self, event: Any, count: int, depth: int) -> None:
        self.count += count
        self.deepest = max(self.deepest, depth)
        if self.count > MAX_NODES or depth > MAX_DEPTH:
            raise self.error(event, f"a spec may have {MAX_NODES} values, nested {MAX_DEPTH} deep")

    def node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                hint = suggest(event.anchor or "", self.anchors)
                raise self.error(event, f"no anchor '{event.anchor}' ends before this alias{hint}")
            node, count, height = self.anchors[event.anchor]
            self.grow(event, count, depth + height)
            return node
        if not event.anchor:
            return self.written(event, depth)
        count, deepest, self.deepest = self.count, self.deepest, depth
        node = self.written(event, depth)
        self.anchors[event.anchor] = (node, self.count - count, self.deepest - depth)
        self.deepest = max(self.deepest, deepest)
        return node

    def written(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            self.grow(event, 1 + len(event.value) // _CHARACTERS_PER_NODE, depth)
            if event.tag and event.tag.startswith("!"):
                self.errors.add(self.error(event, f"YAML reads this '!' as a tag; {QUOTE_IT}"))
                return Node(event, self.file, None)
            return Node(event, self.file, event.value)
        self.grow(event, 1, depth + 1)
        children = []
        while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
            children.append(self.node(child, depth + 1))
        is_list = isinstance(event, yaml.SequenceStartEvent)
        return Node(event, self.file, children if is_list else self.entries(children))

    def entries(self, children: list[Node]) -> Entries:
        merged: Entries = {}
        own: Entries = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            try:
                if (name := key.text()) == "<<":
                    for other in reversed(value.items()):
                        merged |= {pair[0].text(): pair for pair in other.entries()}
                elif name in own:
                    line = own[name][0].location.line
                    raise key.error(f"the key '{name}' appears twice; the first is on line {line}")
                else:
                    own[name] = (key, value)
            except UserError as error:
                self.errors.add(error)
        return merged | own

    def document(self) -> Node:
        roots = [self.node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        roots = [root for root in roots if not root.is_null]
        if len(roots) > 1:
            raise roots[1].error("this starts a second document, but a file holds one")
        if not roots:
            raise Location(self.file.path, 1).error("the file is empty")
        return roots[0]


def _syntax_error(error: yaml.MarkedYAMLError, file: Source) -> UserError:
    # An unclosed quote or bracket is noticed far from where it opens.
    is_unclosed = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if is_unclosed else error.problem_mark
    place = file.at(mark.line, mark.column) if mark else file.at(0, 0)
    cause = ", ".join(filter(None, (error.context, error.problem)))
    if place.span and place.span.text[place.span.column :].startswith("\t"):
        cause += "; indent with spaces, not tabs"
    elif any("\xa0" in line for line in file.lines[max(place.line - 2, 0) : place.line]):
        cause += "; replace the no-break space with a plain one"
    elif any(word in cause for word in ("mapping values", "alias", "anchor", "tag")):
        cause += f"; {QUOTE_IT}"
    return place.error(f"not valid YAML: {cause}")


def parse(path: Path, errors: ErrorList) -> Node:
    """Raises an error that ends the reading, and adds the others to `errors`."""
    file, text = source.read(path)
    try:
        return _Composer(yaml.parse(text, yaml.CBaseLoader), file, errors).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, file) from None
    except yaml.reader.ReaderError as error:
        place = file.after(text.encode()[: error.position].decode(errors="replace"))
        raise place.error(f"cannot be read: {error.reason}") from None


def load(path: Path) -> Node:
    errors = ErrorList()
    root = parse(path, errors)
    errors.raise_if_any()
    return root
