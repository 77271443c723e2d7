// Where `runback scenario --training` puts its drills: in training packs of the game.
#pragma once

#include <set>

#include "cli/commands/commands.hpp"
#include "rocket_league/shots/fit.hpp"

namespace runback::cli {

class TrainingOutput {
 public:
  /// One drill, with its shot or the reason that it has none.
  struct Entry {
    std::string id;
    std::string title;
    int frame = 0;
    std::optional<shots::Fit> fit{};
    std::optional<std::string> reason{};
  };

  explicit TrainingOutput(const ScenarioCommand& command);

  // These two run on any thread.
  static Entry fit(const Scenario& scenario, std::string title);
  void report(std::vector<Entry> entries, FileTask& task);

  /// Writes the packs, and sums up.
  void finish(Console& console) const;

 private:
  const ScenarioCommand& command_;
  std::set<std::string> ids_;
  std::vector<training::TypedShot> shots_;
};

}  // namespace runback::cli
