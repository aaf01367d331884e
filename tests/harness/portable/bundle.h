// The file that holds recorded tests. docs/bundles.md describes the format.
#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "harness/portable/records.h"

namespace vkops::test {

/// Writes one test's frames. codegen/cli/bundle.py joins the tests behind a header.
class TestWriter {
 public:
  TestWriter(std::filesystem::path path, const TestRules& rules);

  void add(const RecordedExam& exam) { write(encode(exam)); }
  void finish() { write({}); }

 private:
  void write(const Record& record);

  std::filesystem::path path_;
  std::ofstream file_;
};

/// Holds one case in memory at a time. Errors name the file and what is wrong with it.
class BundleReader {
 public:
  explicit BundleReader(std::string path);

  /// None after the last. It passes over any cases that are left of the test before.
  std::optional<RecordedTest> next_test();
  /// None after the test's last.
  std::optional<RecordedExam> next_exam(const Op& op);

 private:
  Record read();

  std::string path_;
  std::ifstream file_;
  uint64_t bytes_left_ = 0;
  int64_t tests_left_ = 0;
  bool is_in_test_ = false;
};

}  // namespace vkops::test
