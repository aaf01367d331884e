# The p-norm of the difference between two rows, for each pair of rows.
uses: [reduction]
kernels:
  pairs:
    dtypes: [floats]
    storage: [buffer]
    bindings:
      partials: {dtype: words, access: readwrite}
      left: {}
      right: {}
      result: {access: write}
    frames: [reduction/teams.glsl]
    constants: {norm: uint}
    params:
      exponent: float
      inverse_exponent: float
      triangle_side: uint
      left_rows: Walk
      right_rows: Walk
defaults:
  storage: [buffer]
  draw:
    columns: "one_in(16) ? 0 : any_size(129)"
    exponent: one_of({2.0, 1.0, 0.0, std::numeric_limits<double>::infinity(), 3.0, 1.5, 0.5})
  accuracy:
    # The root magnifies the sum's error by 1 / p, and that of 1 / p by the result's logarithm.
    # A power below 2^-126 may be flushed to zero.
    magnitude: |
      if (p.real() == 0 || p.real() == std::numeric_limits<double>::infinity()) {
        return result;
      }
      const Ref root = aten("scalar_tensor", {1 / p.real(), Dtype::Float64});
      const Ref flushed = aten("pow.Scalar", {0x1p-126 * arguments[0].size(-1), abs(root)});
      const Ref logarithm = p.real() == 1 || p.real() == 2 ? Ref(0.0) : abs(aten("xlogy.Tensor", {result, result}));
      return result * aten("clamp_min", {abs(root), 1.0}) + logarithm + flushed * 0x1p23;
    terms: arguments[0].size(-1)
