#include "vkops/graph/convert.h"

#include "vkops/families/convert.h"
#include "vkops/graph/dispatch.h"
#include "vkops/graph/plan.h"

namespace vkops {
namespace {

namespace family = families::convert;

// Fewer do not repay the pipeline that has several in flight.
constexpr int64_t kManyQuads = 1 << 17;

template <typename Params>
void run(Plan& plan, const Params& params, Storage storage, const Operand& from, const Operand& to,
         int64_t quads_each = 1) {
  dispatch(plan, make_launch(params, to.geometry.dtype, storage, {from, to},
                             ceil_div(to.geometry.quads(), Params::kWorkgroup * quads_each)));
}

bool same_place(Placement a, Placement b) {
  return a.storage == b.storage && (a.storage == Storage::Buffer || a.layout == b.layout);
}

}  // namespace

Operand add_like(Plan& plan, const Operand& tensor, Dtype dtype, Storage storage) {
  const Geometry& geometry = tensor.geometry;
  const Placement placement{storage, geometry.placement.layout};
  Operand result = plan.add_tensor(tensor, dtype, placement);
  if (storage != Storage::Buffer && !geometry.matches(result.geometry)) {
    // The operand's shape is not its slot's: repeat the slot's.
    const Sizes slot_shape{geometry.outer, geometry.packed, geometry.inner};
    result.geometry = {slot_shape, dtype, {storage, Layout::Height}, plan.policy.limits};
    result.geometry.placement = placement;
    plan.slots[result.slot].geometry = result.geometry;
  }
  return result;
}

Operand convert(Plan& plan, const Operand& from, Dtype dtype, Placement placement) {
  const bool stays = same_place(from.geometry.placement, placement);
  if (stays && from.geometry.dtype == dtype) {
    return from;
  }
  Operand to = stays ? add_like(plan, from, dtype, placement.storage)
                     : plan.add_tensor(from, dtype, placement);
  to.extent = from.extent;
  to.channels = from.channels;
  convert_into(plan, from, to);
  return to;
}

void convert_into(Plan& plan, const Operand& from, const Operand& to, Overflow overflow) {
  const Geometry& source = from.geometry;
  const Geometry& target = to.geometry;
  const Storage storage = source.placement.storage;
  const bool same_quads = storage == target.placement.storage && source.matches(target);
  if (source.dtype != target.dtype && same_quads) {
    const int64_t quads = target.quads() < kManyQuads ? 1 : plan.policy.loads_in_flight;
    run(plan, family::Cast{.quads = quads, .checked = overflow == Overflow::Fails}, storage, from,
        to, quads);
  } else if (source.dtype != target.dtype) {
    const Operand cast = add_like(plan, from, target.dtype, storage);
    convert_into(plan, from, cast, overflow);
    convert_into(plan, cast, to);
  } else if (source.is_buffer()) {
    run(plan, family::Pack{}, target.placement.storage, from, to);
  } else if (target.is_buffer()) {
    run(plan, family::Unpack{}, storage, from, to);
  } else {
    convert_into(plan, convert(plan, from, source.dtype, {}), to);
  }
}

}  // namespace vkops
