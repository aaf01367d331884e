import itertools
import random

import pytest
import torch

import vkops

PLAIN = [
    *(torch.bool, torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64),
    *(torch.float16, torch.bfloat16, torch.float32, torch.float64),
]
QUANTIZED = [torch.qint8, torch.quint8, torch.qint32]
PLACEMENTS = [
    {"storage": storage, "layout": layout}
    for storage in ("buffer", "texture3d", "texture2d")
    for layout in ("width", "height", "channels")
]


def sample(shape, dtype):
    values = torch.randn(shape, generator=torch.Generator().manual_seed(0)) * 40
    if dtype in QUANTIZED:
        return torch.quantize_per_tensor(values, 0.5, 6, dtype)
    return values > 0 if dtype == torch.bool else values.long().to(dtype)


def same(actual, expected):
    return actual.dtype == expected.dtype and torch.equal(actual, expected.contiguous())


@pytest.mark.parametrize("dtype", PLAIN + QUANTIZED)
def test_strided_tensors_come_back_exactly(dtype):
    whole = sample((3, 11, 17), dtype)
    for tensor in (whole, whole.permute(2, 0, 1), whole[1:, ::2, 3:], whole[0, 0, 0], whole[:0]):
        for placement in PLACEMENTS:
            assert same(vkops.roundtrip(tensor, **placement), tensor)


@pytest.mark.parametrize("dtype", PLAIN + QUANTIZED)
def test_every_permutation_to_rank_4_and_samples_to_rank_8(dtype):
    sampler = random.Random(0)
    orders = [dims for rank in range(5) for dims in itertools.permutations(range(rank))]
    orders += [sampler.sample(range(rank), rank) for rank in (5, 6, 7, 8)]
    for dims in orders:
        tensor = sample((2, 3, 5, 7, 1, 2, 3, 2)[: len(dims)], dtype)
        for placement in PLACEMENTS:
            actual = vkops.run("aten.permute.default", [tensor, dims], **placement)
            assert same(actual, tensor.permute(dims))


@pytest.mark.parametrize("options", [{}, {"force_fp16": True}])
def test_floating_zero_points_come_back(options):
    arguments = [sample((2, 5), torch.float32), torch.tensor([0.5, 2]), torch.tensor([0.1, -7.5])]
    expected = torch.quantize_per_channel(*arguments, 0, torch.qint8)
    made = vkops.run("aten.quantize_per_channel.default", [*arguments, 0, torch.qint8])
    for actual in (made, vkops.roundtrip(expected, **options)):
        assert actual.qscheme() == torch.per_channel_affine_float_qparams
        assert torch.equal(actual.dequantize(), expected.dequantize())
    with pytest.raises(vkops.InvalidArgument, match="must hold integers for qint32"):
        vkops.run("aten.quantize_per_channel.default", [*arguments, 0, torch.qint32])


def test_run_takes_and_returns_what_the_op_does():
    x = torch.arange(6).reshape(2, 3)
    assert same(vkops.run(torch.ops.aten.add.Tensor, [x, 0.5], {"alpha": 3}), x + 1.5)
    assert same(vkops.run("aten.sum.dim_IntList", [x, 1], {"dtype": torch.half}), x.sum(1).half())
    assert same(vkops.run("aten.clone.default", [x], {"memory_format": torch.preserve_format}), x)
    assert isinstance(vkops.run("aten.max.dim", [x, 0]), tuple)
    assert isinstance(vkops.run("aten.split_with_sizes.default", [x, [2]]), list)
    assert "aten.add.Tensor" in vkops.ops()


def test_narrowing_keeps_the_callers_dtype():
    x = torch.tensor([0.1, -3], dtype=torch.float64)
    assert same(vkops.run("aten.relu.default", [x], narrow_64bit=True), x.float().relu().double())
    assert same(vkops.roundtrip(x.float(), force_fp16=True), x.half().float())
    with pytest.raises(vkops.InvalidArgument, match=r"element \[1\] is 1099511627776"):
        vkops.roundtrip(torch.tensor([1, 2**40]), narrow_64bit=True)


def test_a_lazily_negated_tensor_is_resolved():
    assert vkops.roundtrip(torch.tensor([1 + 2j]).conj().imag).item() == -2


