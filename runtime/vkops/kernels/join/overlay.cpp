#include "vkops/families/join.h"
#include "vkops/kernels/join.h"
#include "vkops/kernels/shape_rules.h"
#include "vkops/kernels/tuning.h"

namespace vkops {
namespace {

using families::join::Overlay;

Operand overlay(Call& call, const Operand& self, const Operand& src, const DimRange& range,
                const Sizes& src_shape) {
  check_shape("src", src, src_shape, ", that of the part of self that it replaces");
  const Operand insert = encoded_as(call, src, self.dtype, self.quantization);
  if (src.numel() == 0) {
    return self;
  }
  if (src.numel() == self.numel()) {
    return reshape(call, insert, self.sizes);
  }
  Operand result = call.like(self, self.dtype);
  result.quantization = self.quantization;
  // Neighbouring indices are one run of elements in each row.
  const int64_t inner = contiguous_strides(self.sizes)[range.dim];
  const bool is_run = range.step == 1;
  const int64_t unit = is_run ? inner : 1;
  const int64_t quads = is_run ? quads_per_invocation(call, result) : 1;
  const bool is_sparse = quads > 1 && result.geometry.is_linear() &&
                         (range.count * unit + kLongRow) * 4 < self.sizes[range.dim] * unit &&
                         self.numel() < INT32_MAX / 2;
  const Overlay params{.quads = quads,
                       .is_sparse = is_sparse,
                       .inner = inner / unit,
                       .size = self.sizes[range.dim] * unit,
                       .step = range.step,
                       .first = range.first * unit,
                       .count = range.count * unit};
  call.dispatch(params, {self, insert, result},
                ceil_div(result.geometry.quads(), Overlay::kWorkgroup * params.quads));
  return result;
}

}  // namespace

Operand slice_scatter(Call& call, const Operand& self, const Operand& src, const DimRange& range) {
  return overlay(call, self, src, range, sliced(self.sizes, range).sizes);
}

Operand select_scatter(Call& call, const Operand& self, const Operand& src, const DimRange& range) {
  return overlay(call, self, src, range, selected(self.sizes, range).sizes);
}

}  // namespace vkops
