schema: >-
  aten::upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners,
  float[]? scale_factors) -> Tensor
kernel: resample
dtypes: [uint8, floats]
host: upsample_bilinear(call, input, upsampling_2d(input, output_size, scale_factors), align_corners)
accuracy:
  # Where a coordinate is nearly whole, a neighbour's weight is nothing but its rounding error.
  magnitude: of_abs() + aten("amax", {abs(input), Sizes{2, 3}, true}) * 1e-4
  terms: 4
  slack: 'input.dtype() == Dtype::Uint8 ? 1 : 0'
  reason: for uint8, ATen rounds after each of its two passes
draw:
  spatial: 2
  # For uint8 and a result one pixel wide, ATen is right only with 1, 2 or 4 channels.
  is_thin: 'output_size ? output_size->back() == 1 : image[3] * scale_factors->back() < 2'
  channels: 'is_thin && test_dtype() == Dtype::Uint8 ? one_of({1, 2, 4}) : image[1]'
  # Rounding also decides whether an infinite neighbour counts there; the cases have exact scales.
  input: tensor({image[0], channels, image[2], image[3]}).finite()
cases:
  - {args: [{shape: [1, 1, 50, 141]}, [111, 300], false, null], dtypes: [float16], note: repeated rows of one plane}
  - {args: [{shape: [2, 11, 21, 19]}, null, false, [2.0, 2.0]], dtypes: [float16], note: repeated planes}
  - {args: [{shape: [1, 2, 3, 5]}, [4, 7], false, null], dtypes: [float16, bfloat16], options: {storage: buffer, device: no_subgroups}}
  - {args: [{shape: [2, 3, 19, 23]}, [41, 52], false, null], note: rows of whole quads}
  - {args: [{shape: [1, 1, 2, 4], values: [1, .inf, 2, 3, 4, 5, 6, .nan]}, [4, 8], false, null], dtypes: [floats]}
  - {args: [{shape: [1, 1, 2, 3], values: [1, -.inf, 2, 3, 4, 5]}, [2, 5], true, null], dtypes: [floats]}
bench:
  - {args: [{shape: [8, 256, 56, 56]}, null, false, [2, 2]]}
