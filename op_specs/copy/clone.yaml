schema: "aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor"
kernel: copy
dtypes: [all]
host: copy_of(call, self, Strided(self.sizes))
