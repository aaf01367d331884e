#include "harness/trials.h"

#include <algorithm>
#include <memory>

#include "harness/derive.h"
#include "harness/reference.h"

namespace vkops::test {
namespace {

// A buffer's cases, or those of a texture's three layouts together, cover the catalogue of shapes.
constexpr int64_t kBufferCases = 39;
constexpr int64_t kTextureCases = kBufferCases / 3;
constexpr int64_t kGridCases = 4;
constexpr int64_t kSweepCases = 2;
constexpr int64_t kRedraws = 3;

// The generator lists them: each dtype has a derived test in each.
std::vector<Placement> placements_of(const Suite& suite) {
  std::vector<Placement> placements;
  for (const Test& test : suite.tests) {
    if (test.kind == TestKind::Derived && !std::ranges::contains(placements, test.placement)) {
      placements.push_back(test.placement);
    }
  }
  return placements;
}

class Planner {
 public:
  Planner(Judge& judge, const Suite& suite, const Test& test, uint64_t seed)
      : judge_(&judge),
        suite_(&suite),
        test_(test),
        op_(&find_op(suite.op)),
        placements_(placements_of(suite)) {
    const std::string key =
        concat(suite.op, test.dtype, test.placement.storage, static_cast<int>(test.kind));
    seed_ = hash_seed(hash_seed(key), seed);
  }

  Trials derived() const {
    const bool is_buffer = test_.placement.storage == Storage::Buffer;
    // Integers that compute as float32 add a cast to what that dtype's tests cover.
    const bool is_converted = op_->signature(test_.dtype)->dtype != test_.dtype;
    const int64_t general =
        scaled(is_buffer ? kBufferCases : kTextureCases) / (is_converted ? 4 : 1);
    const int64_t first = is_buffer ? 0 : general * static_cast<int64_t>(test_.placement.layout);
    const int64_t grids = !suite_->is_pointwise ? 0 : is_buffer ? kGridCases : 1;
    const int64_t sweeps = suite_->is_pointwise && is_buffer && !is_converted ? kSweepCases : 0;
    return {general + grids + sweeps, [=, *this](int64_t number) {
              Scenario scenario{test_.dtype, {test_.placement}};
              if (number < general) {
                return run_valid(scenario, first + number, general < kTextureCases ? kRedraws : 0);
              }
              const bool is_grid = number < general + grids;
              scenario.pattern = is_grid ? Pattern::Grid : Pattern::Sweep;
              return run(scenario, first + number - general - (is_grid ? 0 : grids));
            }};
  }

  Trials narrowed() const {
    return {scaled(14), [*this](int64_t number) {
              return run({test_.dtype, narrowing(test_.dtype, placement(number))}, number);
            }};
  }

  Trials mixed() const {
    return {scaled(op_->mixes_dtypes ? 64 : 24), [*this](int64_t number) {
              return run({.dtype = dtype(number), .is_mixed = true}, number);
            }};
  }

  Trials invalid() const {
    return {scaled(20) * std::min<int64_t>(std::ssize(op_->parameters), 6),
            [*this](int64_t number) {
              return run(
                  {.dtype = number % 3 == 0 ? dtype(number / 3) : test_.dtype, .is_spoiled = true},
                  number);
            }};
  }

  Trials resized() const {
    return {scaled(std::ssize(placements_)),
            [*this](int64_t number) { return run_resized(number); }};
  }

  Trials spec() const {
    auto cases = std::make_shared<std::vector<Trial>>();
    for (const SpecCase& written : suite_->cases) {
      for (const Dtype each : case_dtypes(written.json, {test_.dtype})) {
        Case call = parse_case(*op_, written.json, each);
        const bool is_placed = call.options.placement != Placement{};
        const bool is_large = call.input_elements() > kLargestCaseForAllPlacements;
        const std::string origin = concat(written.location, " ", written.name);
        // A fast path may have no other case, and the other poison also reverses the workgroups.
        if (!is_large && call.options.poison != kPoisons[1]) {
          cases->push_back({{}, call, origin});
          cases->back().call->options.poison = kPoisons[1];
        }
        for (const Placement where : placements_) {
          call.options.placement = is_placed ? call.options.placement : where;
          cases->push_back({{}, call, origin});
          if (is_placed || is_large) {
            break;
          }
        }
      }
    }
    return {std::ssize(*cases), [cases, *this](int64_t number) {
              Trial trial = cases->at(number);
              trial.verdict = judge_->judge(*suite_, trial.call.value());
              return trial;
            }};
  }

