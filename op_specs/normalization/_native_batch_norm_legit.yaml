schema: >-
  aten::_native_batch_norm_legit.no_stats(Tensor input, Tensor? weight, Tensor? bias, bool training,
  float momentum, float eps) -> (Tensor, Tensor, Tensor)
kernel: normalization
dtypes: [floats]
promotion: common
paths: [summarize, apply]
scale: "total == 0.0 && eps == 0.0 ? 0.0 : rsqrt(total / count + eps)"
require: require(training, "training is false, but must be true without running statistics")
host: normalize_channels(call, input, {weight, bias})
draw:
  input: tensor(any_shape({.min_rank = 2}))
  training: "true"  # ATen crashes otherwise
unchecked:
  input: &overrun ATen reads past the end of parameters that do not match the channels
  weight: *overrun
  bias: *overrun
cases:
  - {args: [{shape: [9, 3, 35, 35]}, {shape: [3]}, {shape: [3]}, true, 0.1, 1.0e-5], dtypes: [float16], note: several ragged runs}
  - {args: [{shape: [4, 6, 48, 48]}, {shape: [6]}, {shape: [6]}, true, 0.1, 1.0e-5], note: split rows}
  - {args: [{shape: [2, 1], values: [3, 3]}, null, null, true, 0.1, 0.0], note: no variance and no eps}
  - {args: [{shape: [2, 3]}, null, null, false, 0.1, 1.0e-5], expect: error}
  - {args: [{shape: [2, 3]}, {shape: [2]}, null, true, 0.1, 1.0e-5], expect: error}
  - {args: [{shape: [2, 3]}, null, {shape: [3], dtype: float16}, true, 0.1, 1.0e-5], expect: error}
  - {args: [{shape: [3]}, null, null, true, 0.1, 1.0e-5], expect: error}
