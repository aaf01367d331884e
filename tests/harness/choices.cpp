#include "harness/choices.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace vkops::test {
namespace {

constexpr int64_t kLargestDeck = 64;

}  // namespace

uint64_t hash_seed(uint64_t seed, uint64_t more) {
  return Random(Random(seed).next() ^ more).next();
}

uint64_t hash_seed(std::string_view text) {
  return std::ranges::fold_left(text, uint64_t{0}, [](uint64_t seed, char letter) {
    return hash_seed(seed, static_cast<unsigned char>(letter));
  });
}

Choices Choices::dealt(uint64_t seed, int64_t index) {
  Choices choices(Mode::Dealt, seed);
  choices.index_ = index;
  return choices;
}

Choices Choices::random(uint64_t seed) { return {Mode::Random, seed}; }

Choices Choices::replayed(std::vector<int64_t> script) {
  Choices choices(Mode::Replayed, 0);
  choices.script_ = std::move(script);
  return choices;
}

int64_t Choices::pick(int64_t count) {
  count = std::max<int64_t>(count, 1);
  const size_t position = record_.size();
  if (mode_ == Mode::Replayed) {
    return record_.emplace_back(position < script_.size() ? std::min(script_[position], count - 1)
                                                          : 0);
  }
  ++ordinal_;
  if (mode_ == Mode::Dealt && count <= kLargestDeck) {
    return record_.emplace_back(deal(count));
  }
  return record_.emplace_back(Random(hash_seed(hash_seed(seed_, index_), position)).below(count));
}

void Choices::next_group() {
  ++group_;
  ordinal_ = 0;
}

int64_t Choices::deal(int64_t count) const {
  Random shuffle(hash_seed(hash_seed(hash_seed(seed_, group_), ordinal_), index_ / count));
  std::vector<int64_t> deck(count);
  std::ranges::iota(deck, 0);
  for (int64_t left = count; left > 1; --left) {
    std::swap(deck[left - 1], deck[shuffle.below(left)]);
  }
  return deck[index_ % count];
}

}  // namespace vkops::test
