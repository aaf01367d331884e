import json

import networks
import pytest
import torch
import yaml
from networks import relative_error
from torch import nn

import vkops

FLOAT32_BOUND = 1e-4
FLOAT16_BOUND = 2e-2


@pytest.fixture(autouse=True)
def inference():
    with torch.no_grad():
        yield


@pytest.fixture(scope="module", params=[*networks.VISION, "decoder"])
def exported(request):
    model, example, dims = networks.make(request.param)
    return torch.export.export(model, (example,), dynamic_shapes=dims), example, model(example)


@pytest.mark.parametrize(
    "options",
    [{}, {"storage": "texture3d", "layout": "channels"}, {"force_fp16": True}],
    ids=["buffer", "texture", "fp16"],
)
def test_models_match_eager_pytorch(exported, options):
    program, example, expected = exported
    compiled = vkops.compile(program, **options)
    bound = FLOAT16_BOUND if options.get("force_fp16") else FLOAT32_BOUND
    assert relative_error(compiled(example), expected) < bound
    stats = compiled.stats()
    assert stats.workspace_bytes <= 1.2 * stats.peak_live_bytes or "storage" in options


def test_a_dynamic_length_changes_without_rebuilding():
    model, example, dims = networks.make("decoder")
    compiled = vkops.compile(torch.export.export(model, (example,), dynamic_shapes=dims))
    for length in (64, 3, 3, 1, 64):
        tokens = networks.tokens(length)
        assert relative_error(compiled(tokens), model(tokens)) < FLOAT32_BOUND
    assert compiled.stats().recordings == 4
    with pytest.raises(ValueError, match="size 65, but was exported for"):
        compiled(networks.tokens(65))
    with pytest.raises(ValueError, match=r"must be torch\.int64"):
        compiled(torch.ones(1, 4))
    with pytest.raises(ValueError, match=r"aten\.embedding\.default"):
        compiled(torch.tensor([[0, networks.VOCABULARY]]))

    compiled(example)
    profile = compiled.profile()
    assert "aten.linear.default" in profile.table
    events = json.loads(profile.trace)["traceEvents"]
    assert [event["name"] for event in events].count("aten.rms_norm.default") == 4


class Function(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x, *, scale=1):
        return self.function(x * scale)


def test_structured_arguments_and_an_unbounded_dim():
    module = Function(lambda x: {"flat": x.flatten(), "rows": x.shape[0], "top": x.max(1)[1]})
    shapes = {"x": {0: torch.export.Dim("rows")}, "scale": None}
    compiled = vkops.compile(
        torch.export.export(module, (torch.ones(3, 2),), {"scale": 2}, dynamic_shapes=shapes)
    )
    for rows in (2, 9, 4):
        x = torch.randn(rows, 2)
        torch.testing.assert_close(compiled(x, scale=2), module(x, scale=2))
    with pytest.raises(ValueError, match="has 3 where the program needs 2"):
        compiled(torch.ones(3, 2), scale=3)


def test_all_unsupported_nodes_are_listed_at_once():
    module = Function(lambda x: x.lgamma() + x.double().exp().float() + x.digamma())
    with pytest.raises(vkops.Unsupported, match="3 nodes") as caught:
        vkops.compile(torch.export.export(module, (torch.ones(3),)))
    for cause in ("aten.lgamma", "aten.digamma", "narrow_64bit"):
        assert cause in str(caught.value)


def test_torch_compile_follows_shapes_and_weights():
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(6, 5), nn.BatchNorm1d(5), nn.GELU()).eval()
    compiled = torch.compile(model, backend="vkops", fullgraph=True)
    for rows in (4, 7, 3):
        x = torch.randn(rows, 6)
        assert relative_error(compiled(x), model(x)) < FLOAT32_BOUND
    model[0].weight.mul_(2)
    assert relative_error(compiled(x), model(x)) < FLOAT32_BOUND
    with pytest.raises(vkops.Unsupported, match="lgamma"):
        torch.compile(lambda x: x.lgamma(), backend="vkops")(x)


def test_find_fault_names_the_node_that_overflows():
    x = torch.tensor([1.0, 12.0])
    program = torch.export.export(Function(lambda x: x.relu().exp().log()), (x,))
    assert vkops.find_fault(program, [x]) is None
    fault = vkops.find_fault(program, [x], force_fp16=True)
    assert (fault.node, fault.op) == ("exp", "aten.exp.default")
    assert "overflows float16" in fault.cause
    (case,) = yaml.safe_load(str(fault).partition("\n")[2])["cases"]
    assert case["args"] == [{"shape": [2], "dtype": "float32", "values": [1, 12]}]
