// The records of a bundle, in CBOR. docs/bundles.md lists their keys: a change to them needs a new
// version of the format.
#pragma once

#include <cstdint>
#include <vector>

#include "harness/portable/recording.h"
#include "harness/portable/tally.h"

namespace vkops::test {

using Record = std::vector<uint8_t>;

struct RecordedTest {
  TestRules rules;
  std::string schema;  ///< of the op, which gives the order of the arguments
};

Record encode(const RecordedTest& test);
Record encode(const RecordedExam& exam);

/// These throw if the record is malformed.
RecordedTest decode_test(const Record& record);
RecordedExam decode_exam(const Record& record, const Op& op);

}  // namespace vkops::test
