// Turns indices into checked offsets, and reads the elements that they select.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vkops/base/strided.h"
#include "vkops/graph/call.h"

namespace vkops {

/// Elements of a tensor, in a shape of their own. Element e is at base(e) + offsets[which(e)],
/// unless that offset is negative: then it selects nothing.
struct Selection {
  Operand offsets;
  Strided base;
  Strided which;
  /// The elements come in aligned runs of this many neighbours.
  int64_t slice = 1;
  /// How far apart the indices can put neighbours, if that is known.
  int64_t reach = 0;
  /// If masks decide the size of a dim: one int32 that holds it. The shape has the most it can be.
  std::optional<Operand> extent = {};
  int64_t extent_dim = 0;

  const Sizes& shape() const { return base.sizes; }
  int64_t count() const { return numel(shape()); }
};

/// An integer tensor that counts along one dim of another tensor.
struct DimIndex {
  std::string name;
  Operand index;
  int64_t size;
  int64_t stride;
  bool wraps = false;  ///< negative values count from the end

  /// What a value out of range means.
  std::string fault() const;
};

/// The sum of each index times its stride, broadcast to `shape`. A value out of range is an error
/// after the run. Of the last dim, only as many entries as `extent` holds are used.
Operand locate(Call& call, const std::vector<DimIndex>& indices, const Sizes& shape,
               const std::optional<Operand>& extent = {});

/// As in gather: `index` has the selection's shape, and replaces the coordinate along `dim`.
Selection select_elements(Call& call, const Operand& self, int64_t dim, const Operand& index);

/// The selected elements of `source`.
Operand take(Call& call, const Operand& source, const Selection& selection);

/// The slices along `dim` that the argument `name` lists. Its dims replace that one.
Operand take_slices(Call& call, const Operand& source, int64_t dim, const Operand& index,
                    std::string_view name, bool wraps = false);

Operand index_select(Call& call, const Operand& self, int64_t dim, const Operand& index);

}  // namespace vkops
