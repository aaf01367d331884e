"""All use of PyTorch's quantized tensors, which it has deprecated."""

import torch

from vkops._runtime import ChannelQuantization, Quantization, TensorInfo, Unsupported


def quantization_of(tensor: torch.Tensor) -> Quantization | None:
    if not tensor.is_quantized:
        return None
    if tensor.qscheme() == torch.per_tensor_affine:
        return Quantization(tensor.q_scale(), tensor.q_zero_point(), None)
    if tensor.qscheme() != torch.per_channel_affine:
        raise Unsupported(f"{tensor.qscheme()} is not supported: zero points must be integers")
    channels = ChannelQuantization(
        tensor.q_per_channel_axis(),
        tensor.q_per_channel_scales().tolist(),
        tensor.q_per_channel_zero_points().tolist(),
    )
    return Quantization(1, 0, channels)


def empty_quantized(info: TensorInfo, quantization: Quantization) -> torch.Tensor:
    if channels := quantization.channels:
        return torch._empty_per_channel_affine_quantized(
            info.sizes,
            scales=torch.tensor(channels.scales, dtype=torch.float64),
            zero_points=torch.tensor(channels.zero_points, dtype=torch.int64),
            axis=channels.axis,
            dtype=getattr(torch, info.dtype),
        )
    return torch._empty_affine_quantized(
        info.sizes,
        scale=quantization.scale,
        zero_point=quantization.zero_point,
        dtype=getattr(torch, info.dtype),
    )
