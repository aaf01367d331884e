"""All the families and ops, and the part of them that a build needs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from codegen import ROOT
from codegen.errors import ErrorList, UserError, suggest
from codegen.families import FAMILY_FILE, SHADERS, is_builtin, load_family
from codegen.model import Family, Op
from codegen.snippets import PLACEHOLDER
from codegen.specs import declared_ops, load_spec

SPECS = ROOT / "op_specs"
CORE_FAMILY = "convert"  # staging needs it


def _spellings(name: str) -> tuple[str, ...]:
    namespace, base, overload = name.split(".")
    return base, f"{namespace}.{base}", f"{base}.{overload}", name


@dataclass(frozen=True)
class Library:
    families: Mapping[str, Family]
    ops: Mapping[str, Op]

    def match(self, names: Sequence[str]) -> list[Op]:
        """The ops named in full, or by `add`, `aten.add` or `add.Tensor`. No name means all."""
        spellings: dict[str, list[Op]] = {}
        for op in self.ops.values():
            for spelling in _spellings(op.name):
                spellings.setdefault(spelling, []).append(op)
        chosen = set()
        for name in names:
            if name not in spellings:
                hint = (
                    suggest(name, spellings) or "; name the folder of your own specs with --specs"
                )
                raise UserError(f"there is no op '{name}'{hint}")
            chosen |= {op.name for op in spellings[name]}
        return [op for op in self.ops.values() if not names or op.name in chosen]

    def own_ops(self) -> list[Op]:
        """Those from the user's folders."""
        return [op for op in self.ops.values() if not op.location.path.is_relative_to(SPECS)]

    def own_family_folders(self) -> list[Path]:
        return [family.folder for family in self.families.values() if not is_builtin(family)]

    def by_spec(self) -> dict[Path, list[Op]]:
        """The overloads in each spec file."""
        groups: dict[Path, list[Op]] = {}
        for op in self.ops.values():
            groups.setdefault(op.location.path, []).append(op)
        return groups

    def closure(self, ops: Iterable[Op]) -> "Library":
        """The ops, with the other overloads in their files and all that they use."""
        by_spec = self.by_spec()
        needed: set[str] = set()
        pending = [CORE_FAMILY, *(op.name for op in ops)]
        while pending:
            if (name := pending.pop()) in needed:
                continue
            needed.add(name)
            if op := self.ops.get(name):
                pending += [op.family.name, *op.uses]
                pending += [sibling.name for sibling in by_spec[op.location.path]]
            else:
                pending += self.families[name].uses
        return Library(
            {name: family for name, family in self.families.items() if name in needed},
            {name: op for name, op in self.ops.items() if name in needed},
        )


def spec_paths(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.resolve().rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and not path.name.startswith(".")
        and path.name != FAMILY_FILE
    )


def _load_unless_waiting(
    path: Path, families: Mapping[str, Family], wanted: Sequence[str]
) -> list[Op]:
    """A draft from `new` must not stop work on other ops."""
    try:
        return load_spec(path, families)
    except UserError as error:
        if not wanted or PLACEHOLDER not in str(error):
            raise
        if any(set(wanted) & set(_spellings(name)) for name in declared_ops(path)):
            raise
        return []


def _load_folder(
    folder: Path, families: Mapping[str, Family], wanted: Sequence[str], errors: ErrorList
) -> dict[str, Op]:
    if not (paths := spec_paths(folder)):
        raise UserError(f"{folder} is not a folder with .yaml specs")
    ops: dict[str, Op] = {}
    for path in paths:
        with errors.catch():
            for op in _load_unless_waiting(path, families, wanted):
                if op.name in ops:
                    raise op.location.error(f"{op.name} is also at {ops[op.name].location}")
                ops[op.name] = op
    return ops


def load_families(folders: Sequence[Path]) -> dict[str, Family]:
    errors = ErrorList()
    families: dict[str, Family] = {}
    for path in (path for top in folders for path in sorted(top.resolve().rglob(FAMILY_FILE))):
        with errors.catch():
            family = load_family(path)
            if (first := families.setdefault(family.name, family)).folder != family.folder:
                raise family.location.error(f"the family {family.name} is also at {first.location}")
            if family.name == "include":
                raise family.location.error("'include' names the shared GLSL: rename the folder")
    errors.raise_if_any()
    return families


def _fit_own_families(library: Library) -> Library:
    """A user's kernel is written for its ops' dtypes, and need not compile for any other."""
    computed: dict[str, set[str]] = {}
    for op in library.own_ops() if library.own_family_folders() else ():
        for name in library.closure([op]).families:
            computed.setdefault(name, set()).update(op.dtypes)
    families = {
        name: family if is_builtin(family) else family.only_for(computed.get(name, ()))
        for name, family in library.families.items()
    }
    return replace(library, families=families)


def load_library(user_folders: Sequence[Path] = (), wanted: Sequence[str] = ()) -> Library:
    """Reads the built-in specs, then the user's, which override them and may bring families.

    If some ops are `wanted`, unfinished drafts of other ops are left out.
    """
    families = load_families([SHADERS, *user_folders])
    errors = ErrorList()
    ops: dict[str, Op] = {}
    for folder in (SPECS, *user_folders):
        ops |= _load_folder(folder, families, wanted, errors)
    errors.raise_if_any()

    by_identifier: dict[str, Op] = {}
    for op in ops.values():
        if (first := by_identifier.setdefault(op.identifier, op)) is not op:
            errors.add(op.location.error(f"{op.name} and {first.name} would have one name in C++"))
    users: list[Family | Op] = [*families.values(), *ops.values()]
    for user in users:
        for name in user.uses:
            if name not in ops and name not in families:
                hint = suggest(name, [*ops, *families])
                errors.add(user.location.error(f"there is no op or family '{name}'{hint}"))
    errors.raise_if_any()
    return _fit_own_families(Library(families, dict(sorted(ops.items()))))
