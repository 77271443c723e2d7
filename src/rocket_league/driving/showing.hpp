// "Show me": searches for a win, and plays it in a world of its own, where nothing counts.
#pragma once

#include <future>
#include <optional>
#include <stop_token>

#include "rocket_league/physics/solver.hpp"

namespace runback::driving {

class Showing {
 public:
  /// Begins to search, on another thread, for a win of the attempt that this engine holds.
  Showing(const practice::Engine& engine, physics::Skill skill);
  Showing(const Showing&) = delete;
  Showing& operator=(const Showing&) = delete;
  ~Showing() { stop_.request_stop(); }

  /// Whether that is the attempt which it searches for.
  bool is_of(const practice::Engine& engine, physics::Skill skill) const;

  /// Makes the next step the first.
  void rewind() { simulation_.reset(); }
  /// Never waits for the search. Returns false once there is no more to show.
  bool step();

  bool has_found_nothing() const { return solution_ && !solution_->difficulty; }
  /// Null while it searches.
  const physics::Simulation* simulation() const { return simulation_ ? &*simulation_ : nullptr; }
  const Controls& pressed() const { return pressed_; }

 private:
  Scenario scenario_;
  physics::Setting setting_;
  std::stop_source stop_;
  std::future<physics::Solution> search_;  // after what it reads, since its end waits for it
  std::optional<physics::Solution> solution_;
  std::optional<physics::Simulation> simulation_;
  practice::Tick tick_ = 0;  // of the attempt, and below 0 in the pause before it
  Controls pressed_;
};

}  // namespace runback::driving
