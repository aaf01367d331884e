# Each element becomes a formula of its deviation from its row's center, and of the row's scale.
# The scale is a formula of the row's total: that of exp(deviation) if the center is MAXIMUM, and of
# deviation^2 if it is MEAN or ZERO.
includes: [normalization/summary.glsl]
uses: [reduction]
formulas:
  center: {signature: "#define CENTER"}
  scale: {signature: "float scale_of(float total, float count)"}
  expr: {signature: "float expr(float deviation, float scale, float weight, float bias)"}
kernels:
  # All in one pass, for contiguous rows that fit a workgroup's registers.
  row:
    formulas: [center, scale, expr]
    bindings:
      source: {}
      weight: {}
      bias: {}
      result: {access: write}
      mean: &statistic {access: write, storage: buffer}
      rstd: *statistic
    optional: [subgroup, storage16]
    constants: {quads: uint, is_aligned: bool, full_team: uint, affine: uint, is_staged: bool}
    params: {rows: uint, columns: uint, pitch: uint, team: Divisor}
  # Any other rows take these two.
  summarize:
    formulas: [center, scale]
    bindings:
      partials: {dtype: words, access: readwrite}
      source: {}
      summaries: {dtype: float32, access: write, storage: buffer}
      mean: *statistic
      rstd: *statistic
    frames: [reduction/strided.glsl]
  apply:
    formulas: [expr]
    bindings:
      source: {}
      weight: {}
      bias: {}
      summaries: {dtype: float32, storage: buffer}
      result: {access: write}
    constants: &run_constants {quads: uint, steps_rows: bool}
    params: &runs {run_quads: uint, team: Divisor, row_step: uint, last_row: uint, rows: Walk, channels: Walk}
  # The statistics are given.
  rescale:
    formulas: [scale, expr]
    bindings:
      source: {}
      weight: {}
      bias: {}
      mean: {}
      variance: {}
      result: {access: write}
    constants: *run_constants
    params: *runs
defaults:
  paths: [row, summarize, apply]
  center: MEAN
  scale: rsqrt(total / count + eps)
  expr: deviation * scale * weight + bias
  draw:
    parameter_dtype: "element_size(test_dtype()) == 2 && one_in(4) ? Dtype::Float32 : test_dtype()"
    parameter_shape: Sizes{input.size(1)}
    parameter: tensor(parameter_shape).as(parameter_dtype)
    weight: maybe(parameter)
    bias: maybe(parameter)
  # For the output, the mean and the reciprocal standard deviation. Where a result is not finite,
  # the order of the operations decides between NaN and infinity: a magnitude of 1e39 allows both.
  # A negative eps cancels against the variance.
  accuracy:
    - magnitude: |
        const auto largest = [](const Ref& tensor) { return aten("amax", {abs(tensor)}); };
        const Ref gain = weight.is_none() ? Ref(1.0) : largest(weight);
        const Ref shift = bias.is_none() ? Ref(0.0) : largest(bias);
        const Ref rstd = largest(aten("nan_to_num", {results[2], 0.0, 0.0}));
        // ATen subtracts the mean after scaling, so even its float64 answer cancels.
        const Ref size = abs(result) + (abs(input) * rstd * 0x1p-28 + 1) * gain + shift;
        return aten("nan_to_num", {size * (rstd * rstd * std::max(-eps.real(), 0.0) + 1), 1e39, 1e39});
      terms: &terms input.numel() / results[1].numel()
      slack: &slack |
        using Limits = std::numeric_limits<double>;
        Oracle marked = *this;
        const Ref finite = aten("nan_to_num", {input, 0.0, 0.0, 0.0});
        const Ref gain = weight.is_none() ? Ref(0.0) : aten("linalg_vector_norm", {aten("nan_to_num", {weight, 0.0, 0.0, 0.0})});
        const Ref is_huge = aten("gt.Scalar", {abs(finite) * (abs(finite) + gain * 1e-10), 1e32});
        const Ref is_tiny = aten("lt.Scalar", {abs(finite), eps.real() == 0 ? 1e-16 : 0.0});
        marked.arguments[0] = aten("masked_fill.Scalar", {finite, is_huge + is_tiny, Limits::quiet_NaN()});
        const Ref rows = marked.evaluate()[result.sizes() == input.sizes() ? 0 : 2];
        return aten("where.Scalar", {aten("isnan", {rows}), Limits::infinity(), 0.0});
      reason: &reason a row's squares or weighted values may overflow float32, as in ATen, or with no eps underflow it
    - magnitude: aten("nan_to_num", {of_abs(1) + result * 0.0, 1e39})
      terms: *terms
      slack: *slack
      reason: *reason
    - magnitude: result * (result * result * std::max(-eps.real(), 0.0) + 1)
      terms: *terms
      slack: *slack
      reason: *reason
