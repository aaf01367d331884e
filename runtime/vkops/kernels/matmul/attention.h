// Attention, as one kernel or as two products with a softmax between them. Scores are float32.
#pragma once

#include <optional>

#include "vkops/graph/call.h"

namespace vkops {

/// In the order of ATen's arguments.
struct AttentionOptions {
  std::optional<Operand> mask = {};
  double dropout = 0;
  bool is_causal = false;
  std::optional<double> scale = {};
  bool groups_queries = false;
};

Operand attention(Call& call, const Operand& query, const Operand& key, const Operand& value,
                  const AttentionOptions& options);

}  // namespace vkops
