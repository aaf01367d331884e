"""Runs PyTorch ops on a Vulkan device. CPU tensors go in and come out."""

from torch._dynamo import register_backend

from vkops._backend import backend
from vkops._compile import CompiledProgram, compile
from vkops._eager import allocated_bytes, device_name, roundtrip, run
from vkops._locate import Fault, find_fault
from vkops._runtime import DeviceError, Error, InvalidArgument, Unsupported, ops

register_backend(backend, name="vkops")

__all__ = [
    "CompiledProgram",
    "DeviceError",
    "Error",
    "Fault",
    "InvalidArgument",
    "Unsupported",
    "allocated_bytes",
    "compile",
    "device_name",
    "find_fault",
    "ops",
    "roundtrip",
    "run",
]
