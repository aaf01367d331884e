# Each result element is a formula of the operands' elements, broadcast.
formulas:
  expr: {signature: "result_t expr(uint element $operands)", converts: true}
kernels:
  map:
    formulas: [expr]
    bindings:
      operands: {widens: true}
      result: {dtype: result, access: write}
    constants: &constants {quads: uint}
    params: &params
      modes: uint[8]
      sources: Walk[8]
  unrounded:
    formulas: [expr]
    dtypes: [float16, bfloat16]
    bindings:
      operands: {}
      wide_other: {dtype: float32, storage: buffer}
      result: {dtype: result, access: write}
    constants: *constants
    params: *params
defaults:
  promotion: common
  promote: [other]
  rounded: [other]
  paths: [map]
  host: elementwise(call)
