// Makes a review's workout one of fair drills, by proving them on threads of its own.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

#include "rocket_league/proof/proof.hpp"
#include "rocket_league/review/review.hpp"

namespace runback::proof {

/// Proves each play once. Safe to share between threads. Its end stops the searches.
class WorkoutProver {
 public:
  using SharedPlayer = std::shared_ptr<const rocket_league::UsualPlayer>;

  /// Keeps proofs from one run to the next. Both are called on several threads.
  struct Memory {
    std::function<std::optional<Buffer>(const std::string& key)> find;
    std::function<void(const std::string& key, Buffer value)> put;
  };

  explicit WorkoutProver(unsigned threads, std::optional<Memory> memory = {})
      : most_threads_(threads), memory_(std::move(memory)) {}

  /// Chooses the workout anew without the plays that are known to be unfair, and begins on its
  /// drills that have no proof yet. Returns how many those are, without waiting for them.
  std::size_t update(rocket_league::Review& review, const SharedPlayer& usual_player);
  /// Waits until the workout is final.
  void finish(rocket_league::Review& review, const SharedPlayer& usual_player);

 private:
  struct Job {
    std::string key;
    std::filesystem::path file;
    Moment moment;
    PlayerId player = 0;
    SharedPlayer usual_player;
  };

  struct Result {
    Proof proof{};
    std::optional<std::string> obstacle{};  ///< such a drill is kept without a proof
    std::optional<std::string> failure{};   ///< such a drill is left out, until the next run
  };

  std::optional<Result> known_result(const std::string& key);
  void replace_jobs(std::deque<Job> jobs);
  Result result_of(const Job& job, const std::stop_token& stop) const;
  void work(const std::stop_token& stop);

  unsigned most_threads_;
  std::optional<Memory> memory_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Job> jobs_;
  std::set<std::string> begun_;
  std::map<std::string, Result> results_;
  std::vector<std::jthread> threads_;  // last, so that they end first
};

}  // namespace runback::proof
