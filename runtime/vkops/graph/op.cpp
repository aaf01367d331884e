#include "vkops/graph/op.h"

#include <algorithm>

#include "vkops/base/error.h"

namespace vkops {

const Signature* Op::signature(Dtype input) const {
  const auto found = std::ranges::find(signatures, input, &Signature::input);
  return found == signatures.end() ? nullptr : &*found;
}

size_t Op::position(std::string_view parameter) const {
  const auto found = std::ranges::find(parameters, parameter, &Parameter::name);
  require(found != parameters.end(), "there is no argument '", parameter, "' in ", schema);
  return found - parameters.begin();
}

const Op& find_op(std::string_view name) {
  const auto ops = all_ops();
  const auto found = std::ranges::lower_bound(ops, name, {}, &Op::name);
  require<Unsupported>(found != ops.end() && (*found)->name == name, "there is no op '", name,
                       "' in this build. Names look like 'aten.add.Tensor'");
  return **found;
}

}  // namespace vkops
