#include "vkops/kernels/creation.h"

#include <algorithm>
#include <cmath>

#include "vkops/families/creation.h"
#include "vkops/kernels/tuning.h"

namespace vkops {
namespace {

namespace family = families::creation;

constexpr double kMostElements = 0x1p62;

uint32_t low_word(int64_t bits) { return static_cast<uint32_t>(bits); }
uint32_t high_word(int64_t bits) { return static_cast<uint32_t>(bits >> 32); }

float head(double value) { return static_cast<float>(Scalar(value).cast(Dtype::Float32).real()); }
float tail(double value) { return std::isfinite(head(value)) ? head(value - head(value)) : 0; }

template <typename Params>
void generate(const Call& call, const Params& params, const Operand& result) {
  const int64_t quads = quads_per_invocation(call, result);
  call.dispatch(params, {result}, ceil_div(result.geometry.quads(), Params::kWorkgroup * quads));
}

void fill(const Call& call, const Scalar& value, const Operand& result) {
  int64_t bits = 0;
  store_element(result.geometry.dtype, value, reinterpret_cast<std::byte*>(&bits));
  generate(call, family::Fill{.low_word = low_word(bits), .high_word = high_word(bits)}, result);
}

void check_narrowing(const Scalar& value, const Operand& result) {
  const Dtype stored = result.geometry.dtype;
  require(value.fits(stored) || !value.fits(result.dtype), "the value ", value, " does not fit ",
          stored, ", the dtype that the graph's options narrow to");
}

// ATen truncates the arguments first for int64, and for no other dtype.
int64_t count_int64(const Scalar& start, const Scalar& end, const Scalar& step) {
  require(step.integer() != 0, "step is ", step, ", which is 0 as an int64");
  const auto distance = [](int64_t a, int64_t b) {
    return static_cast<uint64_t>(std::max(a, b)) - static_cast<uint64_t>(std::min(a, b));
  };
  const uint64_t span = distance(start.integer(), end.integer());
  const uint64_t count = span == 0 ? 0 : (span - 1) / distance(step.integer(), 0) + 1;
  return static_cast<int64_t>(std::min<uint64_t>(count, INT64_MAX));
}

int64_t count_steps(const Scalar& start, const Scalar& end, const Scalar& step, Dtype dtype) {
  require(std::isfinite(start.real()) && std::isfinite(end.real()), "the range from ", start,
          " to ", end, " must be finite");
  require(std::abs(step.real()) > 0, "step is ", step, ", but must be above or below 0");
  const double span = end.real() - start.real();
  require(span == 0 || (span > 0) == (step.real() > 0), "step is ", step,
          ", which does not lead from ", start, " to ", end);
  const double count = std::ceil(span / step.real());
  require(count < kMostElements, "the range from ", start, " to ", end, " has too many steps of ",
          step);
  require(is_floating(dtype) || (start.fits(Dtype::Int64) && step.fits(Dtype::Int64) &&
                                 (dtype != Dtype::Int64 || end.fits(dtype))),
          "the range from ", start, " to ", end, " in steps of ", step, " does not fit int64");
  return dtype == Dtype::Int64 ? count_int64(start, end, step) : static_cast<int64_t>(count);
}

}  // namespace

Operand filled(const Call& call, const Sizes& sizes, const Scalar& value) {
  Operand result = call.result(sizes);
  // ATen lets a lone 16-bit float overflow to infinity.
  const bool may_overflow =
      result.numel() == 1 && is_floating(result.dtype) && element_size(result.dtype) == 2;
  require(may_overflow || value.fits(result.dtype), "the value ", value, " does not fit ",
          result.dtype);
  check_narrowing(value, result);
  fill(call, value, result);
  return result;
}

Operand filled_buffer(const Call& call, int64_t count, Dtype dtype, const Scalar& value) {
  Operand buffer = call.scratch({count}, dtype);
  fill(call, value.cast(dtype), buffer);
  return buffer;
}

Operand range(const Call& call, const Scalar& start, const Scalar& end, const Scalar& step) {
  const int64_t count = count_steps(start, end, step, call.dtype());
  Operand result = call.result({count});
  if (is_integral(result.dtype)) {
    generate(call,
             family::IntegerRange{.start_low = low_word(start.integer()),
                                  .start_high = high_word(start.integer()),
                                  .step_low = low_word(step.integer()),
                                  .step_high = high_word(step.integer())},
             result);
    return result;
  }
  // A step that is never taken may be too large for a float.
  const double stride = count > 1 ? step.real() : 0;
  check_narrowing(start, result);
  check_narrowing(start.real() + stride * static_cast<double>(count - 1), result);
  generate(call,
           family::RealRange{.start_head = head(start.real()),
                             .start_tail = tail(start.real()),
                             .step_head = head(stride),
                             .step_tail = tail(stride)},
           result);
  return result;
}

void check_strides(const Sizes& sizes, const Sizes& strides) {
  require(strides.size() == sizes.size(), "stride is ", strides, ", but must be as long as size, ",
          sizes);
  for (size_t dim = 0; dim < sizes.size(); ++dim) {
    const bool is_taken = sizes[dim] > 1 && numel(sizes) > 0;
    require(strides[dim] >= 0 || !is_taken, "stride is ", strides, ", but must not be negative");
  }
}

}  // namespace vkops
