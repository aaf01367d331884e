# Gathers and scatters. `locate` checks the indices and turns them into int32 offsets, which is all
# that later kernels see; only `take_rows` and `bag` do both. A scatter first settles what goes where, in
# one slot for each target, so that its last kernel can gather whole quads too.
kernels:
  locate:
    storage: [buffer]
    bindings:
      index: {dtype: [int32, int64], as: int}
      extent: {dtype: int32}
      offsets: {dtype: int32, access: readwrite}
    params:
      index: Walk
      size: int
      stride: int
      wraps: bool
      is_first: bool
      has_extent: bool
      capacity: Divisor
    reports_faults: true
  take:
    storage: [buffer]
    bindings:
      source: {dtype: bits}
      offsets: {dtype: int32}
      result: {dtype: bits, access: write}
    constants: {quads: uint, repeats: uint}
    params: {base: Walk, which: Walk, period: Divisor, source_step: uint}
  take_rows:
    storage: [buffer]
    bindings:
      source: {dtype: bits}
      index: {dtype: [int32, int64], as: int}
      result: {dtype: bits, access: write}
    constants: {quads: uint, whole_quads: bool}
    params: {width: Divisor, size: int, wraps: bool}
    reports_faults: true
  take_columns:
    storage: [buffer]
    bindings:
      source: {dtype: bits}
      offsets: {dtype: int32}
      result: {dtype: bits, access: write}
    params: {size: uint}
  close_gaps:
    storage: [buffer]
    bindings:
      source: {dtype: bits}
      extent: {dtype: int32}
      result: {dtype: bits, access: write}
    params: {outer: uint, capacity: uint, inner: uint}

  claim:
    storage: [buffer]
    bindings:
      offsets: {dtype: int32}
      slots: {dtype: words, access: readwrite}
    constants: {quads: uint}
    params: {base: Walk, which: Walk, slices: uint, slice: Divisor, pass: Divisor, window_bits: uint}
  overlay:
    storage: [buffer]
    bindings:
      self: {dtype: bits}
      slots: {dtype: int32}
      source: {dtype: bits}
      result: {dtype: bits, access: write}
    params: {source: Walk, slice: Divisor, whole_quads: bool}
  accumulate:
    storage: [buffer]
    dtypes: [integral, floats]
    bindings:
      source: {}
      offsets: {dtype: int32}
      slots: {dtype: words, access: readwrite}
      partials: {dtype: words, access: readwrite}
    params: {base: Walk, which: Walk, source: Walk, count: uint, reduction: uint}
  settle:
    storage: [buffer]
    dtypes: [integral, floats]
    bindings:
      self: {}
      slots: {dtype: int32}
      partials: {dtype: words}
      result: {access: write}
    params: {reduction: uint, include_self: bool}
  link:
    storage: [buffer]
    bindings:
      offsets: {dtype: int32}
      links: {dtype: words, access: readwrite}
    params: {base: Walk, which: Walk, slices: uint, slice: Divisor, targets: uint}
  settle_slices:
    storage: [buffer]
    dtypes: [integral, floats]
    bindings:
      self: {}
      links: {dtype: int32}
      source: {}
      result: {access: write}
    params: {source: Walk, slice: Divisor, targets: uint, reduction: uint}

  flags:
    storage: [buffer]
    bindings:
      mask: {dtype: uint8, as: bits}
      flags: {dtype: int32, access: write}
      counts: {dtype: int32, access: write}
  compact:
    storage: [buffer]
    bindings:
      flags: {dtype: int32}
      counts: {dtype: int32}
      positions: {dtype: int32, access: write}
      total: {dtype: int32, access: write}
    constants: {steps: uint}
  stretch:
    storage: [buffer]
    bindings:
      positions: {dtype: int32}
      total: {dtype: int32}
      extent: {dtype: int32, access: readwrite}
      index: {dtype: int32, access: write}
    params: {required: int}
    reports_faults: true
  unravel:
    storage: [buffer]
    bindings:
      positions: {dtype: int32}
      total: {dtype: int32}
      result: {dtype: int64, as: int, access: write}
    constants: {quads: uint}
    params: {rank: Divisor, sizes: "Divisor[8]"}
  tally:
    storage: [buffer]
    bindings:
      flags: {dtype: int32}
      counts: {dtype: int32}
      tallies: {dtype: int32, access: write}
    params: {available: int}
    reports_faults: true
  fill_masked:
    storage: [buffer]
    bindings:
      self: {dtype: bits}
      tallies: {dtype: int32}
      source: {dtype: bits}
      result: {dtype: bits, access: write}
    constants: {quads: uint}

  bag_order:
    storage: [buffer]
    bindings:
      starts: &starts {dtype: int64, as: int}
      disorder: {dtype: int32, access: readwrite}
    params: {indices: int}
    reports_faults: true
  bag_starts:
    storage: [buffer]
    bindings:
      starts: *starts
      disorder: {dtype: int32}
      safe: &numbers {dtype: int64, as: int, access: write}
  bag_owners:
    storage: [buffer]
    bindings:
      starts: *starts
      owners: *numbers
    params: &bags {bags: uint, used_starts: uint, indices: int}
  bag:
    storage: [buffer]
    dtypes: [floats]
    optional: [storage16]
    bindings:
      table: {}
      index: {dtype: int64, as: int}
      starts: *starts
      scales: {}
      result: {access: write}
      sizes: *numbers
      winners: *numbers
    constants: {mode: uint, has_scales: bool, whole_quads: bool, rows_in_flight: uint}
    params: {<<: *bags, width: uint, quads: Divisor, padding: int, size: int, wraps: bool}
    reports_faults: true
uses: [copy, creation, aten.cumsum.default]
defaults:
  storage: [buffer]
  accuracy: bits
  tensors: {index: [int32, int64], indices: [bool, uint8, int32, int64], mask: [bool]}
  draw:
    self: tensor(any_shape())
    # As for gather: any size along `dim`, and at most self's along the others.
    index: |
      Sizes shape = self.sizes;
      for (int64_t& size : shape) {
        size = size > 0 && one_in(3) ? between(1, size) : size;
      }
      if (self.rank() > 0 && self.numel() > 0 && flag()) {
        shape[wrap_dim(dim, self.rank())] = any_size(60'000 * self.size(dim) / self.numel());
      }
      return tensor(shape).within(0, std::max<int64_t>(self.size(dim) - 1, 0));
    src: covering
    covering: |
      Sizes shape = index.sizes;
      for (int64_t& size : shape) {
        size += one_in(4) ? 1 : 0;
      }
      return tensor(shape);
    # One mask, or integer tensors that broadcast together; None stands for the other dims.
    indices: |
      std::vector<std::optional<TensorDraw>> list(flag() ? 0 : between(0, self.rank() - 1));
      const auto rest = self.sizes.begin() + std::ssize(list);
      const Sizes sizes(rest, rest + between(1, self.sizes.end() - rest));
      if (one_in(4)) {
        list.emplace_back(tensor(sizes).as(one_in(4) ? Dtype::Uint8 : Dtype::Bool));
        return list;
      }
      const Sizes whole = any_shape({.max_rank = 3, .most = 100'000 / (self.numel() + 100)});
      bool is_first = true;
      for (const int64_t size : sizes) {
        const TensorDraw item = tensor(is_first ? whole : broadcast_from(whole))
                                    .as(one_of({Dtype::Int64, Dtype::Int32}))
                                    .within(-size, std::max<int64_t>(size - 1, 0));
        list.push_back(is_first || !one_in(3) ? std::optional(item) : std::nullopt);
        is_first = false;
      }
      return list;