  // Number 0 is the schema, and each further one a dtype.
  Trials contract() const {
    return {1 + static_cast<int64_t>(Dtype::Float64), [*this](int64_t number) {
              return number == 0 ? check_schema() : check_absent(kDtypes.at(number - 1));
            }};
  }

 private:
  static constexpr int64_t kLargestCaseForAllPlacements = 200'000;

  int64_t scaled(int64_t count) const {
    return static_cast<int64_t>(static_cast<double>(count) * suite_->effort);
  }
  Placement placement(int64_t number) const { return placements_.at(number % placements_.size()); }
  Dtype dtype(int64_t number) const {
    return op_->signatures[number % op_->signatures.size()].input;
  }

  Case make(const Scenario& scenario, int64_t index) const {
    Choices choices = Choices::dealt(seed_, index);
    return derive(*suite_, scenario, choices);
  }

  Trial run(const Scenario& scenario, int64_t index) const {
    Case call = make(scenario, index);
    return {judge_->judge(*suite_, call), std::move(call)};
  }

  // A test with few cases cannot spare those that ATen rejects.
  Trial run_valid(const Scenario& scenario, int64_t index, int64_t redraws) const {
    Trial trial = run(scenario, index);
    for (int64_t i = 1; i <= redraws && trial.verdict.outcome == Outcome::Refused; ++i) {
      trial = run(scenario, index + i * kTextureCases);
    }
    return trial;
  }

  // Looks for two valid calls that one graph can serve.
  Trial run_resized(int64_t number) const {
    constexpr int64_t kCandidates = 16;
    std::vector<std::pair<Case, size_t>> valid;
    for (int64_t index = number * kCandidates; index < (number + 1) * kCandidates; ++index) {
      Case call = make({test_.dtype, {placement(number)}}, index);
      Case::for_each_tensor(
          call, [](const Parameter&, HostTensor& tensor) { tensor.is_constant = false; });
      const size_t results = count_results(call).value_or(0);
      for (const auto& [other, other_results] : valid) {
        if (results == other_results && Execution::is_resizable(call, other)) {
          const bool is_larger = call.input_elements() > other.input_elements();
          const Case& large = is_larger ? call : other;
          return {judge_->judge_resized(*suite_, large, is_larger ? other : call), large};
        }
      }
      if (results > 0) {
        valid.emplace_back(std::move(call), results);
      }
    }
    return {{Outcome::Refused}};
  }

  std::optional<size_t> count_results(const Case& call) const {
    try {
      return Reference(*suite_, call).results().length();
    } catch (const AtenRejected&) {
      return std::nullopt;
    }
  }

  Trial check_schema() const {
    if (op_->name.starts_with("aten.")) {
      const std::string theirs = aten_schema(op_->name.substr(5));
      if (theirs != normalized_schema(op_->schema)) {
        return {{Outcome::Wrong, concat("the schema differs from ATen's, which is ", theirs)}};
      }
    }
    return {};
  }

  // A dtype outside the table must be refused, and ATen should lack it too.
  Trial check_absent(Dtype absent) const {
    constexpr int64_t kAttempts = 8;
    for (int64_t index = 0; op_->signature(absent) == nullptr && index < kAttempts; ++index) {
      Trial trial = run({absent}, index);
      const Case& call = trial.call.value();
      Verdict& verdict = trial.verdict;
      const bool aten_has_it =
          verdict.outcome == Outcome::OutsideTable && call.common_dtype() == absent &&
          (call.input_elements() > 1 || call.arguments.front().tensors.empty());
      if (aten_has_it && suite_->reference == nullptr && !suite_->omitted.contains(absent)) {
        verdict = {Outcome::Lenient,
                   concat("ATen has ", absent, ", but the spec neither lists nor omits it")};
      }
      if (verdict.outcome == Outcome::Wrong || verdict.outcome == Outcome::Lenient) {
        return trial;
      }
    }
    return {{Outcome::Refused}};
  }

  Judge* judge_;
  const Suite* suite_;
  Test test_;
  const Op* op_;
  std::vector<Placement> placements_;
  uint64_t seed_;
};

}  // namespace

Trials trials_of(Judge& judge, const Suite& suite, const Test& test, uint64_t seed) {
  constexpr std::array kByKind{&Planner::derived, &Planner::narrowed, &Planner::contract,
                               &Planner::mixed,   &Planner::invalid,  &Planner::resized,
                               &Planner::spec};
  return (Planner(judge, suite, test, seed).*kByKind.at(static_cast<size_t>(test.kind)))();
}

}  // namespace vkops::test
