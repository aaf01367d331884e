schema: "aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor"
kernel: copy
dtypes: [all]
tensors: {src: [all]}
require: require(!self.quantization || self.numel() > 0, "self is quantized, so it may not be empty")
host: |
  // A quantized source brings its own scale and zero point.
  const auto& quantization = (src.quantization ? src : self).quantization;
  const Operand encoded = encoded_as(call, src, self.dtype, quantization);
  return {view_of(call, encoded, Strided(src.sizes).broadcast_to(self.sizes))};
uses: [aten.dequantize.self, aten.quantize_per_tensor.default]
draw:
  self: tensor(any_shape())
  src_dtype: 'one_in(4) && !is_quantized(self.dtype) ? any_of(op_dtypes()) : self.dtype'
  src: tensor(broadcast_from(self.sizes)).as(src_dtype).castable_to(self.dtype)
