#pragma once

#include <vector>

#include "harness/ref.h"

namespace vkops::test {

struct Suite;

/// What a spec's `reference`, `magnitude`, `terms` and `slack` are written against. They see the
/// op's arguments by name, and these members.
struct Oracle {
  const Suite* suite;
  std::vector<Ref> arguments;
  Ref result = {};   ///< the result that is being judged; not set for `reference`
  Ref results = {};  ///< all of them

  /// The op's results, from ATen or from the spec's reference.
  Ref evaluate() const;
  /// The op on the absolute values of its tensors and Scalars: the magnitude of a sum's terms.
  Ref of_abs(size_t position = 0) const;
  /// 1 where `value` is so near to k + 1/2 that float32 may round it either way, else 0.
  /// With a scale that is a power of two nothing is in doubt.
  static Ref near_tie(const Ref& value, const Ref& scale);
  /// The same for ATen's own quantizers. vkops adds the zero point before it rounds; against a
  /// build of ATen that adds it after, every tie is in doubt.
  static Ref quantizer_tie(const Ref& value, const Ref& scale);
};

}  // namespace vkops::test
