// The quantized_layer family: linear layers, convolution and embedding with quantized weights.
#pragma once

#include <optional>

#include "vkops/graph/call.h"

namespace vkops {

/// A matrix of rows of 4-bit levels. Level q stands for (q - zero point) * scale of its group.
struct Int4Weights {
  Operand weight;                      ///< uint8 [rows, columns / 2], low half of a byte first
  Operand scales;                      ///< [rows, columns / group_size]
  std::optional<Operand> zero_points;  ///< uint8, like the scales; 8 if absent
  int64_t group_size;
};

/// int8 weights with a scale for each output channel, which is their first dim.
struct Int8Weights {
  Operand weight;
  Operand scales;
};

/// What the int8 input and the int8 output of a layer stand for.
struct Int8Activations {
  double input_scale = 1;
  int64_t input_zero_point = 0;
  double scale = 1;
  int64_t zero_point = 0;
};

Operand linear_int4(Call& call, const Operand& input, const Int4Weights& weights,
                    const std::optional<Operand>& bias);
Operand embedding_int4(Call& call, const Int4Weights& weights, const Operand& indices);

/// The input and the result are floating, or else int8 as `activations` says.
Operand linear_int8(Call& call, const Operand& input, const Int8Weights& weights,
                    const std::optional<Operand>& bias = {},
                    const Int8Activations& activations = {});

struct Conv2dOptions {
  Sizes stride;
  Sizes padding;
  Sizes dilation;
  int64_t groups;
};

Operand conv2d_int8(Call& call, const Operand& input, const Int8Weights& weights,
                    const std::optional<Operand>& bias, const Int8Activations& activations,
                    const Conv2dOptions& options);

}  // namespace vkops
