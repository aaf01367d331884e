"""Reads <family>/family.yaml: a family's formulas, kernels and defaults for its specs."""

import functools
import re
from pathlib import Path

from codegen import ROOT, document, dtypes
from codegen.model import BindingRule, Family, Field, Formula, Kernel
from codegen.node import Node

SHADERS = ROOT / "shaders"
HOSTS = ROOT / "runtime/vkops/kernels"
FRAMES = SHADERS / "frames.yaml"
FAMILY_FILE = "family.yaml"
FEATURES = ("int64", "subgroup", "matrix", "storage16")
ROLES = ("call", "compute", "result", "result1", "result2", "result3", "bits", "words")

_VALUE_TYPES = ("float", "int", "int64", "bool", "bits")
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_NAME_RULE = "a name of lower-case letters, digits and underscores"
_PARAM = re.compile(r"(uint|int|float|bool|uvec4|ivec4|Divisor|Walk)(?:\[(\d+)\])?")
_KERNEL_KEYS = (
    *("source", "formulas", "bindings", "params", "constants", "dtypes", "storage"),
    *("requires", "optional", "workgroup", "shared_bytes", "reports_faults", "distinct_dtypes"),
    *("is_random", "frames"),
)


def _words(
    keys: dict[str, Node], key: str, choices: tuple[str, ...] | None = None
) -> tuple[str, ...]:
    items = keys[key].items() if key in keys else []
    return tuple(item.text() if choices is None else item.choice(key, choices) for item in items)


def _named(node: Node | None) -> list[tuple[str, Node]]:
    """A mapping whose keys become names in C++ and GLSL."""
    entries = node.entries() if node else []
    for key, _ in entries:
        if not _NAME.fullmatch(key.text()):
            raise key.error(f"'{key.text()}' must be {_NAME_RULE}")
    return [(key.text(), value) for key, value in entries]


def _parse_binding(name: str, node: Node) -> BindingRule:
    keys = node.mapping(("access", "dtype", "as", "storage", "widens"))
    if "dtype" not in keys:
        kinds: tuple[str, ...] = ("call",)
    elif keys["dtype"].is_list:
        kinds = dtypes.parse_set(keys["dtype"])
    else:
        kinds = (keys["dtype"].choice("dtype", (*ROLES, *dtypes.ALL)),)
    (access,) = _words(keys, "access", ("read", "write", "readwrite")) or ("read",)
    value_type = keys["as"].choice("type", _VALUE_TYPES) if "as" in keys else None
    buffer_only = bool(_words(keys, "storage", ("buffer",))) or kinds == ("words",)
    widens = "widens" in keys and keys["widens"].flag()
    if widens and access != "read":
        raise keys["widens"].error("only a binding that is read can widen")
    return BindingRule(name, access, kinds, value_type, buffer_only, widens, node.location)


@functools.cache
def _frames() -> dict[str, dict[str, Node]]:
    """What some shared GLSL reads, by the name of that file."""
    return {
        name.text(): frame.mapping(("constants", "params"))
        for name, frame in document.load(FRAMES).entries()
    }


def _parse_fields(node: Node | None) -> tuple[Field, ...]:
    fields = []
    for name, value in _named(node):
        match = _PARAM.fullmatch(value.text())
        if not match:
            raise value.error(f"the type '{value.text()}' does not match {_PARAM.pattern}")
        fields.append(Field(name, match[1], int(match[2] or 0)))
    return tuple(fields)


def _fields(keys: dict[str, Node], key: str) -> tuple[Field, ...]:
    """The kernel's own `params` or `constants`, and then those of its frames."""
    frames = [_frames()[name] for name in _words(keys, "frames", tuple(_frames()))]
    return tuple(field for part in (keys, *frames) for field in _parse_fields(part.get(key)))


def _parse_kernel(name: str, node: Node, folder: Path, formulas: tuple[str, ...]) -> Kernel:
    keys = node.mapping(_KERNEL_KEYS, required=("bindings",))
    source = folder / (keys["source"].text() if "source" in keys else f"{name}.glsl")
    if source.suffix != ".glsl" or not source.is_file():
        raise node.error(f"the kernel's source {source.name} is not a .glsl file in {folder}")
    return Kernel(
        name=name,
        source=source.relative_to(folder.parent).as_posix(),
        formulas=_words(keys, "formulas", formulas),
        bindings=tuple(_parse_binding(*entry) for entry in _named(keys["bindings"])),
        params=_fields(keys, "params"),
        constants=_fields(keys, "constants"),
        dtypes=dtypes.parse_set(keys["dtypes"]) if "dtypes" in keys else dtypes.ALL,
        storages=_words(keys, "storage", dtypes.STORAGES) or dtypes.STORAGES,
        requires=_words(keys, "requires", FEATURES),
        optional=_words(keys, "optional", FEATURES),
        # The defaults are what Vulkan guarantees.
        workgroup=int(keys["workgroup"].number()) if "workgroup" in keys else 128,
        shared_bytes=int(keys["shared_bytes"].number()) if "shared_bytes" in keys else 16384,
        reports_faults="reports_faults" in keys and keys["reports_faults"].flag(),
        is_random="is_random" in keys and keys["is_random"].flag(),
        distinct_dtypes="distinct_dtypes" in keys and keys["distinct_dtypes"].flag(),
    )


def _parse_formula(name: str, node: Node) -> Formula:
    keys = node.mapping(("signature", "converts"), required=("signature",))
    return Formula(name, keys["signature"].text(), "converts" in keys and keys["converts"].flag())


def is_builtin(family: Family) -> bool:
    return family.folder.parent == SHADERS


def _find_host(folder: Path) -> tuple[Path | None, tuple[Path, ...]]:
    """The header and the sources. A user's lie in the family's folder, and ours in the runtime."""
    name = folder.name
    if folder.parent == SHADERS:
        header = HOSTS / f"{name}.h"
        sources = [*HOSTS.glob(f"{name}.cpp"), *HOSTS.glob(f"{name}/*.cpp")]
    else:
        header, sources = folder / f"{name}.h", list(folder.glob("*.cpp"))
    return header if header.exists() else None, tuple(sorted(sources))


def load_family(path: Path) -> Family:
    root = document.load(path)
    folder = path.parent
    if not _NAME.fullmatch(folder.name):
        raise root.error(f"the folder names the family, so '{folder.name}' must be {_NAME_RULE}")
    keys = root.mapping(("formulas", "includes", "kernels", "uses", "defaults"))
    formulas = dict(_named(keys.get("formulas")))
    host_header, host_sources = _find_host(folder)
    return Family(
        name=folder.name,
        location=root.location,
        formulas=tuple(_parse_formula(*entry) for entry in formulas.items()),
        includes=_words(keys, "includes"),
        kernels=tuple(
            _parse_kernel(name, node, folder, tuple(formulas))
            for name, node in _named(keys.get("kernels"))
        ),
        uses=_words(keys, "uses"),
        host_header=host_header,
        host_sources=host_sources,
        defaults=keys["defaults"].mapping() if "defaults" in keys else {},
    )
