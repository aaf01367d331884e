"""Reads an op spec. docs/spec-reference.md describes the keys."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from codegen import document, dtypes
from codegen.document import Node
from codegen.model import Code, Family, Kernel, Op, Signature
from codegen.schema import Schema, parse_schema
from codegen.spec_checks import CHECK_KEYS, parse_checks

KEYS = (
    *("schema", "kernel", "dtypes", "storage", "promotion", "promote", "rounded", "tensors"),
    *(
        "choices",
        "result",
        "glsl",
        "paths",
        "require",
        "host",
        "fault",
        "uses",
        "omits",
        *CHECK_KEYS,
    ),
)
_INVOKED_OP = re.compile(r'"(\w+\.\w+\.\w+)"')


class _Reader:
    """Reads one overload. Its keys are its own, then the file's, then the family's defaults."""

    def __init__(
        self, own: dict[str, Node], family: Family, schema: Schema, siblings: Collection[str]
    ) -> None:
        self.own = own
        self.keys = {**family.defaults, **own}
        self.family = family
        self.schema = schema
        self.siblings = siblings

    def items(self, key: str) -> list[Node]:
        return self.keys[key].items() if key in self.keys else []

    def has_argument(self, key: str, name: Node) -> bool:
        """A name may be of another overload in the file. A family's defaults may name anything."""
        if key in self.own:
            name.choice("argument", self.siblings)
        return name.text() in self.schema.names

    def arguments(self, key: str) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items(key) if self.has_argument(key, item))

    def by_argument(self, key: str) -> dict[str, Node]:
        entries = self.keys[key].entries() if key in self.keys else []
        return {name.text(): value for name, value in entries if self.has_argument(key, name)}

    def signatures(self, promotion: str) -> tuple[Signature, ...]:
        listed = dtypes.parse_set(self.keys["dtypes"])
        computes_in = {dtype: dtype for dtype in listed}
        if promotion == "float":
            if "float32" not in listed or set(listed) & set(dtypes.INTEGRAL):
                raise self.keys["dtypes"].error(
                    "'promotion: float' computes integers in float32: list float32, and no integer"
                )
            computes_in |= dict.fromkeys(dtypes.INTEGRAL, "float32")
        rules = [dtypes.parse_cases(item) for item in self.items("result")]
        if rules and len(rules) != self.schema.results:
            raise self.keys["result"].error(f"the schema has {self.schema.results} results")
        rules = rules or [{}] * self.schema.results

        def results(dtype: str) -> tuple[str, ...]:
            given = [rule.get(dtype) for rule in rules]
            return tuple(
                dtypes.parse_one(node) if node and node.text() != "same" else dtype
                for node in given
            )

        return tuple(
            Signature(dtype, computes_in[dtype], results(computes_in[dtype]))
            for dtype in dtypes.ALL
            if dtype in computes_in
        )

    def storages(self) -> tuple[str, ...]:
        listed = {item.choice("storage", dtypes.STORAGES) for item in self.items("storage")}
        if listed not in (set(), {"buffer"}, set(dtypes.STORAGES)):
            raise self.keys["storage"].error("storage is [buffer], or all three")
        return ("buffer",) if listed == {"buffer"} else dtypes.STORAGES

    def choices(self) -> dict[str, tuple[str, ...]]:
        choices = {
            name: tuple(item.text() for item in value.items())
            for name, value in self.by_argument("choices").items()
        }
        for parameter in self.schema.parameters:
            if (parameter.type == "Text") != (parameter.name in choices):
                raise self.keys["schema"].error(
                    f"'choices' lists the values of each string argument, and of no other: "
                    f"see '{parameter.name}'"
                )
        return choices

    def formulas(self) -> dict[str, dict[str, Code]]:
        return {
            formula.name: {
                dtype: Code.of(node)
                for dtype, node in dtypes.parse_cases(self.keys[formula.name]).items()
                if dtype in dtypes.parse_set(self.keys["dtypes"])
            }
            for formula in self.family.formulas
            if formula.name in self.keys
        }

    def kernels(self, formulas: Mapping[str, Mapping[str, Code]]) -> tuple[Kernel, ...]:
        """The kernels that the spec fills in: those named by `paths`, or all that it can."""
        fillable = {kernel.name: kernel for kernel in self.family.kernels if not kernel.is_shared}
        named = [fillable[item.choice("path", fillable)] for item in self.items("paths")]
        complete = [kernel for kernel in fillable.values() if set(kernel.formulas) <= set(formulas)]
        chosen = named if "paths" in self.keys else complete
        relies_on_family = "host" not in self.own and "paths" not in self.keys
        wanted = chosen or (list(fillable.values())[:1] if relies_on_family else [])
        for kernel in wanted:
            for name in kernel.formulas:
                if name not in formulas:
                    raise self.keys["kernel"].error(f"the key '{name}' is missing")
                needed = set(dtypes.parse_set(self.keys["dtypes"])) & set(kernel.dtypes)
                if missing := sorted(needed - set(formulas[name])):
                    raise self.keys[name].error(f"'{name}' has no formula for {missing[0]}")
        return tuple(chosen)

    def read(self) -> Op:
        for key in ("dtypes", "host"):
            if key not in self.keys:
                raise self.keys["kernel"].error(f"the key '{key}' is missing")
        modes = [
            item.choice("promotion", ("same", "common", "float"))
            for item in self.items("promotion")
        ]
        promotion = modes[0] if modes else "same"
        tensor_dtypes = {
            name: dtypes.parse_set(value) for name, value in self.by_argument("tensors").items()
        }
        following = [
            parameter.name
            for parameter in self.schema.parameters
            if parameter.holds_tensors and parameter.name not in tensor_dtypes
        ]
        formulas = self.formulas()
        host = Code.of(self.keys["host"])
        return Op(
            schema=self.schema,
            location=self.keys["schema"].location,
            family=self.family,
            signatures=self.signatures(promotion),
            omits={
                dtype: reason.text()
                for item in self.items("omits")
                for group, reason in item.entries()
                for dtype in dtypes.parse_set(group)
            },
            promotion=promotion,
            storages=self.storages(),
            promoting=(*following, *self.arguments("promote")),
            rounded=self.arguments("rounded"),
            tensor_dtypes=tensor_dtypes,
            choices=self.choices(),
            formulas=formulas,
            glsl=Code.of(self.keys["glsl"]) if "glsl" in self.keys else None,
            kernels=self.kernels(formulas),
            preconditions=tuple(map(Code.of, self.items("require"))),
            host=host,
            fault=self.keys["fault"].text() if "fault" in self.keys else "an element is invalid",
            uses=(*(item.text() for item in self.items("uses")), *_INVOKED_OP.findall(host.text)),
            checks=parse_checks(self.keys, self.family, self.schema),
        )


def load_spec(path: Path, families: Mapping[str, Family]) -> list[Op]:
    root = document.load(path)
    any_formula = [formula.name for family in families.values() for formula in family.formulas]
    shared = root.mapping((*KEYS, *any_formula), required=("schema", "kernel"))
    family = families[shared["kernel"].choice("kernel", families)]
    allowed = (*KEYS, *(formula.name for formula in family.formulas))
    root.mapping(allowed)

    overloads = [
        item.mapping(set(allowed) - {"kernel"}, required=("schema",))
        if item.is_mapping
        else {"schema": item}
        for item in shared["schema"].items()
    ]
    if not overloads:
        raise shared["schema"].error("the list of schemas is empty")
    schemas = [parse_schema(keys["schema"]) for keys in overloads]
    siblings = dict.fromkeys(name for schema in schemas for name in schema.names)
    # A call fits one schema, so the file's own cases are the first overload's.
    inherited = {key: node for key, node in shared.items() if key not in ("cases", "bench")}
    return [
        _Reader((inherited if index else shared) | keys, family, schema, siblings).read()
        for index, (keys, schema) in enumerate(zip(overloads, schemas, strict=True))
    ]
