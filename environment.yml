# Everything that ./vkops builds, tests and lints with. The launcher creates it on first use.
name: vkops
channels: [conda-forge, nodefaults]
dependencies:
  # generator and command line
  - python=3.12
  - jinja2=3.1
  - pyyaml=6.0
  - rich=15.0
  - typer=0.27
  - watchfiles=1
  - matplotlib-base=3.11
  # build
  - gxx=16.2
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  - mold=2.40
  - pybind11=3.0  # the ABI of this PyTorch
  - scikit-build-core=1.1
  - pip
  # Vulkan
  - glslang=16.6
  - spirv-tools=2026.4
  - libvulkan-headers=1.4.341
  - libvulkan-loader=1.4.341
  - vulkan-validation-layers=1.4.341
  - vulkan-memory-allocator=3.3
  - mesa-lavapipe=26.2
  # tests and benchmarks
  - pytorch-cpu=2.13  # the newest that has a torchvision, which in turn sets the version of Python
  - torchvision=0.28
  - gtest=1.18
  - gperftools=2.18
  - benchmark=1.9
  - nlohmann_json=3.12
  - pytest=9.1
  - hypothesis=6
  - jsonschema=4
  # examples
  - huggingface_hub
  - safetensors
  # linters
  - ruff=0.16
  - types-pyyaml=6.0
  - clang-format=22.1
  - clang-tools=22.1
  - pip: [mypy==2.5.*]
