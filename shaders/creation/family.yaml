# Tensors that are made from numbers alone. The host encodes the numbers, so all ops share the
# kernels, and the 64-bit dtypes need no device feature.
kernels:
  fill:
    bindings:
      result: {dtype: bits, access: write}
    params: {low_word: uint, high_word: uint}
  integer_range:
    bindings:
      result: {dtype: bits, access: write}
    params: {start_low: uint, start_high: uint, step_low: uint, step_high: uint}
  real_range:
    bindings:
      result: {dtype: [floats], access: write}
    params: {start_head: float, start_tail: float, step_head: float, step_tail: float}
defaults:
  # A value decides the dtype if nothing else does, and filled() checks that it fits.
  promote: [fill_value, value, dtype]
  accuracy: bits
