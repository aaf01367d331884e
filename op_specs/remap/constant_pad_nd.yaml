schema: "aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor"
kernel: remap
dtypes: [all]
rounded: [value]
host: constant_pad(call, self, pad, value)
unchecked: {value: ATen checks that it fits the dtype only for some shapes and pads}
draw:
  self: tensor(any_shape({.most = 5000}))
  pad: |
    Sizes amounts(2 * between(std::min<int64_t>(self.rank(), 1), self.rank()));
    for (int turn = 0; turn < 4 && !amounts.empty(); ++turn) {
      amounts[between(0, std::ssize(amounts) - 1)] = one_of({1, 2, 3, 4, 5, -1, -2});
    }
    return amounts;
  number: any_scalar()
  value: 'number.fits(self.dtype) ? number : 1'
cases:
  - {args: [{shape: [0, 300]}, [1, 1, 1, 1], 7], dtypes: [int8, float32], note: long rows of an empty tensor}
  - {args: [{shape: [127, 269]}, [5, -2, 1, 0], 7], dtypes: [int8, float16, float32, int64], note: long rows off whole quads}
  - {args: [{shape: [127, 269]}, [-3, 7, 0, 2], 7], dtypes: [int8, float32]}
  - {args: [{shape: [3, 45, 256]}, [4, 8, -1, 2], 7], dtypes: [int8, float32, int64], note: many whole quads}
  - {args: [{shape: [2203, 15]}, [1, 2], 7], dtypes: [int8, float64], note: repeated rows}
  - {args: [{shape: [3, 5, 8]}, [4, 8, -1, 2], 7], dtypes: [all], note: whole quads}
  - {args: [{shape: [3], dtype: int8}, [0, 1], 1000], expect: error}
  - {args: [{shape: [3], dtype: float16}, [0, 1], 1e5], expect: error}
  - {args: [{shape: [3], dtype: float64}, [0, 1], 0.1]}
  - {args: [{shape: [3], dtype: quint8, scale: 4.0, zero_point: 9}, [0, 1], 600.0]}
bench:
  - {args: [{shape: [32, 64, 112, 112]}, [1, 1, 1, 1]]}
  - {args: [{shape: [4000, 4096]}, [0, 0, 0, 96]]}
