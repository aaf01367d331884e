schema: "aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor"
kernel: scan
dtypes: [integral, floats]
init: "0"
combine: a + b
accuracy: {magnitude: of_abs(), terms: self.size(dim.integer())}
cases:
  - {args: [{shape: [2, 8203, 7]}, 1], dtypes: [int8, int32, floats], note: narrow columns in bands}
  - {args: [{shape: [33000, 50]}, 0, int32], dtypes: [int8], note: several tiles in a chunk of bands}
  - {args: [{shape: [8200, 65]}, 0, int32], dtypes: [int8], note: long columns as rows}
  - {args: [{shape: [2, 203, 13]}, 1], dtypes: [int8, floats], note: ragged columns}
  - {args: [{shape: [70, 7]}, 0], dtypes: [float16, bfloat16], options: {storage: buffer, device: no_subgroups}}
  - {args: [{shape: [257, 259]}, 0], dtypes: [bool, int8], options: {storage: buffer}, note: bytes widen as they are read}
  - {args: [{shape: [2, 203, 12]}, 1], dtypes: [bool, float16, float32], note: columns in chunks}
  - {args: [{shape: [3, 2500]}, 1], dtypes: [bool, floats], note: rows across chunks}
  - {args: [{shape: [3, 7, 8]}, 1], dtypes: [bool, floats], note: columns}
  - {args: [{shape: [3, 2500], range: [-1e9, 1e9]}, 1, int32], dtypes: [int32]}
  - {args: [{shape: [3, 7, 8]}, 1, int8], dtypes: [int8]}
  - {args: [{shape: [2200003]}, 0, int32], dtypes: [int8], note: several tiles in a chunk}
  - {args: [{shape: [70001, 3]}, 1]}
bench:
  - {args: [{shape: [16777216]}, 0]}
  - {args: [{shape: [1048576, 15]}, 1]}
  - {args: [{shape: [4096, 4096]}, 1]}
  - {args: [{shape: [4096, 4096]}, 0]}
