"""The families share one namespace, but no source includes them all."""

import subprocess

from codegen import ROOT
from codegen.families import HOSTS


def test_no_two_families_define_one_name():
    """Two structs of one name link silently, and then share one destructor."""
    source = "".join(f'#include "{header}"\n' for header in sorted(HOSTS.rglob("*.h")))
    command = ["c++", "-std=c++23", "-fsyntax-only", "-I", ROOT / "runtime", "-x", "c++", "-"]
    subprocess.run(command, input=source, text=True, check=True)
