# Folds some dims away. With `fold`, the spec gives a state of at most 16 bytes and the functions on
# it. With `locate`, it says which of two values wins, and gets the winner and its index.
includes: [reduction/limits.glsl]
formulas:
  state: {signature: "#define state_t"}
  init: {signature: "state_t init()"}
  lift: {signature: "state_t lift(compute_t x, uint index)"}
  combine: {signature: "state_t combine(state_t a, state_t b)"}
  finish: {signature: "result_t finish(state_t state, float count)", converts: true}
  worst: {signature: "compute_t worst()"}
  beats: {signature: "bool beats(compute_t a, compute_t b)"}
kernels:
  fold:
    formulas: [state, init, lift, combine, finish]
    bindings:
      partials: {dtype: words, access: readwrite}
      source: {}
      result: {dtype: result, access: write}
    frames: [reduction/strided.glsl]
  locate:
    formulas: [worst, beats]
    bindings:
      partials: {dtype: words, access: readwrite}
      source: {}
      result: {dtype: result, access: write}
      indices: {dtype: result1, as: int, access: write}
    frames: [reduction/strided.glsl]
defaults:
  state: compute_t
  init: state_t(0)
  lift: state_t(x)
  finish: state
  promote: [dtype]
