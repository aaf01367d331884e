schema: "aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor"
kernel: normalization
dtypes: [floats]
promotion: common
center: ZERO
scale: "rsqrt(total / count + (has_eps ? eps : 1.1920929e-7))"
expr: deviation * scale * weight
host: normalize_trailing(call, input, normalized_shape, weight)
draw:
  input: tensor(any_shape({.min_rank = 1}))
  normalized_shape: "Sizes(input.sizes.end() - (flag() ? between(1, input.rank()) : 1), input.sizes.end())"
  weight: maybe(tensor(normalized_shape))
# The default eps is float32's for every dtype here, and must stay so in the float64 answer.
reference: 'aten("rms_norm", {input, normalized_shape, weight, eps.is_none() ? Ref(0x1p-23) : eps})'
accuracy:
  magnitude: |
    // A normalized value below 2^-126 may be flushed to zero before the weight scales it.
    const Ref size = weight.is_none() ? abs(result) : abs(result) + abs(weight) * 0x1p-103;
    if (eps.is_none() || eps.real() >= 0) {
      return size;
    }
    // A negative eps cancels against the mean square.
    const Ref scale = aten("rms_norm", {input, normalized_shape, std::nullopt, eps}) / input;
    return size * (scale * scale * -eps.real() + 1);
  terms: numel(normalized_shape.integers())
cases:
  - {args: [{shape: [5, 2048]}, [2048], {shape: [2048]}], dtypes: [floats], note: a workgroup for each row}
  - {args: [{shape: [3, 200]}, [200], {shape: [200]}], dtypes: [floats], options: {device: no_subgroups}}
  - {args: [{shape: [3, 8189]}, [8189], {shape: [8189]}], dtypes: [float16], note: the longest rows in registers}
  - {args: [{shape: [3, 9000]}, [9000], {shape: [9000]}], note: split rows}
bench:
  - {args: [{shape: [4096, 4096]}, [4096], {shape: [4096]}]}
