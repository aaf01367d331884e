#include "vkops/graph/dispatch.h"

#include <algorithm>
#include <utility>

#include "vkops/base/error.h"
#include "vkops/graph/convert.h"
#include "vkops/graph/plan.h"
#include "vkops/graph/stray.h"

namespace vkops {
namespace {

bool takes_dtype(const Binding& binding, Dtype dtype) {
  switch (binding.match) {
    case Match::Dtype:
      return binding.dtype == dtype;
    case Match::Width:
      return element_size(binding.dtype) == element_size(dtype);
    default:
      return true;
  }
}

bool has_key(const Variant& variant, const Launch& launch, Storage storage) {
  if (variant.storage != storage || variant.dtype.value_or(launch.dtype) != launch.dtype) {
    return false;
  }
  return std::ranges::equal(variant.bindings, launch.tensors, [](auto& binding, auto& tensor) {
    return !binding.selects || takes_dtype(binding, tensor.geometry.dtype);
  });
}

void check_tensor_count(const Launch& launch) {
  if (launch.variants.empty() || launch.variants[0].bindings.size() == launch.tensors.size()) {
    return;
  }
  std::vector<std::string_view> names(launch.variants[0].bindings.size());
  std::ranges::transform(launch.variants[0].bindings, names.begin(), &Binding::name);
  fail<Error>("the kernel ", launch.kernel->name, " binds ", join(names), ", but was given ",
              launch.tensors.size(), " tensors");
}

// Variants that use optional features come first in their table.
const Variant& choose_variant(const Launch& launch, const Policy& policy) {
  const bool has_storage =
      std::ranges::contains(launch.variants, launch.storage, &Variant::storage);
  Features missing = 0;
  for (const Variant& variant : launch.variants) {
    if (has_key(variant, launch, has_storage ? launch.storage : Storage::Buffer)) {
      missing = variant.features & ~policy.features;
      if (missing == 0) {
        return variant;
      }
    }
  }
  require<BeyondDevice>(missing == 0, "needs the device feature ", feature_names(missing),
                        (missing & kInt64) != 0 && launch.dtype == Dtype::Int64
                            ? "; narrow_64bit computes in 32 bits instead"
                            : "");
  fail<Unsupported>("the kernel ", launch.kernel->name, " has no variant for ", launch.dtype,
                    " with these tensors' dtypes");
}

void check_limits(const Kernel& kernel, const Variant& variant, const Limits& limits) {
  const auto check = [&](int64_t needed, int64_t limit, std::string_view what) {
    require<BeyondDevice>(needed <= limit, "needs ", needed, " ", what, ", but the limit is ",
                          limit);
  };
  const auto& bindings = variant.bindings;
  check(std::ranges::count(bindings, Storage::Buffer, &Binding::storage) +
            (variant.reports_faults ? 1 : 0),
        limits.storage_buffers, "storage buffers in one kernel");
  check(std::ranges::count_if(bindings,
                              [](const Binding& binding) {
                                return binding.storage != Storage::Buffer &&
                                       binding.access != Access::Read;
                              }),
        limits.storage_images, "storage images in one kernel");
  check(kernel.workgroup, limits.workgroup, "invocations in a workgroup");
  check(kernel.shared_bytes, limits.shared_bytes, "bytes of shared memory");
}

// Kernels count their workgroups in one dimension, and skip the surplus of this box.
std::array<uint32_t, 3> fold_groups(int64_t groups, const Limits& limits) {
  const int64_t rows = ceil_div(groups, limits.groups[0]);
  const int64_t planes = ceil_div(rows, limits.groups[1]);
  require<BeyondDevice>(groups <= INT32_MAX && planes <= limits.groups[2], "needs ", groups,
                        " workgroups, which is past the limit");
  return {static_cast<uint32_t>(ceil_div(groups, rows)),
          static_cast<uint32_t>(ceil_div(rows, planes)), static_cast<uint32_t>(planes)};
}

// The first specialization constant of every kernel: see shaders/include/switches.glsl.
uint32_t device_switches(const Plan& plan) {
  return (plan.policy.exact_half_packing ? 1U : 0U) |
         (plan.policy.checks_bounds && plan.options.poison ? 2U : 0U) |
         (plan.policy.short_code ? 4U : 0U);
}

void put_geometry(ParamWriter& params, const Geometry& geometry) {
  params.put({geometry.count(), geometry.quads(), geometry.is_linear() ? 1 : 0, 0});
  for (const int64_t size : {geometry.packed, ceil_div(geometry.packed, 4), geometry.inner,
                             geometry.extent[0], geometry.extent[1]}) {
    params.put(Divisor(size));
  }
}

// The switch that lets the binding at `index` read the tensor's bytes, or 0 if it needs a cast.
uint32_t widening_switch(const Binding& binding, size_t index, const Geometry& geometry) {
  constexpr size_t kMostBindings = 13;
  constexpr std::array kBytes{Dtype::Bool, Dtype::Uint8, Dtype::Int8};
  const auto* held = std::ranges::find(kBytes, geometry.dtype);
  const bool widens = binding.widens && index < kMostBindings && held != kBytes.end() &&
                      geometry.is_buffer() && geometry.count() >= kFewestWidened;
  return widens ? static_cast<uint32_t>(held - kBytes.begin() + 1) << (2 * (index + 2)) : 0;
}

// The tensor that a binding gets in place of `tensor`. A kernel's work is split by the quads of
// the tensor that the host saw, so a stand-in for a result has no more quads than that.
Operand stand_in(Plan& plan, const Binding& binding, const Operand& tensor) {
  const Geometry& geometry = tensor.geometry;
  const Dtype dtype = takes_dtype(binding, geometry.dtype) ? geometry.dtype : binding.dtype;
  const Placement placement{binding.storage, geometry.placement.layout};
  if (dtype == geometry.dtype && placement == geometry.placement) {
    return tensor;
  }
  return binding.access == Access::Write ? add_like(plan, tensor, dtype, binding.storage)
                                         : convert(plan, tensor, dtype, placement);
}

}  // namespace

void dispatch(Plan& plan, Launch launch) {
  if (launch.groups == 0) {
    return;
  }
  check_tensor_count(launch);
  const Variant& variant = choose_variant(launch, plan.policy);
  check_limits(*launch.kernel, variant, plan.policy.limits);

  Step step{.node = plan.node,
            .variant = &variant,
            .constants = std::move(launch.constants),
            .groups = fold_groups(launch.groups, plan.policy.limits),
            .fault = std::move(launch.fault),
            .is_random = launch.kernel->is_random};
  step.constants.insert(step.constants.begin(), device_switches(plan));
  std::vector<Operand> bound;
  for (size_t i = 0; i < variant.bindings.size(); ++i) {
    const Operand& tensor = launch.tensors[i];
    const uint32_t widening = widening_switch(variant.bindings[i], i, tensor.geometry);
    step.constants.front() |= widening;
    bound.push_back(widening != 0 ? tensor : stand_in(plan, variant.bindings[i], tensor));
    step.uses.push_back({bound[i].slot, variant.bindings[i].access});
  }
  ParamWriter header;
  header.put(
      {launch.groups, plan.options.poison.value_or(kNanPoison), stray_mark(plan.steps.size()), 0});
  for (const Operand& tensor : bound) {
    put_geometry(header, tensor.geometry);
  }
  launch.params.align();
  step.params = header.words();
  step.params.insert(step.params.end(), launch.params.words().begin(), launch.params.words().end());
  plan.steps.push_back(std::move(step));

  for (size_t i = 0; i < bound.size(); ++i) {
    if (variant.bindings[i].access != Access::Read && bound[i].slot != launch.tensors[i].slot) {
      convert_into(plan, bound[i], launch.tensors[i]);
    }
  }
}

}  // namespace vkops
