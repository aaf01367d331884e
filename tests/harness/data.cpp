#include "harness/data.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace vkops::test {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

// The first kGridValues are the ones that the grid crosses.
std::vector<Scalar> special_values(Dtype dtype) {
  if (is_floating(dtype)) {
    const FloatFormat format = float_format(dtype);
    const double tiny = std::ldexp(1.0, format.min_exponent);
    const double least = format.ulp(0);
    const double below_one = 1 - format.ulp(0.5);
    const double most = format.largest;
    return {0.0,
            -0.0,
            1.0,
            -1.0,
            kNan,
            kInfinity,
            -kInfinity,
            most,
            -most,
            tiny,
            -tiny,
            least,
            0.5,
            -0.5,
            2.0,
            -2.0,
            3.0,
            -3.0,
            2.5,
            -1.5,
            below_one,
            0.1,
            100.0,
            -100.0,
            -least,
            127.5,
            -128.5,
            255.5,
            32767.0,
            65504.0,
            65519.0,
            65520.0,
            0x1p-24,
            0x1p-25,
            0x1.8p-24,
            0x1p23 + 1,
            0x1p24 + 2,
            -0x1p31,
            0x1p31,
            0x1p40,
            0x1p63,
            -0x1p63,
            0x1p-149,
            0x1p-150,
            0x1.ffp127,
            0x1.fffffep127,
            0x1.ffffffp127,
            88.5,
            -104.0};
  }
  const auto [lowest, highest] = integer_range(dtype);
  std::vector<Scalar> values{0, 1,  -1,     2,       -2,         3,           -3,
                             7, -7, lowest, highest, lowest + 1, highest - 1, 64};
  for (const int power : {7, 8, 15, 24, 31, 32, 16, 53, 62}) {
    const int64_t edge = int64_t{1} << power;
    values.insert(values.end(), {edge + 1, -edge - 1});
  }
  for (const int power : {7, 8, 15, 16, 24, 31, 32}) {
    const int64_t edge = int64_t{1} << power;
    values.insert(values.end(), {edge - 1, edge, -edge, edge + 3});
  }
  return values;
}

class Source {
 public:
  Source(const TensorDraw& draw, const Filling& filling, Random& random)
      : draw_(draw),
        filling_(filling),
        random_(random),
        is_real_(is_floating(draw.dtype)),
        count_(draw.numel()),
        specials_(special_values(draw.dtype)),
        planted_(any(specials_, random.below(2) == 0 ? 9 : std::ssize(specials_))) {
    const int64_t row = std::max<int64_t>(draw.size(-1), 1);
    const int64_t where = random.below(4);
    planted_from_ = where < 3 ? (count_ - 1) * where / 2 : count_ / 2 / row * row;
    planted_to_ = planted_from_ + (where < 3 ? 1 : row);
  }

  Scalar at(int64_t element) {
    if (!draw_.values.empty()) {
      return draw_.values[element % draw_.values.size()];
    }
    Scalar value = from_pattern(element).cast(draw_.dtype);
    for (int attempt = 0; attempt < 8 && !is_allowed(value); ++attempt) {
      value = in_range().cast(draw_.dtype);
    }
    return is_allowed(value) ? value : Scalar(std::clamp(1.0, draw_.low, draw_.high));
  }

 private:
  Scalar any(const std::vector<Scalar>& values, int64_t count) {
    return values[random_.below(count)];
  }
  double sign() { return random_.below(2) == 0 ? 1 : -1; }

  Scalar between(double low, double high) {
    if (is_real_) {
      return random_.uniform(low, high);
    }
    return std::floor(random_.uniform(std::ceil(low), std::floor(high) + 1));
  }

  Scalar in_range() {
    constexpr double kWidest = 1e6;
    const bool is_wide =
        draw_.high - draw_.low > 2 * kWidest && filling_.pattern != Pattern::Uniform;
    const double centre = std::clamp(0.0, draw_.low, draw_.high);
    return is_wide ? between(std::max(draw_.low, centre - 9), std::min(draw_.high, centre + 9))
                   : between(draw_.low, draw_.high);
  }

  bool is_allowed(const Scalar& value) const {
    const double real = value.real();
    return !(draw_.avoids_zero && real == 0) &&
           (!draw_.is_bounded || (real >= draw_.low && real <= draw_.high));
  }

  Scalar from_bits(uint64_t bits) const {
    return load_element(draw_.dtype, std::bit_cast<std::array<std::byte, 8>>(bits).data());
  }

  Scalar near_scalar() {
    if (filling_.scalars.empty()) {
      return between(-2, 2);
    }
    const Scalar scalar = any(filling_.scalars, std::ssize(filling_.scalars)).cast(draw_.dtype);
    const int64_t step = random_.below(3) - 1;
    if (!is_real_) {
      return static_cast<int64_t>(static_cast<uint64_t>(scalar.integer()) + step);
    }
    const double value = scalar.real() * (random_.below(3) == 0 ? -1 : 1);
    return std::isfinite(value)
               ? value + static_cast<double>(step) * float_format(draw_.dtype).ulp(value)
               : value;
  }

