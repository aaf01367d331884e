#include "vkops/kernels/sort.h"

#include "vkops/families/sort.h"
#include "vkops/kernels/sort/keys.h"

namespace vkops {

using families::sort::Finish;

Operands sort_along(Call& call, const Operand& source, int64_t dim, bool descending, int64_t keep) {
  dim = wrap_dim(dim, source.rank());
  const int64_t row_length = source.size(dim);
  require(keep >= 0 && keep <= row_length, "k is ", keep, ", but dim ", dim, " of ", source.sizes,
          " allows 0 to ", row_length);
  Sizes shape = source.sizes;
  int64_t inner = 1;
  if (!shape.empty()) {
    shape[dim] = keep;
    inner = contiguous_strides(shape)[dim];
  }
  const Operand values = call.result(shape, 0);
  const Operand indices = call.result(shape, 1);
  if (values.numel() > 0) {
    const Operand from = call.local(source);
    const sort::Keys keys{from, row_length, inner, descending};
    const Operand entries = keep == row_length && sort::suits_digits(keys)
                                ? sort::by_digits(call, keys)
                                : sort::by_merging(call, keys, values.size(dim));
    call.dispatch(Finish{.row_length = row_length, .inner = inner, .keep = values.size(dim)},
                  {from, entries, values, indices},
                  ceil_div(values.geometry.quads(), Finish::kWorkgroup));
  }
  return {values, indices};
}

}  // namespace vkops
