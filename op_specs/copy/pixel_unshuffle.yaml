schema: "aten::pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor"
kernel: copy
dtypes: [all]
host: pixel_unshuffle(call, self, downscale_factor)
unchecked: {self: "ATen's CPU kernel returns an empty tensor in its old shape, unlike its meta kernel"}
draw:
  downscale_factor: between(1, 4)
  self: |
    Sizes shape = any_shape({.min_rank = 3, .may_be_empty = false, .most = 3000});
    shape.end()[-2] *= downscale_factor;
    shape.end()[-1] *= downscale_factor;
    return tensor(shape);
cases:
  - {args: [{shape: [4, 4]}, 2], expect: error}
  - {args: [{shape: [1, 3, 4]}, 2], expect: error}
  - {args: [{shape: [1, 4, 3]}, 2], expect: error}
