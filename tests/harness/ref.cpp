#include "harness/ref.h"

#include <cmath>

namespace vkops::test {

Ref::Ref(const std::vector<Ref>& tensors) {
  argument_.kind = ArgumentKind::Tensors;
  for (const Ref& tensor : tensors) {
    argument_.tensors.push_back(tensor.is_none() ? std::nullopt : tensor.argument_.tensors.at(0));
  }
}

Sizes Ref::integers() const {
  Sizes values;
  for (const Scalar& number : argument_.numbers) {
    values.push_back(number.integer());
  }
  return values;
}

Ref Ref::to(Dtype dtype) const { return aten("to.dtype", {*this, dtype}); }

Ref operator+(const Ref& a, const Ref& b) { return aten("add.Tensor", {a, b}); }
Ref operator-(const Ref& a, const Ref& b) { return aten("sub.Tensor", {a, b}); }
Ref operator*(const Ref& a, const Ref& b) { return aten("mul.Tensor", {a, b}); }
Ref operator/(const Ref& a, const Ref& b) { return aten("div.Tensor", {a, b}); }
Ref operator-(const Ref& a) { return aten("neg", {a}); }
Ref abs(const Ref& a) { return a.is_tensor() ? aten("abs", {a}) : Ref(std::abs(a.real())); }

}  // namespace vkops::test
