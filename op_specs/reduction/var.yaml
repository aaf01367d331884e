schema:
  - "aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor"
  - schema: "aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor"
    paths: []
    host: 'call.invoke("aten.var.correction", {self, dim, unbiased ? 1 : 0, keepdim})'
kernel: reduction
dtypes: [floats]
promote: [correction]  # so that it may be past float32's range
glsl: |
  #include "reduction/moments.glsl"
  #define absorb(state, x, index) with_term(state, x)
  #define absorb_four with_terms
state: Moments
init: no_moments()
lift: moments_of(x)
combine: merge_moments(a, b)
finish: |
  float freedom = count - (has_correction ? correction : 1.0);
  return div(state.squares, count > 0.0 && freedom > 0.0 ? freedom : 0.0);
require: require(is_floating(self.dtype), "self is ", self.dtype, ", but must be floating")
host: reduce(call, self, dim, keepdim)
accuracy:
  # The squared deviations are summed in float32, and may overflow where their mean would not.
  magnitude: |
    const Ref sum = aten("var.correction", {self, dim, 0, keepdim}) * (self.numel() / result.numel());
    return aten("where.self", {aten("gt.Scalar", {sum, 0x1.fffffep127}), sum, result});
  terms: self.numel() / result.numel()
cases:
  - {args: [{shape: [3, 9000], range: [1000000, 1000001]}, [1]], note: a large mean and a small variance}
  - {args: [{shape: [1100, 68], range: [-200, 200]}, [0]], dtypes: [float16], note: the sum passes 65504}
bench:
  - {args: [{shape: [8192, 2048]}, [-1]]}
