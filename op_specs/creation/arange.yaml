schema: >-
  aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None,
  Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
kernel: creation
dtypes: [ints, floats]
promote: [start, end, step, dtype]
host: range(call, start, end, step)
accuracy: {magnitude: abs(result) + abs(result - start)}
draw:
  # ATen counts real steps one way for int64 and another for int32, the narrowed reference's dtype.
  is_real: test_dtype() != Dtype::Int64 && is_floating(test_dtype()) != one_in(5)
  start: "is_real ? one_of<Scalar>({0, 0.5, -2.5, -0.3, 100}) : one_of<Scalar>({0, 1, -7, 250})"
  step: "is_real ? one_of<Scalar>({1, 0.25, 0.1, -1.5, -0.7}) : one_of<Scalar>({1, 2, -1, 7, -3})"
  count: "one_in(10) ? 0 : any_size(5000)"
  end: |
    const double last = start.real() + step.real() * (count - (is_real && count > 0 ? 0.5 : 0));
    return is_real ? Scalar(last) : Scalar(static_cast<int64_t>(last) + (count > 0 && flag()));
cases:
  - {name: past 2^24 elements, args: [-16777216.0, 40.0], options: {storage: buffer}, expect: equal}
  - {name: tails that decide the rounding, args: [-0.203, 0, 0.1], expect: equal}
  - {name: a carry into the high word, args: [4294967290, 4294967300]}
  - {name: steps past 2^53, args: [-9007199254740993, 90071992547409930, 9007199254740995]}
  - {name: an end that is on a step, args: [0, 1, 0.1]}
  - {name: int64 truncates first, args: [-2.5, 30.7, 1.5], kwargs: {dtype: int64}}
  - {args: [0, 3, 0.5], kwargs: {dtype: int64}, expect: error}
  - {args: [0, 1, 0], expect: error}
  - {args: [1, 0, 1], expect: error}
bench:
  - {args: [0, 16777216]}
