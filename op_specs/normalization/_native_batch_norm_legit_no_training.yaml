schema: >-
  aten::_native_batch_norm_legit_no_training(Tensor input, Tensor? weight, Tensor? bias,
  Tensor running_mean, Tensor running_var, float momentum, float eps) -> (Tensor, Tensor, Tensor)
kernel: normalization
dtypes: [floats]
promotion: common
paths: [rescale]
expr: deviation * (scale * weight) + bias
host: rescale_channels(call, input, {weight, bias}, running_mean, running_var)
# ATen scales the input and the mean apart, so even in float64 they may cancel to a huge error.
reference: |
  const auto run = [&](const Ref& x, const Ref& mean) {
    return aten("_native_batch_norm_legit_no_training", {x, weight, bias, mean, running_var, momentum, eps});
  };
  const Ref own = run(input, running_mean);
  if (input.dtype() != Dtype::Float64 || input.numel() == 0) {
    return own;
  }
  Sizes shape(input.rank() - 1, 1);
  shape.front() = -1;
  return run(input - aten("reshape", {running_mean, shape}), aten("zeros_like", {running_mean}));
draw:
  input: tensor(any_shape({.min_rank = 2}))
  running_mean: parameter
  running_var: "one_in(4) ? parameter : parameter.within(0, 1e30)"
accuracy:
  # Past float32's range, whether a step overflows or gives NaN depends on the order of the steps.
  magnitude: |
    Sizes shape(input.rank() - 1, 1);
    shape.front() = -1;
    const auto size = [&](const Ref& tensor, double absent) {
      return tensor.is_none() ? Ref(absent) : aten("reshape", {abs(tensor), shape});
    };
    const Ref gain = size(aten("rsqrt", {running_var + eps}), 0) * size(weight, 1);
    const Ref span = abs(input) + size(running_mean, 0);
    const Ref terms = span * (gain + 0x1p-103) + size(bias, 0) + result * 0.0;
    const Ref overflows = aten("gt.Scalar", {aten("maximum", {span, gain}), 0x1.fffffep127});
    return aten("nan_to_num", {aten("masked_fill.Scalar", {terms, overflows, 1e39}), 1e39, 1e39});
  terms: 4
unchecked:
  input: &overrun ATen reads past the end of parameters that do not match the channels
  weight: *overrun
  bias: *overrun
  running_mean: *overrun
  running_var: *overrun
cases:
  - {args: [{shape: [2, 6, 13, 12]}, {shape: [6]}, {shape: [6]}, {shape: [6]}, {shape: [6], range: [0, 4]}, 0.1, 1.0e-5]}
  - {args: [{shape: [2, 3]}, null, null, {shape: [2]}, {shape: [3]}, 0.1, 1.0e-5], expect: error}
  - {args: [{shape: [2, 3]}, null, null, {shape: [3]}, {shape: [3], dtype: float16}, 0.1, 1.0e-5], expect: error}
bench:
  - {args: [{shape: [64, 256, 56, 56]}, {shape: [256]}, {shape: [256]}, {shape: [256]}, {shape: [256], range: [1, 2]}, 0.1, 1.0e-5]}
