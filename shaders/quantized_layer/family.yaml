# Layers whose weights are int8 or 4-bit, decoded as they are read. Each `_int8` twin has int8
# inputs and outputs.
uses: [matmul, quantization]
kernels:
  tiled:
    dtypes: [int8, floats]
    storage: [buffer]
    bindings:
      source: {as: float}
      weight: &bytes {dtype: uint8, as: bits}
      bias: {as: float}
      result: {dtype: float32, access: write}
      scales: {as: float}
      zero_points: *bytes
    constants: {finishes: bool, is_ragged: bool, is_batched: bool, left_reading: uint, row_blocks: uint, column_blocks: uint, nibbles: bool, whole_quads: bool}
    params:
      <<: &weights {terms: uint, group_size: Divisor, row_groups: uint, unit_exponent: uint}
      input_zero_point: float
      # What matmul/grid.glsl and matmul/matrix.glsl read.
      images: uint
      batches: Divisor
      rows: uint
      width: uint
      width_quads: Divisor
      chunk: uint
      row_tiles: Divisor
      column_tiles: Divisor
      alpha: float
      beta: float
      bias_steps: uvec4
      bias_batch: Walk
      left_steps: uvec4
      left_batch: Walk
  row: &row
    source: row.glsl
    dtypes: [floats]
    storage: [buffer]
    bindings: &row_bindings
      source: {as: float}
      weight: *bytes
      zero_points: *bytes
      scales: {}
      bias: {}
      result: {access: write}
    constants: {nibbles: bool, whole_quads: bool, words: uint, whole_runs: bool}
    params:
      <<: [*weights, &output {channels: Divisor, input_scale: float, inverse_scale: float, zero_point: float}]
      input_zero_point: float
      team: Divisor
      splits: Divisor
  row_int8:
    <<: *row
    dtypes: [int8]
    bindings: {<<: *row_bindings, scales: {dtype: float32}, bias: {dtype: float32}}
  row_partial:
    <<: *row
    source: row_partial.glsl
    dtypes: [int8, floats]
    bindings: {<<: *row_bindings, scales: {as: float}, result: {dtype: float32, access: write}}
  finish: &finish
    source: finish.glsl
    dtypes: [floats]
    storage: [buffer]
    bindings: &finish_bindings
      sums: {dtype: float32}
      scales: {}
      bias: {}
      result: {access: write}
    params: {<<: *output, inner: Divisor, row_padding: uint, splits: uint, split_stride: uint, team: Divisor}
  finish_int8:
    <<: *finish
    dtypes: [int8]
    bindings: {<<: *finish_bindings, scales: {dtype: float32}, bias: {dtype: float32}}
  lookup:
    dtypes: [floats]
    storage: [buffer]
    bindings:
      weight: *bytes
      zero_points: *bytes
      scales: {}
      indices: {dtype: [int32, int64], as: int}
      result: {access: write}
    constants: {nibbles: bool, whole_quads: bool}
    params: {<<: *weights, width: Divisor, rows: uint}
    reports_faults: true
defaults:
  storage: [buffer]
  draw:
    # The linear layers are [m, k] x [n, k].
    m: "one_in(16) ? 0 : flag() ? one_of({1, 1, 3}) : any_size(65)"
    n: "one_in(16) ? 0 : any_size(130)"
    input: "tensor(one_of<Sizes>({{m, k}, {m, k}, {2, m, k}, {k}}))"
    bias: maybe(tensor({n}))
    # 4-bit weights.
    group_size: one_of({32, 8, 2, 4, 6, 128})
    k: group_size * between(1, 5)
    weight: tensor({n, k / 2}).holding(bytes)
    scales: tensor({n, k / group_size})
    zero_points: maybe(tensor({n, k / group_size}).within(0, 15))
    # The patterns favour small integers, whose high nibbles are all alike.
    bytes: |
      std::vector<Scalar> values;
      for (int64_t i = 0, start = between(0, 255); i < 257; ++i) {
        values.emplace_back((start + i) * 167 % 256);
      }
      return values;
    # int8 inputs and outputs.
    input_scale: one_of({0.5, 0.02})
    input_zero_point: any_quantization(Dtype::Int8).zero_point
    weight_scales: tensor({n}).within(0.01, 2)
    scale: input_scale * one_of({1.0, 16.0, 300.0})
    zero_point: one_of({0, 5, -128})
