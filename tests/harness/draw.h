// What a spec's `draw` expressions are written against.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/tensor_draw.h"
#include "vkops/graph/argument.h"

namespace vkops::test {

struct DrawState;
using DrawArgument = BasicArgument<TensorDraw>;

struct ShapeLimits {
  int64_t min_rank = 0;
  int64_t max_rank = kMaxRank;
  bool may_be_empty = true;
  int64_t most = 50'000;  ///< elements
};

/// Derived tests deal these choices out evenly, the fuzzer makes them at random, and the shrinker
/// lowers them: put the simplest option first.
class Draw {
 public:
  explicit Draw(DrawState& state) : state_(&state) {}

  /// The dtype under test.
  Dtype test_dtype() const;
  /// All that the op accepts.
  std::vector<Dtype> op_dtypes() const;

  /// Both ends are included. It shrinks toward the value nearest to 0.
  int64_t between(int64_t low, int64_t high) const;
  bool flag() const { return between(0, 1) == 1; }
  /// True once in `cases`.
  bool one_in(int64_t cases) const { return between(1, cases) == cases; }
  template <typename Option>
  Option any_of(const std::vector<Option>& options) const {
    return options.at(between(0, std::ssize(options) - 1));
  }
  template <typename Option>
  Option one_of(std::initializer_list<Option> options) const {
    return any_of(std::vector<Option>(options));
  }
  /// None, once in three.
  template <typename Present>
  std::optional<Present> maybe(const Present& value) const {
    return between(0, 2) == 0 ? std::nullopt : std::optional(value);
  }

  /// A size from 1 to `most`, mostly around the edges of texels, tiles and workgroups.
  int64_t any_size(int64_t most) const;
  Sizes any_shape(const ShapeLimits& limits = {}) const;
  /// A shape that broadcasts to `shape`: the same, with some sizes 1, or with fewer dims.
  Sizes broadcast_from(Sizes shape) const;
  /// A valid dim, negative half of the time.
  int64_t any_dim(const TensorInfo& of) const;
  /// Distinct dims in any order, some negative. The list may be empty.
  Sizes some_dims(const TensorInfo& of) const;
  Sizes permutation(int64_t rank) const;

  static TensorDraw tensor(const Sizes& shape) { return TensorDraw(shape); }
  /// One of the op's tensors. Those of one call broadcast together.
  TensorDraw operand() const;
  /// One to four tensors of one shape.
  std::vector<TensorDraw> tensor_list() const;

  /// A number that suits the dtype under test.
  Scalar any_scalar() const;
  double any_float() const;
  std::string any_choice(std::string_view parameter) const;
  /// For a `dtype` argument: mostly None, or the dtype under test if no tensor gives one.
  std::optional<Dtype> any_dtype() const;
  Quantization any_quantization(Dtype dtype) const;

 protected:
  /// Generated code calls these for each argument. Tensors get their dtypes here.
  template <typename Drawn>
  Drawn set(std::string_view parameter, Drawn value) const {
    complete(parameter, value);
    store(parameter, value, false);
    return value;
  }
  template <typename Drawn>
  void set_or_default(std::string_view parameter, Drawn value) const {
    complete(parameter, value);
    store(parameter, value, true);
  }

 private:
  void complete(std::string_view parameter, TensorDraw& tensor) const;
  template <typename Item>
  void complete(std::string_view parameter, std::optional<Item>& item) const {
    if (item) {
      complete(parameter, *item);
    }
  }
  template <typename Item>
  void complete(std::string_view parameter, std::vector<Item>& items) const {
    if constexpr (!std::is_arithmetic_v<Item>) {
      for (Item& item : items) {
        complete(parameter, item);
      }
    }
  }
  template <typename Other>
  void complete(std::string_view /*parameter*/, Other& /*value*/) const {}
  void store(std::string_view parameter, DrawArgument argument, bool may_default) const;

  DrawState* state_;
};

}  // namespace vkops::test
