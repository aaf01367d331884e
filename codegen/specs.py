"""Reads an op spec: first the form of each key (spec_keys.py), then what the keys mean together."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from codegen import document, dtypes, spec_keys
from codegen.errors import MAX_ERRORS, ErrorList, Errors, Location, each, gather, suggest
from codegen.forms import Key
from codegen.model import Code, Family, Kernel, Op, Signature
from codegen.node import Node
from codegen.overload import Overload
from codegen.schema import Parameter, Schema, parse_schema
from codegen.snippets import COMPARISON
from codegen.spec_checks import parse_checks

_INVOKED_OP = re.compile(r'"(\w+\.\w+\.\w+)"')


class _Reader(Overload):
    """Each method reads one part of the op, so that a fault in one hides none in the others."""

    @cached_property
    def listed(self) -> tuple[str, ...]:
        return dtypes.parse_set(self.needed("dtypes"))

    def promotion(self) -> str:
        return self.text("promotion", "same")

    def computes_in(self) -> dict[str, str]:
        same = {dtype: dtype for dtype in self.listed}
        if self.promotion() != "float":
            return same
        if "float32" not in same or set(same) & set(dtypes.INTEGRAL):
            raise self.keys["dtypes"].error(
                "'promotion: float' computes integers in float32: list float32, and no integer"
            )
        return same | dict.fromkeys(dtypes.INTEGRAL, "float32")

    def result_rules(self) -> list[dict[str, Node]]:
        rules = each(dtypes.parse_cases, self.items("result"))
        if rules and len(rules) != self.schema.results:
            raise self.keys["result"].error(f"the schema has {self.schema.results} results")
        return rules or [{}] * self.schema.results

    def signatures(self) -> tuple[Signature, ...]:
        parts = gather(computes_in=self.computes_in, rules=self.result_rules)

        def signature(given: str) -> Signature:
            dtype = parts["computes_in"][given]
            nodes = [rule.get(dtype) for rule in parts["rules"]]
            results = [dtypes.parse_one(n) if n and n.text() != "same" else dtype for n in nodes]
            return Signature(given, dtype, tuple(results))

        return tuple(signature(dtype) for dtype in dtypes.ALL if dtype in parts["computes_in"])

    def omits(self) -> dict[str, str]:
        return {
            dtype: reason.text()
            for item in self.items("omits")
            for group, reason in item.entries()
            for dtype in dtypes.parse_group(group)
        }

    def storages(self) -> tuple[str, ...]:
        listed = {item.text() for item in self.items("storage")}
        if listed not in (set(), {"buffer"}, set(dtypes.STORAGES)):
            raise self.keys["storage"].error("storage is [buffer], or all three")
        return ("buffer",) if listed == {"buffer"} else dtypes.STORAGES

    def tensor_dtypes(self) -> dict[str, tuple[str, ...]]:
        given = self.arguments("tensors", "a tensor", lambda parameter: parameter.holds_tensors)
        return {name: dtypes.parse_set(value) for name, value in given.items()}

    def promoting(self) -> tuple[str, ...]:
        named, own = self.arguments("promote"), self.tensor_dtypes()
        tensors = [p.name for p in self.schema.parameters if p.holds_tensors]
        return (*(name for name in tensors if name not in own), *named)

    @cached_property
    def choices(self) -> dict[str, tuple[str, ...]]:
        given = self.arguments("choices", "a string", lambda parameter: parameter.type == "Text")
        choices = {name: tuple(map(Node.text, value.items())) for name, value in given.items()}

        def check(parameter: Parameter) -> None:
            name, default = parameter.name, parameter.default
            if name not in choices:
                message = f"'choices' must list the values of the string argument '{name}'"
                raise self.keys["schema"].error(message, about=f" {name}")
            if default and default.kind == "Text" and default.text not in choices[name]:
                raise given[name].error(f"the default, '{default.text}', is not among the choices")

        each(check, (parameter for parameter in self.schema.parameters if parameter.type == "Text"))
        return choices

    def shader_code(self, node: Node) -> Code:
        def check(match: re.Match[str]) -> None:
            name, value = match["choice"], match["value"]
            if name not in self.choices:
                hint = suggest(name, self.choices)
                raise node.error(f"'{name}' is not a string argument{hint}", about=match[0])
            if value not in self.choices[name]:
                hint = suggest(value, self.choices[name])
                raise node.error(f"'{value}' is not a choice of {name}{hint}", about=match[0])

        each(check, re.finditer(COMPARISON, node.text()))
        return Code.of(node)

    @cached_property
    def formula_nodes(self) -> dict[str, dict[str, Node]]:
        names = [formula.name for formula in self.family.formulas if formula.name in self.keys]
        return dict(each(lambda name: (name, dtypes.parse_cases(self.keys[name])), names))

    def formulas(self) -> dict[str, dict[str, Code]]:
        nodes = {node: None for cases in self.formula_nodes.values() for node in cases.values()}
        code = dict(zip(nodes, each(self.shader_code, nodes), strict=True))
        return {
            name: {dtype: code[node] for dtype, node in cases.items() if dtype in self.listed}
            for name, cases in self.formula_nodes.items()
        }

    def check_formula(self, name: str, kernel: Kernel) -> None:
        node = self.needed(name)
        given = self.formula_nodes[name]
        if missing := [d for d in self.listed if d in kernel.dtypes and d not in given]:
            raise node.error(f"'{name}' has no formula for {', '.join(missing)}")

    def kernels(self) -> tuple[Kernel, ...]:
        """The kernels that the spec fills in: those named by `paths`, or all that it can."""
        fillable = {kernel.name: kernel for kernel in self.family.kernels if not kernel.is_shared}
        named = each(lambda item: fillable[item.choice("path", fillable)], self.items("paths"))
        complete = [k for k in fillable.values() if set(k.formulas) <= set(self.keys)]
        chosen = list(dict.fromkeys(named)) if "paths" in self.keys else complete
        # With none complete, the author meant the one whose formulas they began, or the first.
        begun = [k for k in fillable.values() if set(k.formulas) & set(self.own)]
        meant = begun or (list(fillable.values()) if "host" not in self.own else [])
        wanted = chosen or (meant[:1] if "paths" not in self.keys else [])
        needs = [(name, kernel) for kernel in wanted for name in kernel.formulas]
        each(lambda need: self.check_formula(*need), needs)
        return tuple(chosen)

    def uses(self) -> tuple[str, ...]:
        invoked = _INVOKED_OP.findall(self.text("host", ""))
        return (*(item.text() for item in self.items("uses")), *invoked)

    def read(self) -> Op:
        parts = gather(
            schema=lambda: self.schema,
            signatures=self.signatures,
            omits=self.omits,
            promotion=self.promotion,
            storages=self.storages,
            promoting=self.promoting,
            rounded=lambda: tuple(self.arguments("rounded")),
            tensor_dtypes=self.tensor_dtypes,
            choices=lambda: self.choices,
            formulas=self.formulas,
            glsl=lambda: self.shader_code(self.keys["glsl"]) if "glsl" in self.keys else None,
            kernels=self.kernels,
            preconditions=lambda: tuple(map(Code.of, self.items("require"))),
            host=lambda: Code.of(self.needed("host")),
            fault=lambda: self.text("fault", "an element is invalid"),
            uses=self.uses,
            checks=lambda: parse_checks(self),
        )
        return Op(location=self.keys["schema"].location, family=self.family, **parts)


def _overload_keys(root: Node) -> list[dict[str, Node]]:
    """Each overload's own keys, over the file's."""
    shared = root.mapping(required=("schema",))
    # A call fits one schema, so the file's own cases are the first overload's.
    inherited = {key: node for key, node in shared.items() if key not in ("cases", "bench")}
    return [
        (inherited if index else shared)
        | (item.mapping(required=("schema",)) if item.is_mapping else {"schema": item})
        for index, item in enumerate(shared["schema"].items())
    ]


def _schema(keys: dict[str, Node]) -> Schema:
    return parse_schema(keys["schema"].text(), keys["schema"].error)


def declared_ops(path: Path) -> dict[str, Location]:
    """The ops of a spec, whose other keys may be unfinished."""
    overloads = _overload_keys(document.parse(path, ErrorList()))
    return {_schema(keys).name: keys["schema"].location for keys in overloads}


def _check_default(name: str, family: Family, keys: Mapping[str, Key], errors: ErrorList) -> Node:
    node = family.defaults[name]
    if name in keys:
        return keys[name].form.check(node, errors)
    errors.add(node.error(f"unknown key '{name}'{suggest(name, keys)}"))
    return node


def _read(path: Path, families: Mapping[str, Family], errors: ErrorList) -> list[Op]:
    root = document.parse(path, errors)
    kernel = root.mapping().get("kernel")
    family = families.get(kernel.written.strip()) if kernel else None
    keys = spec_keys.overload_keys([family] if family else families.values())
    overloads = _overload_keys(spec_keys.spec_form(keys, families).check(root, errors))

    schemas: list[Schema | None] = [None] * len(overloads)
    for index, own in enumerate(overloads):
        with errors.catch():
            schemas[index] = _schema(own)
    if family is None:
        raise Errors
    defaults = {name: _check_default(name, family, keys, errors) for name in family.defaults}
    names = dict.fromkeys(name for schema in schemas if schema for name in schema.names)
    readers = [
        _Reader(own, defaults, family, schema, names if all(schemas) else None)
        for own, schema in zip(overloads, schemas, strict=True)
    ]
    try:
        return each(_Reader.read, readers)
    except Errors as found:
        if kernel and any(e.location and e.location.path != path for e in found.errors):
            errors.add(
                kernel.error(f"a default of {family.name} does not suit this op: override it")
            )
        raise


def load_spec(path: Path, families: Mapping[str, Family]) -> list[Op]:
    errors = ErrorList(MAX_ERRORS)
    ops = []
    with errors.catch():
        ops = _read(path, families, errors)
    errors.raise_if_any()
    return ops
