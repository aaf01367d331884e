# Each result pixel is a weighted sum of a few source pixels, or just one of them.
uses: [copy]
kernels:
  nearest:
    bindings:
      source: {dtype: bits}
      result: {dtype: bits, access: write}
    constants: &scaled {whole_rows: bool, repeats: uint, steps_rows: bool}
    params: &scaling
      period: Divisor
      source_step: uint
      row_step: uint
      last_row: uint
      result_sizes: Divisor[2]
      source_sizes: uint[2]
      scales: float[2]
      scale_rests: float[2]
      centre: float
  bilinear:
    dtypes: [uint8, floats]
    bindings: &reals
      source: {as: float}
      result: {as: float, access: write}
    optional: [storage16]
    constants: *scaled
    params: *scaling
  sample:
    dtypes: [floats]
    bindings:
      source: {}
      grid: {}
      result: {access: write}
    constants: {taps: uint}
    params:
      padding: uint
      align_corners: bool
      width: uint
      height: uint
      channels: Divisor
      points: Divisor
  fold:
    dtypes: [bool, floats]
    bindings: *reals
    constants: {repeats: uint}
    params:
      period: Divisor
      source_step: uint
      turns: uint[2]
      result_sizes: Divisor[2]
      paddings: uint[2]
      coarse_steps: Divisor[2]
      fine_steps: Divisor[2]
      counts_and_strides: uvec4[2]
      plane_stride: uint
defaults:
  draw:
    image: any_shape({.min_rank = spatial + 2, .max_rank = spatial + 2, .most = 3000})
    # For the upsampling ops, which take one or the other.
    by_factors: flag()
    output_size: |
      if (by_factors) return std::optional<Sizes>();
      const auto resized = [&](int64_t size) {
        return one_of({2 * size, size, between(1, 3 * size), between(1, 9)});
      };
      return std::optional(Sizes{resized(image[2]), resized(image[3])});
    scale_factors: |
      if (!by_factors) return std::optional<std::vector<double>>();
      const auto factor = [&] { return one_of({2.0, 1.0, 3.0, 1.5, 0.5, 1.1, 2.1, 0.7}); };
      return std::optional(std::vector{factor(), factor()});
