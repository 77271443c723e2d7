// Where `runback scenario` puts its scenarios: in a folder, a file or a pack, in the game's
// training packs, or on standard output.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/output/training_output.hpp"
#include "os/output_file.hpp"
#include "rocket_league/clip/scenario_name.hpp"
#include "runback/pack.hpp"

namespace runback::cli {

class ScenarioOutput {
 public:
  enum class Destination : std::uint8_t { folder, file, pack, training, standard_output };

  /// What one input gave.
  struct Written {
    std::string path;
    WriteOutcome outcome = WriteOutcome::written;
    Scenario::Focus focus;
    std::optional<std::string> scorer;
    std::optional<PackedDrill> packed{};
    std::optional<TrainingOutput::Entry> shot{};
  };

  explicit ScenarioOutput(const ScenarioCommand& command);

  Destination destination() const { return destination_; }

  // These three run on any thread.
  void put(Scenario scenario, rocket_league::Naming naming, FileTask& task,
           std::vector<Written>& written) const;
  void report(std::vector<Written> written, FileTask& task);
  /// Whole, so that the plugin has its title and order.
  void install(const Pack& pack, FileTask& task);

  /// Writes the pack, and sums up.
  void finish(RunTotals totals, Console& console);

 private:
  void write_pack(RunTotals totals, Console& console);

  const ScenarioCommand& command_;
  Destination destination_;
  std::array<std::size_t, 3> counts_{};  // by WriteOutcome
  std::optional<TrainingOutput> training_;
  Pack pack_;
  std::set<std::string> packed_ids_;
  std::size_t repeats_ = 0;
  bool has_installed_pack_ = false;
};

}  // namespace runback::cli
