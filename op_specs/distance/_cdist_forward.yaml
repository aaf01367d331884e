schema: "aten::_cdist_forward(Tensor x1, Tensor x2, float p, int? compute_mode) -> Tensor"
kernel: distance
dtypes: [floats]
require: check_compute_mode(x1, x2, p, compute_mode)
host: cross_distances(call, x1, x2, p)
draw:
  batch: any_shape({.max_rank = 3, .most = 6})
  matrices: |
    return [&] {
      Sizes shape = broadcast_from(batch);
      shape.insert(shape.end(), {one_in(16) ? 0 : any_size(33), columns});
      return tensor(shape);
    };
  x1: matrices()
  x2: matrices()
  is_narrow: element_size(test_dtype()) == 2 && !one_in(8)
  p: "is_narrow ? 2.0 : exponent"
  compute_mode: "maybe(is_narrow ? 1 : between(0, 2))"
# ATen may expand the square into products, which cancel. The answer is that of its direct mode.
reference: |
  const Dtype dtype = aten("_cdist_forward", {x1, x2, p, compute_mode}).dtype();
  const Dtype wide = promote(dtype, Dtype::Float32);
  return aten("_cdist_forward", {x1.to(wide), x2.to(wide), p, 2}).to(dtype);
cases:
  - {args: [{shape: [2, 9000]}, {shape: [3, 9000]}, 2.0, 1], dtypes: [floats], note: split rows}
bench:
  - {args: [{shape: [1024, 128]}, {shape: [1024, 128]}, 2.0, null]}