ONE = torch.ones(1)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (("aten.fft.default", [ONE]), vkops.Unsupported, "no op 'aten.fft.default'"),
        (("aten.gelu.default", [ONE.int()]), vkops.Unsupported, "int32 is not supported"),
        (("aten.gelu.default", [ONE.double()]), vkops.Unsupported, "narrow_64bit"),
        (("aten.relu.default", [ONE.cfloat()]), vkops.Unsupported, "complex64"),
        (("aten.relu.default", [ONE.to_sparse()]), vkops.Unsupported, "dense"),
        (("aten.relu.default", [ONE.expand(2**31)]), vkops.Unsupported, "the limit is"),
        (("aten.relu.default", ONE), ValueError, "list or a tuple"),
        (("aten.add.Tensor", [ONE, ONE, 2]), ValueError, "alpha must be given by keyword"),
        (("aten.add.Tensor", [ONE, ONE], {"beta": 2}), ValueError, "no argument 'beta'"),
        (("aten.add.Tensor", [ONE, 2**70]), ValueError, "no 64-bit number"),
        (("aten.permute.default", [ONE, "0"]), ValueError, "must be a list of integers"),
    ],
)
def test_bad_calls_name_their_cause(call, error, message):
    with pytest.raises(error, match=message):
        vkops.run(*call)


def test_a_bad_option_lists_the_choices():
    with pytest.raises(ValueError, match="buffer, texture3d, texture2d"):
        vkops.roundtrip(ONE, storage="image")


@pytest.mark.parametrize(
    "op",
    [
        "aten.floor_divide.default",
        "aten.fmod.Tensor",
        "aten.remainder.Tensor",
        "vkops.trunc_divide.default",
    ],
)
def test_a_division_by_zero_names_the_first_such_element(op):
    divisors = torch.tensor([1, 2, 3, 4, 5, 0, 7, 0], dtype=torch.int32)
    with pytest.raises(vkops.InvalidArgument, match=r"at element 5\)"):
        vkops.run(op, [torch.ones_like(divisors), divisors])


def test_arange_keeps_the_digits_that_float32_lacks():
    past_24_bits = [-(2.0**24), 4.0]
    assert vkops.run("aten.arange.start_step", past_24_bits)[-4:].tolist() == [0, 1, 2, 3]
    # Either tail alone is as large as this result.
    near_zero = vkops.run("aten.arange.start_step", [-102.4 - 1e-6, 0.05, 0.1])[-1]
    assert abs(near_zero + 1e-6) < 1e-9


def test_a_convolution_runs_where_packing_its_input_would_pass_the_limit():
    # Padded to eight channels, this is more than the 128 MiB that a small device can bind.
    image = torch.ones(1, 1, 2900, 2900, dtype=torch.float16)
    weight = torch.ones(5, 1, 4, 4, dtype=torch.float16)
    result = vkops.run(
        "aten.convolution.default", [image, weight, None, [97], [0], [1], False, [0], 1]
    )
    assert torch.equal(result, torch.full((1, 5, 30, 30), 16, dtype=torch.float16))


def test_attention_drops_each_weight_apart_and_anew_in_each_run():
    # With equal scores, and the identity for values, the result is the weights.
    zeros, chance = torch.zeros(256, 4), 0.3
    args = [zeros, zeros, torch.eye(256), None, chance]
    first, second = (vkops.run("aten.scaled_dot_product_attention.default", args) for _ in range(2))
    kept = first > 0
    torch.testing.assert_close(first, kept / 256 / (1 - chance))
    # These bounds are over eight standard deviations wide.
    assert abs(kept.float().mean() - (1 - chance)) < 0.02
    for other in (second > 0, kept.roll(1, 0), kept.roll(1, 1)):
        assert abs((kept & other).float().mean() - (1 - chance) ** 2) < 0.025


def test_a_mask_decides_the_size_of_a_later_dim():
    x, mask = torch.arange(30.0).view(2, 5, 3), torch.tensor([True, False, True, True, False])
    assert same(vkops.run("aten.index.Tensor", [x, [None, mask]], storage="texture3d"), x[:, mask])


def test_a_scatter_reaches_every_window_of_a_large_tensor():
    edge = 1 << 22
    x = torch.zeros(2 * edge + 5, dtype=torch.int8)
    index = torch.tensor([0, edge - 1, edge, 2 * edge + 4, edge])
    source = torch.arange(1, 6, dtype=torch.int8)
    assert same(vkops.run("aten.scatter.src", [x, 0, index, source]), x.scatter(0, index, source))
