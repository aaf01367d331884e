#include "vkops/graph/transfer.h"

#include <array>

#include "vkops/base/error.h"
#include "vkops/base/scalar.h"
#include "vkops/graph/convert.h"
#include "vkops/graph/program.h"
#include "vkops/tensor/staging.h"

namespace vkops {

Prepacked prepack(Device& device, const Plan& empty, const HostSource& source,
                  Placement placement) {
  Plan plan = empty;
  const Limits& limits = plan.policy.limits;
  const Dtype stored = plan.options.stored(source.dtype);
  const Geometry geometry(source.sizes, stored, placement, limits);
  const bool is_final = geometry.is_buffer() && stored == source.dtype;
  Tensor dense(device, is_final ? geometry : Geometry(source.sizes, source.dtype, {}, limits));
  const uint64_t bytes = upload_in_chunks(device, source, dense, plan.options.prepack_chunk_bytes);
  if (is_final) {
    return {std::move(dense), bytes};
  }

  Tensor packed(device, geometry);
  if (const vk::Image* image = packed.resource().image; image != nullptr && geometry.count() == 0) {
    vk::Commands commands(device);  // Nothing writes an empty image, but kernels may bind it.
    commands.discard(*image);
    commands.run();
  }
  const TensorInfo info{source.sizes, source.dtype};
  const Operand from = plan.add_constant(info, dense);
  convert_into(plan, from, plan.add_constant(info, packed), Overflow::Fails);
  Workspace workspace(device);
  if (const auto fault = Program(device, plan, workspace).run()) {
    fail("constant: ", describe_overflow(source, fault->element, plan.options));
  }
  return {std::move(packed), bytes};
}

Operand plan_upload(Plan& plan, const TensorInfo& info, Placement placement,
                    const StagingBuffer& staging) {
  const Dtype stored = plan.options.stored(info.dtype);
  Operand dense = plan.add_tensor(info, staging.dtype(), {Storage::Buffer, placement.layout});
  plan.add_copy(dense.slot, Access::Write, staging);
  if (stored == staging.dtype() && placement.storage == Storage::Buffer) {
    return dense;
  }
  Operand tensor = plan.add_tensor(info, stored, placement);
  convert_into(plan, dense, tensor, Overflow::Fails);
  return tensor;
}

void plan_download(Plan& plan, const Operand& tensor, const StagingBuffer& staging) {
  const Operand dense = convert(plan, tensor, tensor.geometry.dtype, {});
  plan.add_copy(convert(plan, dense, staging.dtype(), {}).slot, Access::Read, staging);
}

std::string describe_overflow(const HostSource& source, int64_t element,
                              const GraphOptions& options) {
  std::array<std::byte, 8> bytes{};
  gather(source, element, 1, bytes.data());
  return concat("element ", unravel(element, source.sizes), " is ",
                load_element(source.dtype, bytes.data()), ", which does not fit ",
                options.stored(source.dtype), ", the dtype that ",
                element_size(source.dtype) == 8 ? "narrow_64bit" : "force_fp16", " holds ",
                source.dtype, " in");
}

}  // namespace vkops
