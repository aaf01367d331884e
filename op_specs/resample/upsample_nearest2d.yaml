schema: "aten::upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor"
kernel: resample
dtypes: [uint8, floats, float64, quantized]
host: upsample_nearest(call, input, upsampling_2d(input, output_size, scale_factors))
accuracy: bits
draw:
  spatial: 2
  # ATen mixes up the channels of a quantized image of one pixel.
  channels: 'is_quantized(test_dtype()) && image[2] * image[3] == 1 ? 1 : image[1]'
  input: tensor({image[0], channels, image[2], image[3]})
cases:
  - {args: [{shape: [1, 1, 50, 141]}, [111, 300], null], dtypes: [float16], note: repeated rows of one plane}
  - {args: [{shape: [2, 11, 21, 19]}, null, [2.0, 2.0]], dtypes: [float16], note: repeated planes}
  - {args: [{shape: [2, 3, 19, 23]}, [41, 52], null], note: rows of whole quads}
  - {args: [{shape: [1, 2, 3, 4]}, null, [1.2, 2.2]], dtypes: [float32, quint8], note: a small result ignores these factors}
  - {args: [{shape: [1, 2, 3, 4]}, null, [50, 2.2]], note: a large one does not}
  - {args: [{shape: [1, 1, 26, 14]}, [22, 138], null], dtypes: [float32, float64], note: ties}
bench:
  - {args: [{shape: [8, 256, 56, 56]}, null, [2, 2]]}
