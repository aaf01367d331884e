// The program that holds the generated suites: one GoogleTest test for each row of their tables.
#include <gtest/gtest.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <nlohmann/json.hpp>

#include "harness/recorder.h"
#include "harness/run_test.h"
#include "vkops/graph/shader_pack.h"

namespace vkops::test {
namespace {

std::vector<uint32_t> read_pack(const std::string& path) {
  std::vector<uint32_t> words(path.empty() ? 0 : std::filesystem::file_size(path) / 4);
  std::ifstream(path, std::ios::binary)
      .read(reinterpret_cast<char*>(words.data()), std::ssize(words) * 4);
  return words;
}

nlohmann::json to_event(const std::optional<ErrorMap>& map) {
  if (!map) {
    return nullptr;
  }
  return {{"sizes", map->sizes},
          {"wrong", map->wrong},
          {"row_length", map->row_length},
          {"block", {map->block_rows, map->block_columns}},
          {"grid", map->grid},
          {"dims", map->dims}};
}

// JSON has no infinity, so an unbounded error is written as null.
nlohmann::json to_event(const WorstError& worst) {
  if (worst.error == 0) {
    return nullptr;
  }
  return {{"error", worst.error}, {"allowed", worst.allowed}, {"in_ulps", worst.in_ulps}};
}

/// What all tests share. The device opens on first use, so listing tests needs none.
class Session {
 public:
  explicit Session(Settings settings)
      : settings_(std::move(settings)),
        events_(settings_.results, std::ios::app),
        pack_words_(read_pack(settings_.shaders)),
        pack_(pack_words_.data()) {}

  const Settings& settings() const { return settings_; }

  void run(const std::string& name, const std::function<TestReport(Judge&)>& work) {
    Judge& judge = open();
    emit({{"started", name}});
    const auto start = std::chrono::steady_clock::now();
    TestReport report;
    try {
      report = work(judge);
    } catch (const std::exception& error) {
      report.failure = concat(name, ": ", error.what());
    }
    emit({{"name", name},
          {"seconds",
           std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()},
          {"agreed", report.agreed},
          {"refused", report.refused},
          {"outside_table", report.outside_table},
          {"beyond_device", report.beyond_device},
          {"notices", report.notices},
          {"failure", report.failure},
          {"worst", to_event(report.worst)},
          {"map", to_event(report.map)},
          {"variants", judge.take_dispatched()}});
    ASSERT_TRUE(report.failure.empty()) << report.failure;
    if (report.is_skipped()) {
      GTEST_SKIP() << report.beyond_device.begin()->first;
    }
  }

 private:
  // Without a device nothing can pass, so the program ends at once.
  Judge& open() {
    if (!judge_ && !settings_.record.empty()) {
      judge_.emplace(recorder_);
    } else if (!judge_) {
      try {
        device_.emplace(settings_.device);
      } catch (const Error& error) {
        emit({{"fatal", error.what()}});
        std::cerr << error.what() << '\n';
        std::_Exit(EXIT_FAILURE);
      }
      std::cout << "Device: " << device_->description() << '\n';
      emit({{"device", device_->description()},
            {"features", feature_names(device_->policy().features)}});
      judge_.emplace(*device_, pack_words_.empty() ? nullptr : &pack_);
    }
    return *judge_;
  }

  void emit(const nlohmann::json& event) {
    events_ << event.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n'
            << std::flush;
  }

  Settings settings_;
  std::ofstream events_;
  std::vector<uint32_t> pack_words_;
  ShaderPack pack_;
  Recorder recorder_;
  std::optional<Device> device_;
  std::optional<Judge> judge_;
};

class GeneratedTest : public testing::Test {
 public:
  explicit GeneratedTest(std::function<void()> body) : body_(std::move(body)) {}
  void TestBody() override { body_(); }

 private:
  std::function<void()> body_;
};

void add_test(Session& session, const Suite& suite, std::string_view name,
              const std::function<TestReport(Judge&)>& work) {
  std::string group(suite.op);
  std::ranges::replace(group, '.', '_');
  const auto body = [&session, work, full = concat(group, ".", name)] { session.run(full, work); };
  testing::RegisterTest(group.c_str(), std::string(name).c_str(), nullptr, nullptr,
                        std::string(suite.spec).c_str(), 0,
                        [body] { return new GeneratedTest(body); });
}

void add_tests(Session& session) {
  const Settings& settings = session.settings();
  for (const Suite* suite : all_suites()) {
    if (settings.fuzz_cases) {
      add_test(session, *suite, "fuzz",
               [&, suite](Judge& judge) { return fuzz(judge, *suite, settings); });
      continue;
    }
    for (const Test& test : suite->tests) {
      add_test(session, *suite, test.name,
               [&, suite](Judge& judge) { return run_test(judge, *suite, test, settings); });
    }
  }
}

int run_all(int argc, char** argv) try {
  testing::InitGoogleTest(&argc, argv);
  Session session(parse_settings(argc, argv));
  add_tests(session);
  const int status = RUN_ALL_TESTS();
  const bool ran_nothing =
      testing::UnitTest::GetInstance()->test_to_run_count() == 0 && !GTEST_FLAG_GET(list_tests);
  require(!ran_nothing, "no test ran");
  return status;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}

}  // namespace
}  // namespace vkops::test

int main(int argc, char** argv) {
  const int status = vkops::test::run_all(argc, argv);
#ifndef __SANITIZE_ADDRESS__
  // LibTorch would take a tenth of a second to unregister its ops. Only a leak check needs that.
  std::cout.flush();
  std::quick_exit(status);
#endif
  return status;
}
