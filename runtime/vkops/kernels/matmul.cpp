#include "vkops/kernels/matmul.h"

#include <algorithm>

#include "vkops/kernels/matmul/product.h"
#include "vkops/kernels/shape_rules.h"

namespace vkops {
namespace {

Product checked_product(int64_t rank, const Operand& left, const Operand& right) {
  const auto check = [&](bool holds, const auto&... rule) {
    require(holds, "the shapes ", left.sizes, " and ", right.sizes,
            " cannot be multiplied: ", rule...);
  };
  check(left.rank() == rank && right.rank() == rank, "both must have ", rank, " dims");
  check(rank == 2 || left.size(0) == right.size(0), "the batch sizes must be equal");
  check(left.size(-1) == right.size(-2), "the first needs a column for each row of the second");
  return {Matrices(left), Matrices(right)};
}

Operand evaluate(Call& call, const Product& product, const Sizes& shape) {
  Operand result = call.result(shape);
  multiply(call, product, result);
  return result;
}

// ATen adds a bias that is like a vector, and any bias of a matrix, to the flattened result.
bool adds_bias_to_matrix(const Operand& input, const Operand& bias) {
  return input.rank() == 2 || bias.rank() == 1 ||
         bias.rank() - std::ranges::count(bias.sizes, 1) == 1;
}

}  // namespace

Operand matmul(Call& call, int64_t rank, const Operand& left, const Operand& right) {
  const Product product = checked_product(rank, left, right);
  return evaluate(call, product, product.sizes());
}

Operand add_matmul(Call& call, int64_t rank, const Operand& bias, const Operand& left,
                   const Operand& right, const Scalar& beta, const Scalar& alpha) {
  Product product = checked_product(rank, left, right);
  product.scaling = {Matrices::broadcast(bias, "self", product.sizes()), beta.real(), alpha.real()};
  return evaluate(call, product, product.sizes());
}

Operand linear(Call& call, const Operand& input, const Operand& weight,
               const std::optional<Operand>& bias) {
  require(input.rank() >= 1, "input has no dims, but needs at least one");
  require(weight.rank() == 1 || weight.rank() == 2, "weight has the shape ", weight.sizes,
          ", but must have 1 or 2 dims");
  const int64_t terms = input.size(-1);
  require(weight.size(-1) == terms, "weight has the shape ", weight.sizes, ", but must end in ",
          terms, " like input, whose shape is ", input.sizes);
  const bool has_features = weight.rank() == 2;
  const int64_t features = has_features ? weight.size(0) : 1;
  Sizes batch(input.sizes.begin(), input.sizes.end() - 1);
  const Sizes shape = has_features ? joined(batch, {features}) : batch;

  // Each row is a matrix of its own, so that any bias fits. multiply() merges what rows it can.
  Scaling scaling;
  if (bias && adds_bias_to_matrix(input, *bias)) {
    require(has_features, "weight has the shape ", weight.sizes,
            ", but must have 2 dims when bias has the shape ", bias->sizes);
    batch = {numel(batch)};
    scaling.bias = Matrices::broadcast(*bias, "bias", {batch[0], features});
  } else if (bias) {
    scaling.bias = Matrices::broadcast(*bias, "bias", shape);
  }
  if (scaling.bias) {
    Strided& view = scaling.bias->view;
    view.strides.resize(batch.size() + 1);
    view.strides.insert(view.strides.end() - 1, 0);
    view.sizes = joined(batch, {1, features});
  }
  const Matrices rows(input.reshaped(joined(batch, {1, terms})));
  const Matrices columns = Matrices(weight.reshaped({features, terms})).transposed();
  return evaluate(call, {rows, columns.repeated(batch), scaling}, shape);
}

}  // namespace vkops
