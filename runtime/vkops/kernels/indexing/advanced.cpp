#include "vkops/kernels/indexing/advanced.h"

#include <algorithm>
#include <span>

#include "vkops/families/indexing.h"
#include "vkops/kernels/creation.h"
#include "vkops/kernels/indexing/masks.h"
#include "vkops/kernels/indexing/scatter.h"

namespace vkops {
namespace {

using families::indexing::Stretch;

constexpr int64_t kAnyExtent = -1;

bool is_mask(const Operand& index) { return element_size(index.dtype) == 1; }

// A list of indices, matched with the dims of the tensor. A mask counts along all its dims at once.
struct Matched {
  std::vector<DimIndex> indices;
  Sizes free_dims;       ///< those that no index counts along
  int64_t position = 0;  ///< where the indices' shape goes among the free dims
  int64_t slice = 1;
};

void check_mask(const std::string& name, const Operand& mask, const Sizes& covered) {
  require<OutsideTable>(mask.rank() > 0, name, " is a mask of rank 0, but needs at least one dim");
  require(mask.sizes == covered, name, " is a mask of shape ", mask.sizes,
          ", but stands for dims of sizes ", covered);
}

Matched match_dims(Call& call, const Operand& self, const IndexList& list) {
  const Strided all(self.sizes);
  Matched matched;
  int64_t dim = 0;
  for (size_t number = 0; number < list.size(); ++number) {
    const std::optional<Operand>& index = list[number];
    const int64_t width = index && is_mask(*index) ? index->rank() : 1;
    require(dim + width <= self.rank(), "indices stands for more dims than self has: ", self.sizes);
    if (!index) {
      matched.free_dims.push_back(dim++);
      continue;
    }
    const std::string name = concat("indices[", number, "]");
    const Sizes covered(self.sizes.begin() + dim, self.sizes.begin() + dim + width);
    if (is_mask(*index)) {
      check_mask(name, *index, covered);
    }
    dim += width;
    // If a free dim lies between two indices, their shape goes first.
    const int64_t before = std::ssize(matched.free_dims);
    matched.position = matched.indices.empty() || matched.position == before ? before : 0;
    matched.slice = all.strides[dim - 1];
    const bool is_empty_mask = is_mask(*index) && index->numel() == 0;
    matched.indices.push_back({name, is_empty_mask ? call.scratch({0}, Dtype::Int32) : *index,
                               numel(covered), matched.slice, true});
  }
  require(!matched.indices.empty(), "indices must hold at least one tensor");
  while (dim < self.rank()) {
    matched.free_dims.push_back(dim++);
  }
  return matched;
}

// Replaces each mask by an index of `capacity` entries. Returns how many of those count: the
// broadcast of `start` and of each mask's number of true elements, which must come to `required`.
Operand stretch_masks(Call& call, std::span<DimIndex* const> masks, int64_t start, int64_t capacity,
                      int64_t required) {
  Operand extent = filled_buffer(call, 1, Dtype::Int32, start);
  for (DimIndex* mask : masks) {
    const TruePositions found = find_true(call, mask->index);
    mask->index = call.scratch({capacity}, Dtype::Int32);
    const std::string others = required == kAnyExtent
                                   ? "the other masks"
                                   : concat("the other tensors' size of ", required);
    call.dispatch(
        Stretch{.required = mask == masks.back() ? required : kAnyExtent},
        {found.positions, found.total, extent, mask->index},
        ceil_div(std::max<int64_t>(capacity, 1), Stretch::kWorkgroup),
        concat("the number of true elements in ", mask->name, " does not match ", others));
  }
  return extent;
}

// The dims of `inserted`, among those of `map`.
Strided with_dims(Strided map, int64_t position, const Strided& inserted) {
  map.sizes.insert(map.sizes.begin() + position, inserted.sizes.begin(), inserted.sizes.end());
  map.strides.insert(map.strides.begin() + position, inserted.strides.begin(),
                     inserted.strides.end());
  return map;
}

Strided constant_over(const Sizes& shape) { return Strided(Sizes{}).broadcast_to(shape); }

}  // namespace

Selection select_advanced(Call& call, const Operand& self, const IndexList& indices,
                          const Sizes& values) {
  Matched matched = match_dims(call, self, indices);
  const Strided free = Strided(self.sizes).pick(matched.free_dims);
  std::vector<DimIndex*> masks;
  int64_t largest_mask = 0;
  Sizes shape;
  for (DimIndex& along : matched.indices) {
    if (is_mask(along.index)) {
      masks.push_back(&along);
      largest_mask = std::max(largest_mask, along.size);
    }
    shape = broadcast(shape, is_mask(along.index) ? Sizes{1} : along.index.sizes);
  }

  Selection selection;
  selection.slice = matched.slice;
  std::optional<Operand> extent;
  if (!masks.empty()) {
    // Masks broadcast along the last dim of `shape`, unless another tensor fixes its size.
    const int64_t dims_after = free.rank() - matched.position;
    const int64_t of_values = dims_after < std::ssize(values) ? values.rbegin()[dims_after] : 1;
    const int64_t fixed = shape.back() != 1 ? shape.back() : of_values;
    const int64_t capacity = fixed == 1 ? largest_mask : fixed;
    extent = stretch_masks(call, masks, shape.back(), capacity, fixed == 1 ? kAnyExtent : fixed);
    shape.back() = capacity;
    if (fixed == 1) {
      selection.extent = extent;
      selection.extent_dim = matched.position + std::ssize(shape) - 1;
    }
  }
  selection.base = with_dims(free, matched.position, constant_over(shape));
  selection.which = with_dims(constant_over(free.sizes), matched.position, Strided(shape));

  // If a free dim is empty, ATen lets any index pass, except one into another empty dim.
  if (numel(free.sizes) == 0) {
    std::erase_if(matched.indices, [](const DimIndex& along) { return along.size > 0; });
  }
  selection.offsets = locate(call, matched.indices, shape, extent);
  return selection;
}

Operand take_advanced(Call& call, const Operand& self, const IndexList& indices) {
  if (indices.size() == 1 && self.rank() > 0 && self.numel() > 0) {
    if (const auto& index = indices.front(); index && !is_mask(*index)) {
      return take_slices(call, self, 0, *index, "indices[0]", true);
    }
  }
  return take(call, self, select_advanced(call, self, indices));
}

Operand index_put(Call& call, const Operand& self, const IndexList& indices, const Operand& values,
                  bool accumulate) {
  // ATen makes a masked_fill of one mask and one value, and that has rules of its own.
  const auto first = std::ranges::find_if(indices, &std::optional<Operand>::has_value);
  const bool is_fill = !accumulate && values.numel() == 1 &&
                       std::ranges::count_if(indices, &std::optional<Operand>::has_value) == 1 &&
                       is_mask(first->value());
  require(!is_fill || first->value().dtype == Dtype::Bool,
          "indices has a uint8 mask, but one that puts a single value must be bool");
  const Sizes sizes = is_fill ? Sizes{} : values.sizes;

  const Selection selection = select_advanced(call, self, indices, sizes);
  require(broadcast(sizes, selection.shape()) == selection.shape(), "values has the shape ", sizes,
          ", but must broadcast to the selected ", selection.shape());
  const Updates updates{values, Strided(sizes).broadcast_to(selection.shape())};
  return accumulate ? put_reduced(call, self, selection, updates, "sum")
                    : put(call, self, selection, updates);
}

}  // namespace vkops
