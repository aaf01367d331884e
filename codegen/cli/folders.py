"""Where the command line builds: in the checkout, or in the user's cache if it is installed."""

import os
import zlib
from pathlib import Path

from codegen import ROOT

IS_CHECKOUT = (ROOT / "vkops").is_file()
COMMAND = os.environ.get("VKOPS_COMMAND", "./vkops") if IS_CHECKOUT else "vkops"  # as it was typed

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "vkops"
WORK = ROOT if IS_CHECKOUT else _CACHE / f"work-{zlib.crc32(bytes(ROOT))}"
GENERATED = WORK / "generated"
BUILDS = WORK / "build"
