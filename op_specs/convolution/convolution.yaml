schema: >-
  aten::convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding,
  SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor
kernel: convolution
dtypes: [floats]
omits: {integral: products run only in floating dtypes}
host: convolve(call, input, weight, bias, {stride, padding, dilation, transposed, output_padding, groups})
accuracy:
  magnitude: of_abs()
  terms: "weight.numel() / result.size(1)"
draw:
  dims: between(1, 3)
  # One number for every spatial dim, or one for each.
  some: |
    return [&](int64_t low, int64_t high) {
      Sizes list(one_in(4) ? 1 : dims);
      for (int64_t& entry : list) entry = between(low, high);
      return list;
    };
  stride: "some(1, one_in(3) ? 1 : 3)"
  padding: "some(0, one_in(3) ? 0 : 2)"
  dilation: "some(1, flag() ? 1 : 3)"
  output_padding: |
    Sizes list = stride;
    for (int64_t& entry : list) entry = between(0, entry - 1);
    return list;
  groups: one_of<int64_t>({1, 1, 2, 5})
  inputs: "groups * (one_in(3) ? 1 : any_size(17))"
  outputs: "groups * (one_in(4) ? 1 : any_size(33))"
  bias: maybe(tensor({outputs}))
  weight: |
    Sizes shape = transposed ? Sizes{inputs, outputs / groups} : Sizes{outputs, inputs / groups};
    for (int64_t dim = 0; dim < dims; ++dim) shape.push_back(between(1, 6 - dims));
    return tensor(shape);
  input: |
    Sizes shape{one_in(16) ? 0 : between(1, 2), inputs};
    for (int64_t dim = 0; dim < dims; ++dim) {
      const int64_t reach = (weight.sizes[2 + dim] - 1) * dilation[dim % dilation.size()];
      const int64_t margin = 2 * padding[dim % padding.size()];
      const int64_t least = std::max<int64_t>(transposed ? margin - reach : reach - margin, 0);
      shape.push_back(least + any_size(dims == 1 ? 65 : dims == 2 ? 9 : 3));
    }
    return tensor(shape);
cases:
  - {args: [{shape: [2, 90, 7, 7]}, {shape: [90, 1, 3, 3]}, {shape: [90]}, [1], [1], [1], false, [0], 90], dtypes: [floats], options: {storage: buffer}, note: depthwise over ragged rows}
  - {args: [{shape: [2, 90, 14, 14]}, {shape: [90, 1, 5, 5]}, null, [2], [2], [1], false, [0], 90], dtypes: [float16, bfloat16], options: {storage: buffer, device: no_subgroups}}
  - {args: [{shape: [2, 4, 6, 8]}, {shape: [9, 4, 3, 3]}, {shape: [9]}, [1], [1], [1], false, [0], 1],
     dtypes: [float16, bfloat16], options: {device: no_subgroups}, note: without matrix units}
  - {args: [{shape: [2, 4, 5, 7]}, {shape: [9, 4, 3, 3]}, {shape: [9]}, [1], [1], [1], false, [0], 1],
     dtypes: [float16, bfloat16], options: {device: no_subgroups}, note: the same with ragged rows}
  - {args: [{shape: [1, 64, 7, 7]}, {shape: [36, 64, 3, 3]}, {shape: [36]}, [2], [1], [1], false, [0], 1],
     dtypes: [float16, bfloat16], options: {device: no_subgroups}, note: the same with partial sums}
  - {args: [{shape: [1, 5, 130, 204]}, {shape: [5, 1, 3, 3]}, {shape: [5]}, [1], [1], [1], false, [0], 5], note: depthwise strips}
  - {args: [{shape: [2, 3, 6, 12]}, {shape: [3, 1, 3, 3]}, {shape: [3]}, [1], [1], [1], false, [0], 3],
     dtypes: [floats], note: depthwise quads}
  - {args: [{shape: [1, 2, 9, 16]}, {shape: [4, 1, 2, 7]}, null, [3, 2], [2, 3], [2, 1], false, [0], 2],
     note: depthwise quads with a stride and two outputs for each input}
  - {args: [{shape: [2, 4, 6, 8]}, {shape: [9, 4, 3, 3]}, {shape: [9]}, [1], [1], [1], false, [0], 1],
     dtypes: [floats], note: tiles that finish}
  - {args: [{shape: [1, 64, 7, 7]}, {shape: [36, 64, 3, 3]}, {shape: [36]}, [2], [1], [1], false, [0], 1],
     note: split terms}
  - {args: [{shape: [2, 24, 6, 6]}, {shape: [40, 12, 1, 1]}, {shape: [40]}, [1], [0], [1], false, [0], 2],
     note: pointwise}
  - {args: [{shape: [2, 2, 128, 130]}, {shape: [34, 2, 3, 3]}, {shape: [34]}, [1], [1], [1], false, [0], 1],
     options: {storage: texture2d}, note: large tiles}
  - {args: [{shape: [1, 0, 5]}, {shape: [3, 0, 2]}, null, [1], [0], [1], false, [0], 1], note: no channels}
bench:
  - {args: [{shape: [8, 128, 56, 56]}, {shape: [128, 128, 3, 3]}, null, [1], [1], [1], false, [0], 1], flops: 7398752256}
  - {args: [{shape: [8, 256, 56, 56]}, {shape: [256, 1, 3, 3]}, null, [1], [1], [1], false, [0], 256]}
  - {args: [{shape: [1, 512, 7, 7]}, {shape: [512, 512, 3, 3]}, null, [1], [1], [1], false, [0], 1], flops: 231211008}
  - {args: [{shape: [8, 256, 56, 56]}, {shape: [64, 256, 1, 1]}, null, [1], [0], [1], false, [0], 1], flops: 822083584}
  - {args: [{shape: [8, 128, 28, 28]}, {shape: [128, 64, 4, 4]}, null, [2], [1], [1], true, [0], 1], flops: 1644167168}
