// Random graphs with mixed placements, shared memory and resizing, under synchronization
// validation. $VKOPS_GRAPH_FUZZ sets how many.
#include <cstdlib>

#include "harness/choices.h"
#include "harness/reference.h"
#include "unit/fixture.h"

namespace vkops::test {
namespace {

using GraphFuzz = OnDevice;

// Tensors are cubes of small whole numbers, or their sums with kept dims. So any two broadcast at
// any size, and results are exact until they outgrow float32.
struct Index {
  size_t value;
};

struct Step {
  std::string op;
  std::vector<BasicArgument<Index>> arguments;
};

Step random_step(Random& random, size_t known) {
  const auto recent = [&] { return Index{known - 1 - random.below(std::min<int64_t>(known, 4))}; };
  const int64_t dim = random.below(3);
  switch (random.below(8)) {
    case 0:
      return {"relu.default", {recent()}};
    case 1:
      return {"permute.default", {recent(), Sizes{dim, (dim + 2) % 3, (dim + 1) % 3}}};
    case 2:
      return {"sum.dim_IntList", {recent(), Sizes{dim}, true}};
    case 3:
      return {"mul.Tensor", {recent(), recent()}};
    case 4:
      return {"flip.default", {recent(), Sizes{dim}}};
    case 5:
      return {"alias.default", {recent()}};
    default:
      return {"add.Tensor", {recent(), Index{static_cast<size_t>(random.below(known))}}};
  }
}

HostTensor small_integers(Random& random, int64_t side) {
  HostTensor tensor({Sizes(3, side), Dtype::Float32});
  for (int64_t element = 0; element < tensor.numel(); ++element) {
    tensor.set(element, random.below(3) - 1);
  }
  return tensor;
}

void fuzz_graph(Device& device, uint64_t seed, int64_t& compared) {
  constexpr int64_t kLargestSide = 20;
  constexpr size_t kInputs = 3;
  Random random(seed);
  Graph graph(device);
  std::vector<Value> values;
  for (size_t i = 0; i < kInputs; ++i) {
    const Placement placement{kStorages.at(random.below(3)), kLayouts.at(random.below(3))};
    values.push_back(graph.input(Sizes(3, kLargestSide), Dtype::Float32, {placement}));
  }
  std::vector<Step> steps;
  std::vector<size_t> outputs;
  for (int64_t left = 3 + random.below(12); left > 0; --left) {
    const Step& step = steps.emplace_back(random_step(random, values.size()));
    std::vector<Argument> arguments;
    arguments.reserve(step.arguments.size());
    for (const auto& argument : step.arguments) {
      arguments.push_back(argument.map([&](Index index) { return values[index.value]; }));
    }
    values.push_back(graph.call("aten." + step.op, arguments).front());
    if (left == 1 || random.below(4) == 0) {
      graph.output(values.back());
      outputs.push_back(values.size() - 1);
    }
  }

  for (const int64_t side :
       {kLargestSide, 1 + random.below(kLargestSide), kLargestSide, kLargestSide}) {
    std::vector<Ref> expected;
    double largest = 0;
    for (size_t i = 0; i < kInputs; ++i) {
      const HostTensor tensor = small_integers(random, side);
      graph.resize(values[i], tensor.sizes);
      graph.write(values[i], HostMemory(tensor).source());
      expected.push_back(to_aten(tensor));
    }
    for (const Step& step : steps) {
      std::vector<Ref> arguments;
      arguments.reserve(step.arguments.size());
      for (const auto& argument : step.arguments) {
        arguments.emplace_back(argument.map(
            [&](Index index) { return expected[index.value].argument().tensors[0].value(); }));
      }
      expected.push_back(aten(step.op, arguments));
      largest = std::max(largest, aten("item", {aten("max", {abs(expected.back())})}).real());
    }
    graph.execute();
    for (const size_t output : largest* kLargestSide < 0x1p24 ? outputs : std::vector<size_t>()) {
      const HostTensor wanted = from_aten(expected[output]);
      HostTensor actual(graph.info(values[output]));
      graph.read(values[output], {actual.bytes.data(), actual.dtype, wanted.sizes});
      ASSERT_TRUE(find_mismatches(actual, {wanted, {}, {}, {}, {}}, {Rule::Equal}).empty())
          << "seed " << seed;
      ++compared;
    }
  }
}

TEST_F(GraphFuzz, RandomGraphsMatchAten) {
  const char* wanted = std::getenv("VKOPS_GRAPH_FUZZ");
  const int64_t graphs = wanted != nullptr ? std::stoll(wanted) : 60;
  int64_t compared = 0;
  for (int64_t seed = 0; seed < graphs && !HasFailure(); ++seed) {
    fuzz_graph(device(), seed, compared);
  }
  EXPECT_GT(compared, 4 * graphs);
}

}  // namespace
}  // namespace vkops::test
