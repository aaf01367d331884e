schema:
  - "aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor"
  - schema: "aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor"
    paths: []
    host: call.invoke("aten.any.dims", {self, Sizes{dim}, keepdim})
  - schema: "aten::any(Tensor self) -> Tensor"
    paths: []
    host: call.invoke("aten.any.dims", {self})
kernel: reduction
dtypes: [integral, floats]
result: {all: bool, uint8: uint8}
state: int
lift: int(x != 0)
combine: a | b
host: "dim ? reduce_listed(call, self, *dim, keepdim) : reduce(call, self, dim, keepdim)"
draw:
  # In most random data every result is true.
  sparse: |
    std::vector<Scalar> values(any_size(1025), 0);
    values[between(0, std::ssize(values) - 1)] = 2;
    return values;
  self: "flag() ? operand().holding(sparse) : operand()"
