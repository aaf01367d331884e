#include "vkops/kernels/matmul/product.h"

#include <algorithm>

#include "vkops/families/matmul.h"
#include "vkops/kernels/matmul/cores.h"
#include "vkops/kernels/matmul/team.h"
#include "vkops/kernels/tuning.h"

namespace vkops {
namespace {

using namespace families::matmul;

constexpr int64_t kWorkgroup = Narrow::kWorkgroup;
// About as many of the narrow kernel's workgroups as fill a large GPU.
constexpr int64_t kWantedGroups = 512;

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

// The kernels that write one kind of target.
template <typename TiledKernel, typename NarrowKernel, typename CooperativeKernel = void>
struct Kernels {
  using Tiled = TiledKernel;
  using Narrow = NarrowKernel;
  using Cooperative = CooperativeKernel;
};
using Finishing = Kernels<Tiled, Narrow, Cooperative>;
using Partial = Kernels<TiledPartial, NarrowPartial, CooperativePartial>;

// Chooses among the cores and the narrow kernel, and runs one.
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
      // A small product is over before its operands could be packed.
      if (!grid_.is_small() || (lies_in_chunks(product_.left) && lies_in_chunks(right_lines_))) {
        core_ = choose_core(call, product_.left, right_lines_, grid_.terms);
      }
      choose_tiles(call, core_, grid_);
    }
  }

  template <typename FinishingKernels, typename PartialKernels>
  void fill(const Operand& result) {
    if (is_narrow()) {
      grid_.split(kWantedGroups, kWorkgroup / team(), kMinMemberTerms * team());
    } else {
      split_tiles(core_, grid_);
    }
    Scaling scaling = product_.scaling;
    scaling.alpha = grid_.terms == 0 ? 0 : scaling.alpha;
    if (grid_.can_finish(core_, result)) {
      run<FinishingKernels>(scaling, result);
    } else {
      finish(call_, grid_, partial_sums<PartialKernels>(), scaling, result);
    }
  }

  template <typename PartialKernels>
  Operand partial_sums() const {
    Operand partials = grid_.partials(call_);
    run<PartialKernels>(std::nullopt, partials);
    return partials;
  }

 private:
  // Whether seven eighths of the smallest tile, 32x64 by 32 terms, would be empty. Teams also
  // finish a tiny product sooner than a tile goes through several rounds of terms.
  bool is_narrow() const {
    constexpr int64_t kTinyProduct = 1 << 17;
    if (grid_.is_small() && grid_.terms > 64 &&
        grid_.batches * grid_.rows * grid_.width * grid_.terms <= kTinyProduct) {
      return true;
    }
    const int64_t area = std::min<int64_t>(grid_.rows, 32) * std::min<int64_t>(grid_.width, 64);
    return area * std::clamp<int64_t>(grid_.terms, 16, 32) <= 32 * 64 * 32 / 8;
  }

  // Neighbouring invocations must read neighbouring memory: along the terms, or across the columns.
  bool members_adjacent() const {
    return right_lines_.view.strides.back() == 1 || grid_.width_quads() < kLineQuads;
  }

  int64_t team() const {
    if (!members_adjacent()) {
      return team_for_terms(grid_.terms, kWorkgroup / kLineQuads);
    }
    // One row spends its time reading, and short lines need a few members to be read side by side.
    const bool shares_lines = grid_.rows == 1 && !grid_.is_small();
    const int64_t fewest = shares_lines ? std::min<int64_t>(ceil_div(grid_.terms, 4), 4) : 1;
    return std::max(team_for_terms(grid_.terms, kWorkgroup), round_up_to_power_of_two(fewest));
  }

  // One row waits for memory. Narrow elements take more steps to have as many bytes in flight.
  int64_t steps() const {
    const auto divide_terms = [&](int64_t count) {
      const int64_t round = 4 * count * team();
      return grid_.tile_rows == 1 && grid_.terms % round == 0 && grid_.chunk % round == 0;
    };
    return element_size(right_lines_.tensor.dtype) == 2 && divide_terms(8) ? 8
           : divide_terms(2)                                               ? 2
                                                                           : 1;
  }

  template <typename Params>
  void launch(Params params, const Matrices& left, const Matrices& right,
              const std::optional<Scaling>& scaling, const Operand& target) const {
    params.right_steps = right.steps();
    params.right_batch = right.batch();
    dispatch_grid(call_, params, grid_, left, right.tensor, scaling, target,
                  is_narrow() ? kWorkgroup / team() : 1);
  }

  template <typename Chosen>
  void run(const std::optional<Scaling>& scaling, const Operand& target) const {
    const Matrices::Reading reading = grid_.reading(right_lines_);
    if (is_narrow()) {
      const typename Chosen::Narrow params{.right_reading = reading,
                                           .tile_rows = grid_.tile_rows,
                                           .steps = steps(),
                                           .tiles = grid_.tiles(),
                                           .team = team(),
                                           .members_adjacent = members_adjacent()};
      launch(params, product_.left, right_lines_, scaling, target);
    } else if (core_ == Core::Tile) {
      launch(with_tiles(grid_, typename Chosen::Tiled{.right_reading = reading}), product_.left,
             right_lines_, scaling, target);
    } else if constexpr (!std::is_void_v<typename Chosen::Cooperative>) {
      const Matrices left = in_chunks(call_, product_.left);
      const Matrices right = in_chunks(call_, right_lines_);
      const typename Chosen::Cooperative params{
          .left_along_terms = left.view.strides.back() == 1,
          .right_along_terms = right.view.strides.back() == 1};
      launch(with_fragments(call_, grid_, params), left, right, scaling, target);
    }
  }

  const Call& call_;
  Product product_;
  Matrices right_lines_;
  Grid grid_;
  Core core_ = Core::Tile;
};

}  // namespace

void multiply(const Call& call, const Product& product, const Operand& result) {
  if (result.numel() > 0) {
    Multiplication(call, product).fill<Finishing, Partial>(result);
  }
}

Operand wide_product(const Call& call, const Matrices& left, const Matrices& right) {
  return Multiplication(call, {left, right}).partial_sums<Partial>();
}

void multiply_wide(const Call& call, const Product& product, const Operand& result) {
  if (result.numel() > 0) {
    Multiplication(call, product)
        .fill<Kernels<WideTiled, WideNarrow>, Kernels<WideTiledPartial, WideNarrowPartial>>(result);
  }
}

}  // namespace vkops
