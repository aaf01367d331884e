"""All use of PyTorch's quantized tensors, which it has deprecated."""

import torch

from vkops._runtime import ChannelQuantization, Quantization, TensorInfo


def quantization_of(tensor: torch.Tensor) -> Quantization | None:
    if not tensor.is_quantized:
        return None
    if tensor.qscheme() == torch.per_tensor_affine:
        return Quantization(tensor.q_scale(), tensor.q_zero_point(), None)
    is_real = tensor.qscheme() == torch.per_channel_affine_float_qparams
    zero_points = tensor.q_per_channel_zero_points().tolist()
    channels = ChannelQuantization(
        tensor.q_per_channel_axis(),
        tensor.q_per_channel_scales().tolist(),
        [] if is_real else zero_points,
        zero_points if is_real else None,
    )
    return Quantization(1, 0, channels)


def empty_quantized(info: TensorInfo, quantization: Quantization) -> torch.Tensor:
    if channels := quantization.channels:
        real = channels.real_zero_points
        return torch._empty_per_channel_affine_quantized(
            info.sizes,
            scales=torch.tensor(channels.scales, dtype=torch.float64),
            zero_points=torch.tensor(channels.zero_points, dtype=torch.int64)
            if real is None
            else torch.tensor(real, dtype=torch.float32),
            axis=channels.axis,
            dtype=getattr(torch, info.dtype),
        )
    return torch._empty_affine_quantized(
        info.sizes,
        scale=quantization.scale,
        zero_point=quantization.zero_point,
        dtype=getattr(torch, info.dtype),
    )
