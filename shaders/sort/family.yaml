# A stable merge sort along one dim. `tile` sorts short runs, `merge` joins them in pairs until each
# row is one run, and `finish` writes the results. A run keeps only its first `keep` entries, so
# finding the top few takes linear work.
kernels:
  tile:
    storage: [buffer]
    bindings:
      source: {dtype: bits}
      sorted: {dtype: words, access: write}
    params:
      rows: uint
      row_length: uint
      inner: Divisor
      keep: uint
      kept_slots: uint
      span: Divisor
      runs: Divisor
      sorted_stride: uint
      is_signed: bool
      infinity: uint
      descending: bool
  merge:
    storage: [buffer]
    bindings: &merge_bindings
      runs: {dtype: words}
      sorted: {dtype: words, access: write}
    params: &merge_params
      row_length: uint
      keep: uint
      span: uint
      first_step: uint
      pairs: Divisor
      tiles: Divisor
      runs_stride: uint
      sorted_stride: uint
  merge_wide:
    storage: [buffer]
    bindings: *merge_bindings
    params: *merge_params
  finish:
    storage: [buffer]
    bindings:
      source: {dtype: bits}
      sorted: {dtype: words}
      values: {dtype: bits, access: write}
      indices: {dtype: int64, as: int, access: write}
    params: {row_length: uint, inner: Divisor, keep: Divisor}
defaults:
  storage: [buffer]
  result: [same, int64]
  accuracy: bits
