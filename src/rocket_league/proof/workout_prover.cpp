#include "rocket_league/proof/workout_prover.hpp"

#include <utility>

#include "core/byte_reader.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "os/input_file.hpp"
#include "rocket_league/review/workout_choice.hpp"
#include "store/stamp.hpp"

namespace runback::proof {
namespace {

using namespace rocket_league;

std::string key_of(const NotedMoment& play) {
  const std::filesystem::path& file = play.match->findings.file;
  const Found& found = play.found();
  return formatted("proof\n{}\n{}\n{} {} {}", to_utf8(file), stamp_of(file).text, found.player,
                   name_of(found.moment.kind.value_or(MomentKind::mark)), found.moment.frame);
}

// In the memory, -1 stands for an empty member.
Buffer bytes_of(const Proof& proof) {
  Buffer bytes;
  append(bytes, proof.difficulty.value_or(-1));
  append(bytes, proof.lead_ms.value_or(-1));
  return bytes;
}

Proof parse_proof(Bytes bytes) {
  ByteReader in(bytes);
  Proof proof;
  if (const auto difficulty = in.read<float>(); difficulty >= 0) proof.difficulty = difficulty;
  if (const auto lead_ms = in.read<int>(); lead_ms >= 0) proof.lead_ms = lead_ms;
  return proof;
}

}  // namespace

std::size_t WorkoutProver::update(Review& review, const SharedPlayer& usual_player) {
  bool has_dropped_one = false;
  std::set<std::string> failures;
  review.workout = choose_workout(review, [&](const NotedMoment& play) {
    const std::optional<Result> result = known_result(key_of(play));
    const bool is_unfair = result && !result->obstacle && !result->proof.difficulty;
    if (result && result->failure) failures.insert(*result->failure);
    has_dropped_one = has_dropped_one || (is_unfair && !result->failure);
    return is_unfair;
  });

  std::deque<Job> jobs;
  std::vector<std::string> obstacles;
  for (WorkoutDrill& drill : review.workout) {
    const NotedMoment& play = drill.moment;
    std::string key = key_of(play);
    const std::optional<Result> result = known_result(key);
    if (result && result->obstacle) {
      obstacles.push_back(*result->obstacle);
    } else if (result && result->proof.difficulty) {
      drill.difficulty = result->proof.difficulty;
      drill.lead_ms = result->proof.lead_ms;
    } else {  // also one that has proved unfair just now, which the next update drops
      jobs.push_back({std::move(key), play.match->findings.file, play.found().moment,
                      play.found().player, usual_player});
    }
  }
  const std::size_t waiting = jobs.size();
  replace_jobs(std::move(jobs));

  review.is_workout_final = waiting == 0;
  if (waiting == 0 && !obstacles.empty()) {
    review.warnings.push_back(formatted("kept {} in the workout unchecked: {}",
                                        counted(obstacles.size(), "drill"), obstacles.front()));
  }
  for (const std::string& failure : failures)
    review.warnings.push_back("left a drill out of the workout: " + failure);
  if (review.workout.empty() && has_dropped_one)
    review.warnings.emplace_back("none of these plays makes a fair drill, so there is no workout");
  return waiting;
}

void WorkoutProver::finish(Review& review, const SharedPlayer& usual_player) {
  while (true) {
    std::unique_lock lock(mutex_);
    const std::size_t known = results_.size();
    lock.unlock();
    if (update(review, usual_player) == 0) return;
    lock.lock();
    changed_.wait(lock, [&] { return results_.size() > known; });
  }
}

std::optional<WorkoutProver::Result> WorkoutProver::known_result(const std::string& key) {
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = results_.find(key); found != results_.end()) return found->second;
  }
  const std::optional<Buffer> kept = memory_ ? memory_->find(key) : std::nullopt;
  return kept ? std::optional(Result{parse_proof(*kept)}) : std::nullopt;
}

/// What an earlier review wanted, such as another playlist's, is no longer worth a search.
void WorkoutProver::replace_jobs(std::deque<Job> jobs) {
  const std::scoped_lock lock(mutex_);
  jobs_ = std::move(jobs);
  std::erase_if(jobs_, [&](const Job& job) { return begun_.contains(job.key); });
  while (threads_.size() < std::min<std::size_t>(most_threads_, jobs_.size()))
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  changed_.notify_all();
}

WorkoutProver::Result WorkoutProver::result_of(const Job& job, const std::stop_token& stop) const {
  try {
    const DrillSource replay(read_file(job.file), job.file, *job.usual_player);
    if (auto obstacle =
            obstacle_to_proof(replay.drill(choice_of(job.moment, job.player, std::nullopt))))
      return {.obstacle = std::move(obstacle)};
    const Proof proof = prove(replay, job.moment, job.player, stop);
    if (memory_ && !stop.stop_requested()) memory_->put(job.key, bytes_of(proof));
    return {proof};
  } catch (const std::exception& error) {
    return {.failure = formatted("{}: {}", to_utf8(job.file), error.what())};
  }
}

void WorkoutProver::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return !jobs_.empty(); }) && !stop.stop_requested()) {
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    begun_.insert(job.key);
    lock.unlock();
    Result result = result_of(job, stop);
    lock.lock();
    results_.emplace(job.key, std::move(result));
    changed_.notify_all();
  }
}

}  // namespace runback::proof
