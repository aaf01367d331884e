#include "harness/portable/case.h"

#include "vkops/graph/schema.h"

namespace vkops::test {

std::string_view to_text(Handicap handicap) {
  constexpr std::array<std::string_view, 3> kNames{"native", "no_subgroups", "tiny_limits"};
  return kNames.at(static_cast<size_t>(handicap));
}

Dtype Case::common_dtype() const {
  std::vector<CallArgument> shapes;
  shapes.reserve(arguments.size());
  for (const CaseArgument& argument : arguments) {
    shapes.push_back(argument.map([](const TensorInfo& tensor) { return Operand{tensor}; }));
  }
  return vkops::common_dtype(*op, shapes);
}

int64_t Case::input_elements() const {
  int64_t count = 0;
  for_each_tensor(*this,
                  [&](const Parameter&, const HostTensor& tensor) { count += tensor.numel(); });
  return count;
}

}  // namespace vkops::test
