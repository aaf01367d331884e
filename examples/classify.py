"""Classifies an image with a pretrained ResNet-18 on Vulkan, beside PyTorch on the CPU.

./vkops exec python examples/classify.py photo.jpg
"""

import sys

import torch
import torchvision
from huggingface_hub import hf_hub_download
from PIL import Image
from safetensors.torch import load_file

import vkops

IMAGENET = torchvision.models.ResNet18_Weights.DEFAULT  # for its labels and its preprocessing


def main(path: str) -> None:
    model = torchvision.models.resnet18().eval()
    model.load_state_dict(load_file(hf_hub_download("timm/resnet18.a1_in1k", "model.safetensors")))
    image = IMAGENET.transforms()(Image.open(path).convert("RGB")).unsqueeze(0)

    on_vulkan = vkops.compile(torch.export.export(model, (image,)))
    for name, network in ((vkops.device_name(), on_vulkan), ("PyTorch", model)):
        print(name)
        shares, classes = network(image)[0].softmax(0).topk(5)
        for share, index in zip(shares.tolist(), classes.tolist(), strict=True):
            print(f"  {share:7.2%}  {IMAGENET.meta['categories'][index]}")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
