# Rotates pairs of each head's features by an angle that depends on the position.
kernels:
  rotate:
    dtypes: [floats]
    bindings:
      source: {}
      cosines: {}
      sines: {}
      result: {access: write}
    constants: {by_quads: bool}
    params: {features: Divisor, heads: Divisor, positions: Divisor, pairs: uint, interleaved: bool}
