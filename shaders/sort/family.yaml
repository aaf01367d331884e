# A stable merge sort along one dim. `tile` sorts short runs, `merge` joins them in pairs until each
# row is one run, and `finish` writes the results. A run keeps only its first `keep` entries, so
# finding the top few takes linear work. Keys of one or two bytes may be
# sorted by `count` and `spread` instead, a byte at a time.
uses: [aten.cumsum.default]
kernels:
  tile:
    storage: [buffer]
    bindings:
      source: {dtype: bits}
      sorted: {dtype: words, access: write}
    constants: {is_folded: bool}
    params:
      <<: &keys {row_length: uint, inner: Divisor, is_signed: bool, infinity: uint, descending: bool}
      rows: uint
      folds: uint
      keep: uint
      kept_slots: uint
      span: Divisor
      runs: Divisor
      sorted_stride: uint
  count:
    storage: [buffer]
    bindings:
      source: {dtype: [uint8, int16], as: bits}
      entries: {dtype: words}
      counts: {dtype: int32, access: write}
    constants: {is_first: bool}
    params: &radix {<<: *keys, tiles: Divisor, tile: uint, place: uint}
  spread:
    storage: [buffer]
    bindings:
      source: {dtype: [uint8, int16], as: bits}
      entries: {dtype: words}
      counts: {dtype: int32}
      sorted: {dtype: words, access: write}
    constants: {is_first: bool}
    params: *radix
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
