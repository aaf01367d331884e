#include "harness/portable/execution.h"

#include <algorithm>
#include <cmath>

#include "vkops/base/error.h"

namespace vkops::test {
namespace {

std::vector<const HostTensor*> tensors_of(const Case& call) {
  std::vector<const HostTensor*> tensors;
  Case::for_each_tensor(
      call, [&](const Parameter&, const HostTensor& tensor) { tensors.push_back(&tensor); });
  return tensors;
}

GraphOptions handicapped(const Device& device, const Case& call) {
  Policy policy = device.policy();
  if (call.handicap == Handicap::NoSubgroups) {
    policy.features &= kInt64;
    policy.exact_half_packing = false;
  } else if (call.handicap == Handicap::TinyLimits) {
    policy.limits.groups = {3, 5, policy.limits.groups[2]};
    policy.limits.image_3d = std::min(policy.limits.image_3d, 64U);
  }
  GraphOptions options = call.options;
  options.policy = policy;
  return options;
}

// NaNs may differ in their payloads, since a narrowing graph converts them.
void check_unchanged(size_t position, const HostTensor& before, const HostTensor& after) {
  const int64_t count = before.numel();
  for (int64_t element = 0; element < count; ++element) {
    const Scalar x = before.get(element);
    const Scalar y = after.get(element);
    if (std::isnan(x.real()) ? !std::isnan(y.real())
                             : x.real() != y.real() || x.integer() != y.integer()) {
      fail<Error>("tensor ", position, " of the arguments came back changed: the element at ",
                  unravel(element, before.sizes), " was ", x, " and is ", y);
    }
  }
}

}  // namespace

Execution::Execution(Device& device, const Case& call, const Case* spare)
    : graph_(device, handicapped(device, call)) {
  const auto given = tensors_of(call);
  const auto others = tensors_of(spare != nullptr ? *spare : call);
  for (size_t i = 0; i < given.size(); ++i) {
    const HostTensor& tensor = *given[i];
    const TensorOptions options{tensor.placement, tensor.quantization};
    if (tensor.is_constant) {
      tensors_.push_back(graph_.constant(HostMemory(tensor).source(), options));
    } else {
      const Sizes& built = others[i]->numel() > tensor.numel() ? others[i]->sizes : tensor.sizes;
      tensors_.push_back(graph_.input(built, tensor.dtype, options));
      graph_.resize(tensors_.back(), tensor.sizes);
    }
  }
  results_ = graph_.call(*call.op, arguments(call));
  for (const Value value : results_) {
    graph_.output(value);
  }
  // A benchmark, which has no poison, must not pay for reading the inputs back.
  for (size_t i = 0; call.options.poison && i < tensors_.size(); ++i) {
    graph_.output(tensors_[i]);
  }
}

std::vector<Argument> Execution::arguments(const Case& call) const {
  std::vector<Argument> arguments;
  arguments.reserve(call.arguments.size());
  size_t next = 0;
  for (const CaseArgument& argument : call.arguments) {
    arguments.push_back(argument.map([&](const HostTensor&) { return tensors_.at(next++); }));
  }
  return arguments;
}

bool Execution::is_resizable(const Case& a, const Case& b) {
  return std::ranges::equal(tensors_of(a), tensors_of(b),
                            [](const HostTensor* x, const HostTensor* y) {
                              return x->dtype == y->dtype && x->quantization == y->quantization &&
                                     !x->is_constant && !y->is_constant;
                            });
}

void Execution::resize(const Case& call) {
  const auto given = tensors_of(call);
  for (size_t i = 0; i < given.size(); ++i) {
    graph_.resize(tensors_[i], given[i]->sizes);
  }
  graph_.set_arguments(results_.at(0), arguments(call));
}

void Execution::run(const Case& call) {
  const auto given = tensors_of(call);
  for (size_t i = 0; i < given.size(); ++i) {
    if (!given[i]->is_constant) {
      graph_.write(tensors_[i], HostMemory(*given[i]).source());
    }
  }
  graph_.execute();
  for (size_t i = 0; call.options.poison && i < given.size(); ++i) {
    if (const HostTensor after = read(tensors_[i], HostForm::Dense);
        after.bytes != given[i]->bytes) {
      const Dtype stored = call.options.stored(given[i]->dtype);
      check_unchanged(i, given[i]->cast(stored), after.cast(stored));
    }
  }
}

HostTensor Execution::read(Value value, HostForm form) {
  const TensorInfo info = graph_.info(value);
  HostMemory memory(info, form);
  graph_.read(value, memory.destination());
  require<Error>(memory.gaps_are_intact(), "reading a ", form,
                 " host tensor wrote between its elements");
  return {info, memory.destination()};
}

void Execution::read(size_t position, HostForm form, std::byte* dense) {
  std::ranges::copy(read(results_.at(position), form).bytes, dense);
}

}  // namespace vkops::test
