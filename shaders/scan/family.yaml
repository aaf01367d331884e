# Running totals along one dim. `combine` must be associative and commutative, and `init` neutral.
formulas:
  init: {signature: "compute_t init()", converts: true}
  combine: {signature: "compute_t combine(compute_t a, compute_t b)"}
kernels:
  totals:
    formulas: [init, combine]
    dtypes: &dtypes [int32, int64, floats]
    bindings:
      source: &source {widens: true}
      totals: {dtype: compute, access: write}
    params: &chunks {row: Divisor, chunk: uint}
  rows:
    formulas: [init, combine]
    dtypes: *dtypes
    bindings:
      source: *source
      totals: {dtype: compute}
      result: {access: write}
    params: *chunks
  columns:
    formulas: [init, combine]
    dtypes: *dtypes
    bindings:
      source: *source
      result: {access: write}
      totals: {dtype: compute, access: readwrite}
    optional: [storage16]
    constants: {is_ragged: bool, is_narrow: bool}
    params: {invocations: uint, width: Divisor, pitch: uint, banded: uint, height: uint, chunk: uint, chunks: Divisor, leaves_totals: bool}
uses: [copy]
defaults:
  storage: [buffer]
  promote: [dtype]
  result: {integral: int64}
  host: scan(call, self, dim, dtype)
