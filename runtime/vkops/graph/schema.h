// The rules that every op's arguments follow: types, defaults and ATen's type promotion.
#pragma once

#include <vector>

#include "vkops/graph/call.h"

namespace vkops {

/// The schema's default for a parameter. Throws if it has none.
template <typename Tensor>
BasicArgument<Tensor> default_argument(const Parameter& parameter) {
  const DefaultArgument& fallback = parameter.fallback;
  require(fallback.kind != ArgumentKind::Default, "the argument ", parameter.name, " is missing");
  BasicArgument<Tensor> argument;
  argument.kind = fallback.kind;
  argument.numbers.assign(fallback.numbers.begin(), fallback.numbers.end());
  argument.text = fallback.text;
  return argument;
}

/// One argument for each parameter, with defaults filled in and types checked.
std::vector<CallArgument> match_schema(const Op& op, std::vector<CallArgument> arguments);

/// ATen's result_type over the arguments that promote.
Dtype common_dtype(const Op& op, const std::vector<CallArgument>& arguments);

/// Whether a number given for the parameter is converted to the call's dtype.
bool follows_dtype(const Parameter& parameter);

/// Refuses numbers that overflow the call's dtype, or the narrower one that its kernel has.
void check_numbers(const Op& op, const std::vector<CallArgument>& arguments, Dtype dtype,
                   Dtype kernel_dtype);

}  // namespace vkops
