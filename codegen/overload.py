"""One overload's keys, whose forms are checked, and their link to its schema."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

from codegen.errors import Errors, each
from codegen.model import Code, Family
from codegen.node import Node
from codegen.schema import Parameter, Schema


@dataclass(frozen=True)
class Overload:
    own: dict[str, Node]  # its keys, and the file's
    defaults: dict[str, Node]  # the family's
    family: Family
    parsed: Schema | None  # None if it is faulty
    siblings: Collection[str] | None  # the arguments of all the file's schemas, if they are known

    @cached_property
    def keys(self) -> dict[str, Node]:
        return self.defaults | self.own

    @property
    def schema(self) -> Schema:
        if self.parsed is None:
            raise Errors
        return self.parsed

    def needed(self, key: str) -> Node:
        if key not in self.keys:
            raise self.keys["kernel"].error(f"the key '{key}' is missing")
        return self.keys[key]

    def items(self, key: str) -> list[Node]:
        return self.keys[key].items() if key in self.keys else []

    def entries(self, key: str) -> list[tuple[Node, Node]]:
        return self.keys[key].entries() if key in self.keys else []

    def text(self, key: str, otherwise: str) -> str:
        return self.keys[key].text() if key in self.keys else otherwise

    def code(self, key: str) -> Code | None:
        return Code.of(self.keys[key]) if key in self.keys else None

    def _parameter(self, key: str, name: Node) -> Parameter | None:
        """A name may be of another overload in the file. A family's defaults may name anything."""
        if key in self.own and self.siblings is not None:
            name.choice("argument", self.siblings)
        text = name.text()
        return next((p for p in self.schema.parameters if p.name == text), None)

    def arguments(
        self, key: str, kind: str = "", fits: Callable[[Parameter], bool] = lambda _: True
    ) -> dict[str, Node]:
        """This overload's arguments in a list or a mapping, which must all be of one kind."""

        def read(entry: tuple[Node, Node]) -> dict[str, Node]:
            if not (parameter := self._parameter(key, entry[0])):
                return {}
            if key in self.own and not fits(parameter):
                raise entry[0].error(f"'{parameter.name}' is not {kind}")
            return {parameter.name: entry[1]}

        if key not in self.keys:
            return {}
        node = self.keys[key]
        entries = node.entries() if node.is_mapping else [(item, item) for item in node.items()]
        return {name: value for found in each(read, entries) for name, value in found.items()}
