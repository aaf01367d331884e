// Spreads the sums of a batch of products over tiles. shaders/matmul/grid.glsl is the other half.
//
// A kernel writes whole quads along the rows. If those are the result's quads, it scales the sums
// and adds the bias itself. If not, or if the terms are split to keep the device busy, its partial
// twin writes float32 sums to a buffer with padded rows, and finish() gathers them. A small
// product spares that dispatch, and writes ragged rows by the element, unless it is on matrix
// units. Those write only buffers, which dispatch() converts.
#pragma once

#include <optional>

#include "vkops/kernels/matmul/matrices.h"

namespace vkops {

enum class Core : uint8_t { Tile, Fragments };

/// The result is alpha * sums + beta * bias.
struct Scaling {
  std::optional<Matrices> bias = {};
  double beta = 1;
  double alpha = 1;
};

/// The result's elements are [images, batches, rows, width]. The images share their left operand,
/// so their columns stand side by side in one product.
struct Grid {
  int64_t images = 1;
  int64_t batches = 1;
  int64_t rows = 1;
  int64_t width = 1;
  int64_t terms = 0;

  int64_t tile_rows = 1;
  int64_t tile_quads = 1;
  int64_t chunk = terms;  ///< terms in each split

  int64_t width_quads() const { return ceil_div(width, 4); }
  int64_t row_tiles() const { return ceil_div(rows, tile_rows); }
  int64_t column_tiles() const { return ceil_div(images * width_quads(), tile_quads); }
  int64_t splits() const { return terms == 0 ? 0 : ceil_div(terms, chunk); }
  int64_t tiles() const { return splits() * batches * row_tiles() * column_tiles(); }

  /// Whether the time goes to latency, so that a pipeline of its own would gain nothing.
  bool is_small() const;
  /// The constant that says how to read an operand.
  Matrices::Reading reading(const Matrices& lines) const {
    return is_small() ? Matrices::kAsTheStepsSay : lines.reading();
  }

  /// Splits long sums until there are enough workgroups, each of which takes `tiles_per_group`.
  /// A split has a multiple of `step` terms.
  void split(int64_t wanted_groups, int64_t tiles_per_group, int64_t step);

  bool has_quads_of(const Operand& result) const;
  bool can_finish(Core core, const Operand& result) const;
  /// A new buffer for a partial kernel's sums.
  Operand partials(const Call& call) const;
};

/// Sets the parameters of shaders/matmul/bias.glsl, and returns the tensor to bind as `bias`.
template <typename Params>
Operand describe_scaling(const Call& call, const Scaling& scaling, Params& params) {
  params.alpha = scaling.alpha;
  if (!scaling.bias) {
    return call.unused();
  }
  params.beta = scaling.beta;
  params.bias_steps = scaling.bias->steps();
  params.bias_batch = scaling.bias->batch();
  return scaling.bias->tensor;
}

/// Runs a kernel that includes grid.glsl, and reads its left operand as a strided matrix.
/// Without `scaling` the kernel is a partial one. `params` holds what else it needs, and
/// `further` the tensors that it binds after its target.
template <typename Params>
void dispatch_grid(const Call& call, Params params, const Grid& grid, const Matrices& left,
                   const Operand& right, const std::optional<Scaling>& scaling,
                   const Operand& target, int64_t tiles_per_group = 1,
                   const Operands& further = {}) {
  params.finishes = scaling.has_value();
  if constexpr (requires { params.is_ragged; }) {
    params.is_ragged = scaling && !grid.has_quads_of(target);
  }
  params.images = grid.images;
  params.batches = grid.batches;
  params.rows = grid.rows;
  params.width = grid.width;
  params.width_quads = grid.width_quads();
  params.terms = grid.terms;
  params.chunk = grid.chunk;
  params.row_tiles = grid.row_tiles();
  params.column_tiles = grid.column_tiles();
  if constexpr (requires { params.left_reading; }) {
    params.left_reading = grid.reading(left);
  }
  params.left_steps = left.steps();
  params.left_batch = left.batch();
  const Operand bias = describe_scaling(call, scaling.value_or(Scaling{}), params);
  params.is_batched =
      grid.batches > 1 || grid.is_small() || left.view.offset != 0 || params.bias_batch.offset != 0;
  if constexpr (requires { params.right_batch; }) {
    params.is_batched |= params.right_batch.offset != 0;
  }
  Operands tensors{left.tensor, right, bias, target};
  tensors.insert(tensors.end(), further.begin(), further.end());
  call.dispatch(params, tensors, ceil_div(grid.tiles(), tiles_per_group));
}

/// Adds up the splits in `partials`, and scales them into `result`.
void finish(const Call& call, const Grid& grid, const Operand& partials, const Scaling& scaling,
            const Operand& result);

}  // namespace vkops
