"""How the sweep calls each op on a matrix of any shape and dtype."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch


@dataclass(frozen=True)
class Random:
    """A tensor of uniform values."""

    shape: tuple[int, ...]
    dtype: torch.dtype
    low: float = 0.5
    high: float = 9
    # How much of it a call must read: all, as much as it returns, or none.
    read: str = "all"
    quantized: bool = False

    def shaped(self, *shape: int) -> "Random":
        return replace(self, shape=shape)

    @property
    def rows(self) -> int:
        return self.shape[0]

    @property
    def columns(self) -> int:
        return self.shape[-1]

    @property
    def numel(self) -> int:
        return math.prod(self.shape)

    @property
    def part(self) -> "Random":
        return replace(self, read="part")

    @property
    def unread(self) -> "Random":
        return replace(self, read="none")

    @property
    def row(self) -> "Random":
        return self.shaped(self.columns)

    @property
    def column(self) -> "Random":
        return self.shaped(self.rows)

    @property
    def mask(self) -> "Random":
        return Random(self.shape, torch.bool, 0, 2)

    def indices(self, limit: int) -> "Random":
        return Random(self.shape, torch.int64, 0, limit)

    def planes(self, axes: int) -> "Random":
        """About as many elements as [1, channels, *axes]. A row's length is kept as the width."""
        side = min(self.rows, 57 if self.rows % 2 else 56) if axes == 2 else min(self.rows, 8)
        inner = (side,) * (axes - 1) if side > 1 else (4,) * (axes - 1)
        width = self.columns if side > 1 else max(self.columns // math.prod(inner), 4)
        return self.shaped(1, max(self.numel // (math.prod(inner) * width), 1), *inner, width)


# The arguments of each call to time, by label. A last item that is a dict holds keywords.
type Calls = dict[str, list[Any]]
type Recipe = Callable[[Random], Calls | list[Any]]


def _each_dim(arguments: Callable[[Random, int], list[Any]]) -> Recipe:
    """A single row has only one dim worth timing."""
    return lambda x: {f"dim {dim}": arguments(x, dim) for dim in (0, 1) if x.shape[dim] > 1}


def _halved(x: Random, dim: int) -> Random:
    return x.shaped(*((size + 1) // 2 if at == dim else size for at, size in enumerate(x.shape)))


def _scattering(last: Callable[[Random], list[Any]]) -> Recipe:
    return _each_dim(
        lambda x, dim: [x, dim, _halved(x, dim).indices(x.shape[dim]), *last(_halved(x, dim))]
    )


def _levels(x: Random, dtype: torch.dtype = torch.int8) -> Random:
    return Random(x.shape, dtype, 0, 100)


def _as(x: Random, dtype: torch.dtype) -> Random:
    return replace(x, dtype=dtype)


def _inner(x: Random) -> int:
    """The free size of a product with x, which keeps its result no larger than x."""
    return min(x.columns, x.rows, 1024)


def _right(x: Random) -> Random:
    return x.shaped(x.columns, _inner(x))


def _batched(x: Random) -> Random:
    batches = min(x.rows, 8)
    return x.shaped(batches, x.rows // batches, x.columns)


def _batched_right(x: Random) -> Random:
    return x.shaped(_batched(x).rows, *_right(x).shape)


def _int4(x: Random) -> list[Any]:
    """Weights of about x's shape, their scales, no zero points, and the group size."""
    group = 32 if x.columns >= 32 else 8
    groups = max(x.columns // group, 1)
    weights = Random((x.rows, groups * group // 2), torch.uint8, 0, 256)
    return [weights, x.shaped(x.rows, groups), None, group]


def _image(x: Random) -> Random:
    """A quarter of x's elements, in 64 channels."""
    _, channels, height, width = x.planes(2).shape
    if channels >= 256:
        return x.shaped(channels // 256, 64, height, width)
    return x.shaped(1, 64, height, max(width * channels // 256, 4))


def _convolutions(x: Random) -> Calls:
    def call(source: Random, weight: tuple[int, ...], groups: int = 1) -> list[Any]:
        return [source, x.shaped(*weight), None, [1], [weight[-1] // 2], [1], False, [0], groups]

    planes = x.planes(2)
    return {
        "3x3": call(_image(x), (64, 64, 3, 3)),
        "1x1": call(_image(x), (64, 64, 1, 1)),
        "depthwise": call(planes, (planes.shape[1], 1, 3, 3), planes.shape[1]),
    }


def _attention(x: Random) -> list[Any]:
    keys = x.shaped(1, 4, min(x.columns, 8192), 64)
    return [x.shaped(1, 4, min(x.rows, 8192), 64), keys, keys, {"scale": 0.01}]


def _columns_of_patches(x: Random) -> list[Any]:
    _, channels, height, width = x.planes(2).shape
    patches = x.shaped(1, 9 * max(channels // 9, 1), height * width)
    return [patches, [height, width], [3, 3], [1, 1], [1, 1], [1, 1]]


def _grid(x: Random) -> list[Any]:
    planes = x.planes(2)
    return [planes, Random((1, *planes.shape[2:], 2), x.dtype, -1, 1), 0, 0, False]


def _groups(x: Random) -> list[Any]:
    channels = min(x.rows, 64)
    weight = x.shaped(channels)
    source = x.shaped(x.rows // channels, channels, x.columns)
    return [source, weight, weight, *source.shape, math.gcd(channels, 16), 1e-5]


def _channels(x: Random) -> list[Any]:
    source, weight, *_ = _groups(x)
    return [source, weight, weight]


def _bags(x: Random) -> list[Any]:
    return [x, x.column.indices(x.rows), torch.arange(0, x.rows, 16)]


def _rotary(x: Random) -> list[Any]:
    half = min((x.columns + 1) // 2, 64)
    positions = max(x.numel // (16 * half), 1)
    table = x.shaped(positions, half)
    return [x.shaped(1, positions, 8, 2 * half), table, table]


def _even_planes(x: Random) -> Random:
    return x.shaped(*(size + size % 2 if size > 1 else 1 for size in x.planes(2).shape))


def _fourfold_channels(x: Random) -> Random:
    _, channels, height, width = x.planes(2).shape
    return x.shaped(1, 4 * max(channels // 4, 1), height, width)


_INT8 = [-128, 127, torch.int8]

# Names lack "aten.", and may lack their overload.
_RECIPES: dict[str, Recipe] = {
    "add.Tensor": lambda x: {"": [x, x], "row": [x, x.row], "column": [x, x.shaped(x.rows, 1)]},
    "clamp.Tensor": lambda x: [x, x, x],
    "clamp.default": lambda x: [x, 2, 5],
    "div.Scalar_mode": lambda x: [x, 3, {"rounding_mode": "floor"}],
    "div.Tensor_mode": lambda x: [x, replace(x, low=1), {"rounding_mode": "floor"}],
    "acos asin atanh": lambda x: [replace(x, low=0, high=1)],
    "masked_fill": lambda x: [x, x.mask, 1],
    "where": lambda x: [x.mask, x, x],
    "vkops.trunc_divide": lambda x: [x, replace(x, low=1)],
    "vkops.add_int8": lambda x: [x, 0.1, 3, x, 0.2, -1, 0.25, 0],
    # Creation and casts.
    "arange": lambda x: [0, x.numel, {"dtype": x.dtype}],
    "empty ones zeros": lambda x: [x.shape, {"dtype": x.dtype}],
    "empty_strided": lambda x: [x.shape, [x.columns, 1], {"dtype": x.dtype}],
    "full": lambda x: [x.shape, 3, {"dtype": x.dtype}],
    "fill full_like": lambda x: [x.unread, 3],
    "ones_like zeros_like": lambda x: [x.unread],
    "scalar_tensor": lambda x: [3, {"dtype": x.dtype}],
    "_to_copy": lambda x: [x, {"dtype": torch.bfloat16}],
    # Movement.
    "as_strided": lambda x: [x, [x.columns, x.rows], [1, x.columns]],
    "copy": lambda x: [x.unread, x],
    "diagonal": lambda x: [x.part],
    "expand expand_copy": lambda x: {
        "row": [x.row, x.shape],
        "column": [x.shaped(x.rows, 1), x.shape],
    },
    "flip": _each_dim(lambda x, dim: [x, [dim]]),
    "permute permute_copy": lambda x: [x, [1, 0]],
    "pixel_shuffle": lambda x: [_fourfold_channels(x), 2],
    "pixel_unshuffle": lambda x: [_even_planes(x), 2],
    "repeat": _each_dim(lambda x, dim: [_halved(x, dim), [2 - dim, 1 + dim]]),
    "repeat_interleave": _each_dim(lambda x, dim: [_halved(x, dim), 2, dim]),
    "select select_copy": lambda x: [x.shaped(x.rows, 2, x.columns).part, 1, 1],
    "slice slice_copy": _each_dim(lambda x, dim: [x.part, dim, 1]),
    "split_with_sizes split_with_sizes_copy": _each_dim(
        lambda x, dim: [x, [x.shape[dim] // 2, (x.shape[dim] + 1) // 2], dim]
    ),
    "squeeze.dim": lambda x: [x.shaped(1, *x.shape), 0],
    "squeeze.dims squeeze_copy": lambda x: [x.shaped(1, *x.shape), [0]],
    "transpose": lambda x: [x, 0, 1],
    "unfold_copy": lambda x: [x, 1, 3, 2],
    "unsqueeze unsqueeze_copy": lambda x: [x, 0],
    "view view_copy": lambda x: [x, [-1]],
    "cat": _each_dim(lambda x, dim: [[_halved(x, dim)] * 2, dim]),
    "stack": lambda x: {f"dim {dim}": [[_halved(x, 1)] * 2, dim] for dim in (0, 2)},
    "select_scatter": _each_dim(lambda x, dim: [x, x.shaped(x.shape[1 - dim]), dim, 1]),
    "slice_scatter": _each_dim(
        lambda x, dim: [x.part, _halved(x, dim).unread, dim, x.shape[dim] // 2]
    ),
    "constant_pad_nd": lambda x: [x, [1, 2]],
    "reflection_pad1d": lambda x: [x, [1, 2]],
    "reflection_pad2d replication_pad2d": lambda x: [x.planes(2), [1] * 4],
    "reflection_pad3d replication_pad3d": lambda x: [x.planes(3), [1] * 6],
    "roll": _each_dim(lambda x, dim: [x, [3], [dim]]),
    # Indexing.
    "_embedding_bag": _bags,
    "embedding": lambda x: [x.part, x.column.indices(x.rows)],
    "gather": _each_dim(lambda x, dim: [x.part, dim, _halved(x, dim).indices(x.shape[dim])]),
    "index": lambda x: [x.part, [x.column.indices(x.rows)]],
    "index_put": lambda x: [x, [x.column.indices(x.rows)], x, True],
    "index_select": _each_dim(
        lambda x, dim: [x.part, dim, x.shaped(x.shape[dim]).indices(x.shape[dim])]
    ),
    "masked_scatter": lambda x: [x, x.mask, x.shaped(x.numel * 17 // 32 + 99)],
    "nonzero": lambda x: [_halved(x, 1)],
    "scatter.src scatter_add": _scattering(lambda source: [replace(source, low=1, high=1)]),
    "scatter.value": _scattering(lambda _: [1]),
    "scatter_reduce": _scattering(lambda source: [source, "amax"]),
    # Reductions, scans and sorts.
    "amax amin any.dims mean.dim sum var.correction var.dim": _each_dim(lambda x, dim: [x, [dim]]),
    "any.dim argmax argmin max min cumsum sort": _each_dim(lambda x, dim: [x, dim]),
    "prod.default": lambda x: [replace(x, low=1, high=1)],
    "prod.dim_int": _each_dim(lambda x, dim: [replace(x, low=1, high=1), dim]),
    "topk": _each_dim(lambda x, dim: [x, 5, dim]),
    # Normalization.
    "_softmax _log_softmax": _each_dim(lambda x, dim: [x, dim, False]),
    "native_layer_norm": lambda x: [x, [x.columns], x.row, x.row, 1e-5],
    "rms_norm": lambda x: [x, [x.columns], x.row],
    "native_group_norm": _groups,
    "_native_batch_norm_legit": lambda x: [*_channels(x), True, 0.1, 1e-5],
    "_native_batch_norm_legit_no_training": lambda x: [*_channels(x), *_channels(x)[1:], 0.1, 1e-5],
    # Windows.
    "adaptive_avg_pool1d": lambda x: [x, [1]],
    "_adaptive_avg_pool2d": lambda x: {
        "global": [x.planes(2), [1, 1]],
        "7x7": [x.planes(2), [7, 7]],
    },
    "_adaptive_avg_pool3d": lambda x: [x.planes(3), [2, 2, 2]],
    "avg_pool1d": lambda x: [x, [2]],
    "avg_pool2d": lambda x: [x.planes(2), [2]],
    "avg_pool3d max_pool3d_with_indices": lambda x: [x.planes(3), [2, 2, 2]],
    "max_pool2d max_pool2d_with_indices": lambda x: [x.planes(2), [3], [2], [1]],
    "_upsample_nearest_exact1d": lambda x: [_halved(x, 1).planes(1), [x.columns]],
    "upsample_nearest2d": lambda x: [_halved(x, 1).planes(2), None, [2.0, 2.0]],
    "upsample_bilinear2d": lambda x: [_halved(x, 1).planes(2), None, False, [2.0, 2.0]],
    "col2im": _columns_of_patches,
    "grid_sampler_2d": _grid,
    "vkops.rotary_embedding": _rotary,
    # Products.
    "mm": lambda x: [x, _right(x)],
    "addmm": lambda x: [x.shaped(_inner(x)), x, _right(x)],
    "bmm": lambda x: [_batched(x), _batched_right(x)],
    "baddbmm": lambda x: [x.shaped(_inner(x)), _batched(x), _batched_right(x)],
    "linear": lambda x: {
        "one row": [x.shaped(1, x.columns), x],
        "": [x, x.shaped(_inner(x), x.columns)],
    },
    "scaled_dot_product_attention": _attention,
    "convolution": _convolutions,
    "_cdist_forward": lambda x: [x, x.shaped(min(_inner(x), 20), x.columns), 2.0, None],
    "_pdist_forward": lambda x: [x.shaped(max(_inner(x), 2), min(x.columns, 1 << 20))],
    # Quantization.
    "dequantize": lambda x: [replace(x, quantized=True)],
    "quantize_per_tensor": lambda x: [x, 0.1, 3, torch.qint8],
    "quantize_per_channel": lambda x: [
        x,
        _as(x.column, torch.float64),
        _levels(x.column, torch.int64),
        0,
        torch.qint8,
    ],
    "quantized_decomposed.choose_qparams": lambda x: [x, -128, 127, 1e-7, torch.int8],
    "quantized_decomposed.quantize_per_tensor": lambda x: [x, 0.1, 3, *_INT8],
    "quantized_decomposed.dequantize_per_tensor": lambda x: [x, 0.1, 3, *_INT8],
    "quantized_decomposed.quantize_per_channel "
    "quantized_decomposed.dequantize_per_channel": lambda x: [
        x,
        _as(x.column, torch.float32),
        _levels(x.column, torch.int64),
        0,
        *_INT8,
    ],
    "_weight_int8pack_mm": lambda x: [x.shaped(1, x.columns), _levels(x), x.column],
    "vkops.linear_int4": lambda x: [x.shaped(1, 2 * _int4(x)[0].columns), *_int4(x)],
    "vkops.embedding_int4": lambda x: [*_int4(x), x.column.indices(x.rows)],
    "vkops.linear_int8": lambda x: [
        x.shaped(1, x.columns),
        0.1,
        3,
        _levels(x),
        _as(x.column, torch.float32),
        None,
        50.0,
        0,
    ],
    "vkops.conv2d_int8": lambda x: [
        _image(x),
        0.1,
        3,
        x.shaped(64, 64, 3, 3),
        Random((64,), torch.float32),
        None,
        50.0,
        0,
    ],
}
_BY_NAME = {name: recipe for names, recipe in _RECIPES.items() for name in names.split()}

# The copy floor says nothing of these: arithmetic, or a cache line for each element, takes longer.
NOT_MEMORY_BOUND = {
    *("mm", "addmm", "bmm", "baddbmm", "linear", "scaled_dot_product_attention"),
    *("convolution", "vkops.conv2d_int8", "_cdist_forward", "_pdist_forward", "sort", "topk"),
    *("gather", "scatter", "scatter_add", "scatter_reduce", "index_put", "grid_sampler_2d"),
    "diagonal",
}


def base_name(op: str) -> str:
    return op.removeprefix("aten.").rpartition(".")[0]


def overload_of(op: str) -> Any:
    """None if ATen lacks the op."""
    namespace, name, overload = op.split(".")
    return getattr(getattr(torch.ops.aten, name), overload) if namespace == "aten" else None


def _from_schema(op: str, x: Random) -> list[Any]:
    """x for each tensor that has no default, and 3 for each number."""
    needed = [a for a in overload_of(op)._schema.arguments if not a.has_default_value()]
    return [replace(x, low=1) if str(argument.type) == "Tensor" else 3 for argument in needed]


def calls(op: str, x: Random) -> Iterator[tuple[str, list[Any], dict[str, Any]]]:
    """Labels, arguments and keywords."""
    recipe = _BY_NAME.get(op.removeprefix("aten.")) or _BY_NAME.get(base_name(op))
    found = recipe(x) if recipe else _from_schema(op, x)
    for label, given in (found if isinstance(found, dict) else {"": found}).items():
        has_keywords = isinstance(given[-1], dict)
        yield label, given[: len(given) - has_keywords], given[-1] if has_keywords else {}
