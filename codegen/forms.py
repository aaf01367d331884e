"""The forms that a value can have. Each checks a node, and describes itself as JSON Schema."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from codegen import snippets
from codegen.errors import ErrorList, UserError, closest, suggest
from codegen.node import Entries, Json, Node

type JsonSchema = dict[str, Json]

_ANY_SCALAR: list[Json] = ["string", "number", "boolean"]  # an editor reads `0` as a number


class Form(ABC):
    def check(self, node: Node, errors: ErrorList) -> Node:
        """The node with its faulty parts reported and blanked, so that reading can go on."""
        try:
            return self.read(node, errors)
        except UserError as error:
            errors.add(error)
            return node.holding(None)

    @abstractmethod
    def read(self, node: Node, errors: ErrorList) -> Node: ...

    @abstractmethod
    def json_schema(self) -> JsonSchema: ...


@dataclass(frozen=True)
class Scalar(Form):
    """One value, which `parse` refuses if it is wrong."""

    parse: Callable[[Node], object]
    schema: JsonSchema

    def read(self, node: Node, errors: ErrorList) -> Node:
        self.parse(node)
        return node

    def json_schema(self) -> JsonSchema:
        return self.schema


TEXT = Scalar(Node.text, {"type": _ANY_SCALAR, "minLength": 1})
FLAG = Scalar(Node.flag, {"type": "boolean"})


def choice(what: str, choices: Collection[str]) -> Scalar:
    return Scalar(lambda node: node.choice(what, choices), {"enum": list(choices)})


def number(least: float, most: float) -> Scalar:
    schema: JsonSchema = {"type": "number", "minimum": least, "maximum": most}
    return Scalar(lambda node: node.number(least, most), schema)


@dataclass(frozen=True)
class Integer(Form):
    least: int
    most: int

    def read(self, node: Node, errors: ErrorList) -> Node:
        if not (value := node.number(self.least, self.most)).is_integer():
            raise node.error(f"expected a whole number, but found '{node.text()}'")
        return node.holding(str(int(value)))  # 1e3 is one too

    def json_schema(self) -> JsonSchema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


@dataclass(frozen=True)
class Snippet(Form):
    """GLSL or C++."""

    what: str
    gives_value: bool = True

    def read(self, node: Node, errors: ErrorList) -> Node:
        if node.text() == snippets.PLACEHOLDER:
            raise node.error(f"write {self.what} in place of {snippets.PLACEHOLDER}")
        return snippets.prepare(node, self.gives_value)

    def json_schema(self) -> JsonSchema:
        return {**TEXT.schema, "not": {"const": snippets.PLACEHOLDER}}


@dataclass(frozen=True)
class Many(Form):
    """A list. One value alone stands for a list of one, or for itself if it `stays_single`."""

    item: Form
    least: int = 0
    most: int | None = None
    stays_single: bool = False

    def read(self, node: Node, errors: ErrorList) -> Node:
        if self.stays_single and not node.is_list:
            return self.item.read(node, errors)
        items = node.items()
        if len(items) < self.least or len(items) > (self.most or len(items)):
            wanted = f"at least {self.least}" if len(items) < self.least else f"at most {self.most}"
            raise node.error(
                f"the list has {len(items)} items, but takes {wanted}"
                if items
                else "the list is empty"
            )
        return node.holding([self.item.check(item, errors) for item in items])

    def json_schema(self) -> JsonSchema:
        item = self.item.json_schema()
        array: JsonSchema = {"type": "array", "items": item, "minItems": self.least}
        array |= {"maxItems": self.most} if self.most else {}
        return {"anyOf": [array, item]} if self.least <= 1 else array


@dataclass(frozen=True)
class Table(Form):
    """A mapping whose keys the author chooses."""

    key: Scalar
    value: Form

    def read(self, node: Node, errors: ErrorList) -> Node:
        return node.holding(
            {
                key.text(): (self.key.check(key, errors), self.value.check(value, errors))
                for key, value in node.entries()
            }
        )

    def json_schema(self) -> JsonSchema:
        values = self.value.json_schema()
        return {"type": "object", "propertyNames": self.key.schema, "additionalProperties": values}


@dataclass(frozen=True)
class Key:
    form: Form
    description: str


@dataclass(frozen=True)
class Record(Form):
    """A mapping with known keys."""

    keys: Mapping[str, Key]
    required: tuple[str, ...] = ()

    def read(self, node: Node, errors: ErrorList) -> Node:
        entries: Entries = {}
        for key, value in node.entries():
            if known := self.keys.get(name := key.text()):
                entries[name] = (key, known.form.check(value, errors))
                continue
            errors.add(key.error(f"unknown key '{name}'{suggest(name, self.keys)}"))
            if meant := closest(name, self.keys):  # so that it is not also reported as missing
                entries.setdefault(meant, (key, value.holding(None)))
        for name in self.required:
            if name not in entries:
                errors.add(node.error(f"the key '{name}' is missing"))
                entries[name] = (node, node.holding(None))
        return node.holding(entries)

    def json_schema(self) -> JsonSchema:
        return {
            "type": "object",
            "properties": {
                name: {"description": key.description, **key.form.json_schema()}
                for name, key in self.keys.items()
            },
            "required": list(self.required),
            "additionalProperties": False,
        }


@dataclass(frozen=True)
class Either(Form):
    """One form for a mapping, and another for anything else."""

    mapping: Form
    other: Form

    def read(self, node: Node, errors: ErrorList) -> Node:
        return (self.mapping if node.is_mapping else self.other).read(node, errors)

    def json_schema(self) -> JsonSchema:
        return {"anyOf": [self.other.json_schema(), self.mapping.json_schema()]}
