# Adds the real numbers that two int8 tensors stand for, with broadcasting, and quantizes the sum.
schema: >-
  vkops::add_int8(Tensor self, float self_scale, int self_zero_point, Tensor other,
  float other_scale, int other_zero_point, float scale, int zero_point) -> Tensor
kernel: elementwise
uses: [quantization]
dtypes: [int8]
promotion: same
expr: |
  precise float sum = float(self - self_zero_point) * self_scale + float(other - other_zero_point) * other_scale;
  float fraction = mix(1.0, 0.25, scale > 1.0);  // keeps the inverse normal
  precise float level = sum * fraction * div(1.0, scale * fraction);
  return int(clamp(round(level) + float(zero_point), -128.0, 127.0));
require:
  - check_int8_parameters("self_", self_scale, self_zero_point)
  - check_int8_parameters("other_", other_scale, other_zero_point)
  - check_int8_parameters("", scale, zero_point)
reference: |
  expect(self.dtype() == other.dtype(), "one dtype");
  expect(self_scale.real() > 0 && other_scale.real() > 0 && scale.real() > 0, "positive scales");
  const Ref sum = centred(self, self_zero_point) * self_scale + centred(other, other_zero_point) * other_scale;
  return to_int8(sum / scale, zero_point);
accuracy:
  slack: near_tie((centred(self, self_zero_point) * self_scale + centred(other, other_zero_point) * other_scale) / scale, scale)
  reason: a near-tie may round either way when the scale is not a power of two
effort: 2
draw:
  self_scale: &scale one_of({0.5, 0.1, 0.03125, 0.27})
  other_scale: *scale
  scale: *scale
  self_zero_point: &zero_point any_quantization(Dtype::Int8).zero_point
  other_zero_point: *zero_point
  zero_point: *zero_point
bench:
  - {args: [{shape: [4096, 4096]}, 0.1, 3, {shape: [4096, 4096]}, 0.2, -1, 0.25, 0], dtypes: [int8]}
