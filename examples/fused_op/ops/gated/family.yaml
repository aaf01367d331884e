# Multiplies the second half of each row by an activation of the first.
formulas:
  activation: {signature: "float activation(float gate)"}
kernels:
  multiply:
    formulas: [activation]
    bindings:
      source: {}
      result: {access: write}
    params: {width: uint}
