#include "vkops/kernels/reduction.h"

#include <algorithm>
#include <numeric>

#include "vkops/families/reduction.h"
#include "vkops/kernels/reduction/teams.h"

namespace vkops {
namespace {

using families::reduction::Fold;
using families::reduction::Locate;

Sizes all_if_empty(Sizes dims, int64_t rank) {
  if (dims.empty()) {
    dims.resize(rank);
    std::ranges::iota(dims, 0);
  }
  return dims;
}

Sizes reduced_shape(const Sizes& sizes, const Sizes& dims, bool keepdim) {
  Sizes shape;
  for (int64_t dim = 0; dim < std::ssize(sizes); ++dim) {
    const bool is_reduced = std::ranges::contains(dims, dim);
    if (!is_reduced || keepdim) {
      shape.push_back(is_reduced ? 1 : sizes[dim]);
    }
  }
  return shape;
}

template <typename Kernel>
Operands run(Call& call, const Operand& source, const Sizes& dims, bool keepdim, size_t count) {
  const Sizes wrapped = wrap_dims(dims, source.rank(), "dim");
  Operands results;
  for (size_t position = 0; position < count; ++position) {
    results.push_back(call.result(reduced_shape(source.sizes, wrapped, keepdim), position));
  }
  reduction::dispatch_strided(call, Kernel{}, source, {source.sizes, wrapped},
                              results.front().geometry, results);
  return results;
}

}  // namespace

Operand reduce(Call& call, const Operand& source, const std::optional<Sizes>& dims, bool keepdim) {
  return reduce_listed(call, source, all_if_empty(dims.value_or(Sizes{}), source.rank()), keepdim);
}

Operand reduce_listed(Call& call, const Operand& source, const Sizes& dims, bool keepdim) {
  return run<Fold>(call, source, dims, keepdim, 1).front();
}

Operands locate(Call& call, const Operand& source, int64_t dim, bool keepdim) {
  require_terms(source, {dim});
  return run<Locate>(call, source, {dim}, keepdim, 2);
}

Operand located_indices(Call& call, std::string_view op, const Operand& source,
                        std::optional<int64_t> dim, bool keepdim) {
  if (dim) {
    return call.invoke(op, {source, *dim, keepdim}).back();
  }
  require_terms(source, {});
  const Operand index = call.invoke(op, {source.reshaped({source.numel()}), 0}).back();
  return index.reshaped(Sizes(keepdim ? source.rank() : 0, 1));
}

void require_terms(const Operand& source, const Sizes& dims) {
  for (const int64_t dim : all_if_empty(dims, source.rank())) {
    require(source.size(dim) > 0, "self has the shape ", source.sizes, ", but the reduced dim ",
            dim, " must not be empty");
  }
}

}  // namespace vkops
