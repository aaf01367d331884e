# Between real numbers and integers with a scale and a zero point.
kernels:
  quantize:
    bindings:
      source: {dtype: float32}
      result: {dtype: [quantized], access: write}
    params: {inverse_scale: float, zero_point: int}
  dequantize:
    bindings:
      source: {dtype: [quantized]}
      result: {dtype: float32, access: write}
    params: {scale: float, zero_point: int}
