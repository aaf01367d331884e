# conv2d from int8 to int8, with a scale and a real bias for each output channel. Padding stands for 0.
schema: >-
  vkops::conv2d_int8(Tensor input, float input_scale, int input_zero_point, Tensor weight,
  Tensor weight_scales, Tensor? bias, float scale, int zero_point, int[2] stride=1,
  int[2] padding=0, int[2] dilation=1, int groups=1) -> Tensor
kernel: quantized_layer
uses: [aten.convolution.default]
dtypes: [int8]
tensors: {weight: [int8], weight_scales: [float32], bias: [float32]}
host: >-
  conv2d_int8(call, input, {weight, weight_scales}, bias, {input_scale, input_zero_point, scale, zero_point},
  {stride, padding, dilation, groups})
reference: |
  expect(input.rank() == 4 && input.size(1) > 0, "a batch of images with channels");
  const Ref sums = aten("conv2d", {centred(input, input_zero_point).to(Dtype::Float64), weight.to(Dtype::Float64),
                                   std::nullopt, stride, padding, dilation, groups});
  return requantized(sums, 1, input_scale, weight_scales, bias, scale, zero_point);
draw:
  groups: one_of({1, 1, 2, 5})
  n: groups * any_size(17)
  weight: tensor({n, any_size(17), between(1, 3), between(1, 3)})
  bias: maybe(tensor({n}).finite())
  stride: Sizes{between(1, 2), between(1, 3)}
  padding: Sizes{between(0, 2), between(0, 1)}
  dilation: Sizes{between(1, 2), between(1, 2)}
  input: tensor({between(1, 2), groups * weight.size(1), 4 + any_size(9), 4 + any_size(13)})
cases:
  - args: [{shape: [1, 3, 6, 7], range: [-9, 9]}, 0.5, 2, {shape: [5, 3, 2, 2], dtype: int8, range: [-9, 9]},
           {shape: [5], dtype: float32, values: [1, 0.5, 2, 0.25, 1]}, null, 2.0, 0]
    options: {force_fp16: true}
    note: sums that float16 holds exactly
bench:
  - args: [{shape: [8, 128, 56, 56]}, 0.02, 3, {shape: [128, 128, 3, 3], dtype: int8, constant: true},
           {shape: [128], dtype: float32, constant: true}, null, 50.0, 0, [1, 1], [1, 1]]
    dtypes: [int8]
    flops: 7398752256
