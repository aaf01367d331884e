"""Shows what a device cannot run, and why."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence

from codegen import dtypes
from codegen.cli.device import Device, Obstacle
from codegen.cli.folders import COMMAND
from codegen.demands import LIMITS
from codegen.support import invert


def _print_group(causes: Iterable[Obstacle], ops: Iterable[str]) -> None:
    for cause in sorted(causes, key=lambda cause: cause.reason):
        where = "any storage" if cause.storages == dtypes.STORAGES else " ".join(cause.storages)
        print(f"  {dtypes.abridge(cause.dtypes)} in {where}: {cause.reason}")
    print(textwrap.indent(textwrap.fill(" ".join(ops), 96), "    "))


def _merged(obstacles: Sequence[Obstacle]) -> list[Obstacle]:
    """One for each reason and place, with the dtypes of all."""
    alike = invert((each.dtypes, (each.storages, each.calls, each.reason)) for each in obstacles)
    return [Obstacle(sum(listed, ()), *rest) for rest, listed in alike.items()]


def print_obstacles(
    device: Device, obstacles: Mapping[str, Sequence[Obstacle]], families: Mapping[str, str]
) -> None:
    """The obstacles and the families are by op."""
    limits = device.limits
    print(f"Device: {device.name}\nFeatures: {', '.join(device.features) or 'only the baseline'}")
    print("Limits:", *(f"{limits[name]} {what}" for name, what in LIMITS.items()), sep="\n  ")
    print(f"  {limits['buffer_bytes']} bytes in a buffer")
    print(f"  {limits['image_2d']} texels a side in 2-D, and {limits['image_3d']} in 3-D")

    pairs = [(op, obstacle) for op, found in obstacles.items() for obstacle in found]
    for calls, heading in (("all", "It cannot run"), ("some", "It cannot run some calls of")):
        if groups := invert(pair for pair in pairs if pair[1].calls == calls):
            print(f"\n{heading}:")
        for obstacle in sorted(groups, key=lambda obstacle: obstacle.reason):
            _print_group([obstacle], groups[obstacle])
    if in_doubt := invert(
        (pair, families[pair[0]]) for pair in pairs if pair[1].calls == "unknown"
    ):
        print("\nIt cannot run these shared kernels. An op below them is affected only")
        print(f"if it takes such a kernel; `{COMMAND} check OP` lists the cases that do:")
    for members in in_doubt.values():
        _print_group(_merged([each for _, each in members]), dict(members))

    certain = len({op for op, obstacle in pairs if obstacle.calls != "unknown"})
    clear = sum(not found for found in obstacles.values())
    doubtful = len(obstacles) - clear - certain
    print(
        f"\nOf {len(obstacles)} ops, {clear} run in full, {certain} do not, and {doubtful} may not"
    )
