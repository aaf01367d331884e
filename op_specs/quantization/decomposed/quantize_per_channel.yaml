schema: "quantized_decomposed::quantize_per_channel(Tensor input, Tensor scales, Tensor zero_points, int axis, int quant_min, int quant_max, ScalarType dtype) -> Tensor"
kernel: quantization
dtypes: [floats]
tensors: {scales: [float32, float64], zero_points: [ints]}
host: decomposed::quantize_per_channel(call, input, scales, zero_points, axis, {quant_min, quant_max, dtype})
reference: |
  const Ref scaled = input.to(Dtype::Float32) * aten("reciprocal", {along(scales, scales, input, axis)});
  return to_levels(scaled, along(zero_points, scales, input, axis), quant_min, quant_max, dtype);
accuracy:
  slack: near_tie(input / along(scales, scales, input, axis), along(scales, scales, input, axis))
  reason: a near-tie may round either way when the scale is not a power of two
omits: {float64: PyTorch quantizes only up to float32}
draw:
  dtype: one_of({Dtype::Int8, Dtype::Uint8, Dtype::Int16, Dtype::Int32})
  input: tensor(any_shape({.min_rank = 1})).within(-infinity, infinity)
cases:
  - note: float64 scales add the zero point exactly, up to the ends of int32
    args:
      - {shape: [3, 4], values: [2147483520, 2147483648, -2147483648, 16777216, 2147483648, 4294967040, 4294967296, -1, -2147483904, -4294967040, -4294967296, 1]}
      - {shape: [3], dtype: float64, values: [1, 1, 1]}
      - {shape: [3], dtype: int32, values: [1, -2147483648, 2147483647]}
      - 0
      - -2147483648
      - 2147483647
      - int32
  - note: a range inside int32
    args: [{shape: [1, 4], values: [-9, -2, 2, 9]}, {shape: [1], dtype: float64, values: [1]}, {shape: [1], dtype: int32, values: [1]}, 0, -4, 5, int32]
bench:
  - {args: [{shape: [4096, 4096]}, {shape: [4096], dtype: float32, range: [0.01, 1]}, {shape: [4096], dtype: int64}, 0, -128, 127, int8]}
