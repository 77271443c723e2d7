#include "inputs/batch.hpp"

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace runback::inputs {
namespace {

class Batch {
 public:
  Batch(FileFinder& files, unsigned jobs, const Work& work)
      : files_(files), work_(work), jobs_(jobs), upcoming_(files.next()) {}

  void run() {
    serve();
    // No thread is added once the files have run out, or after a failure.
    for (std::thread& helper : helpers_) helper.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void serve() {
    Workspace workspace;
    std::unique_lock lock(mutex_);
    try {
      while (wait_for_room(lock)) {
        const Input input =
            *std::exchange(upcoming_, files_.next());  // NOLINT(bugprone-unchecked-optional-access)
        Delivery& result = results_.emplace_back();
        if (upcoming_ && helpers_.size() + 1 < jobs_) add_helper();
        lock.unlock();
        Delivery delivery = work_(input, workspace);
        lock.lock();
        result = std::move(delivery);
        deliver_ready();
      }
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      if (!failure_) failure_ = std::current_exception();
      room_.notify_all();
    }
  }

  /// False when there is nothing more to do.
  bool wait_for_room(std::unique_lock<std::mutex>& lock) {
    constexpr std::size_t waiting_per_job = 8;
    room_.wait(lock, [this] { return failure_ || results_.size() < waiting_per_job * jobs_; });
    return !failure_ && upcoming_;
  }

  void add_helper() {
    try {
      helpers_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      jobs_ = helpers_.size() + 1;  // the system allows no more
    }
  }

  void deliver_ready() {
    for (; !failure_ && !results_.empty() && results_.front(); results_.pop_front()) {
      results_.front()();
    }
    room_.notify_all();
  }

  FileFinder& files_;
  const Work& work_;
  std::size_t jobs_;
  std::optional<Input> upcoming_;
  std::deque<Delivery> results_;  // empty while being worked on; a deque keeps them in place
  std::vector<std::thread> helpers_;
  std::exception_ptr failure_;
  std::mutex mutex_;
  std::condition_variable room_;
};

}  // namespace

void run_batch(FileFinder& files, unsigned jobs, const Work& work) {
  Batch(files, jobs != 0 ? jobs : std::max(1U, std::thread::hardware_concurrency()), work).run();
}

}  // namespace runback::inputs
