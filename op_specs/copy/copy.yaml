schema: "aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor"
kernel: copy
dtypes: [plain]
tensors: {src: [plain]}
host: view_of(call, call.cast(src, self.dtype), Strided(src.sizes).broadcast_to(self.sizes))
draw:
  self: tensor(any_shape())
  src_dtype: 'one_in(4) ? any_of(op_dtypes()) : self.dtype'
  src: tensor(broadcast_from(self.sizes)).as(src_dtype).castable_to(self.dtype)
