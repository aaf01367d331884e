schema:
  - schema: "aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor"
    dtypes: [ints, floats]
  - "aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor"
kernel: elementwise
dtypes: [integral, floats]
promote: [min, max]
rounded: [min, max]
expr: |
  compute_t raised = has_min ? maximum(self, min) : self;
  return has_max ? minimum(raised, max) : raised;
require: check_bounds(call)
accuracy: equal
