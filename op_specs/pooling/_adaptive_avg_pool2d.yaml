schema: "aten::_adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor"
kernel: pooling
dtypes: [floats]
host: average_pool(call, self, adaptive_windows(self, 2, output_size))
accuracy: {magnitude: of_abs(), terms: self.numel() / result.numel()}
draw: {axes: 2}
cases:
  - {args: [{shape: [1, 1, 140001]}, [1, 2]], dtypes: [float32], options: {storage: buffer}, note: more splits than a team merges at once}
  - {args: [{shape: [1, 1, 190002]}, [1, 130003]], dtypes: [float32], options: {storage: buffer}, note: edges whose estimate falls short}
  - {args: [{shape: [701, 17, 15]}, [7, 7]], dtypes: [float16], options: {storage: buffer}, note: repeated planes}
  - {args: [{shape: [2, 3, 9001]}, [2, 3]], dtypes: [float32], options: {storage: buffer}, note: several taps in flight}
  - {args: [{shape: [2, 3, 150, 170], range: [2, 6]}, [1, 1]], dtypes: [floats], note: the sum is past float16}
  - {args: [{shape: [5, 90, 101]}, [2, 3]], note: split windows that overlap}
  - {args: [{shape: [2, 3, 4, 4]}, [0, 2]]}
bench:
  - {args: [{shape: [64, 2048, 7, 7]}, [1, 1]]}
  - {args: [{shape: [1, 3, 2048, 2048]}, [1, 1]]}
