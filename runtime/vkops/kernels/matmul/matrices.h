#pragma once

#include <string_view>

#include "vkops/graph/call.h"

namespace vkops {

/// A tensor seen as a batch of matrices: the view's last two dims are rows and columns.
struct Matrices {
  /// How shaders/matmul/matrix.glsl reads them.
  enum Reading : uint8_t { kOneElement, kQuadOfTerms, kQuadOfLines, kAsTheStepsSay };

  Operand tensor;
  Strided view;

  explicit Matrices(const Operand& tensor) : tensor(tensor), view(tensor.sizes) {}
  Matrices(const Operand& tensor, const Strided& view) : tensor(tensor), view(view) {}
  /// `name` is the tensor's, for the error if it does not broadcast to `shape`.
  static Matrices broadcast(const Operand& tensor, std::string_view name, const Sizes& shape);

  int64_t rows() const { return view.sizes.end()[-2]; }
  int64_t columns() const { return view.sizes.back(); }
  /// Where each matrix starts.
  Strided batch() const;
  /// The strides of rows and of columns, and reading(), as a kernel's parameter.
  std::array<int64_t, 4> steps() const;
  /// The widest loads that serve, if rows are lines and columns are terms.
  Reading reading() const;

  Matrices transposed() const;
  /// Broadcasts the batch to `batch_sizes`.
  Matrices repeated(const Sizes& batch_sizes) const;
};

}  // namespace vkops
