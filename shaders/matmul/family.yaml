# Batches of matrix products, with float32 sums. A kernel either finishes the result itself, or, as
# its `_partial` twin, leaves sums for `finish` to gather. kernels/matmul/grid.h has the scheme.
kernels:
  tiled: &tiled
    source: tiled.glsl
    dtypes: [float16, bfloat16, float32]
    optional: [storage16]
    bindings: &bindings
      left: {}
      right: {}
      bias: {}
      result: {access: write}
    constants: {finishes: bool, is_ragged: bool, is_batched: bool, left_reading: uint, right_reading: uint, row_blocks: uint, column_blocks: uint}
    params: &params
      images: uint
      batches: Divisor
      rows: uint
      width: uint
      width_quads: Divisor
      terms: uint
      chunk: uint
      row_tiles: Divisor
      column_tiles: Divisor
      alpha: float
      beta: float
      left_steps: uvec4
      right_steps: uvec4
      bias_steps: uvec4
      # A walk is long, and each cache line of parameters is a wait at the start.
      bias_batch: Walk
      left_batch: Walk
      right_batch: Walk
  tiled_partial:
    <<: *tiled
    optional: []
    bindings: &partial_bindings
      <<: *bindings
      result: {dtype: float32, storage: buffer, access: write}
  narrow: &narrow
    <<: *tiled
    source: narrow.glsl
    constants: {finishes: bool, is_ragged: bool, is_batched: bool, left_reading: uint, right_reading: uint, tile_rows: uint, steps: uint}
    params: {<<: [*params, {tiles: uint, team: Divisor, members_adjacent: bool}]}
  narrow_partial: {<<: *narrow, optional: [], bindings: *partial_bindings}
  # With matrix units, 16-bit operands that do not lie in chunks go through `pack` first.
  cooperative: &cooperative
    source: cooperative.glsl
    storage: [buffer]
    dtypes: [float16, bfloat16]
    requires: [matrix]
    shared_bytes: 20480
    bindings: &cooperative_bindings {<<: *bindings, left: {storage: buffer}, right: {storage: buffer}}
    constants:
      finishes: bool
      is_batched: bool
      left_along_terms: bool
      right_along_terms: bool
      side: uint
      whole_rounds: bool
      unit_rows: uint
      unit_columns: uint
      unit_terms: uint
      unit_lanes: uint
    params: *params
  cooperative_partial:
    <<: *cooperative
    bindings: {<<: *cooperative_bindings, result: {dtype: float32, access: write}}
  pack:
    dtypes: [float16, bfloat16]
    requires: [matrix]
    bindings:
      source: {}
      result: {storage: buffer, access: write}
    constants: {reading: uint}
    params:
      batches: uint
      lines: uint
      terms: uint
      pitch: uint
      neighbours: Divisor
      line_quads: Divisor
      term_runs: Divisor
      source_steps: uvec4
      source_batch: Walk
  finish:
    dtypes: [float16, bfloat16, float32]
    bindings:
      partials: {dtype: float32, storage: buffer}
      bias: {}
      result: {access: write}
    params:
      batches: Divisor
      rows: Divisor
      width: Divisor
      splits: uint
      split_stride: uint
      alpha: float
      beta: float
      bias_steps: uvec4
      bias_batch: Walk
  # Attention. Its weights stay float32 until they have multiplied the values.
  softmax:
    storage: [buffer]
    bindings:
      scores: {dtype: float32, access: readwrite}
      mask: {dtype: [bool, floats]}
    constants: {workgroup: uint}
    params:
      rows: uint
      queries: Divisor
      keys: uint
      team: Divisor
      has_scores: bool
      is_causal: bool
      scale: float
      mask_steps: uvec4
      mask_batch: Walk
  dropout:
    storage: [buffer]
    is_random: true
    bindings:
      weights: {dtype: float32, access: readwrite}
    params: {threshold: uint, factor: float}
  # With matrix units, it is one kernel.
  attend:
    dtypes: [float16, bfloat16]
    storage: [buffer]
    requires: [matrix, subgroup]
    shared_bytes: 32768
    bindings:
      query: {}
      key: {}
      value: {}
      mask: {dtype: float32, widens: true}
      result: {access: write}
    constants:
      features: uint
      value_features: uint
      block: uint
      is_masked: bool
      has_mask: bool
      unit_rows: uint
      unit_columns: uint
      unit_terms: uint
      unit_lanes: uint
    params:
      queries: uint
      keys: uint
      tiles: Divisor
      scale: float
      largest_weight: float
      is_causal: bool
      mask_is_bool: bool
      mask_steps: uvec4
      mask_batch: Walk
      query_batch: Walk
      key_batch: Walk
      value_batch: Walk
  wide_tiled:
    <<: *tiled
    storage: [buffer]
    bindings: &wide_bindings {<<: *bindings, left: {dtype: float32}}
  wide_tiled_partial:
    <<: *tiled
    storage: [buffer]
    bindings: &wide_partial_bindings {<<: *partial_bindings, left: {dtype: float32}}
  wide_narrow: {<<: *narrow, storage: [buffer], bindings: *wide_bindings}
  wide_narrow_partial: {<<: *narrow, storage: [buffer], bindings: *wide_partial_bindings}
defaults:
  omits: {integral: products run only in floating dtypes}
  draw:
    m: "one_in(16) ? 0 : any_size(130)"
    n: "one_in(16) ? 0 : any_size(130)"
    k: "one_in(16) ? 0 : any_size(one_in(3) ? 1025 : 65)"
    batches: "one_in(16) ? 0 : between(1, 3)"
    # With an infinite alpha, NaNs depend on whether ATen's BLAS scales an operand or the sum.
    alpha: one_of<Scalar>({1, 0, -1, 2, 0.5, -2.5, 0.1, 1e-3, 1e5})
