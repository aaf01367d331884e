#include "vkops/kernels/copy/rearrange.h"

#include <algorithm>

#include "vkops/kernels/copy.h"
#include "vkops/kernels/shape_rules.h"

namespace vkops {
namespace {

int64_t checked_product(int64_t a, int64_t b) { return numel(Sizes{a, b}); }

// A tensor seen as [..., channels, height, width].
struct Pixels {
  Sizes lead;
  int64_t channels;
  int64_t height;
  int64_t width;

  Sizes shape() const { return joined(lead, {channels, height, width}); }
};

Pixels pixels_of(const Operand& self, int64_t factor, std::string_view argument) {
  require(self.rank() >= 3, "self has the shape ", self.sizes, ", but needs at least 3 dims");
  require(factor > 0, argument, " is ", factor, ", but must be positive");
  return {{self.sizes.begin(), self.sizes.end() - 3}, self.size(-3), self.size(-2), self.size(-1)};
}

}  // namespace

Operand repeat(Call& call, const Operand& self, const Sizes& repeats) {
  require(std::ssize(repeats) >= self.rank(), "repeats is ", repeats,
          ", but needs an entry for each dim of ", self.sizes);
  Sizes sizes(repeats.size(), 1);
  std::ranges::copy_backward(self.sizes, sizes.end());
  Sizes spread;
  Sizes tiled;
  Sizes shape;
  for (size_t dim = 0; dim < sizes.size(); ++dim) {
    const int64_t count = sizes[dim] == 0 ? 0 : repeats[dim];
    require(count >= 0, "repeats is ", repeats, ", but no entry may be negative");
    spread.insert(spread.end(), {1, sizes[dim]});
    tiled.insert(tiled.end(), {count, sizes[dim]});
    shape.push_back(checked_product(count, sizes[dim]));
  }
  return view_of(call, self, Strided(spread).broadcast_to(tiled), shape);
}

Operand repeat_interleave(Call& call, const Operand& self, int64_t repeats,
                          std::optional<int64_t> dim, std::optional<int64_t> output_size) {
  require(repeats >= 0, "repeats is ", repeats, ", but may not be negative");
  require(!dim || self.rank() > 0, "self has rank 0, so dim must be None");
  const Sizes sizes = dim ? self.sizes : Sizes{self.numel()};
  const int64_t along = wrap_dim(dim.value_or(0), std::ssize(sizes));
  Sizes shape = sizes;
  shape[along] = checked_product(sizes[along], repeats);
  require(output_size.value_or(shape[along]) == shape[along], "output_size is ",
          output_size.value_or(0), ", but must be ", shape[along]);
  Strided view(unsqueezed_shape(sizes, along + 1));
  view.sizes[along + 1] = repeats;
  view.strides[along + 1] = 0;
  return view_of(call, self, view, shape);
}

Operand pixel_shuffle(Call& call, const Operand& self, int64_t factor) {
  const Pixels from = pixels_of(self, factor, "upscale_factor");
  const int64_t area = checked_product(factor, factor);
  require(from.channels % area == 0, "self has ", from.channels,
          " channels, but needs a multiple of upscale_factor squared, which is ", area);
  const Pixels to{from.lead, from.channels / area, checked_product(from.height, factor),
                  checked_product(from.width, factor)};
  const Sizes split{numel(from.lead) * to.channels, factor, factor, from.height, from.width};
  return view_of(call, self, permuted(split, {0, 3, 1, 4, 2}), to.shape());
}

Operand pixel_unshuffle(Call& call, const Operand& self, int64_t factor) {
  const Pixels from = pixels_of(self, factor, "downscale_factor");
  require(from.height % factor == 0 && from.width % factor == 0, "self has the shape ", self.sizes,
          ", but its height and width must be multiples of downscale_factor, which is ", factor);
  const Pixels to{from.lead, checked_product(from.channels, checked_product(factor, factor)),
                  from.height / factor, from.width / factor};
  const Sizes split{numel(from.lead) * from.channels, to.height, factor, to.width, factor};
  return view_of(call, self, permuted(split, {0, 2, 4, 1, 3}), to.shape());
}

Operands split_with_sizes(Call& call, const Operand& self, const Sizes& split_sizes, int64_t dim) {
  const DimRange whole = slice_range(self.sizes, dim, {}, {}, 1);
  const auto require_partition = [&](bool holds) {
    require(holds, "split_sizes is ", split_sizes, ", but must be sizes that add up to ",
            whole.count, ", the size of dim ", whole.dim);
  };
  Operands parts;
  int64_t first = 0;
  for (const int64_t count : split_sizes) {
    require_partition(count >= 0 && count <= whole.count - first);
    parts.push_back(view_of(call, self, sliced(self.sizes, {whole.dim, first, count})));
    first += count;
  }
  require_partition(first == whole.count);
  return parts;
}

}  // namespace vkops
