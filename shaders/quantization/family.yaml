# Between real numbers and integers with a scale and a zero point, for the tensor or by channel.
uses: [reduction]
kernels:
  tabulate:
    storage: [buffer]
    bindings:
      scales: {dtype: float32}
      zero_points: {dtype: int64, as: bits}
      table: {dtype: words, access: write}
    params: {inverts: bool, lowest: int, highest: int}
    reports_faults: true
  tabulate_real:
    storage: [buffer]
    bindings:
      scales: {dtype: float32}
      zero_points: {dtype: float32}
      table: {dtype: words, access: write}
    params: {inverts: bool}
  quantize:
    bindings:
      source: {dtype: [floats]}
      table: {dtype: words}
      result: {dtype: &integers [uint8, int8, int16, int32], access: write}
    params:
      factor: float
      zero_point: int
      channels: Divisor
      inner: Divisor
      by_channel: bool
      has_real_zero_points: bool
      shift: uint
      lowest: int
      highest: int
  dequantize:
    bindings:
      source: {dtype: *integers}
      table: {dtype: words}
      result: {dtype: [floats], access: write}
    params:
      factor: float
      zero_point: int
      channels: Divisor
      inner: Divisor
      by_channel: bool
      has_real_zero_points: bool
      wraps: bool
  choose:
    dtypes: [floats]
    bindings:
      partials: {dtype: words, access: readwrite}
      source: {}
      scale: {dtype: float32, access: write, storage: buffer}
      zero_point: {dtype: int64, as: int, access: write, storage: buffer}
    frames: [reduction/strided.glsl]
    params: {lowest: int, steps: uint, eps: float}
defaults:
  # For the quantized_decomposed ops. A spec gives `dtype`.
  draw:
    quantization: any_quantization(dtype)
    scale: quantization.scale
    zero_point: quantization.zero_point
    # A larger bound becomes 2^31 in float32, and casting that to int32 is undefined.
    highest: std::min<int64_t>(integer_range(dtype).highest, INT32_MAX - 127)
    quant_min: one_of<int64_t>({integer_range(dtype).lowest, integer_range(dtype).lowest + 1, 0})
    quant_max: one_of<int64_t>({highest, highest, highest / 2, 7})
    # Values are drawn within this, because casting NaN to an integer is undefined.
    infinity: std::numeric_limits<double>::infinity()
    axis: any_dim(input)
    by_channel: "Sizes{one_in(8) ? 1 : input.size(axis)}"
    scales: tensor(by_channel).within(0.004, 4)
    zero_points: tensor(by_channel).within(-130, 260)
    out_dtype: maybe(one_of({Dtype::Float32, Dtype::Float16, Dtype::Bfloat16}))
