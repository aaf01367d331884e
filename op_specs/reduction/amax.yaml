schema: "aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor"
kernel: reduction
dtypes: [integral, floats]
init: LOWEST
combine: {integral: "max(a, b)", floats: "maximum(a, b)"}
require: require_terms(self, dim)
host: reduce(call, self, dim, keepdim)
accuracy: equal
