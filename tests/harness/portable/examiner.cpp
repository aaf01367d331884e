#include "harness/portable/examiner.h"

#include <algorithm>

#include "harness/portable/explain.h"
#include "vkops/base/error.h"

namespace vkops::test {
namespace {

Verdict wrong(std::string explanation) { return {Outcome::Wrong, std::move(explanation)}; }

// Each further answer can only excuse elements, so it is asked for only if some are left.
Verdict compare_values(const Question& question, bool is_pointwise, size_t position,
                       const HostTensor& actual) {
  const Answers& answers = *question.answers;
  const Bound bound = answers.bound(position);
  if (find_mismatches(actual, answers.own(position), bound).empty()) {
    return {};
  }
  const Expected expected = answers.full(position);
  Comparison found = compare(actual, expected, bound);
  std::vector<Deviation>& mismatches = found.mismatches;
  if (const auto flushed = mismatches.empty() ? std::nullopt : answers.flushed(position)) {
    const auto still = find_mismatches(actual, *flushed, bound);
    std::erase_if(mismatches, [&](const Deviation& mismatch) {
      return !std::ranges::binary_search(still, mismatch.element, {}, &Deviation::element);
    });
  }
  if (mismatches.empty()) {
    return {.worst = found.nearest_miss ? measure(*found.nearest_miss, expected) : WorstError{}};
  }
  return {.outcome = Outcome::Wrong,
          .explanation = explain(*question.call, is_pointwise, actual, expected, mismatches),
          .worst = measure(worst_of(mismatches), expected),
          .map = map_errors(actual.sizes, mismatches)};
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
      std::ranges::contains(call.arguments, ArgumentKind::Dtype, &CaseArgument::kind);
  if (row == nullptr || names_dtype || lacks_mode(call)) {
    return std::nullopt;
  }
  const Dtype listed = row->results.at(call.op->returns_list ? 0 : position).value_or(row->dtype);
  return listed == result || follows_indices(call, listed, result) ||
                 follows_input(call, listed, result)
             ? std::nullopt
             : std::optional(concat("it is ", result, ", but the spec's `result` says ", listed));
}

Verdict compare_results(const Question& question, bool is_pointwise, Execution& execution) {
  const Case& call = *question.call;
  const Answers& answers = *question.answers;
  Verdict verdict{.results = answers.count()};
  if (execution.result_count() != verdict.results) {
    return wrong(
        concat("there are ", execution.result_count(), " results, but ATen has ", verdict.results));
  }
  for (size_t position = 0; position < verdict.results; ++position) {
    const TensorInfo expected = answers.info(position);
    const TensorInfo info = execution.result_info(position);
    if (describe(info) != describe(expected) || info.quantization != expected.quantization) {
      return wrong(concat("result ", position, " is ", describe(info), ", but ATen's is ",
                          describe(expected)));
    }
    const auto read = [&](std::byte* dense) { execution.read(position, call.readback, dense); };
    const HostTensor actual = answers.stage(position, read).cast(call.options.stored(info.dtype));
    Verdict values = compare_values(question, is_pointwise, position, actual);
    if (values.outcome == Outcome::Wrong) {
      values.explanation = concat("result ", position, ": ", values.explanation);
      return values;
    }
    if (const auto problem = check_table(call, position, info.dtype)) {
      return wrong(concat("result ", position, ": ", *problem));
    }
    verdict.elements += info.numel();
    verdict.worst = worse(verdict.worst, values.worst);
  }
  return verdict;
}

}  // namespace

Verdict Examiner::examine(const Exam& exam) {
  std::optional<Execution> execution;
  Verdict verdict;
  const size_t runs = exam.questions.size() == 1 ? 1 : 3;
  for (size_t run = 0; run < runs && verdict.outcome == Outcome::Agreed; ++run) {
    const Question& question = exam.questions.at(run % 2);
    const WorstError before = verdict.worst;
    verdict = ask(exam, question, execution);
    verdict.worst = worse(before, verdict.worst);
    if (run > 0 && verdict.outcome == Outcome::Wrong) {
      verdict.explanation += concat("\nafter a resize to ", to_yaml(*question.call, 0));
    }
  }
  return verdict;
}

Verdict Examiner::ask(const Exam& exam, const Question& question,
                      std::optional<Execution>& execution) {
  const Case& call = *question.call;
  const bool is_valid = question.answers != nullptr;
  const auto refusal = [&](Outcome if_valid, const Error& error) {
    const std::string_view lead =
        if_valid == Outcome::Wrong ? "the reference runs the call, but vkops refuses it: " : "";
    return is_valid ? Verdict{if_valid, concat(lead, error.what())} : Verdict{Outcome::Refused};
  };
  Verdict verdict;
  try {
    if (execution) {
      execution->resize(call);
    } else {
      execution.emplace(device_, call, exam.questions.back().call);
    }
    const auto variants = execution->graph().stats().variants;
    // A run that ends in a kernel's fault has dispatched them too.
    dispatched_.insert(variants.begin(), variants.end());
    execution->run(call);
    verdict = is_valid ? compare_results(question, exam.is_pointwise, *execution)
                       : Verdict{call.expects_error ? Outcome::Wrong : Outcome::Lenient,
                                 concat("vkops runs it, but ", question.rejection)};
  } catch (const BeyondDevice& error) {
    verdict = refusal(Outcome::BeyondDevice, error);
  } catch (const OutsideTable& error) {
    verdict = refusal(Outcome::OutsideTable, error);
  } catch (const Unsupported& error) {
    verdict = refusal(Outcome::Wrong, error);
  } catch (const InvalidArgument& error) {
    verdict = refusal(Outcome::Wrong, error);
  } catch (const std::exception& error) {
    verdict = wrong(error.what());
  }
  if (const auto messages = device_.take_validation_messages(); !messages.empty()) {
    return wrong(concat("the validation layer says: ", messages.front()));
  }
  return verdict;
}

}  // namespace vkops::test
