#include "harness/draw.h"

#include <algorithm>
#include <numeric>

#include "harness/draw_state.h"
#include "vkops/graph/schema.h"

namespace vkops::test {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Every rank, empty and unit dims, each residue of 4 in the last three dims, the edges of a
// workgroup's 512 elements and of 64-element tiles, skewed shapes, and three that count as large.
const std::vector<Sizes>& shape_catalogue() {
  static const std::vector<Sizes> shapes{{},
                                         {1},
                                         {7},
                                         {4},
                                         {0},
                                         {129},
                                         {511},
                                         {512},
                                         {513},
                                         {3, 5},
                                         {5, 1},
                                         {1, 6},
                                         {4, 8},
                                         {2, 0},
                                         {33, 31},
                                         {64, 64},
                                         {65, 68},
                                         {127, 4},
                                         {3, 1030},
                                         {1027, 3},
                                         {2, 3, 5},
                                         {6, 2, 9},
                                         {8, 4, 12},
                                         {1, 1, 1},
                                         {3, 0, 2},
                                         {20, 3, 36},
                                         {7, 10, 1},
                                         {2, 3, 4, 5},
                                         {2, 5, 3, 7},
                                         {3, 7, 6, 2},
                                         {4, 4, 4, 4},
                                         {1, 1, 11, 17},
                                         {2, 1, 3, 1, 5},
                                         {2, 3, 2, 3, 2, 3},
                                         {2, 1, 2, 3, 1, 2, 3},
                                         {2, 2, 1, 3, 2, 1, 2, 5},
                                         {33'003},
                                         {260, 132},
                                         {5, 72, 100}};
  return shapes;
}

constexpr std::array<int64_t, 30> kEdgeSizes{1,  2,   3,   4,   5,   6,   7,   8,   9,   12,
                                             13, 15,  16,  17,  24,  31,  32,  33,  63,  64,
                                             65, 100, 127, 128, 129, 255, 256, 257, 513, 1025};

bool has_promoting_tensor(const Op& op) {
  return std::ranges::any_of(op.parameters, [](const Parameter& parameter) {
    return parameter.promotes && parameter.type <= ParameterType::OptionalTensors;
  });
}

}  // namespace

Dtype Draw::test_dtype() const { return state_->dtype; }

std::vector<Dtype> Draw::op_dtypes() const {
  std::vector<Dtype> dtypes(state_->op.signatures.size());
  std::ranges::transform(state_->op.signatures, dtypes.begin(), &Signature::input);
  return dtypes;
}

int64_t Draw::between(int64_t low, int64_t high) const {
  high = std::max(low, high);
  const int64_t start = std::clamp<int64_t>(0, low, high);
  const int64_t step = state_->choices.pick(high - low + 1);
  return step <= high - start ? start + step : high - step;
}

int64_t Draw::any_size(int64_t most) const {
  const auto options = std::ranges::upper_bound(kEdgeSizes, most) - kEdgeSizes.begin();
  const int64_t edge = kEdgeSizes.at(state_->choices.pick(options));
  return state_->choices.is_dealt() || !one_in(4) ? edge : between(1, most);
}

Sizes Draw::any_shape(const ShapeLimits& limits) const {
  Sizes shape;
  if (state_->choices.is_dealt()) {
    shape = any_of(shape_catalogue());
  } else {
    const int64_t rank = one_in(6) ? between(0, kMaxRank) : between(0, 4);
    const int64_t room = std::min<int64_t>(limits.most, one_in(16) ? 50'000 : 2000);
    for (int64_t dim = 0; dim < rank; ++dim) {
      const int64_t left = room / std::max<int64_t>(numel(shape), 1);
      shape.push_back(
          one_in(40) ? 0
                     : any_size(dim + 1 < rank && !one_in(3) ? std::min<int64_t>(left, 6) : left));
    }
    std::rotate(shape.begin(), shape.begin() + between(0, std::max<int64_t>(rank - 1, 0)),
                shape.end());
  }
  while (std::ssize(shape) > limits.max_rank) {
    shape[std::min<size_t>(1, shape.size() - 1)] *= shape.front();
    shape.erase(shape.begin());
  }
  while (std::ssize(shape) < limits.min_rank) {
    shape.insert(shape.begin(), between(1, 3));
  }
  if (!limits.may_be_empty) {
    std::ranges::replace(shape, 0, 2);
  }
  // The other sizes of an empty shape count too: a reduction or a changed size brings them out.
  const auto extent = [&shape] {
    return shape.empty() ? 1 : contiguous_strides(shape)[0] * std::max<int64_t>(shape[0], 1);
  };
  while (extent() > std::max<int64_t>(limits.most, 1)) {
    int64_t& largest = *std::ranges::max_element(shape);
    largest = largest > 8 ? largest / 8 * 4 + largest % 4 : largest - 1;
  }
  return shape;
}

Sizes Draw::broadcast_from(Sizes shape) const {
  const int64_t rank = std::ssize(shape);
  switch (between(0, 7)) {
    case 4:
      if (rank > 0) {
        shape[between(0, rank - 1)] = 1;
      }
      return shape;
    case 5:
      return {shape.begin() + between(std::min<int64_t>(rank, 1), rank), shape.end()};
    case 6:
      for (int64_t& size : shape) {
        size = flag() ? 1 : size;
      }
      return shape;
    case 7:
      return flag() ? Sizes{1} : Sizes{};
    default:
      return shape;
  }
}

int64_t Draw::any_dim(const TensorInfo& of) const {
  const int64_t count = std::max<int64_t>(of.rank(), 1);
  return between(-count, count - 1);
}

Sizes Draw::some_dims(const TensorInfo& of) const {
  Sizes dims = permutation(std::max<int64_t>(of.rank(), 1));
  dims.resize(flag() ? between(0, std::ssize(dims)) : 1);
  return dims;
}

Sizes Draw::permutation(int64_t rank) const {
  Sizes dims(rank);
  std::ranges::iota(dims, 0);
  for (int64_t dim = 0; dim < rank; ++dim) {
    std::swap(dims[dim], dims[between(dim, rank - 1)]);
    dims[dim] -= one_in(3) ? rank : 0;
  }
  return dims;
}

TensorDraw Draw::operand() const {
  if (state_->fixed_shape) {
    return tensor(*state_->fixed_shape);
  }
  const bool is_first = !state_->broadcast_shape;
  if (is_first) {
    state_->broadcast_shape = any_shape();
  }
  const bool is_alone =
      std::ranges::count(state_->op.parameters, ParameterType::Tensor, &Parameter::type) < 2;
  const Sizes& whole = *state_->broadcast_shape;
  return tensor(is_first && (is_alone || !one_in(3)) ? whole : broadcast_from(whole));
}

std::vector<TensorDraw> Draw::tensor_list() const {
  const TensorDraw item = tensor(any_shape({.most = 10'000}));
  return {static_cast<size_t>(between(1, 4)), item};
}

Scalar Draw::any_scalar() const {
  const Dtype dtype =
      state_->mixes_dtypes ? one_of({Dtype::Float32, Dtype::Int64, Dtype::Bool}) : test_dtype();
  const bool is_extreme = one_in(5) && !state_->avoids_extreme_scalars;
  if (dtype == Dtype::Bool) {
    return flag();
  }
  if (!is_floating(dtype)) {
    return is_extreme
               ? one_of<int64_t>({127, -128, 200, 32767, 70'000, INT32_MIN, int64_t{1} << 33})
               : one_of<int64_t>({1, 0, -1, 2, 3, -3, 7, 100});
  }
  return is_extreme ? one_of<Scalar>({1e-3, 1e-8, 1e5, -1e30, kInfinity, -kInfinity, kInfinity * 0})
                    : one_of<Scalar>({1, 0, -1, 2, 3, 0.5, -0.5, 2.5, -3.0, 0.1, 1.7, 20.0});
}

double Draw::any_float() const { return one_of({1.0, 0.5, 2.0, 0.1, 1e-5, 3.3}); }

std::string Draw::any_choice(std::string_view parameter) const {
  const auto choices = state_->op.parameters[state_->op.position(parameter)].choices;
  return std::string(choices[between(0, std::ssize(choices) - 1)]);
}

std::optional<Dtype> Draw::any_dtype() const {
  if (!has_promoting_tensor(state_->op)) {
    return one_in(4) ? std::nullopt : std::optional(test_dtype());
  }
  return one_in(4) ? std::optional(any_of(op_dtypes())) : std::nullopt;
}

Quantization Draw::any_quantization(Dtype dtype) const {
  const auto [lowest, highest] = integer_range(dtype);
  const int64_t zero_point = one_of<int64_t>({0, 1, 10, -3, 127, -128, 255});
  return {one_of({1.0, 0.5, 0.1, 0.03125, 0.007, 3.0}), std::clamp(zero_point, lowest, highest)};
}

void Draw::complete(std::string_view parameter, TensorDraw& tensor) const {
  const DtypeSet own = state_->op.parameters[state_->op.position(parameter)].dtypes;
  if (!tensor.has_dtype) {
    const bool mixes = state_->mixes_dtypes && state_->op.mixes_dtypes;
    tensor = tensor.as(!own.empty() ? any_of(own.list())
                       : mixes      ? any_of(op_dtypes())
                                    : test_dtype());
  }
  if (is_quantized(tensor.dtype) && !tensor.quantization) {
    tensor.quantization = any_quantization(tensor.dtype);
  }
}

void Draw::store(std::string_view parameter, DrawArgument argument, bool may_default) const {
  const size_t position = state_->op.position(parameter);
  const Parameter& declared = state_->op.parameters[position];
  const bool has_default = declared.fallback.kind != ArgumentKind::Default;
  state_->choices.next_group();
  const bool takes_default = may_default && has_default && !declared.optional && between(0, 4) == 0;
  state_->arguments[position] =
      takes_default ? default_argument<TensorDraw>(declared) : std::move(argument);
  state_->choices.next_group();
}

}  // namespace vkops::test
