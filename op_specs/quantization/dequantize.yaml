schema: "aten::dequantize.self(Tensor self) -> Tensor"
kernel: quantization
dtypes: [all]
result: float32
host: dequantize(call, self)
accuracy: equal
cases:
  - {args: [{shape: [1, 1, 11, 17]}], dtypes: [quantized]}
