schema: "aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor"
kernel: resample
dtypes: [uint8, floats, float64]
host: upsample_nearest_exact(call, self, {output_size, {scales.value_or(0)}})
accuracy: bits
draw:
  spatial: 1
  self: tensor(image)
  output_size: Sizes{between(1, 3 * image[2])}
  scales: 'one_in(3) ? std::optional(one_of({2.0, 0.5, 1.7, 3.0})) : std::nullopt'
cases:
  - {args: [{shape: [1, 1, 2]}, [41]], dtypes: [float32, float64], note: a tie}
