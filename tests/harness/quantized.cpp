#include "harness/quantized.h"

#include <algorithm>

namespace vkops::test {
namespace {

constexpr int64_t kPerTensorAffine = 0;  // of c10::QScheme

template <typename Element>
std::vector<Element> to_list(const Ref& tensor, Dtype dtype) {
  const Ref dense = aten("contiguous", {tensor.to(dtype)});
  const auto* data = static_cast<const Element*>(dense.memory().data);
  return {data, data + dense.size(0)};
}

template <typename Element>
Ref from_list(const std::vector<Element>& list, Dtype dtype) {
  const Ref tensor = aten("empty.memory_format", {Sizes{std::ssize(list)}, dtype});
  std::ranges::copy(list, static_cast<Element*>(tensor.memory().data));
  return tensor;
}

}  // namespace

Quantization quantization_of(const Ref& tensor) {
  if (aten("qscheme", {tensor}).integer() == kPerTensorAffine) {
    return {aten("q_scale", {tensor}).real(), aten("q_zero_point", {tensor}).integer()};
  }
  ChannelQuantization channels{
      aten("q_per_channel_axis", {tensor}).integer(),
      to_list<double>(aten("q_per_channel_scales", {tensor}), Dtype::Float64)};
  const Ref zero_points = aten("q_per_channel_zero_points", {tensor});
  if (is_floating(zero_points.dtype())) {
    channels.real_zero_points = to_list<float>(zero_points, Dtype::Float32);
  } else {
    channels.zero_points = to_list<int64_t>(zero_points, Dtype::Int64);
  }
  return {.channels = channels};
}

Ref make_quantized(const Ref& integers, const Quantization& quantization) {
  if (const auto& channels = quantization.channels) {
    const auto& real = channels->real_zero_points;
    return aten(
        "_make_per_channel_quantized_tensor",
        {integers, from_list(channels->scales, Dtype::Float64),
         real ? from_list(*real, Dtype::Float32) : from_list(channels->zero_points, Dtype::Int64),
         channels->axis});
  }
  return aten("_make_per_tensor_quantized_tensor",
              {integers, quantization.scale, quantization.zero_point});
}

Ref plain_values(const Ref& tensor) {
  return is_quantized(tensor.memory().dtype) ? aten("int_repr", {tensor}) : tensor;
}

}  // namespace vkops::test
