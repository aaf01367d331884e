schema: >-
  aten::col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation,
  int[2] padding, int[2] stride) -> Tensor
kernel: resample
dtypes: [bool, floats]
host: col2im(call, self, output_size, {kernel_size, dilation, padding, stride})
accuracy: {magnitude: of_abs(), terms: numel(kernel_size.integers())}
draw:
  kernel_size: Sizes{between(1, 3), between(1, 4)}
  dilation: Sizes{between(1, 3), between(1, 3)}
  padding: Sizes{between(0, 2), between(0, 2)}
  stride: Sizes{between(1, 3), between(1, 4)}
  counts: Sizes{any_size(9), any_size(17)}
  output_size: |
    const auto side = [&](size_t i) {
      const int64_t covered = (counts[i] - 1) * stride[i] + (kernel_size[i] - 1) * dilation[i] + 1;
      return covered - 2 * padding[i] + between(0, stride[i] - 1);
    };
    return Sizes{side(0), side(1)};
  self: |
    Sizes shape{between(1, 5) * numel(kernel_size), numel(counts)};
    if (flag()) shape.insert(shape.begin(), one_of({1, 2, 3, 0}));
    return tensor(shape);
cases:
  - {args: [{shape: [3, 28, 1764]}, [41, 43], [2, 2], [1, 1], [1, 0], [1, 1]], dtypes: [float32], note: repeated planes}
bench:
  - {args: [{shape: [8, 576, 3136]}, [56, 56], [3, 3], [1, 1], [1, 1], [1, 1]]}
