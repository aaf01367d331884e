#include "vkops/kernels/copy.h"

#include <algorithm>

#include "vkops/families/copy.h"
#include "vkops/kernels/repeats.h"

namespace vkops {
namespace {

using families::copy::Crosswise;
using families::copy::Gather;
using families::copy::Transpose;

// Below this many elements a side, most of a tile would be empty.
constexpr int64_t kMinTransposedSide = 16;

// Tiles the result's last dim against the dim that is contiguous in the source, if both sides
// then consist of whole quads.
bool try_transpose(Call& call, const Operand& source, const Strided& view, const Operand& result) {
  const int64_t column_dim = view.rank() - 1;
  const int64_t row_dim = std::ranges::find(view.strides, 1) - view.strides.begin();
  if (row_dim >= column_dim) {
    return false;
  }
  Sizes batch_dims;
  for (int64_t dim = 0; dim < column_dim; ++dim) {
    if (dim != row_dim) {
      batch_dims.push_back(dim);
    }
  }
  const int64_t rows = view.sizes[row_dim];
  const int64_t columns = view.sizes[column_dim];
  const auto misaligned = [](int64_t value) { return value % 4 != 0; };
  if (std::min(rows, columns) < kMinTransposedSide || misaligned(rows) || misaligned(columns) ||
      misaligned(view.offset) || std::ranges::count_if(view.strides, misaligned) > 1) {
    return false;
  }
  const Strided dense(view.sizes);
  const int64_t side = element_size(source.geometry.dtype) == 8 ? 32 : 64;
  const Transpose params{.rows = rows / 4,
                         .columns = columns / 4,
                         .row_tiles = ceil_div(rows, side),
                         .column_tiles = ceil_div(columns, side),
                         .source_stride = view.strides[column_dim] / 4,
                         .result_stride = dense.strides[row_dim] / 4,
                         .source_batch = view.pick(batch_dims),
                         .result_batch = dense.pick(batch_dims)};
  call.dispatch(
      params, {source, result},
      params.row_tiles.value * params.column_tiles.value * numel(params.source_batch.sizes));
  return true;
}

// For the transpositions that whole quads cannot do. Short rows are near each other anyway.
bool try_crosswise(Call& call, const Operand& source, const Strided& view, const Operand& result) {
  constexpr int64_t kTileRows = 32;
  constexpr int64_t kTileColumns = 64;
  const auto row_dim = std::ranges::find(view.strides, 1) - view.strides.begin();
  if (row_dim >= view.rank() - 1 || !result.geometry.is_buffer() ||
      std::abs(view.strides.back()) < 8) {
    return false;
  }
  const int64_t width = contiguous_strides(view.sizes)[row_dim];
  const Crosswise params{.rows = result.numel() / width,
                         .width = width,
                         .column_tiles = ceil_div(width, kTileColumns),
                         .view = view};
  if (width < kTileColumns / 2 ||
      params.rows < (element_size(result.geometry.dtype) == 1 ? 16 : 8)) {
    return false;
  }
  call.dispatch(params, {source, result},
                ceil_div(params.rows, kTileRows) * params.column_tiles.value);
  return true;
}

void gather(Call& call, const Operand& source, const Strided& view, const Operand& result) {
  const Operand from = call.local(source);
  const Strided map = view.collapsed();
  const bool linear = from.geometry.is_linear() && result.geometry.is_linear();
  if (linear &&
      (try_transpose(call, from, map, result) || try_crosswise(call, from, map, result))) {
    return;
  }
  dispatch_gather(call, Gather{.view = map}, {from, result}, linear && map.keeps_quads(),
                  map.sizes.front(), map.strides.front());
}

Operand copy_in_shape(Call& call, const Operand& source, const Strided& view, const Sizes& shape) {
  const Operand result = tensor_for(call, source, shape);
  if (result.numel() > 0) {
    gather(call, source, view, result);
  }
  return result;
}

bool is_identity(const Strided& view, int64_t count) {
  if (numel(view.sizes) != count) {
    return false;
  }
  const Strided map = view.collapsed();
  return map.offset == 0 && map.strides == Sizes{1};
}

// Whether a new tensor of this shape would be laid out as `tensor` is.
bool is_natural(const Call& call, const Operand& tensor, const Sizes& shape) {
  const Geometry& own = tensor.geometry;
  const Geometry natural(shape, own.dtype, own.placement, call.policy().limits);
  return natural.packed == own.packed && natural.inner == own.inner;
}

}  // namespace

Operand tensor_for(const Call& call, const Operand& source, const Sizes& shape) {
  Operand result = call.tensor(shape, source.dtype);
  result.quantization = source.quantization;
  return result;
}

Operand copy_of(Call& call, const Operand& source, const Strided& view) {
  return copy_in_shape(call, source, view, view.sizes);
}

Operand view_of(Call& call, const Operand& source, const Strided& view) {
  return view_of(call, source, view, view.sizes);
}

Operand view_of(Call& call, const Operand& source, const Strided& view, const Sizes& shape) {
  // Parameters for each channel belong to one dim of the old shape.
  const bool is_free = source.channels.empty() && is_identity(view, source.numel()) &&
                       is_natural(call, source, shape);
  return is_free ? source.reshaped(shape) : copy_in_shape(call, source, view, shape);
}

Operand reshape(Call& call, const Operand& source, const Sizes& shape) {
  return view_of(call, source.reshaped(shape), Strided(shape));
}

Operand encoded_as(Call& call, const Operand& tensor, Dtype dtype,
                   const std::optional<Quantization>& quantization) {
  if (!quantization || tensor.quantization == quantization) {
    return call.cast(tensor, dtype);
  }
  require<Unsupported>(!quantization->channels,
                       "a tensor that is quantized by channel must be dequantized first");
  require(tensor.dtype == dtype || tensor.dtype == Dtype::Float32, "a ", dtype,
          " tensor takes elements from one of its own dtype or of float32, but not of ",
          tensor.dtype);
  const Operand real =
      tensor.quantization ? call.invoke("aten.dequantize.self", {tensor}).front() : tensor;
  const Operands encoded =
      call.invoke("aten.quantize_per_tensor.default",
                  {real, quantization->scale, quantization->zero_point, dtype});
  return encoded.front();
}

}  // namespace vkops
