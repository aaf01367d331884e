#include "harness/portable/error_map.h"

#include <algorithm>

namespace vkops::test {
namespace {

constexpr int64_t kMostRows = 48;
constexpr int64_t kMostColumns = 64;

class Blocks {
 public:
  explicit Blocks(int64_t count) : wrong_(count), all_(count) {}

  void add(int64_t block, bool is_wrong) {
    wrong_[block] += is_wrong ? 1 : 0;
    ++all_[block];
  }

  // One wrong element must show, and so must one right element.
  std::string digits() const {
    std::string text;
    for (size_t block = 0; block < all_.size(); ++block) {
      const int64_t wrong = wrong_[block];
      const int64_t all = all_[block];
      text += all == 0 ? ' ' : "0123456789"[wrong == all ? 9 : ceil_div(8 * wrong, all)];
    }
    return text;
  }

 private:
  std::vector<int64_t> wrong_;
  std::vector<int64_t> all_;
};

std::string along_dim(const std::vector<bool>& is_wrong, int64_t size, int64_t stride) {
  const int64_t run = ceil_div(size, kMostColumns);
  Blocks blocks(ceil_div(size, run));
  for (int64_t element = 0; element < std::ssize(is_wrong); ++element) {
    blocks.add(element / stride % size / run, is_wrong[element]);
  }
  return blocks.digits();
}

}  // namespace

ErrorMap map_errors(const Sizes& sizes, const std::vector<Deviation>& mismatches) {
  const int64_t count = numel(sizes);
  std::vector<bool> is_wrong(count);
  for (const Deviation& mismatch : mismatches) {
    is_wrong[mismatch.element] = true;
  }

  ErrorMap map{sizes, std::ssize(mismatches)};
  map.row_length = sizes.size() > 1 ? sizes.back() : std::min(count, kMostColumns);
  const int64_t rows = ceil_div(count, map.row_length);
  map.block_rows = ceil_div(rows, kMostRows);
  map.block_columns = ceil_div(map.row_length, kMostColumns);
  const int64_t width = ceil_div(map.row_length, map.block_columns);
  std::vector<Blocks> grid(ceil_div(rows, map.block_rows), Blocks(width));
  for (int64_t element = 0; element < count; ++element) {
    grid[element / map.row_length / map.block_rows].add(
        element % map.row_length / map.block_columns, is_wrong[element]);
  }
  for (const Blocks& row : grid) {
    map.grid.push_back(row.digits());
  }
  const Sizes strides = contiguous_strides(sizes);
  for (size_t dim = 0; dim < sizes.size(); ++dim) {
    map.dims.push_back(along_dim(is_wrong, sizes[dim], strides[dim]));
  }
  return map;
}

}  // namespace vkops::test
