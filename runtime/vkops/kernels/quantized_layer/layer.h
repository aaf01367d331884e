// What the kernels need to know of a layer, whichever way its weights are quantized.
#pragma once

#include <bit>

#include "vkops/kernels/quantized_layer.h"

namespace vkops {

/// The constructors check the arguments. An absent tensor becomes an empty one.
struct Layer {
  Operand weight;  ///< as bytes
  Operand zero_points;
  Operand scales;
  Operand bias;
  int64_t channels;
  int64_t terms;           ///< weights for each channel
  int64_t group_size = 0;  ///< 0 for int8 weights
  Int8Activations activations = {};

  Layer(const Call& call, const Int4Weights& weights, const std::optional<Operand>& bias);
  Layer(const Call& call, const Int8Weights& weights, const std::optional<Operand>& bias,
        const Int8Activations& activations);

  bool has_nibbles() const { return group_size > 0; }
  /// Whether runs of eight weights are aligned, and lie in one group.
  bool has_whole_runs() const { return terms % 8 == 0 && group_size % 8 == 0; }

  /// Sets the parameters of shaders/quantized_layer/weight.glsl.
  template <typename Params>
  void describe_weights(Params& params) const {
    params.nibbles = has_nibbles();
    params.whole_quads = has_nibbles() ? has_whole_runs() : terms % 4 == 0;
    params.terms = terms;
    params.group_size = group_size;
    params.row_groups = has_nibbles() ? terms / group_size : 1;
    params.unit_exponent = std::bit_cast<uint32_t>(0x1p23F);
  }

  /// Sets the parameters of shaders/quantized_layer/output.glsl.
  template <typename Params>
  void describe_output(Params& params) const {
    params.channels = channels;
    params.input_scale = activations.input_scale;
    params.inverse_scale = 1 / activations.scale;
    params.zero_point = static_cast<double>(activations.zero_point);
  }
};

}  // namespace vkops
