schema: "aten::pixel_shuffle(Tensor self, int upscale_factor) -> Tensor"
kernel: copy
dtypes: [all]
host: pixel_shuffle(call, self, upscale_factor)
draw:
  upscale_factor: between(1, 4)
  self: |
    Sizes shape = any_shape({.min_rank = 3, .most = 3000});
    shape.end()[-3] *= upscale_factor * upscale_factor;
    return tensor(shape);
cases:
  - {args: [{shape: [44, 31, 27]}, 2], dtypes: [int8, float32], note: repeated planes}
