#include <algorithm>

#include "vkops/families/remap.h"
#include "vkops/kernels/remap.h"

namespace vkops {

using families::remap::Band;

Operand keep_diagonals(Call& call, const Operand& self, int64_t lowest, int64_t highest) {
  require(self.rank() >= 2, "self has the shape ", self.sizes, ", but needs at least 2 dims");
  const int64_t rows = self.size(-2);
  const int64_t columns = self.size(-1);
  const Operand result = call.like(self, self.dtype);
  call.dispatch(Band{.rows = rows,
                     .columns = columns,
                     .lowest = std::clamp(lowest, -rows, columns),
                     .highest = std::clamp(highest, -rows, columns)},
                {self, result}, ceil_div(result.geometry.quads(), Band::kWorkgroup));
  return result;
}

}  // namespace vkops
