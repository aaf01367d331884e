// The source of every decision that goes into a case.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace vkops::test {

/// SplitMix64: small, and the same on every platform, unlike <random>'s distributions.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t next() {
    uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
  }
  int64_t below(int64_t count) {
    return static_cast<int64_t>(next() % static_cast<uint64_t>(count));
  }
  double uniform(double low, double high) {
    return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53);
  }

 private:
  uint64_t state_;
};

uint64_t hash_seed(uint64_t seed, uint64_t more);
uint64_t hash_seed(std::string_view text);

/// Hands out choices and records them. By convention, 0 is the simplest option, so a case shrinks
/// by lowering its recorded choices.
class Choices {
 public:
  /// For derived case number `index`. Over consecutive cases, each decision deals out all its
  /// options before it repeats one.
  static Choices dealt(uint64_t seed, int64_t index);
  /// Independent random choices.
  static Choices random(uint64_t seed);
  /// Repeats recorded choices, then chooses 0.
  static Choices replayed(std::vector<int64_t> script);

  /// A number from 0 up to, but not including, `count`.
  int64_t pick(int64_t count);
  /// Starts a new group of decisions, so that each keeps its deck however many came before it.
  void next_group();

  bool is_dealt() const { return mode_ == Mode::Dealt; }
  const std::vector<int64_t>& record() const { return record_; }

 private:
  enum class Mode : uint8_t { Dealt, Random, Replayed };

  Choices(Mode mode, uint64_t seed) : mode_(mode), seed_(seed) {}
  int64_t deal(int64_t count) const;

  Mode mode_;
  uint64_t seed_;
  int64_t index_ = 0;
  uint64_t group_ = 0;
  uint64_t ordinal_ = 0;
  std::vector<int64_t> script_;
  std::vector<int64_t> record_;
};

}  // namespace vkops::test
