# Changes of dtype and of storage. Staging uses them, and so does any dispatch whose tensors differ
# from what its kernel binds. runtime/vkops/graph/convert.cpp is the host side.
kernels:
  cast:
    bindings:
      source: {dtype: [plain], as: bits}
      target: {dtype: [plain], as: bits, access: write}
    distinct_dtypes: true
    constants: {quads: uint}
    params: {checked: bool}
    reports_faults: true
  pack:
    storage: [texture3d, texture2d]
    bindings:
      source: {dtype: bits, storage: buffer}
      target: {dtype: bits, access: write}
    source: place.glsl
  unpack:
    storage: [texture3d, texture2d]
    bindings:
      source: {dtype: bits}
      target: {dtype: bits, access: write, storage: buffer}
    source: place.glsl
defaults:
  accuracy: bits
