#include <cfloat>
#include <cmath>

#include "harness/derive.h"
#include "harness/judge.h"
#include "harness/portable/error_map.h"
#include "harness/portable/records.h"
#include "harness/recorder.h"
#include "harness/reference.h"
#include "unit/fixture.h"

namespace vkops::test {
namespace {

using Readback = OnDevice;

TEST_F(Readback, APlainEmptyLikeScramblesPermute) {
  HostTensor source({{2, 3, 4}, Dtype::Float32});
  std::ranges::copy(std::as_bytes(std::span<const float>(ramp(24))), source.bytes.begin());
  Graph graph(device());
  const Value output = ops::permute(graph, graph.constant(HostMemory(source).source()), {2, 0, 1});
  graph.output(output);
  graph.execute();

  const Ref reference = aten("permute", {to_aten(source), Sizes{2, 0, 1}});
  const auto matches_when_staged_into = [&](const Ref& tensor) {
    graph.read(output, {tensor.memory().data, Dtype::Float32, reference.sizes()});
    return aten("equal", {tensor, reference}).integer() == 1;
  };
  EXPECT_FALSE(matches_when_staged_into(aten("empty_like", {reference})));
  EXPECT_TRUE(matches_when_staged_into(readback_tensor(reference)));
}

HostTensor one(double value, Dtype dtype) {
  HostTensor tensor({{}, dtype});
  tensor.set(0, value);
  return tensor;
}

bool passes(double actual, double exact, Dtype dtype, Rule rule = Rule::Ulp,
            std::optional<double> magnitude = {}) {
  Expected expected{one(exact, dtype), {}, {}, {}, {}};
  if (rule == Rule::Ulp) {
    expected.exact = one(exact, Dtype::Float64);
  }
  if (magnitude) {
    expected.magnitude = one(*magnitude, Dtype::Float64);
  }
  return find_mismatches(one(actual, dtype), expected, {rule}).empty();
}

TEST(Accuracy, TheDefaultIsFourUlpInFloat32AndOneIn16Bits) {
  EXPECT_TRUE(passes(1 + 4 * FLT_EPSILON, 1, Dtype::Float32));
  EXPECT_FALSE(passes(1 + 5 * FLT_EPSILON, 1, Dtype::Float32));
  EXPECT_TRUE(passes(1 + 0x1p-10, 1, Dtype::Float16));
  EXPECT_FALSE(passes(1 + 0x1p-9, 1, Dtype::Float16));
  EXPECT_FALSE(passes(1 + 0x1p-6, 1, Dtype::Bfloat16));
  EXPECT_FALSE(passes(0x1p24 + 1, 0x1p24, Dtype::Int32, Rule::Equal));
}

TEST(Accuracy, AMagnitudeWidensTheBoundOnlyByItsOwnUlps) {
  EXPECT_TRUE(passes(4 * FLT_EPSILON, 0, Dtype::Float32, Rule::Ulp, 1));
  EXPECT_FALSE(passes(5 * FLT_EPSILON, 0, Dtype::Float32, Rule::Ulp, 1));
  EXPECT_FALSE(passes(0x1p-14, 0, Dtype::Float16, Rule::Ulp, 1));
}

TEST(Accuracy, SpecialValuesMustMatch) {
  EXPECT_FALSE(passes(NAN, 1, Dtype::Float32));
  EXPECT_FALSE(passes(1, NAN, Dtype::Float32));
  EXPECT_FALSE(passes(-HUGE_VAL, HUGE_VAL, Dtype::Float32));
  EXPECT_FALSE(passes(HUGE_VAL, 60000, Dtype::Float16));
  EXPECT_FALSE(passes(65504, 1e6, Dtype::Float16));
  EXPECT_TRUE(passes(-0.0, 0, Dtype::Float32, Rule::Equal));
  EXPECT_FALSE(passes(-0.0, 0, Dtype::Float32, Rule::Bits));
}

TEST(Accuracy, OnlyArithmeticInFloat32sRangeMayFlushSubnormals) {
  EXPECT_TRUE(passes(0, 1e-39, Dtype::Float32));
  EXPECT_FALSE(passes(0, 1e-39, Dtype::Float32, Rule::Bits));
  EXPECT_FALSE(passes(0, 1e-6, Dtype::Float16));
}

HostTensor floats(const std::vector<double>& values, Dtype dtype = Dtype::Float32) {
  HostTensor tensor({{std::ssize(values)}, dtype});
  for (int64_t element = 0; element < std::ssize(values); ++element) {
    tensor.set(element, values[element]);
  }
  return tensor;
}

TEST(WorstError, IsTheLargestShareOfItsBoundAmongElementsThatPassByBeingNear) {
  const std::vector<double> exact{1, 1024, 1e-39, 1};
  const Expected expected{floats(exact), floats(exact, Dtype::Float64), {}, {}, {}};
  const auto actual = floats({1 + 3 * FLT_EPSILON, 1024 + 2048 * FLT_EPSILON, 0, 2});
  const Comparison found = compare(actual, expected, {});
  ASSERT_EQ(found.mismatches.size(), 1);
  EXPECT_EQ(found.mismatches[0].element, 3);
  const WorstError worst = measure(found.nearest_miss.value(), expected);
  EXPECT_EQ(std::tuple(worst.error, worst.allowed, worst.in_ulps), std::tuple(3.0, 4.0, true));
}

using Lines = std::vector<std::string>;

TEST(ErrorMap, ShowsTheRowsAndEachDim) {
  const ErrorMap map =
      map_errors({2, 2, 3}, {{2, 1, 0}, {5, 1, 0}, {8, 1, 0}, {11, 1, 0}, {9, 1, 0}});
  EXPECT_EQ(map.grid, (Lines{"009", "009", "009", "909"}));
  EXPECT_EQ(map.dims, (Lines{"34", "34", "209"}));
  EXPECT_EQ(map_errors({}, {{0, 1, 0}}).grid, Lines{"9"});
}

TEST(ErrorMap, StaysSmallAndKeepsOneWrongElementInSight) {
  const ErrorMap map = map_errors({480, 640}, {{480 * 640 - 1, 1, 0}});
  ASSERT_EQ(map.grid.size(), 48);
  EXPECT_EQ(map.grid.back(), std::string(63, '0') + "1");
  EXPECT_EQ(map_errors({66}, {{65, 1, 0}}).grid.back(), "09" + std::string(62, ' '));
}

using Recording = OnDevice;

// Its verdict after a trip through a bundle's record.
Verdict replayed(Device& device, const Suite& suite, const Case& call) {
  Recorder recorder;
  Judge(recorder).judge(suite, call);
  const RecordedExam recorded = decode_exam(encode(recorder.take().at(0)), *call.op);
  EXPECT_EQ(to_yaml(recorded.calls.at(0).call, 32), to_yaml(call, 32));
  return Examiner(device).examine(recorded.exam());
}

TEST_F(Recording, GivesTheVerdictsThatAtenGives) {
  std::set<Outcome> outcomes;
  for (const auto* op : {"aten.sum.dim_IntList", "aten.add.Tensor", "aten.permute.default"}) {
    const Suite& suite = find_suite(op);
    const auto signatures = find_op(op).signatures;
    for (int64_t index = 0; index < 9; ++index) {
      Choices choices = Choices::dealt(1, index);
      const Case call = derive(suite,
                               {.dtype = signatures[signatures.size() - 1 - index % 2].input,
                                .is_spoiled = index % 3 == 0},
                               choices);
      const Verdict live = Judge(device(), nullptr).judge(suite, call);
      const Verdict again = replayed(device(), suite, call);
      EXPECT_EQ(std::tie(again.outcome, again.explanation, again.elements, again.worst.error),
                std::tie(live.outcome, live.explanation, live.elements, live.worst.error));
      outcomes.insert(live.outcome);
    }
  }
  EXPECT_TRUE(outcomes.contains(Outcome::Agreed) && outcomes.contains(Outcome::Refused));
}

TEST(HostElements, SixteenBitFloatsRoundAsInAten) {
  Random random(9);
  for (const Pattern pattern : {Pattern::Sweep, Pattern::Ties, Pattern::Specials}) {
    const HostTensor source =
        fill(TensorDraw({kSweepValues}).as(Dtype::Float32), {pattern}, random);
    for (const Dtype dtype : {Dtype::Float16, Dtype::Bfloat16}) {
      const Expected expected{from_aten(to_aten(source).to(dtype)), {}, {}, {}, {}};
      EXPECT_TRUE(find_mismatches(source.cast(dtype), expected, {Rule::Bits}).empty());
    }
  }
}

TEST(Derivation, ASweepHasEverySixteenBitValue) {
  Choices choices = Choices::dealt(0, 0);
  const Case call =
      derive(find_suite("aten.relu.default"), {Dtype::Int16, {}, Pattern::Sweep}, choices);
  std::set<int64_t> values;
  for (int64_t element = 0; element < kSweepValues; ++element) {
    values.insert(call.arguments[0].tensors[0]->get(element).integer());
  }
  EXPECT_EQ(values.size(), 65536);
}

TEST(Derivation, ADecisionDealsOutAllItsOptionsBeforeItRepeats) {
  std::set<int64_t> dealt;
  for (int64_t index = 39; index < 78; ++index) {
    dealt.insert(Choices::dealt(4, index).pick(39));
  }
  EXPECT_EQ(dealt.size(), 39);
}

}  // namespace
}  // namespace vkops::test
