#include <algorithm>
#include <chrono>

#include "harness/derive.h"
#include "harness/run_test.h"

namespace vkops::test {
namespace {

using Script = std::vector<int64_t>;

Case draw_case(const Suite& suite, Choices& choices) {
  const Op& op = find_op(suite.op);
  Scenario scenario{op.signatures[choices.pick(std::ssize(op.signatures))].input};
  const Placement placement{kStorages.at(choices.pick(3)), kLayouts.at(choices.pick(3))};
  const GraphOptions narrow = narrowing(scenario.dtype, placement);
  const int64_t flavour = choices.pick(8);
  const bool narrows = flavour == 7 && op.signature(narrow.stored(scenario.dtype)) != nullptr &&
                       narrow.stored(scenario.dtype) != scenario.dtype;
  scenario.options = narrows ? narrow : GraphOptions{placement};
  scenario.is_mixed = flavour == 6;
  return derive(suite, scenario, choices);
}

class Shrinker {
 public:
  Shrinker(Judge& judge, const Suite& suite, Script script, Case call, Verdict verdict)
      : judge_(judge),
        suite_(suite),
        script_(std::move(script)),
        call_(std::move(call)),
        verdict_(std::move(verdict)) {}

  std::pair<Case, Verdict> run() {
    while (shrink_choices()) {
    }
    if (suite_.is_pointwise) {
      shrink_to_one_element();
    }
    Case::for_each_tensor(call_,
                          [&](const Parameter&, HostTensor& tensor) { shrink_values(tensor); });
    return {call_, verdict_};
  }

 private:
  bool still_fails(const Case& candidate) {
    if (--attempts_left_ < 0) {
      return false;
    }
    Verdict verdict = judge_.judge(suite_, candidate);
    const bool fails = verdict.outcome == verdict_.outcome;
    verdict_ = fails ? std::move(verdict) : verdict_;
    return fails;
  }

  bool try_script(Script script) {
    Choices choices = Choices::replayed(std::move(script));
    Case candidate = draw_case(suite_, choices);
    const auto size = [](const Case& call, const Script& made) {
      return std::tuple(std::max<int64_t>(call.input_elements(), 1), made.size(), made);
    };
    if (size(candidate, choices.record()) >= size(call_, script_) || !still_fails(candidate)) {
      return false;
    }
    script_ = choices.record();
    call_ = std::move(candidate);
    return true;
  }

  // Lowers each choice, alone or together with dropping the choices that a lower count saves.
  bool shrink_choices() {
    constexpr size_t kMostDropped = 6;
    bool improved = false;
    for (size_t i = 0; i < script_.size(); ++i) {
      const int64_t value = script_[i];
      for (const int64_t lower : {int64_t{0}, int64_t{1}, value / 2, value - 1}) {
        for (size_t dropped = 0; dropped <= kMostDropped && i + dropped < script_.size() &&
                                 lower >= 0 && lower < script_[i];
             ++dropped) {
          Script script = script_;
          script[i] = lower;
          const auto next = script.begin() + static_cast<ptrdiff_t>(i) + 1;
          script.erase(next, next + static_cast<ptrdiff_t>(dropped));
          improved = try_script(std::move(script)) || improved;
        }
      }
    }
    return improved;
  }

  // Lower choices give other data, so they can stop short of the one element that is wrong.
  void shrink_to_one_element() {
    Sizes shape;
    try {
      Case::for_each_tensor(call_, [&](const Parameter&, const HostTensor& tensor) {
        shape = broadcast(shape, tensor.sizes);
      });
    } catch (const InvalidArgument&) {
      return;
    }
    for (int64_t element = 0; element < numel(shape); ++element) {
      Case candidate = call_;
      Case::for_each_tensor(candidate, [&](const Parameter&, HostTensor& tensor) {
        const Scalar value = tensor.get(Strided(tensor.sizes).broadcast_to(shape).locate(element));
        tensor.sizes.assign(std::min<size_t>(tensor.sizes.size(), 1), 1);
        tensor.bytes.resize(element_size(tensor.dtype));
        tensor.set(0, value);
      });
      if (still_fails(candidate)) {
        call_ = std::move(candidate);
        return;
      }
    }
  }

  // Replaces ever shorter runs of elements with 0 or 1.
  void shrink_values(HostTensor& tensor) {
    const int64_t count = tensor.form == HostForm::Expanded ? 0 : tensor.numel();
    for (int64_t length = count; length > 0; length /= 2) {
      for (int64_t first = 0; first < count; first += length) {
        for (const int simple : {0, 1}) {
          const std::vector<std::byte> before = tensor.bytes;
          for (int64_t element = first; element < std::min(first + length, count); ++element) {
            tensor.set(element, simple);
          }
          if (tensor.bytes == before || still_fails(call_)) {
            break;
          }
          tensor.bytes = before;
        }
      }
    }
  }

  Judge& judge_;
  const Suite& suite_;
  Script script_;
  Case call_;
  Verdict verdict_;
  int attempts_left_ = 3000;
};

}  // namespace

TestReport fuzz(Judge& judge, const Suite& suite, const Settings& settings) {
  using Clock = std::chrono::steady_clock;
  constexpr int64_t kMostValuesShown = 4096;
  // A recipe may give some invalid calls. They are judged too, but do not count.
  constexpr int64_t kMostDrawsPerCase = 20;
  const auto start = Clock::now();
  const int64_t wanted = settings.fuzz_cases.value_or(0);
  TestReport report;
  for (int64_t number = 0;
       report.agreed < wanted && number / kMostDrawsPerCase < wanted &&
       std::chrono::duration<double>(Clock::now() - start).count() < settings.fuzz_seconds;
       ++number) {
    Choices choices =
        Choices::random(hash_seed(hash_seed(hash_seed(suite.op), settings.seed), number));
    const Case call = draw_case(suite, choices);
    const Verdict verdict = judge.judge(suite, call);
    if (!report.add(verdict, suite.is_builtin || settings.strict)) {
      const auto [smallest, cause] = Shrinker(judge, suite, choices.record(), call, verdict).run();
      report.failure = concat(suite.op, ", fuzz case ", number, " of seed ", settings.seed, ", on ",
                              judge.device().description(), "\n", cause.explanation,
                              "\nPaste this into ", suite.spec.substr(0, suite.spec.rfind(':')),
                              ":\ncases:\n  - ", to_yaml(smallest, kMostValuesShown));
      return report;
    }
  }
  if (report.agreed == 0 && report.beyond_device.empty()) {
    report.failure = concat(suite.op, ": the fuzzer found no valid call");
  }
  return report;
}

}  // namespace vkops::test
