"""What a device offers, and which ops that rules out."""

import json
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from codegen import demands
from codegen.cli.build import Build
from codegen.cli.options import Profile
from codegen.errors import UserError
from codegen.library import Library
from codegen.model import Op
from codegen.support import invert
from codegen.variants import Variant

_SIZE_LIMITS = ("buffer_bytes", "image_2d", "image_3d")


@dataclass(frozen=True)
class Device:
    name: str
    features: list[str]
    limits: dict[str, int]

    def objection(self, variant: Variant) -> str:
        """Why it cannot run the variant, as the runtime would put it. Empty if it can."""
        if missing := sorted(variant.needs - set(self.features)):
            return f"needs the device feature {', '.join(missing)}"
        for limit, amount in demands.amounts(variant).items():
            if amount > self.limits[limit]:
                return (
                    f"needs {amount} {demands.LIMITS[limit]}, but the limit is {self.limits[limit]}"
                )
        return ""


def _parse(text: bytes) -> Device:
    found = json.loads(text)
    limits = {name: int(found["limits"][name]) for name in (*demands.LIMITS, *_SIZE_LIMITS)}
    return Device(str(found["name"]), list(map(str, found["features"])), limits)


def load(path: Path) -> Device:
    try:
        return _parse(path.read_bytes())
    except (ValueError, KeyError, TypeError, OverflowError) as error:
        raise UserError(f"{path} is not from `vkops_replay --describe`: {error!r}") from None


def probe(library: Library, profile: Profile) -> Device:
    """Asks this machine's device, through a program that holds next to no op."""
    with Build().program(library, library.match(["alias"]), "vkops_replay") as program:
        command = [str(program), "--describe", f"--profile={profile}"]
        done = subprocess.run(command, capture_output=True, check=False)
    if done.returncode != 0:
        raise UserError(done.stderr.decode(errors="replace").strip() or "opening the device failed")
    device = _parse(done.stdout)
    imitation = f", under --profile {profile}" * (profile != Profile.native)
    return replace(device, name=device.name + imitation)


@dataclass(frozen=True)
class Obstacle:
    """Calls of an op that a device refuses, in each of the dtypes on each of the storages.

    `calls` is "all", "some", or "unknown" where the reason is a kernel that the op's family shares:
    only its host code knows whether the op takes that one.
    """

    dtypes: tuple[str, ...]
    storages: tuple[str, ...]
    calls: str
    reason: str


def _objections(device: Device, reach: demands.Reach) -> Iterable[tuple[str, str]]:
    """Pairs of the calls that are affected, and why."""
    for listed, otherwise in ((reach.own, "some"), (reach.shared, "unknown")):
        reasons = [device.objection(variant) for variant in listed]
        if listed and all(reasons) and (listed is reach.own or not reach.own):
            yield from (("all", reason) for reason in reasons[:1])
            return
        for variant, reason in zip(listed, reasons, strict=True):
            if reason:
                yield otherwise, f"the kernel {variant.family.name}/{variant.kernel.name} {reason}"


def find_obstacles(
    device: Device, needs: demands.Demands, op: Op, inputs: Sequence[str], storages: Sequence[str]
) -> list[Obstacle]:
    blocked = dict.fromkeys(
        (storage, (objection, dtype))
        for dtype in inputs
        for storage in storages
        for objection in _objections(device, needs.reach(op, dtype, storage))
    )
    by_place = invert(
        (dtype, (objection, tuple(where)))
        for (objection, dtype), where in invert(blocked.keys()).items()
    )
    return [
        Obstacle(tuple(listed), where, calls, reason)
        for ((calls, reason), where), listed in by_place.items()
    ]
