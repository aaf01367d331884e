# Folds some dims away. `fold` leaves a few partial states for each result element, and `finish`
# combines them. A state takes at most 32 bytes.
formulas:
  state: {signature: "#define state_t"}
  init: {signature: "state_t init()"}
  lift: {signature: "state_t lift(compute_t x, uint index)"}
  combine: {signature: "state_t combine(state_t a, state_t b)"}
  finish: {signature: "result_t finish(state_t state, uint count)", converts: true}
kernels:
  fold:
    formulas: [state, init, lift, combine]
    bindings:
      source: {}
      partials: {dtype: words, access: write}
    constants: {mode: uint}
    params:
      outputs: uint
      terms: uint
      chunk: uint
      team: Divisor
      splits: Divisor
      members_adjacent: bool
      kept: Walk
      reduced: Walk
  finish:
    formulas: [state, init, combine, finish]
    bindings:
      partials: {dtype: words}
      result: {dtype: result, access: write}
    params:
      count: uint
      splits: uint
      team: Divisor
defaults:
  state: compute_t
  init: state_t(0)
  lift: state_t(x)
  finish: state
  promote: [dtype]
