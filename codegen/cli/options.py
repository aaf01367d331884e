"""Arguments that several commands share."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Profile(StrEnum):
    native = "native"
    phone = "phone"
    minimum = "minimum"


Ops = Annotated[
    list[str] | None,
    typer.Argument(
        help="Such as permute or aten.add.Tensor. The default is all.", metavar="[OP]..."
    ),
]
Specs = Annotated[
    list[Path] | None,
    typer.Option(help="A folder of your own specs, which override built-in ones.", metavar="DIR"),
]
Jobs = Annotated[int, typer.Option("--jobs", "-j", min=1, help="Processes to run at once.")]
Seed = Annotated[int, typer.Option(min=0, help="Chooses the cases.")]
DeviceProfile = Annotated[Profile, typer.Option(help="Imitate a weaker device.")]
Strict = Annotated[
    bool, typer.Option("--strict", help="Fail if one of your ops runs a call that ATen rejects.")
]
Validation = Annotated[bool, typer.Option(help="Run under the Vulkan validation layer.")]
Only = Annotated[
    str, typer.Option(help="Tests whose name matches, such as 'float16_*'.", metavar="GLOB")
]
Case = Annotated[
    str | None, typer.Option(help="One case, as a failure prints it.", metavar="TEST/N")
]


def repeat(specs: Sequence[Path], profile: Profile) -> list[str]:
    """These options as a command that reruns a failure gives them."""
    chosen = [f"--profile={profile}"] * (profile != Profile.native)
    return [*(f"--specs={folder}" for folder in specs), *chosen]


def _in_existing_folder(path: Path | None) -> Path | None:
    if path and not path.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {path.parent}")
    return path


def output_file(purpose: str, *flags: str) -> object:
    """A mistyped folder is refused before the run, whose results would else be lost."""
    return typer.Option(
        *flags, help=purpose, dir_okay=False, metavar="FILE", callback=_in_existing_folder
    )
