schema: "aten::_weight_int8pack_mm(Tensor self, Tensor mat2, Tensor scales) -> Tensor"
kernel: quantized_layer
dtypes: [floats]
tensors: {mat2: [int8]}
require: require(self.rank() == 2, "self has the shape ", self.sizes, ", but must be a matrix")
host: linear_int8(call, self, {mat2, scales})
# ATen has no float64 kernel to measure errors against.
reference: |
  return self.dtype() == Dtype::Float64 ? aten("linear", {self, mat2 * along(scales, scales, mat2, 0)})
                                        : aten("_weight_int8pack_mm", {self, mat2, scales});
omits: {float64: ATen lacks it}
accuracy:
  magnitude: 'aten("linear", {abs(self), abs(mat2 * along(scales, scales, mat2, 0))})'
  terms: self.size(1)
draw:
  # ATen's bfloat16 kernel reads past the end of a row that is not whole vectors.
  k: "test_dtype() == Dtype::Bfloat16 || flag() ? 16 * between(0, 20) : any_size(129)"
  self: tensor({m, k})
  mat2: tensor({n, k})
  scales: tensor({n})
cases:
  - {args: [{shape: [1, 262160]}, {shape: [7, 262160], dtype: int8, range: [-128, 127]}, {shape: [7]}], dtypes: [floats], options: {storage: buffer}, note: a row split among teams}
  - {args: [{shape: [1, 8], values: [1, -1, 1, 1, 1, 1, 1, 1]}, {shape: [2, 8], dtype: int8, range: [1, 3]}, {shape: [2], values: [.inf, 2]}],
     dtypes: [float16, float32], note: an infinite scale meets terms of both signs}
  - {args: [{shape: [1, 16], values: [1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}, {shape: [2, 16], dtype: int8, range: [1, 3]},
            {shape: [2], values: [.inf, 2]}], dtypes: [floats], note: "the same in whole vectors, as ATen's bfloat16 needs"}
  - {args: [{shape: [1, 4112]}, {shape: [37, 4112], dtype: int8, range: [-128, 127]}, {shape: [37]}], note: a whole workgroup as one team}
bench:
  - {args: [{shape: [1, 4096]}, {shape: [4096, 4096], dtype: int8, constant: true}, {shape: [4096], constant: true}]}
