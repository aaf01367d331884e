# Each result element is a source element or a constant, by a rule on its indices that no strides
# can express.
uses: [copy]
kernels:
  shift:
    bindings: &bindings
      source: {dtype: bits}
      result: {dtype: bits, access: write}
    constants: {known_rank: uint, edge: uint, quads: uint, repeats: uint, is_ragged: bool}
    params:
      period: Divisor
      source_step: uint
      fill: uvec4
      # The columns of the result from which four neighbours are such in the source too.
      first_run: uint
      runs: uint
      rank: uint
      result_sizes: Divisor[8]
      axes: ivec4[8]
  band:
    bindings: *bindings
    params: {rows: Divisor, columns: Divisor, lowest: int, highest: int}
defaults:
  accuracy: bits
  draw:
    # For the pads of images, whose specs say how many dims are `spatial`.
    self: tensor(any_shape({.min_rank = spatial + 1, .max_rank = spatial + 2, .most = 5000}))
    is_wide: one_in(4)
    padding: |
      Sizes amounts;
      for (int64_t side = 0; side < 2 * spatial; ++side) {
        const int64_t length = self.size(-1 - side / 2);
        const int64_t reach = std::min<int64_t>(length - 1, 5);
        amounts.push_back(is_wide ? between(-2, 4) : between(-reach / 2, reach));
      }
      return amounts;
