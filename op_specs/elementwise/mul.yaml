schema:
  - schema: "aten::mul.Tensor(Tensor self, Tensor other) -> Tensor"
    paths: [map, unrounded]
    cases:
      - name: other is outside float16's range
        args: [{shape: [3, 5], range: [-0.5, 0.5]}, {shape: [], dtype: float32, values: [100001]}]
        dtypes: [float16, bfloat16]
  - "aten::mul.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
rounded: []
expr: self * other
