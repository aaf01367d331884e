# The result is a strided view of the source, made dense. A spec is a few lines that compute the view.
kernels:
  gather:
    bindings: &bindings
      source: {dtype: bits}
      result: {dtype: bits, access: write}
    constants: {quads: uint, repeats: uint}
    params: {view: Walk, period: Divisor, source_step: uint}
  transpose:
    bindings: *bindings
    params:
      rows: uint
      columns: uint
      row_tiles: Divisor
      column_tiles: Divisor
      source_stride: uint
      result_stride: uint
      source_batch: Walk
      result_batch: Walk
  crosswise:
    storage: [buffer]
    bindings: *bindings
    params: {rows: uint, width: uint, column_tiles: Divisor, view: Walk}
defaults:
  accuracy: bits
