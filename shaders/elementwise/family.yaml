# Each result element is a formula of the operands' elements, broadcast. Creation ops have none.
formulas:
  expr: {signature: "result_t expr(uint element $operands)", converts: true}
kernels:
  map:
    formulas: [expr]
    bindings:
      operands: {}
      result: {dtype: result, access: write}
    constants: {quads: uint}
    params:
      modes: uint[8]
      sources: Walk[8]
defaults:
  promotion: common
  promote: [other]
  host: elementwise(call)
