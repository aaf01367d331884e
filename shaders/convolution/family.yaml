# Convolution in up to three dims. Lists of three run from the innermost dim outwards.
uses: [matmul]
kernels:
  implicit: &implicit
    source: implicit.glsl
    dtypes: [float16, bfloat16, float32]
    bindings: &bindings
      left: {}
      right: {}
      bias: {}
      result: {access: write}
    constants: {finishes: bool, is_ragged: bool, is_batched: bool, left_reading: uint, row_blocks: uint, column_blocks: uint}
    params: &product
      <<: &window
        input_sizes: uvec4
        output_sizes: Divisor[3]
        kernel_sizes: Divisor[3]
        strides: Divisor[3]
        padding: uvec4
        dilation: uvec4
        input_pixels: uint
        group_inputs: uint
        group_outputs: Divisor
        batches: Divisor
        taps: uint
      # What matmul/grid.glsl and matmul/matrix.glsl read.
      images: uint
      rows: uint
      width: uint
      width_quads: Divisor
      terms: uint
      chunk: uint
      row_tiles: Divisor
      column_tiles: Divisor
      alpha: float
      beta: float
      bias_steps: uvec4
      bias_batch: Walk
      left_steps: uvec4
      left_batch: Walk
  implicit_partial:
    <<: *implicit
    bindings:
      <<: *bindings
      result: {dtype: float32, storage: buffer, access: write}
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
    params: {<<: *product, pixel_chunks: Divisor}
  cooperative_partial:
    <<: *cooperative
    bindings: {<<: *cooperative_bindings, result: {dtype: float32, access: write}}
  direct: &direct
    dtypes: [float16, bfloat16, float32]
    bindings:
      source: {}
      weight: {}
      bias: {}
      result: {access: write}
    constants: {transposed: bool}
    params: *window
  depthwise:
    <<: *direct
    optional: [storage16]
    frames: [include/slide.glsl]
    constants: {}
    params: {group_outputs: Divisor, channels: Divisor}
  overlap:
    dtypes: [float16, bfloat16, float32]
    bindings:
      patches: {dtype: float32, storage: buffer}
      bias: {}
      result: {access: write}
    params: *window
