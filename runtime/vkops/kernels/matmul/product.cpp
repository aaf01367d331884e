#include "vkops/kernels/matmul/product.h"

#include <algorithm>

#include "vkops/families/matmul.h"
#include "vkops/kernels/matmul/team.h"
#include "vkops/kernels/tuning.h"

namespace vkops {
namespace {

using namespace families::matmul;

constexpr int64_t kWorkgroup = Narrow::kWorkgroup;

// Makes the last batch dim part of the rows, if the strides allow that.
bool merge_into_rows(Strided& view) {
  const auto size = view.sizes.end() - 3;
  const auto stride = view.strides.end() - 3;
  if (size[0] != 1 && size[1] != 1 && stride[0] != size[1] * stride[1]) {
    return false;
  }
  stride[1] = size[1] == 1 ? stride[0] : stride[1];
  size[1] *= size[0];
  view.sizes.erase(size);
  view.strides.erase(stride);
  return true;
}

// Matrices that share their right operand are the rows of one matrix, which then reads it once.
Product merged(const Product& product) {
  const Strided batch = product.right.batch();
  if (batch.rank() == 0 || (batch.strides.back() != 0 && batch.sizes.back() != 1)) {
    return product;
  }
  Product wider = product;
  auto& bias = wider.scaling.bias;
  if (!merge_into_rows(wider.left.view) || (bias && !merge_into_rows(bias->view))) {
    return product;
  }
  Strided& right = wider.right.view;
  right.sizes.erase(right.sizes.end() - 3);
  right.strides.erase(right.strides.end() - 3);
  return merged(wider);
}

// Chooses between the tiled and the narrow kernel, and runs either.
class Multiplication {
 public:
  Multiplication(const Call& call, const Product& product)
      : call_(call), product_(merged(product)), right_lines_(product_.right.transposed()) {
    product_.left.tensor = call.local(product_.left.tensor);
    right_lines_.tensor = call.local(right_lines_.tensor);
    grid_ = {.batches = numel(product_.left.batch().sizes),
             .rows = product_.left.rows(),
             .width = right_lines_.rows(),
             .terms = product_.scaling.alpha == 0 ? 0 : product_.left.columns()};
    if (is_narrow()) {
      grid_.tile_rows = grid_.rows == 1 && !grid_.is_small() ? 1 : 4;
    } else {
      grid_.choose_core_tiles();
    }
  }

  template <typename TiledKernel, typename NarrowKernel, typename PartialTiledKernel,
            typename PartialNarrowKernel>
  void fill(const Operand& result) {
    if (is_narrow()) {
      grid_.split(kWorkgroup / team(), kMinMemberTerms * team());
    } else {
      grid_.split_core_tiles();
    }
    Scaling scaling = product_.scaling;
    scaling.alpha = grid_.terms == 0 ? 0 : scaling.alpha;
    if (grid_.can_finish(result)) {
      run<TiledKernel, NarrowKernel>(scaling, result);
    } else {
      finish(call_, grid_, partial_sums<PartialTiledKernel, PartialNarrowKernel>(), scaling,
             result);
    }
  }

  template <typename TiledKernel, typename NarrowKernel>
  Operand partial_sums() const {
    Operand partials = grid_.partials(call_);
    run<TiledKernel, NarrowKernel>(std::nullopt, partials);
    return partials;
  }

 private:
  // Whether seven eighths of the core's smaller tile, 32x64, would be empty.
  bool is_narrow() const {
    return std::min<int64_t>(grid_.rows, 32) * std::min<int64_t>(grid_.width, 64) <= 256;
  }

  // Neighbouring invocations must read neighbouring memory: along the terms, or across the columns.
  bool members_adjacent() const {
    return right_lines_.view.strides.back() == 1 || grid_.width_quads() < kLineQuads;
  }

  int64_t team() const {
    return team_for_terms(grid_.terms, members_adjacent() ? kWorkgroup : kWorkgroup / kLineQuads);
  }

  template <typename TiledKernel, typename NarrowKernel>
  void run(const std::optional<Scaling>& scaling, const Operand& target) const {
    const auto launch = [&](auto params, int64_t tiles_per_group) {
      params.right_reading = grid_.reading(right_lines_);
      params.right_steps = right_lines_.steps();
      params.right_batch = right_lines_.batch();
      dispatch_grid(call_, params, grid_, product_.left, right_lines_.tensor, scaling, target,
                    tiles_per_group);
    };
    if (is_narrow()) {
      launch(NarrowKernel{.tile_rows = grid_.tile_rows,
                          .tiles = grid_.tiles(),
                          .team = team(),
                          .members_adjacent = members_adjacent()},
             kWorkgroup / team());
    } else {
      launch(TiledKernel{.block = grid_.block()}, 1);
    }
  }

  const Call& call_;
  Product product_;
  Matrices right_lines_;
  Grid grid_;
};

}  // namespace

void multiply(const Call& call, const Product& product, const Operand& result) {
  if (result.numel() > 0) {
    Multiplication(call, product).fill<Tiled, Narrow, TiledPartial, NarrowPartial>(result);
  }
}

Operand wide_product(const Call& call, const Matrices& left, const Matrices& right) {
  return Multiplication(call, {left, right}).partial_sums<TiledPartial, NarrowPartial>();
}

void multiply_wide(const Call& call, const Product& product, const Operand& result) {
  if (result.numel() > 0) {
    Multiplication(call, product)
        .fill<WideTiled, WideNarrow, WideTiledPartial, WideNarrowPartial>(result);
  }
}

}  // namespace vkops
