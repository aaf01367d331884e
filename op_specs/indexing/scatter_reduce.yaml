schema: >-
  aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *,
  bool include_self=True) -> Tensor
kernel: indexing
dtypes: [integral, floats]
choices: {reduce: [sum, prod, mean, amax, amin, max, min]}
host: >-
  put_reduced(call, self, select_elements(call, self, dim, index), corner_of(src, index), reduce,
              include_self)
accuracy:
  # A mean is a sum first, and whether that overflows depends on the order of duplicates.
  magnitude: |
    if (reduce.text() != "mean") {
      return reduce.text() == "sum" || reduce.text() == "prod" ? of_abs() : 0;
    }
    const Ref sum = aten("scatter_reduce.two", {abs(self), dim, index, abs(src), "sum", include_self});
    return aten("where.self", {aten("gt.Scalar", {sum, std::numeric_limits<float>::max()}), sum, of_abs()});
  terms: 'reduce.text() == "prod" ? aten("scatter_add", {self * 0 + 1, dim, index, src * 0 + 1}) : 0'
effort: 2
draw:
  # Whether a product overflows on the way depends on the order of duplicates, which is open.
  most: 'reduce == "prod" && is_floating(test_dtype()) ? 1.25 : 0'
  self: "most > 0 ? tensor(any_shape()).within(-4, 4) : tensor(any_shape())"
  src: "most > 0 ? covering.within(-most, most) : covering"
cases:
  - args:
      - {shape: [4], values: [2, inf, -3, nan]}
      - 0
      - &index {shape: [6], values: [0, 0, 1, 2, 2, 3]}
      - &src {shape: [6], values: [1, nan, 0, -inf, 300, 5]}
      - prod
    dtypes: [floats]
  - {args: [{shape: [5]}, 0, *index, *src, amin, false], dtypes: [floats]}
  - {args: [{shape: [2]}, 0, {shape: [255], range: [0, 0]}, {shape: [255]}, mean], dtypes: [ints]}
bench:
  - {args: [{shape: [65536, 64]}, 0, {shape: [262144, 64], range: [0, 65535]}, {shape: [262144, 64]}, amax]}
