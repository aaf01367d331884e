// The two ways to sort, which both give the entries of shaders/sort/entry.glsl.
#pragma once

#include "vkops/graph/call.h"

namespace vkops::sort {

/// The rows to sort: `source` is [outer, row_length, inner].
struct Keys {
  Operand source;
  int64_t row_length;
  int64_t inner;
  bool descending;

  int64_t rows() const { return source.numel() / row_length; }
  int64_t bytes() const { return static_cast<int64_t>(element_size(source.geometry.dtype)); }
  Operand allocate(const Call& call, int64_t per_row) const {
    return call.scratch({rows(), per_row, bytes() == 8 ? 4 : 2}, Dtype::Int32);
  }

  /// Sets the parameters of shaders/sort/key.glsl.
  template <typename Params>
  Params describe(Params params) const {
    const Dtype stored = source.geometry.dtype;
    params.row_length = row_length;
    params.inner = inner;
    params.is_signed = stored != Dtype::Bool && stored != Dtype::Uint8;
    // The top word of infinity's bits.
    params.infinity = stored == Dtype::Float16   ? 0x7C000000
                      : stored == Dtype::Float64 ? 0x7FF00000
                      : is_floating(stored)      ? 0x7F800000
                                                 : 0;
    params.descending = descending;
    return params;
  }
};

/// The first `keep` entries of each row.
Operand by_merging(const Call& call, const Keys& keys, int64_t keep);

/// Whether by_digits() is the quicker way to sort whole rows.
bool suits_digits(const Keys& keys);
Operand by_digits(const Call& call, const Keys& keys);

}  // namespace vkops::sort
