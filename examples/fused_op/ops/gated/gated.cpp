#include "gated.h"

#include "vkops/families/gated.h"

namespace vkops {

using families::gated::Multiply;

Operand gate_halves(Call& call, const Operand& source) {
  require(source.rank() > 0 && source.size(-1) % 2 == 0, "self has the shape ", source.sizes,
          ", but its last dim must be even");
  Sizes sizes = source.sizes;
  sizes.back() /= 2;
  Operand result = call.result(sizes);
  call.dispatch(Multiply{.width = sizes.back()}, {source, result},
                ceil_div(result.geometry.quads(), Multiply::kWorkgroup));
  return result;
}

}  // namespace vkops
