"""What an op's kernels demand of a device, worked out from the specs alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from codegen import variants
from codegen.library import Library
from codegen.model import Family, Op
from codegen.variants import Variant

# The limits that runtime/vkops/graph/dispatch.cpp checks, in its words.
LIMITS = {
    "storage_buffers": "storage buffers in one kernel",
    "storage_images": "storage images in one kernel",
    "workgroup": "invocations in a workgroup",
    "shared_bytes": "bytes of shared memory",
}


def amounts(variant: Variant) -> dict[str, int]:
    """How much it takes of each of the LIMITS."""
    buffers = sum(binding.storage == "buffer" for binding in variant.bindings)
    images = sum(b.storage != "buffer" and b.access != "read" for b in variant.bindings)
    return {
        "storage_buffers": buffers + variant.reports_faults,
        "storage_images": images,
        "workgroup": variant.kernel.workgroup,
        "shared_bytes": variant.kernel.shared_bytes,
    }


def _without_fast_paths(listed: list[Variant]) -> list[Variant]:
    return [variant for variant in listed if set(variant.features) == variant.needs]


def _serves(variant: Variant, dtype: str, storage: str) -> bool:
    """A kernel that has no variant for the storage runs on buffers."""
    has_storage = storage in variant.kernel.storages
    return variant.dtype in (None, dtype) and variant.storage == (
        storage if has_storage else "buffer"
    )


@dataclass(frozen=True)
class Reach:
    """The variants that a call may dispatch. Host code chooses among them."""

    own: list[Variant]  # of the op, and of those that it is composed of
    shared: list[Variant]  # of its families; some may serve only other ops


class Demands:
    """Expands each op and family once."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._expanded: dict[str, list[Variant]] = {}

    def _variants(self, owner: Op | Family) -> list[Variant]:
        if owner.name not in self._expanded:
            listed = variants.of_op(owner) if isinstance(owner, Op) else variants.of_family(owner)
            self._expanded[owner.name] = _without_fast_paths(listed)
        return self._expanded[owner.name]

    def _parts(self, op: Op) -> Iterator[Op]:
        names = [op.name]
        for name in names:
            part = self._library.ops[name]
            names += [used for used in part.uses if used in self._library.ops and used not in names]
            yield part

    def reach(self, op: Op, input_dtype: str, storage: str) -> Reach:
        own: list[Variant] = []
        shared: dict[str, Variant] = {}
        for part in self._parts(op):
            dtype = next((row.dtype for row in part.signatures if row.input == input_dtype), None)
            if dtype is None:
                continue
            held = storage if storage in op.storages and storage in part.storages else "buffer"
            own += [variant for variant in self._variants(part) if _serves(variant, dtype, held)]
            # An op that fills in kernels runs those, and borrows at most a copy from elsewhere.
            used = [part.family.name, *part.family.uses, *part.uses] * (not part.kernels)
            for family in filter(None, map(self._library.families.get, used)):
                shared |= {v.name: v for v in self._variants(family) if _serves(v, dtype, held)}
        return Reach(own, list(shared.values()))
