// The commands, free of argument parsing. One that cannot go on at all throws an Error.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "cli/file_run.hpp"
#include "cli/output/console.hpp"
#include "core/table_text.hpp"
#include "rocket_league/analysis/samples.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/physics/simulation.hpp"
#include "rocket_league/wire/edit.hpp"
#include "runback/find.hpp"
#include "runback/uoservice/terrain.hpp"

namespace runback::cli {

struct MarksCommand {
  RunOptions run;
  bool all = false;
};

struct FindCommand {
  RunOptions run;
  rocket_league::Search search{};
  std::optional<std::size_t> top{};
};

struct ReviewCommand {
  RunOptions run;
  rocket_league::Search search{};
  std::optional<std::filesystem::path> output{};
  bool install = false;
  bool force = false;
};

struct ScenarioCommand {
  RunOptions run;
  std::filesystem::path output;  ///< empty for the usual place
  bool install = false;          ///< in place of `output`
  bool training = false;         ///< as training packs of the game
  bool force = false;
  rocket_league::ScenarioOptions clip;
  std::optional<std::string> title;  ///< of a pack
  std::optional<std::string> note;
  /// Its player holds for every choice.
  rocket_league::Search search;
  // At most one of these, or of the search.
  rocket_league::MomentChoice choice;
  std::optional<std::pair<int, int>> frames;
  std::optional<int> drill;  ///< of a pack
};

struct RehearseCommand {
  RunOptions run;
  physics::Driver driver = physics::Driver::absent;
  std::optional<physics::Skill> skill;
  practice::Options options;
  std::optional<std::filesystem::path> meshes;
};

struct TerrainOptions {
  std::optional<std::filesystem::path> folder;
  int facet = 1;
  bool x_maps = false;

  std::optional<uoservice::Terrain> open() const;
};

struct StateCommand {
  RunOptions run;
  std::optional<int> step{};  ///< the last by default
  TerrainOptions terrain{};
  std::optional<std::uint32_t> radius{};
};

struct ExportCommand {
  RunOptions run;
  std::string table;
  rocket_league::Sampling sampling;
  TableFormat format = TableFormat::csv;
  std::filesystem::path output = "-";
  bool force = false;
};

struct StatsCommand {
  RunOptions run;
  bool total = false;
};

struct DumpCommand {
  RunOptions run;
  bool frames = false;
  bool check_crc = false;
  bool lines = false;
  bool multiple = false;
  bool pretty = false;
  bool dry_run = false;
  bool force = false;
};

struct EditCommand {
  RunOptions run;
  rocket_league::wire::Edits edits;
  std::filesystem::path output;
  bool force = false;
};

struct ViewCommand {
  RunOptions run;
  TerrainOptions terrain{};
  std::optional<std::filesystem::path> output{};  ///< without it, the page is opened
  std::optional<int> drill{};
  std::optional<int> frame{};  ///< at which the page opens; for a recording, the step
  std::optional<std::string> player{};
  bool force = false;
};

struct AppCommand {
  std::vector<std::filesystem::path> paths;
  std::uint16_t port = 0;     ///< any that is free
  bool stays_closed = false;  ///< opens no browser
  int idle_seconds = 300;
  std::optional<std::filesystem::path> meshes{};
  TerrainOptions terrain{};
};

struct PluginCommand {
  enum class Action : std::uint8_t { install, uninstall, status };

  Action action = Action::status;
  std::optional<std::filesystem::path> dll{};  ///< beside the program by default
  bool json = false;
};

struct DemoCommand {
  std::filesystem::path folder = "runback-demo";
  bool force = false;
};

void run_marks(const MarksCommand& command, Console& console);
void run_find(const FindCommand& command, Console& console);
void run_review(const ReviewCommand& command, Console& console);
void run_scenario(const ScenarioCommand& command, Console& console);
void run_rehearse(const RehearseCommand& command, Console& console);
void run_info(const RunOptions& options, Console& console);
void run_check(const RunOptions& options, Console& console);
void run_state(const StateCommand& command, Console& console);
void run_export(const ExportCommand& command, Console& console);
void run_stats(const StatsCommand& command, Console& console);
void run_dump(const DumpCommand& command, Console& console);
void run_edit(const EditCommand& command, Console& console);
void run_view(const ViewCommand& command, Console& console);
void run_app(const AppCommand& command, Console& console);
void run_plugin(const PluginCommand& command, Console& console);
void run_demo(const DemoCommand& command, Console& console);

}  // namespace runback::cli
