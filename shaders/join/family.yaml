# The result is put together from several tensors.
uses: [copy, aten.dequantize.self, aten.quantize_per_tensor.default]
kernels:
  concatenate:
    bindings:
      part0: {dtype: bits}
      part1: {dtype: bits}
      part2: {dtype: bits}
      result: {dtype: bits, access: readwrite}
    constants: {quads: uint, whole_quads: bool, has_long_runs: bool, is_pair: bool}
    params:
      row: Divisor
      start: uint
      lengths: uvec4
      visits: uint
      visited: Walk
  overlay:
    bindings:
      base: {dtype: bits}
      insert: {dtype: bits}
      result: {dtype: bits, access: write}
    constants: {quads: uint, is_sparse: bool}
    params:
      inner: Divisor
      size: Divisor
      step: Divisor
      first: uint
      count: uint
defaults:
  accuracy: bits
  draw:
    # ATen moves quantized parts faithfully only if they share their parameters, and are small enough
    # to pass through float32.
    part: |
      TensorDraw drawn = tensor(any_shape({.min_rank = least_rank, .most = 10'000}));
      if (is_quantized(test_dtype())) {
        drawn = drawn.as(test_dtype()).within(-100'000, 100'000);
        drawn.quantization = any_quantization(test_dtype());
      }
      return drawn;
    part_count: one_of({2, 1, 3, 2, 4, 7})
    insert: 'part.quantization ? part : part.as(one_in(4) ? plain_dtype : test_dtype())'
    plain_dtype: kDtypes[between(0, static_cast<int64_t>(Dtype::Float64))]
