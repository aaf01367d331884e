#include "harness/judge.h"

#include <algorithm>
#include <utility>

#include "harness/explain.h"
#include "harness/reference.h"

namespace vkops::test {
namespace {

Verdict wrong(std::string explanation) { return {Outcome::Wrong, std::move(explanation)}; }

// Each further reference can only excuse elements, so it is computed only if some are left.
std::optional<std::string> compare_values(const Suite& suite, const Case& call,
                                          const Reference& reference, size_t position,
                                          const HostTensor& actual) {
  const Bound bound = reference.bound(position);
  if (find_mismatches(actual, reference.own(position), bound).empty()) {
    return std::nullopt;
  }
  const Expected expected = reference.full(position);
  std::vector<Mismatch> mismatches = find_mismatches(actual, expected, bound);
  if (!mismatches.empty() && bound.rule != Rule::Bits) {
    if (const auto flushed = with_subnormals_flushed(call)) {
      const auto still = find_mismatches(actual, Reference(suite, *flushed).full(position), bound);
      std::erase_if(mismatches, [&](const Mismatch& mismatch) {
        return !std::ranges::binary_search(still, mismatch.element, {}, &Mismatch::element);
      });
    }
  }
  return mismatches.empty()
             ? std::nullopt
             : std::optional(explain(call, suite.is_pointwise, actual, expected, mismatches));
}

// A result that holds indices may have the dtype of the index tensors, such as int32 for int64.
bool follows_indices(const Case& call, Dtype listed, Dtype result) {
  std::optional<Dtype> common;
  Case::for_each_tensor(call, [&](const Parameter& parameter, const HostTensor& tensor) {
    if (is_integral(listed) && parameter.dtypes.contains(listed)) {
      common = promote(common.value_or(tensor.dtype), tensor.dtype);
    }
  });
  return common == result;
}

// A normalization computes in the dtype that its parameters promote to, but returns its input's.
bool follows_input(const Case& call, Dtype listed, Dtype result) {
  const auto& input = call.arguments.front().tensors;
  return listed == call.common_dtype() && is_floating(result) && !input.empty() && input.front() &&
         input.front()->dtype == result;
}

// The table lists the results of an op's modes. Without one, div takes integers to float32.
bool lacks_mode(const Case& call) {
  return !std::ranges::equal(call.op->parameters, call.arguments, [](auto& parameter, auto& given) {
    return parameter.choices.empty() || given.kind != ArgumentKind::None;
  });
}

std::optional<std::string> check_table(const Case& call, size_t position, Dtype result) {
  const Signature* row = call.op->signature(call.common_dtype());
  const bool names_dtype =
      std::ranges::count(call.arguments, ArgumentKind::Dtype, &CaseArgument::kind) > 0;
  if (row == nullptr || names_dtype || lacks_mode(call)) {
    return std::nullopt;
  }
  const Dtype listed = row->results.at(call.op->returns_list ? 0 : position).value_or(row->dtype);
  return listed == result || follows_indices(call, listed, result) ||
                 follows_input(call, listed, result)
             ? std::nullopt
             : std::optional(concat("it is ", result, ", but the spec's `result` says ", listed));
}

Verdict compare_results(const Suite& suite, const Case& call, const Reference& reference,
                        Execution& execution) {
  Verdict verdict{.results = reference.results().length()};
  if (execution.result_count() != verdict.results) {
    return wrong(
        concat("there are ", execution.result_count(), " results, but ATen has ", verdict.results));
  }
  for (size_t position = 0; position < verdict.results; ++position) {
    const Ref expected = reference.results()[position];
    const TensorInfo info = execution.result_info(position);
    if (describe(info) != describe(expected.info()) ||
        info.quantization != expected.info().quantization) {
      return wrong(concat("result ", position, " is ", describe(info), ", but ATen's is ",
                          describe(expected.info())));
    }
    const Ref staged = readback_tensor(expected);
    execution.read(position, call.readback, static_cast<std::byte*>(staged.memory().data));
    const HostTensor actual =
        HostTensor(info, staged.memory()).cast(call.options.stored(info.dtype));
    auto problem = compare_values(suite, call, reference, position, actual);
    if (problem = problem ? problem : check_table(call, position, info.dtype); problem) {
      return wrong(concat("result ", position, ": ", *problem));
    }
    verdict.elements += info.numel();
  }
  return verdict;
}

}  // namespace

Verdict Judge::judge(const Suite& suite, Case call) {
  call.options.shaders = shaders_;
  std::optional<Execution> execution;
  return judge_in(suite, call, nullptr, execution);
}

Verdict Judge::judge_resized(const Suite& suite, Case first, const Case& second) {
  first.options.shaders = shaders_;
  std::optional<Execution> execution;
  Verdict verdict;
  for (const Case* call : {&std::as_const(first), &second, &std::as_const(first)}) {
    const bool is_resized = execution.has_value();
    verdict = judge_in(suite, *call, &second, execution);
    if (verdict.outcome != Outcome::Agreed) {
      const bool blames_resize = is_resized && verdict.outcome == Outcome::Wrong;
      verdict.explanation += blames_resize ? concat("\nafter a resize to ", to_yaml(*call, 0)) : "";
      break;
    }
  }
  return verdict;
}

Verdict Judge::judge_in(const Suite& suite, const Case& call, const Case* spare,
                        std::optional<Execution>& execution) {
  std::optional<Reference> reference;
  std::string rejection = "the case expects an error";
  try {
    if (!call.expects_error) {
      reference.emplace(suite, call);
    }
  } catch (const AtenRejected& error) {
    rejection = concat("ATen rejects the call: ", error.what());
  }

  const auto refusal = [&](Outcome if_valid, const Error& error) {
    const std::string_view lead =
        if_valid == Outcome::Wrong ? "ATen runs the call, but vkops refuses it: " : "";
    return reference ? Verdict{if_valid, concat(lead, error.what())} : Verdict{Outcome::Refused};
  };
  Verdict verdict;
  try {
    if (execution) {
      execution->resize(call);
    } else {
      execution.emplace(device_, call, spare);
    }
    const auto variants = execution->graph().stats().variants;
    // A run that ends in a kernel's fault has dispatched them too.
    dispatched_.insert(variants.begin(), variants.end());
    execution->run(call);
    verdict = reference ? compare_results(suite, call, *reference, *execution)
                        : Verdict{call.expects_error ? Outcome::Wrong : Outcome::Lenient,
                                  concat("vkops runs it, but ", rejection)};
  } catch (const BeyondDevice& error) {
    verdict = refusal(Outcome::BeyondDevice, error);
  } catch (const OutsideTable& error) {
    verdict = refusal(Outcome::OutsideTable, error);
  } catch (const Unsupported& error) {
    verdict = refusal(Outcome::Wrong, error);
  } catch (const InvalidArgument& error) {
    verdict = refusal(Outcome::Wrong, error);
  } catch (const AtenRejected& error) {
    verdict = wrong(concat("the spec's accuracy or reference fails in float64: ", error.what()));
  } catch (const std::exception& error) {
    verdict = wrong(error.what());
  }
  if (const auto messages = device_.take_validation_messages(); !messages.empty()) {
    return wrong(concat("the validation layer says: ", messages.front()));
  }
  return verdict;
}

}  // namespace vkops::test
