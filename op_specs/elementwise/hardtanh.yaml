schema: "aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor"
kernel: elementwise
dtypes: [ints, floats]
promotion: same
promote: [min_val, max_val]
rounded: [min_val, max_val]
expr: minimum(maximum(self, min_val), max_val)
require: check_limits(call, min_val, max_val)
accuracy: equal
