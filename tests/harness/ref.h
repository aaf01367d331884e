// ATen's values and ops, by name, behind a header that is cheap to include.
#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "vkops/base/error.h"
#include "vkops/base/host_view.h"
#include "vkops/graph/argument.h"

namespace vkops::test {

struct AtenStorage;
using AtenTensor = std::shared_ptr<const AtenStorage>;

/// ATen refused a call.
struct AtenRejected : Error {
  using Error::Error;
};

/// A tensor, a list of tensors or any other argument of an ATen op.
class Ref {
 public:
  using Argument = BasicArgument<AtenTensor>;

  Ref() = default;
  template <std::convertible_to<Argument> Plain>
  Ref(const Plain& plain) : argument_(plain) {}
  /// A list of tensors.
  Ref(const std::vector<Ref>& tensors);

  const Argument& argument() const { return argument_; }
  bool is_none() const { return argument_.kind == ArgumentKind::None; }
  bool is_tensor() const { return argument_.kind == ArgumentKind::Tensor; }

  // As a number, a list of integers, a string or a dtype.
  double real() const { return argument_.numbers.at(0).real(); }
  int64_t integer() const { return argument_.numbers.at(0).integer(); }
  Sizes integers() const;
  const std::string& text() const { return argument_.text; }

  // As a list of tensors. A tensor is a list of one.
  size_t length() const { return argument_.tensors.size(); }
  Ref operator[](size_t index) const { return argument_.tensors.at(index); }

  // As a tensor.
  TensorInfo info() const;
  Sizes sizes() const { return info().sizes; }
  int64_t size(int64_t dim) const { return info().size(dim); }
  int64_t rank() const { return info().rank(); }
  double numel() const { return static_cast<double>(info().numel()); }
  /// The tensor's dtype, or the dtype that this argument names.
  Dtype dtype() const { return is_tensor() ? info().dtype : parse_dtype(text()); }
  Ref to(Dtype dtype) const;
  /// The tensor's memory, with ATen's strides.
  HostDestination memory() const;

 private:
  Argument argument_;
};

/// Calls an ATen op on the CPU, such as aten("sum.dim_IntList", {x, Sizes{0}}). Trailing defaults
/// may be left out, and a number may stand for a tensor. Several results come as a list.
Ref aten(std::string_view op, const std::vector<Ref>& arguments);

/// ATen's own text of a schema, and its reading of ours. They are equal if the schemas agree.
std::string aten_schema(std::string_view op);
std::string normalized_schema(std::string_view schema);

Ref operator+(const Ref& a, const Ref& b);
Ref operator-(const Ref& a, const Ref& b);
Ref operator*(const Ref& a, const Ref& b);
Ref operator/(const Ref& a, const Ref& b);
Ref operator-(const Ref& a);
Ref abs(const Ref& a);

}  // namespace vkops::test
