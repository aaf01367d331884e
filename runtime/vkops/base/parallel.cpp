#include "vkops/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

namespace vkops {
namespace {

// So many threads' copies fill a desktop's memory bus.
constexpr unsigned kMostThreads = 12;

struct Job {
  const std::function<void(int64_t)>* work;
  int64_t parts;
  std::atomic<int64_t> next = 0;
  std::atomic<int64_t> done = 0;

  void help() {
    for (int64_t part = next++; part < parts; part = next++) {
      (*work)(part);
      ++done;
    }
  }
};

// The helpers sleep until a job is posted, and end with the process.
struct Board {
  std::mutex mutex;
  std::condition_variable posted;
  std::shared_ptr<Job> latest;
};

void serve(const std::shared_ptr<Board>& board) {
  for (std::shared_ptr<Job> job;; job->help()) {
    std::unique_lock lock(board->mutex);
    board->posted.wait(lock, [&] { return board->latest != job; });
    job = board->latest;
  }
}

std::shared_ptr<Board> start_helpers() {
  auto board = std::make_shared<Board>();
  for (unsigned i = 1; i < std::min(std::thread::hardware_concurrency(), kMostThreads); ++i) {
    std::thread(serve, board).detach();
  }
  return board;
}

}  // namespace

void in_parallel(int64_t parts, const std::function<void(int64_t)>& work) {
  if (parts == 1) {
    work(0);
    return;
  }
  static const std::shared_ptr<Board> board = start_helpers();
  const auto job = std::make_shared<Job>(&work, parts);
  {
    const std::scoped_lock lock(board->mutex);
    board->latest = job;
  }
  board->posted.notify_all();
  job->help();
  while (job->done < parts) {
    std::this_thread::yield();
  }
}

}  // namespace vkops
