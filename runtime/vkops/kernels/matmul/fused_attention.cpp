#include "vkops/kernels/matmul/fused_attention.h"

#include <algorithm>

#include "vkops/families/matmul.h"
#include "vkops/kernels/matmul/cores.h"
#include "vkops/kernels/tuning.h"

namespace vkops {

using families::matmul::Attend;

bool FusedAttention::suits(const Call& call) const {
  // More would spill registers.
  constexpr int64_t kMostFeatures = 128;
  const Policy& policy = call.policy();
  const MatrixShape& unit = policy.matrix;
  const auto fits = [&](int64_t features) {
    return features > 0 && features <= kMostFeatures && features % unit.terms == 0;
  };
  return has_matrix_units(call, query.tensor.geometry.dtype) &&
         (policy.features & kSubgroup) != 0 &&
         policy.limits.shared_bytes >= Attend::kernel.shared_bytes && unit.columns == unit.terms &&
         query.rows() >= unit.rows && fits(query.columns()) && fits(value.columns());
}

void FusedAttention::dispatch(const Call& call, const Operand& result) const {
  const MatrixShape& unit = call.policy().matrix;
  const int64_t keys = value.rows();
  // The kernel is unrolled over a block, which would take a CPU's JIT minutes.
  const int64_t most = query.columns() + value.columns() > 128 ? 32 : 64;
  const int64_t block =
      call.policy().loads_in_flight > 2 ? most : std::max(unit.rows, unit.columns);
  const bool is_half = query.tensor.geometry.dtype == Dtype::Float16;
  Attend params{
      .features = query.columns(),
      .value_features = value.columns(),
      .block = block,
      .is_masked = mask || is_causal || keys % block != 0,
      .has_mask = mask.has_value(),
      .queries = query.rows(),
      .keys = keys,
      .tiles = ceil_div(query.rows(), Attend::kWorkgroup / unit.lanes * unit.rows),
      .scale = scale,
      .largest_weight = is_half ? 16384 : 1 / static_cast<double>(round_up_to_power_of_two(keys)),
      .is_causal = is_causal,
      .query_batch = query.batch(),
      .key_batch = key.batch(),
      .value_batch = value.batch()};
  if (mask) {
    params.mask_is_bool = mask->tensor.dtype == Dtype::Bool;
    params.mask_steps = mask->steps();
    params.mask_batch = mask->batch();
  }
  call.dispatch(with_units(call, params),
                {query.tensor, key.tensor, value.tensor,
                 mask ? mask->tensor : call.scratch({0}, Dtype::Float32), result},
                numel(query.batch().sizes) * params.tiles.value);
}

}  // namespace vkops
