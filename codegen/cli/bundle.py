"""The header of a bundle of recorded tests. docs/bundles.md describes the format."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from codegen.errors import UserError

_VERSION = 1  # as in tests/harness/portable/bundle.cpp
_FIRST_LINE = re.compile(rb"vkops-bundle (\d+)")
_LONGEST_FIRST_LINE = 100


@contextmanager
def parts_folder(bundle: Path) -> Iterator[Path]:
    """For the suites to write their tests into. It lies beside the bundle, where there is room."""
    with tempfile.TemporaryDirectory(prefix=".vkops-record-", dir=bundle.parent) as folder:
        yield Path(folder)


def join(folder: Path, bundle: Path, ops: Sequence[str], seed: int) -> None:
    """Moves the tests into the bundle, which is replaced only when the new one is whole."""
    parts = sorted(folder.iterdir())
    partial = folder / "bundle"
    with partial.open("wb") as file:
        manifest = json.dumps({"ops": ops, "seed": seed})
        file.write(f"vkops-bundle {_VERSION} {len(parts)} tests\n{manifest}\n".encode())
        for part in parts:
            with part.open("rb") as frames:
                shutil.copyfileobj(frames, file)
            part.unlink()
    partial.replace(bundle)


def read_ops(bundle: Path) -> list[str]:
    """The ops that a program needs to replay it."""
    with bundle.open("rb") as file:
        header = _FIRST_LINE.match(file.readline(_LONGEST_FIRST_LINE))
        if not header:
            raise UserError(f"{bundle} is not a bundle from `vkops check --record`")
        if (version := int(header[1])) != _VERSION:
            raise UserError(
                f"{bundle} is a bundle of version {version}, "
                f"but this vkops reads only version {_VERSION}"
            )
        try:
            return [str(name) for name in json.loads(file.readline())["ops"]]
        except (ValueError, KeyError, TypeError):
            raise UserError(f"{bundle} is truncated or corrupt: its header is broken") from None
