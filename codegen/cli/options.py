"""Arguments that several commands share."""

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
