#!/usr/bin/env python3
"""The `vkops` command that pip installs. It leaves the module unimported, and with it PyTorch."""

import runpy
import sys
from importlib.metadata import distribution

sys.path[0] = str(distribution("vkops").locate_file("vkops/source"))
runpy.run_module("codegen", run_name="__main__")
