# The last dim holds the gates, then the values.
schema: "example::reglu(Tensor self) -> Tensor"
kernel: gated
dtypes: [floats]
activation: maximum(gate, 0.0)
host: gate_halves(call, self)
reference: |
  expect(self.rank() > 0 && self.size(-1) % 2 == 0, "an even last dim");
  const Ref halves = aten("tensor_split.sections", {self, 2, -1});
  return aten("relu", {halves[0]}) * halves[1];
draw:
  self: |
    Sizes shape = any_shape({.max_rank = 4, .most = 500});
    shape.push_back(2 * any_size(40));
    return tensor(shape);
