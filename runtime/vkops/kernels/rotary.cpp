#include "vkops/kernels/rotary.h"

#include <algorithm>

#include "vkops/families/rotary.h"

namespace vkops {

using families::rotary::Rotate;

Operand rotary_embedding(Call& call, const Operand& input, const Operand& cos, const Operand& sin,
                         bool interleaved) {
  require(input.rank() >= 3, "input has the shape ", input.sizes,
          ", but must be [..., positions, heads, features]");
  const int64_t positions = input.size(-3);
  const int64_t features = input.size(-1);
  const int64_t pairs = cos.size(-1);
  require(cos.sizes == Sizes{positions, pairs} && sin.sizes == cos.sizes && pairs > 0 &&
              pairs <= features / 2,
          "cos and sin have the shapes ", cos.sizes, " and ", sin.sizes, ", but both must be [",
          positions, ", pairs], with 1 to ", features / 2, " pairs");

  Operands tensors{call.local(input), call.local(cos), call.local(sin)};
  const bool are_linear = std::ranges::all_of(tensors, &Geometry::is_linear, &Operand::geometry);
  Operand result = tensors.emplace_back(call.like(tensors.front(), input.dtype));
  call.dispatch(Rotate{.by_quads = are_linear && features % 4 == 0 && pairs % 4 == 0,
                       .features = features,
                       .heads = input.size(-2),
                       .positions = positions,
                       .pairs = pairs,
                       .interleaved = interleaved},
                tensors, ceil_div(result.geometry.quads(), Rotate::kWorkgroup));
  return result;
}

}  // namespace vkops
