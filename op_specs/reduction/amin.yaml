schema: "aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor"
kernel: reduction
dtypes: [integral, floats]
init: HIGHEST
combine: {integral: "min(a, b)", floats: "minimum(a, b)"}
require: require_terms(self, dim)
host: reduce(call, self, dim, keepdim)
accuracy: equal