  Scalar near_tie() {
    constexpr std::array kNarrower{Dtype::Float16, Dtype::Bfloat16, Dtype::Float32};
    const FloatFormat narrow = float_format(kNarrower.at(random_.below(3)));
    const double size = std::exp2(is_real_ ? random_.uniform(-26, 16) : random_.uniform(8, 62));
    const double tie = (std::floor(size / narrow.ulp(size)) + 0.5) * narrow.ulp(size) * sign();
    const int64_t step = random_.below(3) - 1;
    return is_real_ ? Scalar(tie + static_cast<double>(step) * float_format(draw_.dtype).ulp(tie))
                    : Scalar(static_cast<int64_t>(tie) + step);
  }

  Scalar from_pattern(int64_t element) {
    const Pattern pattern = filling_.pattern;
    if (pattern == Pattern::Grid) {
      const auto period =
          static_cast<int64_t>(std::pow(kGridValues, std::min<int64_t>(filling_.operand, 3)));
      return specials_[element / period % kGridValues];
    }
    if (draw_.dtype == Dtype::Bool) {
      const bool is_planted = element >= planted_from_ && element < planted_to_;
      return pattern == Pattern::Planted    ? is_planted
             : pattern == Pattern::Positive ? true
             : pattern == Pattern::Negative ? false
                                            : random_.below(2) == 0;
    }
    switch (pattern) {
      case Pattern::Unique: {
        const int64_t value = element - count_ / 2 + 7 * filling_.operand + 1;
        return is_real_ ? Scalar(static_cast<double>(value) / (count_ > 64 ? 32 : 4))
                        : Scalar(value);
      }
      case Pattern::Halves:
        return is_real_ ? Scalar(static_cast<double>(random_.below(29) - 14) / 2) : between(-2, 2);
      case Pattern::Positive:
        return between(0.05, 9);
      case Pattern::Negative:
        return between(-9, -0.05);
      case Pattern::Unit:
        return between(-1, 1);
      case Pattern::Large:
        return sign() * between(10, 400).real();
      case Pattern::Scalars:
        return near_scalar();
      case Pattern::Ties:
        return near_tie();
      case Pattern::Spread:
        return is_real_ ? from_bits(random_.next())
                        : Scalar(static_cast<int64_t>(random_.next()) >> random_.below(60));
      case Pattern::Planted:
        return element >= planted_from_ && element < planted_to_ ? planted_ : between(-4, 4);
      case Pattern::Specials:
        return random_.below(3) == 0 ? between(-4, 4) : any(specials_, std::ssize(specials_));
      case Pattern::Uniform:
        return in_range();
      case Pattern::Sweep: {
        const size_t spare = 8 * std::max<size_t>(element_size(draw_.dtype), 2) - 16;
        const uint64_t low_bits = spare == 0 ? 0 : random_.next() >> (64 - spare);
        return filling_.operand == 0 ? from_bits(element << spare | low_bits) : between(-6, 6);
      }
      default:
        return between(is_real_ ? -4 : -20, is_real_ ? 4 : 20);
    }
  }

  const TensorDraw& draw_;
  const Filling& filling_;
  Random& random_;
  bool is_real_;
  int64_t count_;
  std::vector<Scalar> specials_;
  Scalar planted_;
  int64_t planted_from_;
  int64_t planted_to_;
};

std::vector<Scalar> distinct_values(const TensorDraw& draw, Random& random) {
  const int64_t count = draw.numel();
  const double step = is_floating(draw.dtype) ? 0.25 : 1;
  const double low =
      draw.is_bounded
          ? draw.low
          : -step * static_cast<double>(count / 2);  // NOLINT(bugprone-integer-division)
  const double room =
      std::clamp((draw.high - low) / step + 1, 1.0, 4.0 * static_cast<double>(count + 1));
  std::vector<Scalar> values;
  for (int64_t i = 0; i < static_cast<int64_t>(room); ++i) {
    values.emplace_back(low + step * static_cast<double>(i));
    std::swap(values.back(), values[random.below(i + 1)]);
  }
  return values;
}

}  // namespace

HostTensor fill(TensorDraw draw, const Filling& filling, Random& random) {
  const Dtype target = draw.cast_target.value_or(Dtype::Bool);
  if (is_floating(draw.dtype) && is_integral(target) && target != Dtype::Bool) {
    const auto [lowest, highest] = integer_range(target);
    draw =
        draw.within(static_cast<double>(lowest), std::nextafter(static_cast<double>(highest), 0));
  }
  if (draw.is_distinct && draw.values.empty()) {
    draw.values = distinct_values(draw, random);
  }
  HostTensor tensor(draw);
  Source source(draw, filling, random);
  // Huge random tensors repeat, with a prime period that no kernel's tiling shares. Indices do not,
  // since they would reach only a part of what they index.
  constexpr int64_t kPeriod = 1'000'003;
  const bool may_index = draw.dtype == Dtype::Int32 || draw.dtype == Dtype::Int64;
  const bool repeats = draw.values.empty() && (filling.pattern == Pattern::Signed ||
                                               (filling.pattern == Pattern::Uniform && !may_index));
  const int64_t count = repeats ? std::min(draw.numel(), kPeriod) : draw.numel();
  for (int64_t element = 0; element < count; ++element) {
    tensor.set(element, source.at(element));
  }
  const size_t period = count * element_size(draw.dtype);
  for (size_t done = period; done < tensor.bytes.size(); done += period) {
    std::copy_n(tensor.bytes.data(), std::min(period, tensor.bytes.size() - done),
                &tensor.bytes[done]);
  }
  return tensor;
}

}  // namespace vkops::test
