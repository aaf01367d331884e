# input is [..., positions, heads, features]; cos and sin are [positions, pairs]. Pair i is the
# features i and i + pairs, or 2i and 2i + 1 if interleaved. Features past the pairs are copied.
schema: "vkops::rotary_embedding(Tensor input, Tensor cos, Tensor sin, bool interleaved=False) -> Tensor"
kernel: rotary
dtypes: [floats]
host: rotary_embedding(call, input, cos, sin, interleaved)
reference: |
  const int64_t pairs = cos.size(-1), dim = interleaved.integer() != 0 ? -1 : -2;
  expect(input.rank() >= 3 && cos.sizes() == Sizes{input.size(-3), pairs} && sin.sizes() == cos.sizes() &&
         pairs > 0 && 2 * pairs <= input.size(-1), "tables of [positions, pairs]");
  expect(cos.dtype() == input.dtype() && sin.dtype() == input.dtype(), "one dtype");
  const Ref parts = aten("tensor_split.indices", {input, Sizes{2 * pairs}, -1});
  const Ref paired = aten("unflatten.int", {parts[0], -1, dim == -1 ? Sizes{pairs, 2} : Sizes{2, pairs}});
  const Ref x = aten("unbind.int", {paired, dim});
  const Ref c = aten("unsqueeze", {cos, 1}), s = aten("unsqueeze", {sin, 1});
  const Ref turned = aten("stack", {std::vector{x[0] * c - x[1] * s, x[1] * c + x[0] * s}, dim});
  return aten("cat", {std::vector{aten("flatten.using_ints", {turned, -2}), parts[1]}, -1});
accuracy:
  # A pair's first feature subtracts its partner, and the second adds it.
  magnitude: |
    Oracle reversed = *this;
    reversed.arguments[2] = -sin;
    return aten("maximum", {abs(evaluate()), abs(reversed.evaluate())});
draw:
  pairs: "flag() ? 4 * between(1, 5) : any_size(9)"
  input: |
    Sizes shape = any_shape({.min_rank = 2, .max_rank = 5, .most = 400});
    shape.push_back(2 * pairs + one_of({0, 0, 4, 1}));
    return tensor(shape);
  cos: tensor({input.size(-3), pairs}).within(-1, 1)
  sin: tensor({input.size(-3), pairs}).within(-1, 1)
bench:
  - {args: [{shape: [1, 2048, 32, 128]}, {shape: [2048, 64]}, {shape: [2048, 64]}]}
