schema: "aten::_pdist_forward(Tensor self, float p=2.) -> Tensor"
kernel: distance
dtypes: [float32]
omits:
  integral: &no_pairs ATen takes these only when it has nothing to compute
  float16: *no_pairs
  bfloat16: *no_pairs
host: pair_distances(call, self, p)
draw:
  self: "tensor({one_in(16) ? 0 : any_size(65), columns})"
  p: exponent
unchecked:
  self: ATen checks the rank only in pdist, and here reads any tensor as a matrix
cases:
  - {args: [{shape: [700, 2]}], note: far into the triangle}
  - {args: [{shape: [3, 2, 2]}], expect: error}
bench:
  - {args: [{shape: [1024, 128]}]}
