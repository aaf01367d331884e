// The tables of a generated suite. Every generated test file includes this, so it stays free of
// ATen's and GoogleTest's headers.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "harness/oracle.h"
#include "harness/portable/bound.h"
#include "vkops/tensor/placement.h"

namespace vkops::test {

class Draw;

enum class TestKind : uint8_t {
  Derived,   ///< one dtype in one placement
  Narrowed,  ///< one dtype under narrow_64bit or force_fp16
  Contract,  ///< the schema and the dtypes are ATen's
  Mixed,     ///< mixed dtypes and placements, and numbers in place of tensors
  Invalid,   ///< calls with one argument spoiled
  Resized,   ///< one graph at a large, a small, then the large shape
  Spec,      ///< the spec's own cases, in every placement
};

struct Test {
  std::string_view name;
  TestKind kind;
  Dtype dtype;
  Placement placement;
};

struct SpecCase {
  std::string_view name;
  std::string_view location;
  std::string_view json;
};

using Answer = Ref (*)(const Oracle& oracle);

struct Accuracy {
  Bound bound;
  Answer magnitude;
  Answer terms;
  Answer slack;
};

struct Suite {
  std::string_view op;
  std::string_view spec;
  bool is_builtin;
  bool is_pointwise;
  double effort;
  DtypeSet omitted;
  DtypeSet cut;  ///< those of the omitted that the spec has, but this build leaves out
  std::span<const std::string_view> unchecked;
  std::span<const Test> tests;
  std::span<const SpecCase> cases;
  std::span<const SpecCase> benchmarks;
  std::span<const Accuracy> accuracy;  ///< one for all results, or one for each
  void (*draw)(const Draw& draw);
  Answer reference;  ///< null if it is ATen's op of the same name
};

/// Generated files call this while the program starts.
bool register_suite(const Suite& suite);
const std::vector<const Suite*>& all_suites();
const Suite& find_suite(std::string_view op);

}  // namespace vkops::test
