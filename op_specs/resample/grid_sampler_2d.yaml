schema: >-
  aten::grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode,
  bool align_corners) -> Tensor
kernel: resample
dtypes: [floats]
host: grid_sample(call, input, grid, interpolation_mode, padding_mode, align_corners)
accuracy:
  # The bicubic weights have both signs, and their magnitudes add up to nearly 2.
  magnitude: 'interpolation_mode.integer() == 2 ? aten("amax", {abs(input), Sizes{2, 3}, true}) * 2 : of_abs()'
  terms: 16
  slack: |
    if (interpolation_mode.integer() == 1) {  // the nearest pixel in float32 will do
      const Ref single = aten("grid_sampler_2d", {input.to(Dtype::Float32), grid.to(Dtype::Float32),
                                                  interpolation_mode, padding_mode, align_corners});
      return abs(single - result);
    }
    const Ref peak = aten("amax", {aten("nan_to_num", {abs(input), 0.0, 0.0}), Sizes{2, 3}, true});
    const Ref reach = aten("unsqueeze", {aten("amax", {abs(grid), Sizes{3}}), 1}) + 1;
    const Ref drift = reach * (input.size(2) + input.size(3)) * 0x1p-22;
    return peak * drift;
  reason: as in ATen, a coordinate is a float32 in pixels, and its rounding error moves the sample
unchecked:
  interpolation_mode: for an unknown mode, ATen returns uninitialized memory
  padding_mode: likewise
effort: 2
draw:
  spatial: 2
  # Rounding decides whether an infinite neighbour counts; the cases have exact coordinates.
  input: tensor(image).finite()
  extent: one_of({1.0, 1.5, 7.0})
  grid: tensor({image[0], any_size(5), any_size(9), 2}).within(-extent, extent)
  interpolation_mode: between(0, 2)
  padding_mode: between(0, 2)
cases:
  - {args: [&image {shape: [1, 2, 3, 3]}, &wild {shape: [1, 1, 4, 2], values: [.nan, 0, .inf, 0, 0, -.inf, 1e30, 0]}, 0, 0, false]}
  - {args: [*image, *wild, 0, 1, true]}
  - {args: [*image, *wild, 1, 0, false]}
  - {args: [*image, *wild, 2, 1, false]}
  - args:
      - &holed {shape: [1, 1, 2, 4], values: [.inf, 1, 2, 3, 4, 5, 6, .nan]}
      - &exact {shape: [1, 1, 4, 2], values: [-0.5, 0, 0, 0, 0.5, 0.5, -0.75, -0.5]}
      - 0
      - 0
      - false
    dtypes: [floats]
  - {args: [*holed, *exact, 1, 1, false], dtypes: [floats]}
  - {args: [*holed, *exact, 2, 2, false], dtypes: [floats]}
  - {args: [*image, *wild, 3, 0, false], expect: error}
  - {args: [*image, *wild, 0, -1, false], expect: error}
bench:
  - {args: [{shape: [8, 64, 128, 128]}, {shape: [8, 128, 128, 2], range: [-1, 1]}, 0, 0, false]}
