schema:
  - "aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor"
  - schema: "aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor"
    paths: []
    host: call.invoke("aten.prod.dim_int", {self.reshaped({self.numel()}), 0, false, dtype})
kernel: reduction
dtypes: [integral, floats]
result: {integral: int64}
glsl: |
  #include "reduction/product.glsl"
  #if IS_FLOATING(call_dtype)
  #define absorb(state, x, index) with_factor(state, x)
  #endif
state: {integral: int64_t, floats: Product}
init: {integral: state_t(1), floats: product_of(1.0)}
lift: {integral: state_t(x), floats: product_of(x)}
combine: {integral: a * b, floats: "multiply(a, b)"}
finish: {integral: state, floats: value_of(state)}
host: call.cast(reduce(call, self, Sizes{dim}, keepdim), dtype.value_or(call.result_dtype()))
accuracy:
  # Each factor may add one rounding, and the bound grows with the root of `terms`.
  magnitude: abs(result)
  terms: (self.numel() / result.numel()) * (self.numel() / result.numel())
  slack: |
    if (!is_floating(result.dtype())) {
      return 0.0;
    }
    Oracle extreme = *this;
    const Ref logarithms = aten("nan_to_num", {aten("log", {abs(self)}), 0.0, 0.0, 0.0});
    extreme.arguments[0] = aten("exp", {abs(logarithms)});
    const Ref overflows = aten("isinf", {extreme.evaluate()});
    return aten("where.Scalar", {overflows, std::numeric_limits<double>::infinity(), 0.0});
  reason: where partial products can leave float64's range, ATen's answer depends on their order
cases:
  - {args: [{shape: [3, 9000], range: [0.97, 1.03]}, 1], dtypes: [floats], note: split rows}
  - {args: [{shape: [4], values: [1.0e+30, 1.0e+30, 1.0e-30, 1.0e-30]}, 0], note: no overflow on the way}
