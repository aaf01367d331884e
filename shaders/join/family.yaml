# The result is put together from several tensors.
uses: [copy]
kernels:
  concatenate:
    bindings:
      part0: {dtype: bits}
      part1: {dtype: bits}
      part2: {dtype: bits}
      result: {dtype: bits, access: readwrite}
    constants: {quads: uint}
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
    params:
      inner: Divisor
      size: Divisor
      step: Divisor
      first: uint
      count: uint
defaults:
  accuracy: bits
  draw:
    # ATen takes quantized parts through float32, which is exact only if their values are small and
    # they share their parameters.
    part: |
      TensorDraw drawn = tensor(any_shape({.min_rank = least_rank, .most = 10'000}));
      if (is_quantized(test_dtype())) {
        drawn = drawn.as(test_dtype()).within(-100'000, 100'000);
        drawn.quantization = any_quantization(test_dtype());
      }
      return drawn;
    part_count: one_of({2, 1, 3, 2, 4, 7})
    src_dtype: 'one_in(4) ? any_of(op_dtypes()) : test_dtype()'
