// The copy family: a spec computes a strided view of a tensor, and the kernels make it dense.
#pragma once

#include "vkops/graph/call.h"
#include "vkops/kernels/copy/rearrange.h"
#include "vkops/kernels/copy/shapes.h"
#include "vkops/kernels/copy/views.h"

namespace vkops {

/// A new tensor to move elements of `source` into: it has the same dtype and quantization.
Operand tensor_for(const Call& call, const Operand& source, const Sizes& shape);

/// A new tensor with the elements of `source` at the row-major positions that `view` lists.
Operand copy_of(Call& call, const Operand& source, const Strided& view);

/// Like copy_of, but if no element moves, the result shares the memory of `source`.
Operand view_of(Call& call, const Operand& source, const Strided& view);

/// The same, in another shape than the view's.
Operand view_of(Call& call, const Operand& source, const Strided& view, const Sizes& shape);

/// Free in a buffer. A texture is copied if the new shape packs it differently.
Operand reshape(Call& call, const Operand& source, const Sizes& shape);

/// `tensor` as elements to move into a tensor of this dtype and quantization. If that may be
/// quantized, the spec `uses` aten.dequantize.self and aten.quantize_per_tensor.default.
Operand encoded_as(Call& call, const Operand& tensor, Dtype dtype,
                   const std::optional<Quantization>& quantization);

}  // namespace vkops
