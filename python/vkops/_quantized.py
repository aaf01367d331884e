"""All use of PyTorch's quantized tensors, which it has deprecated."""

import torch

from vkops._runtime import Quantization, TensorInfo, Unsupported


def quantization_of(tensor: torch.Tensor) -> Quantization | None:
    if not tensor.is_quantized:
        return None
    if tensor.qscheme() != torch.per_tensor_affine:
        raise Unsupported(f"a tensor is quantized by {tensor.qscheme()}, not per tensor")
    return Quantization(tensor.q_scale(), tensor.q_zero_point())


def empty_quantized(info: TensorInfo, quantization: Quantization) -> torch.Tensor:
    return torch._empty_affine_quantized(
        info.sizes,
        scale=quantization.scale,
        zero_point=quantization.zero_point,
        dtype=getattr(torch, info.dtype),
    )
