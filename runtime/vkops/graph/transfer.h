// Moves tensors between the host and their stored dtype and placement.
#pragma once

#include <string>

#include "vkops/base/host_view.h"
#include "vkops/graph/plan.h"
#include "vkops/tensor/tensor.h"

namespace vkops {

struct Prepacked {
  Tensor tensor;
  uint64_t staging_bytes;  ///< what the upload allocated
};

/// Uploads a constant now. `empty` gives the options and the policy.
Prepacked prepack(Device& device, const Plan& empty, const HostSource& source, Placement placement);

/// Plans the upload of an input from its staging buffer, on every run.
Operand plan_upload(Plan& plan, const TensorInfo& info, Placement placement,
                    const StagingBuffer& staging);

/// Plans the download of a tensor in the dtype of the staging buffer.
void plan_download(Plan& plan, const Operand& tensor, const StagingBuffer& staging);

/// Says that an element of `source` does not fit the dtype in which the graph holds it.
std::string describe_overflow(const HostSource& source, int64_t element,
                              const GraphOptions& options);

}  // namespace vkops
