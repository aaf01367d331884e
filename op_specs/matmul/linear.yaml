schema: "aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor"
kernel: matmul
dtypes: [floats]
host: linear(call, input, weight, bias)
accuracy: {magnitude: of_abs(), terms: input.size(-1)}
draw:
  input: "tensor(one_of<Sizes>({{m, k}, {batches, m, k}, {k}, {2, 1, batches, 3, k}}))"
  weight: "tensor(one_in(10) ? Sizes{k} : Sizes{n, k})"
  bias: |
    Sizes shape = input.sizes;
    shape.back() = n;
    return maybe(tensor(one_in(3) ? broadcast_from(shape) : Sizes{n}));
cases:
  - {args: [{shape: [1, 2048]}, {shape: [70, 2048]}], dtypes: [float16, float32], note: one row in even steps}
  - {args: [{shape: [1, 8192]}, {shape: [64, 8192]}], dtypes: [floats], note: the same with split terms}
  - {args: [{shape: [1, 1536]}, {shape: [90, 1536]}], dtypes: [float16], note: one row in fewer steps}
  - {args: [{shape: [70, 136]}, {shape: [76, 136]}, {shape: [70, 76]}], dtypes: [float16, bfloat16], note: chunks along the terms of both operands}
  - {args: [{shape: [1, 2100]}, {shape: [100, 2100]}, {shape: [100]}], note: one row with a workgroup for each quad}
  - {args: [{shape: [2, 25, 520]}, {shape: [68, 520]}, {shape: [68]}], note: split terms}
  - {args: [{shape: [3, 5, 8]}, {shape: [12, 8]}, {shape: [5, 12]}], note: a bias that keeps the rows from merging}
  - {args: [{shape: [3, 5, 8]}, {shape: [8]}, {shape: [3, 5]}], note: a vector as the weight}
bench:
  - {args: [{shape: [1, 4096]}, {shape: [4096, 4096], constant: true}]}
  - {args: [{shape: [1, 8192]}, {shape: [8192, 8192], constant: true}], dtypes: [float16]}
  - {args: [{shape: [4, 4096]}, {shape: [4096, 4096], constant: true}]}
  - {args: [{shape: [50, 3072]}, {shape: [768, 3072], constant: true}, {shape: [768]}], flops: 235929600}
