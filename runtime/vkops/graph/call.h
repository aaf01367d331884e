// What a kernel family's host code works with: one op's arguments, and the plan to add to.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vkops/base/error.h"
#include "vkops/graph/dispatch.h"
#include "vkops/graph/op.h"
#include "vkops/graph/operand.h"

namespace vkops {

using CallArgument = BasicArgument<Operand>;
using Operands = std::vector<Operand>;

/// Checks the arguments against the schema and the support table, and plans the op.
Operands plan_op(Plan& plan, const Op& op, std::vector<CallArgument> arguments);

class Call {
 public:
  Call(Plan& plan, const Op& op, std::vector<CallArgument> arguments);

  const Op& op() const { return op_; }
  const CallArgument& argument(size_t position) const { return arguments_.at(position); }
  const Policy& policy() const;
  /// The dtype that the op computes in, after promotion.
  Dtype dtype() const { return dtype_; }
  Dtype result_dtype(size_t position = 0) const;
  /// Where the op works: its first operand's place, or a buffer if it does not run on textures.
  Placement placement() const { return placement_; }
  /// Where the op's results must end up.
  Placement result_placement() const { return result_placement_; }

  /// An argument as the C++ type that its parameter maps to. Generated code calls this.
  template <typename Type>
  Type get(size_t position) const {
    Type value{};
    read(argument(position), value);
    return value;
  }

  /// A new tensor in the call's placement, narrowed as the graph's options say.
  Operand tensor(const Sizes& sizes, Dtype dtype) const;
  /// A new tensor with the dtype that the spec gives the result at `position`.
  Operand result(const Sizes& sizes, size_t position = 0) const;
  /// A new tensor with the shape, the placement and the quads of `tensor`.
  Operand like(const Operand& tensor, Dtype dtype) const;
  /// A new buffer for intermediate values, which is never narrowed.
  Operand scratch(const Sizes& sizes, Dtype dtype) const;
  /// ATen's cast. It is free if the dtype is already right.
  Operand cast(const Operand& tensor, Dtype dtype) const;
  /// `tensor` in another placement. It is free if the tensor is already there.
  Operand place(const Operand& tensor, Placement placement) const;
  /// `tensor` in the call's storage. Look at a geometry only after this: dispatch() converts too.
  Operand local(const Operand& tensor) const;
  /// An empty tensor, for a binding that the kernel will not touch.
  Operand unused() const;
  /// Plans another op as a part of this one. The spec or the family must name it in `uses`.
  Operands invoke(std::string_view op, std::vector<CallArgument> arguments) const;

  /// Runs `groups` workgroups of the kernel that `params` belongs to, with one tensor for each of
  /// its bindings. If the kernel reports an element, the run ends in an error that says `fault`.
  template <typename Params>
  void dispatch(const Params& params, Operands tensors, int64_t groups,
                std::string_view fault = {}) const {
    submit(make_launch(params, kernel_dtype_, placement_.storage, std::move(tensors), groups),
           fault);
  }

 private:
  void submit(Launch launch, std::string_view fault) const;
  void put_arguments(Launch& launch) const;

  static void read(const CallArgument& argument, Operand& value);
  static void read(const CallArgument& argument, Operands& values);
  static void read(const CallArgument& argument, std::vector<std::optional<Operand>>& values);
  static void read(const CallArgument& argument, Scalar& value);
  static void read(const CallArgument& argument, int64_t& value);
  static void read(const CallArgument& argument, double& value);
  static void read(const CallArgument& argument, bool& value);
  static void read(const CallArgument& argument, Sizes& values);
  static void read(const CallArgument& argument, std::vector<double>& values);
  static void read(const CallArgument& argument, std::vector<bool>& values);
  static void read(const CallArgument& argument, std::string& value);
  static void read(const CallArgument& argument, Dtype& value);
  template <typename Present>
  static void read(const CallArgument& argument, std::optional<Present>& value) {
    if (argument.kind != ArgumentKind::None) {
      read(argument, value.emplace());
    }
  }

  Plan& plan_;
  const Op& op_;
  std::vector<CallArgument> arguments_;
  const Signature* signature_;
  Dtype dtype_;
  Dtype kernel_dtype_;
  Placement placement_;
  Placement result_placement_;
};

inline Operands as_results(Operands results) { return results; }
inline Operands as_results(const Operand& result) { return {result}; }

}  // namespace vkops
