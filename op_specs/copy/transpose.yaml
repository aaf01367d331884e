schema: "aten::transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)"
kernel: copy
dtypes: [all]
host: view_of(call, self, dims_swapped(self.sizes, dim0, dim1))
