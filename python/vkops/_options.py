from typing import TypedDict


class Options(TypedDict, total=False):
    """How a graph holds its tensors. docs/python.md has the defaults."""

    storage: str
    layout: str
    narrow_64bit: bool
    force_fp16: bool
