schema: >-
  aten::native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C,
  SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)
kernel: normalization
dtypes: [floats]
promotion: common
paths: [summarize, apply]
host: normalize_groups(call, input, {weight, bias}, N, C, HxW, group)
draw:
  input: tensor(any_shape({.min_rank = 2}))
  N: input.size(0)
  C: input.size(1)
  HxW: numel(Sizes(input.sizes.begin() + 2, input.sizes.end()))
  group: |
    int64_t divisor = between(1, C);
    while (C % divisor != 0) {
      --divisor;
    }
    return divisor;
cases:
  - {args: [{shape: [367, 6, 15]}, {shape: [6]}, {shape: [6]}, 367, 6, 15, 3, 1.0e-5], dtypes: [float16], options: {storage: buffer}, note: repeated samples}
  - {args: [{shape: [2, 8, 48, 48]}, {shape: [8]}, {shape: [8]}, 2, 8, 2304, 2, 1.0e-5], note: split rows}
bench:
  - {args: [{shape: [8, 320, 64, 64]}, {shape: [320]}, {shape: [320]}, 8, 320, 4096, 32, 1.0e-5]}
