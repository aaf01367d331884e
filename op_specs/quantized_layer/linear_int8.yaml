# A linear layer from int8 to int8. weight is [n, k], with a scale and a real bias for each row.
schema: >-
  vkops::linear_int8(Tensor input, float input_scale, int input_zero_point, Tensor weight,
  Tensor weight_scales, Tensor? bias, float scale, int zero_point) -> Tensor
kernel: quantized_layer
dtypes: [int8]
tensors: {weight: [int8], weight_scales: [float32], bias: [float32]}
host: linear_int8(call, input, {weight, weight_scales}, bias, {input_scale, input_zero_point, scale, zero_point})
reference: |
  expect(weight.rank() == 2, "a matrix of weights");
  const Ref sums = aten("linear", {centred(input, input_zero_point), weight.to(Dtype::Float32)});
  return requantized(sums, -1, input_scale, weight_scales, bias, scale, zero_point);
effort: 2
draw:
  # Sums are float32, in the reference too. Up to 514 terms, they are exact whatever the data.
  k: "flag() ? 8 * between(0, 64) : any_size(513)"
  weight: tensor({n, k})
  bias: maybe(tensor({n}).finite())
cases:
  - {args: [{shape: [1, 262152], range: [-128, 127]}, 0.02, 3, {shape: [1, 262152], range: [-9, 9], dtype: int8},
            {shape: [1], dtype: float32, values: [0.01]}, {shape: [1], dtype: float32}, 3.0, -2], dtypes: [int8], options: {storage: buffer}, note: a row split among teams}
  - args: [{shape: [1, 4104], range: [-128, 127]}, 0.02, 3, {shape: [37, 4104], range: [-128, 127], dtype: int8},
           {shape: [37], dtype: float32, range: [0.01, 0.02]}, {shape: [37], dtype: float32}, 3.0, -2]
    note: a whole workgroup as one team
bench:
  - {args: [{shape: [1, 4096]}, 0.02, 3, &weight {shape: [4096, 4096], dtype: int8, constant: true},
            &scales {shape: [4096], dtype: float32, constant: true}, null, 50.0, 0], dtypes: [int8]}
  - {args: [{shape: [512, 4096]}, 0.02, 3, *weight, *scales, null, 50.0, 0], dtypes: [int8], flops: 17179869184}
