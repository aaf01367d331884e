schema:
  - schema: "aten::div.Tensor(Tensor self, Tensor other) -> Tensor"
    paths: [map, unrounded]
    cases:
      - name: other is outside float16's range
        args: [{shape: [3, 5], range: [-0.5, 0.5]}, {shape: [], dtype: float32, values: [0.00001]}]
        dtypes: [float16, bfloat16]
  - "aten::div.Scalar(Tensor self, Scalar other) -> Tensor"
kernel: elementwise
dtypes: [floats]
promotion: float
rounded: []
expr: div(self, other)
