# Each result element folds a window over the last 1 to 3 dims. Parameters list those axes
# innermost first. pool.glsl is the core, and each kernel says what to fold.
uses: [reduction]
kernels:
  average:
    dtypes: [int64, floats]
    optional: [storage16]
    bindings:
      source: {}
      partials: &partials {dtype: words, access: readwrite}
      result: {access: write}
    constants: &constants {axes: uint, is_dense: bool, with_indices: bool, side: uint, is_ragged: bool, repeats: uint, taps_in_flight: uint}
    params: &params
      <<: &windows
        outputs: Divisor[3]
        dilation: Divisor[3]
        sizes: ivec4
        window: ivec4
        stride: ivec4
        padding: ivec4
        excess: uvec4
        excess_ratio: uvec4
        is_adaptive: bool
        counts_padding: bool
        divisor: int
      period: Divisor
      source_step: uint
      phase: uint
      team: Divisor
      splits: Divisor
      parts: Divisor[3]
  maximum:
    dtypes: [ints, floats]
    bindings:
      source: {}
      partials: *partials
      result: {access: write}
      indices: {dtype: int64, as: int, access: write}
    constants: *constants
    params: *params
  average_sliding: &sliding
    dtypes: [floats]
    optional: [storage16]
    bindings:
      source: {}
      result: {access: write}
    frames: [include/slide.glsl]
    constants: {axes: uint, is_dense: bool, with_indices: bool}
    params: *windows
  maximum_sliding:
    <<: *sliding
    bindings:
      source: {}
      result: {access: write}
      indices: {dtype: int64, as: int, access: write}
  planes:
    dtypes: [floats]
    bindings:
      partials: *partials
      source: {}
      result: {access: write}
    frames: [reduction/strided.glsl]
defaults:
  # A spec gives `axes`.
  draw:
    each_axis: |
      return [axes](auto pick) {
        Sizes list;
        for (int axis = 0; axis < axes; ++axis) {
          list.push_back(pick(axis));
        }
        return list;
      };
    # One number may stand for all axes.
    abridged: |
      return [this](const Sizes& list) {
        const bool is_uniform = list == Sizes(list.size(), list.front());
        return is_uniform && flag() ? Sizes{list.front()} : list;
      };
    taps: return each_axis([&](int) { return one_of({2, 3, 1, 3, 2, 4, 5, 33 / axes}); });
    gaps: return each_axis([&](int) { return one_of({1, 1, 1, 2, 3}); });
    margins: return each_axis([&](int axis) { return between(0, taps[axis] / 2); });
    plane: |
      return each_axis([&](int axis) {
        const int64_t least = (taps[axis] - 1) * gaps[axis] + 1 - 2 * margins[axis];
        return std::max<int64_t>(least, 1) - 1 + any_size(axes == 1 ? 257 : 40 / axes);
      });
    self: |
      Sizes shape = plane;
      shape.insert(shape.begin(), any_size(7));
      if (flag()) {
        shape.insert(shape.begin(), one_of({1, 2, 3, 2, 0}));
      }
      return tensor(shape);
    kernel_size: abridged(taps)
    stride: return abridged(each_axis([&](int) { return between(1, 4); }));
    padding: abridged(margins)
    dilation: abridged(gaps)
    divisor_override: maybe(one_of({1, 3, -2, 10}))
    output_size: |
      return each_axis([&](int) { return one_in(3) ? 1 : any_size(24 / axes); });
