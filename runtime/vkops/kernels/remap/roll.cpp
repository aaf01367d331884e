#include "vkops/kernels/remap.h"
#include "vkops/kernels/remap/shift.h"

namespace vkops {

Operand roll(Call& call, const Operand& self, const Sizes& shifts, const Sizes& dims) {
  const bool is_flat = dims.empty();
  require(shifts.size() == (is_flat ? 1 : dims.size()), "shifts is ", shifts, " and dims is ", dims,
          ", but there must be one shift for each dim, or a single shift and no dims");
  if (self.numel() == 0) {
    return self;
  }
  require(is_flat || self.rank() > 0, "dims is ", dims, ", but self has rank 0");
  ShiftedAxes axes = unshifted_axes(is_flat ? Sizes{self.numel()} : self.sizes);
  for (size_t i = 0; i < shifts.size(); ++i) {
    ShiftedAxis& axis = axes[is_flat ? 0 : wrap_dim(dims[i], self.rank(), "dims")];
    const int64_t size = axis.source_size;
    axis.shift = (axis.shift + shifts[i] % size + size) % size;
  }
  return shifted(call, self, axes, self.sizes, ShiftEdge::Wrap);
}

}  // namespace vkops
