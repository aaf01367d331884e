#include "harness/portable/bundle.h"

#include <array>
#include <bit>
#include <cerrno>
#include <cstring>

#include "vkops/base/error.h"

namespace vkops::test {
namespace {

static_assert(std::endian::native == std::endian::little, "frames and tensors are little-endian");

constexpr std::string_view kMagic = "vkops-bundle";
constexpr int64_t kVersion = 1;  // as in codegen/cli/bundle.py

struct FrameHeader {
  uint32_t bytes;
  uint32_t crc;
};

// As in zlib, which a device's toolchain may lack.
uint32_t crc32(const Record& record) {
  static constexpr auto kTable = [] {
    std::array<uint32_t, 256> table{};
    for (uint32_t byte = 0; byte < table.size(); ++byte) {
      table[byte] = byte;
      for (int bit = 0; bit < 8; ++bit) {
        table[byte] = table[byte] >> 1 ^ (table[byte] & 1U) * 0xEDB88320U;
      }
    }
    return table;
  }();
  uint32_t crc = ~0U;
  for (const uint8_t byte : record) {
    crc = kTable[(crc ^ byte) & 0xFFU] ^ crc >> 8;
  }
  return ~crc;
}

template <typename Decode>
auto decoded(const std::string& path, Decode decode) try {
  return decode();
} catch (const std::exception& error) {
  fail(path, " is corrupt: ", error.what());
}

}  // namespace

TestWriter::TestWriter(std::filesystem::path path, const TestRules& rules)
    : path_(std::move(path)), file_(path_, std::ios::binary) {
  write(encode(RecordedTest{rules, std::string(find_op(rules.op).schema)}));
}

void TestWriter::write(const Record& record) {
  require<Error>(record.size() <= UINT32_MAX, "a case of ", record.size(),
                 " bytes is too large for a bundle");
  const FrameHeader header{static_cast<uint32_t>(record.size()), crc32(record)};
  file_.write(reinterpret_cast<const char*>(&header), sizeof header);
  file_.write(reinterpret_cast<const char*>(record.data()), std::ssize(record)).flush();
  require<Error>(file_.good(), "cannot write ", path_.string(), ": ", std::strerror(errno));
}

BundleReader::BundleReader(std::string path)
    : path_(std::move(path)), file_(path_, std::ios::binary) {
  require(file_.is_open(), "cannot read ", path_, ": ", std::strerror(errno));
  std::string magic(kMagic.size(), ' ');
  int64_t version = 0;
  file_.read(magic.data(), std::ssize(magic)) >> version;
  require(magic == kMagic && version > 0, path_, " is not a bundle from `vkops check --record`");
  require(version == kVersion, path_, " is a bundle of version ", version,
          ", but this vkops reads only version ", kVersion);

  // The rest of this line, and the next, are for the command line and for people.
  std::string skipped;
  std::getline(std::getline(file_ >> tests_left_, skipped), skipped);
  require(file_.good() && tests_left_ >= 0, path_,
          " is truncated or corrupt: its header is broken");
  bytes_left_ = std::filesystem::file_size(path_) - file_.tellg();
}

Record BundleReader::read() {
  const auto take = [&](uint64_t bytes) {
    require(bytes <= bytes_left_, path_, " is truncated or corrupt: it ends too early");
    bytes_left_ -= bytes;
    Record taken(bytes);
    file_.read(reinterpret_cast<char*>(taken.data()), std::ssize(taken));
    require(file_.good(), "cannot read ", path_, ": ", std::strerror(errno));
    return taken;
  };
  const int64_t start = file_.tellg();
  FrameHeader header{};
  std::memcpy(&header, take(sizeof header).data(), sizeof header);
  Record record = take(header.bytes);
  require(crc32(record) == header.crc, path_, " is corrupt: the frame at byte ", start,
          " fails its checksum");
  return record;
}

std::optional<RecordedTest> BundleReader::next_test() {
  while (is_in_test_) {
    is_in_test_ = !read().empty();
  }
  if (tests_left_ == 0) {
    require(bytes_left_ == 0, path_, " is corrupt: ", bytes_left_, " bytes follow its last test");
    return std::nullopt;
  }
  --tests_left_;
  is_in_test_ = true;
  const Record record = read();
  return decoded(path_, [&] { return decode_test(record); });
}

std::optional<RecordedExam> BundleReader::next_exam(const Op& op) {
  const Record record = is_in_test_ ? read() : Record();
  is_in_test_ = !record.empty();
  if (!is_in_test_) {
    return std::nullopt;
  }
  return decoded(path_, [&] { return decode_exam(record, op); });
}

}  // namespace vkops::test
