schema:
  - schema: "aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor"
    dtypes: [ints, floats]
    # ATen 2.11 ignores a NaN that is the only bound.
    reference: |
      const Ref clamped = aten("clamp", {self, min, max});
      for (const Ref& bound : {min, max}) {
        if (!bound.is_none() && bound.real() != bound.real()) return clamped * bound;
      }
      return clamped;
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
