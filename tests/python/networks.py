"""Networks with seeded random weights, for the tests and the benchmarks."""

import torch
import torchvision
from torch import nn
from torch.nn import functional

VISION = ("resnet18", "mobilenet_v3_small", "vit_b_32")
VOCABULARY = 500
LONGEST = 64


class Block(nn.Module):
    def __init__(self, width, heads):
        super().__init__()
        self.heads = heads
        self.norms = nn.ModuleList(nn.RMSNorm(width, 1e-5) for _ in range(2))
        self.qkv = nn.Linear(width, 3 * width)
        self.out = nn.Linear(width, width)
        self.up = nn.Linear(width, 8 * width)
        self.down = nn.Linear(4 * width, width)

    def forward(self, x):
        batch, length, width = x.shape
        qkv = self.qkv(self.norms[0](x)).view(batch, length, 3, self.heads, -1)
        query, key, value = qkv.permute(2, 0, 3, 1, 4)
        mixed = functional.scaled_dot_product_attention(query, key, value, is_causal=True)
        x = x + self.out(mixed.transpose(1, 2).reshape(batch, length, width))
        gate, up = self.up(self.norms[1](x)).chunk(2, -1)
        return x + self.down(functional.silu(gate) * up)


class Decoder(nn.Module):
    def __init__(self, width=64, heads=4, depth=2):
        super().__init__()
        self.tokens = nn.Embedding(VOCABULARY, width)
        self.positions = nn.Embedding(LONGEST, width)
        self.blocks = nn.Sequential(*(Block(width, heads) for _ in range(depth)))
        self.head = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, VOCABULARY))

    def forward(self, tokens):
        positions = self.positions(torch.arange(tokens.shape[1], device=tokens.device))
        return self.head(self.blocks(self.tokens(tokens) + positions))


def tokens(length):
    return torch.randint(VOCABULARY, (1, length))


def make(name):
    """Gives the model, an input, and its dynamic dims."""
    torch.manual_seed(0)
    if name == "decoder":
        return Decoder().eval(), tokens(24), ({1: torch.export.Dim("length", max=LONGEST)},)
    model = getattr(torchvision.models, name)()
    # Fresh models are degenerate: vit's head is zero, and untrained statistics let signals fade.
    for module in model.modules():
        if isinstance(module, nn.BatchNorm2d):
            module.momentum = 1
        elif isinstance(module, nn.Linear) and not module.weight.any():
            module.reset_parameters()
    if not name.startswith("vit"):
        with torch.no_grad():
            model(torch.randn(4, 3, 224, 224))
    return model.eval(), torch.randn(1, 3, 224, 224), None


def relative_error(actual, expected):
    """The largest error, as a share of the largest output."""
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    return ((actual - expected).abs().max() / expected.abs().max()).item()
