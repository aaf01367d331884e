"""Runs PyTorch ops on a Vulkan device. CPU tensors go in and come out."""

from vkops._eager import device_name, roundtrip, run
from vkops._runtime import DeviceError, Error, InvalidArgument, Unsupported, ops

__all__ = [
    "DeviceError",
    "Error",
    "InvalidArgument",
    "Unsupported",
    "device_name",
    "ops",
    "roundtrip",
    "run",
]
