#include "vkops/kernels/distance.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "vkops/families/distance.h"
#include "vkops/kernels/reduction/teams.h"

namespace vkops {
namespace {

using families::distance::Pairs;

enum Norm : uint8_t { kCount, kManhattan, kEuclidean, kLargest, kLargestNumber, kGeneral };

// ATen's cdist skips NaN when it looks for the largest difference, and its pdist does not.
Norm choose_norm(double p, Norm largest) {
  if (p == std::numeric_limits<double>::infinity()) {
    return largest;
  }
  return p == 0 || p == 1 || p == 2 ? static_cast<Norm>(p) : kGeneral;
}

Operand measure(Call& call, Pairs params, const Operands& sides, double p, const Sizes& shape) {
  const int64_t columns = sides.front().size(-1);
  Operand result = call.result(shape);
  params.exponent = p;
  params.inverse_exponent = 1 / p;
  // The general power is so much arithmetic that wide loads would gain nothing.
  const bool loads_quads = columns % 4 == 0 && params.norm != kGeneral;
  const reduction::Loads loads{
      .mode = loads_quads ? reduction::kQuadOfTerms : reduction::kOneElement,
      .quads = result.geometry.quads(),
      .count = columns,
      .members_adjacent = true};
  reduction::dispatch_teams(call, params, loads, sides, {result});
  return result;
}

}  // namespace

Operand cross_distances(Call& call, const Operand& x1, const Operand& x2, double p) {
  require(x1.rank() >= 2 && x2.rank() >= 2 && x1.size(-1) == x2.size(-1), "x1 and x2 are ",
          x1.sizes, " and ", x2.sizes, ", but must be matrices with equally many columns");
  require(p >= 0, "p is ", p, ", but must be at least 0");
  Sizes left = x1.sizes;
  left.back() = 1;
  Sizes right = x2.sizes;
  right.back() = std::exchange(right.end()[-2], 1);
  const Sizes shape = broadcast(left, right);
  const Pairs params{.norm = choose_norm(p, kLargestNumber),
                     .left_rows = Strided(left).broadcast_to(shape),
                     .right_rows = Strided(right).broadcast_to(shape)};
  return measure(call, params, {x1, x2}, p, shape);
}

Operand pair_distances(Call& call, const Operand& matrix, double p) {
  require(matrix.rank() == 2, "self has the shape ", matrix.sizes, ", but must be a matrix");
  const int64_t rows = matrix.size(0);
  const int64_t ordered_pairs = rows == 0 ? 0 : numel(Sizes{rows, rows - 1});
  const Pairs params{.norm = choose_norm(p, kLargest), .triangle_side = rows};
  return measure(call, params, {matrix, matrix}, p, {ordered_pairs / 2});
}

void check_compute_mode(const Operand& x1, const Operand& x2, double p,
                        std::optional<int64_t> compute_mode) {
  constexpr int64_t kMostDirectRows = 25;
  const int64_t mode = compute_mode.value_or(0);
  require(mode >= 0 && mode <= 2, "compute_mode is ", mode, ", but must be 0, 1 or 2");
  if (element_size(x1.dtype) != 2 || x1.numel() == 0 || x2.numel() == 0) {
    return;
  }
  const bool is_tall = std::max(x1.size(-2), x2.size(-2)) > kMostDirectRows;
  require(p == 2 && (mode == 1 || (mode == 0 && is_tall)), "p is ", p, " and compute_mode is ",
          mode, ", but as in ATen, ", x1.dtype, " needs p = 2, and mode 1 or mode 0 with over ",
          kMostDirectRows, " rows");
}

}  // namespace vkops
