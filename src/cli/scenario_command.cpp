#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands.hpp"
#include "cli/replay_input.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "inputs/game_folders.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/clip/scenario_name.hpp"
#include "rocket_league/clip/takeover.hpp"
#include "rocket_league/match/read_match.hpp"

namespace runback::cli {
namespace {

namespace fs = std::filesystem;
using rocket_league::Match;
using rocket_league::Moment;

enum class Destination : std::uint8_t { folder, file, standard_output };

Destination destination_of(const fs::path& output) {
  if (output == "-") return Destination::standard_output;
  std::error_code absent;
  const bool is_json =
      equal_ignoring_ascii_case(to_utf8(output.extension()), inputs::scenario_extension);
  return !fs::is_directory(output, absent) && (is_json || fs::exists(output, absent))
             ? Destination::file
             : Destination::folder;
}

std::optional<std::string> scorer_in(const Scenario& scenario) {
  for (const Scenario::TimedEvent& event : scenario.events) {
    if (event.type == EventType::goal && event.player) {
      return scenario.players[static_cast<std::size_t>(*event.player)].name;
    }
  }
  return std::nullopt;
}

std::string one_line_about(const Scenario& scenario) {
  const Scenario::Focus& focus = scenario.focus;
  const auto& board =
      scenario.frames[static_cast<std::size_t>(focus.frame - scenario.frames.front().frame)];
  std::string text = focus.goal ? formatted("goal {}", *focus.goal) : "moment";
  if (board.clock)
    text += " at " + to_string(rocket_league::ClockTime{*board.clock, board.overtime});
  if (const auto scorer = scorer_in(scenario)) {
    text += formatted(", {} by {}", focus.goal ? "scored" : "then a goal", *scorer);
  }
  text += formatted(", {:.1f} s", scenario.frames.back().time);
  if (focus.player) text += " as " + scenario.players[static_cast<std::size_t>(*focus.player)].name;
  return text;
}

class ScenarioRun {
 public:
  explicit ScenarioRun(const ScenarioCommand& command)
      : command_(command),
        destination_(destination_of(command.output)),
        follows_marks_(!command.mark && !command.goal && !command.frame && !command.clock) {}

  void run(Console& console) {
    require_sensible_destination();
    const RunTotals totals = run_over_files(with_default_folders(command_.run, console),
                                            {inputs::rocket_league_extension}, console,
                                            [this](FileTask& task) { convert(task); });
    if (command_.run.json || destination_ != Destination::folder || totals.files == totals.failed)
      return;
    const auto [written, already_there, kept] = counts_;
    console.note(formatted("Wrote {} from {}{}.", counted(written, "scenario"),
                           counted(totals.files - totals.failed, "replay"),
                           already_there + kept > 0
                               ? formatted(", and skipped {} already there", already_there + kept)
                               : ""));
  }

 private:
  struct Written {
    std::string path;
    WriteOutcome outcome;
    Scenario::Focus focus;
    std::optional<std::string> scorer;
  };

  void require_sensible_destination() const {
    const std::vector<fs::path>& paths = command_.run.paths;
    std::error_code absent;
    if (destination_ != Destination::file) return;
    if (paths.size() != 1 || fs::is_directory(paths.front(), absent)) {
      throw UsageError("-o names one file, so give one replay; for several, let -o name a folder");
    }
    require_other_file(command_.run, command_.output);
  }

  /// Empty for a replay without usable marks, which is most of a folder and need not be decoded.
  /// It leaves the workspace alone, so that the file is gone before the JSON comes.
  std::optional<Match> track(FileTask& task) const {
    SparseFile file(task.input.open());
    if (follows_marks_ && task.input.from_folder) {
      const auto outline = marks_in(file, task);
      if (std::ranges::none_of(outline.marks, [](auto& mark) { return mark.frame >= 0; })) {
        task.note_damage(outline.warnings);
        return std::nullopt;
      }
    }
    Match match = rocket_league::read_match(std::move(file).read_all());
    task.note_damage(match.warnings);
    return match;
  }

  std::vector<Moment> choose_moments(const Match& match, FileTask& task) const {
    if (command_.mark) return {moment_of_mark(match, *command_.mark)};
    if (command_.goal) return {moment_of_goal(match, *command_.goal)};
    if (command_.clock) return {moment_at(match, *command_.clock)};
    if (command_.frame) return {Moment{*command_.frame}};

    std::vector<Moment> moments = marked_moments(match);
    if (moments.empty() && !task.input.from_folder) {
      const std::string reason = formatted(
          "{}; choose a moment with --goal, --frame or --clock",
          match.marks.empty() ? "it has no marks" : "its marks only say to keep the replay");
      if (destination_ == Destination::file) throw Error(reason);
      task.report.warnings.push_back(reason);
    }
    if (moments.size() > 1 && destination_ == Destination::file) {
      fail("it has {} marked moments, but -o names one file; choose with --mark, or name a folder",
           moments.size());
    }
    return moments;
  }

  void convert(FileTask& task) {
    const std::optional<Match> match = track(task);
    if (!match) return;
    const std::vector<Moment> moments = choose_moments(*match, task);
    if (moments.empty()) return;
    rocket_league::ScenarioOptions options = command_.clip;
    if (command_.player) options.player = find_player(*match, *command_.player);

    std::vector<Written> written;
    for (const Moment& moment : moments) {
      try {
        emit(cut_scenario(*match, to_utf8(task.input.path.filename()), moment, options), task,
             written);
      } catch (const Error& error) {
        task.report.errors.emplace_back(error.what());
      }
    }
    if (command_.run.json && !written.empty()) list_as_json(written, task);
    task.report.collect = [this, written] {
      for (const Written& entry : written) ++counts_[static_cast<std::size_t>(entry.outcome)];
    };
  }

  void emit(const Scenario& scenario, FileTask& task, std::vector<Written>& written) const {
    Warnings& warnings = task.report.warnings;
    for (const std::string& warning : scenario.warnings) {
      if (std::ranges::find(warnings, warning) == warnings.end()) warnings.push_back(warning);
    }
    if (destination_ == Destination::standard_output) {
      std::string json = to_json(scenario, JsonLayout::one_line);
      std::string& result = task.report.result;
      result = result.empty() ? std::move(json) : std::move(result) + json;
      return;
    }

    const fs::path path =
        destination_ == Destination::file
            ? command_.output
            : command_.output / to_path(rocket_league::scenario_file_name(
                                    scenario, command_.clip.first_frame.has_value()));
    const WriteOutcome outcome = write_file(
        path, to_json(scenario), command_.force ? IfDifferent::replace : IfDifferent::keep);
    if (outcome == WriteOutcome::kept_different) {
      const std::string reason = exists_with_other_content(path);
      if (destination_ == Destination::file || task.strict) throw Error(reason);
      warnings.push_back(reason);
    }
    written.push_back({to_utf8(path), outcome, scenario.focus, scorer_in(scenario)});
    if (!command_.run.json) {
      task.report.result +=
          printable(formatted("{}  {}  ({})",
                              outcome == WriteOutcome::written ? "wrote  " : "skipped",
                              to_utf8(path), one_line_about(scenario))) +
          '\n';
    }
  }

  static void list_as_json(const std::vector<Written>& written, FileTask& task) {
    constexpr std::array statuses{"written", "unchanged", "kept"};
    task.json_line([&](JsonWriter& json) {
      json.key("scenarios").objects(written, [&](const Written& entry) {
        json.member("path", entry.path);
        json.member("status", statuses[static_cast<std::size_t>(entry.outcome)]);
        json.member("frame", entry.focus.frame);
        json.member("goal", entry.focus.goal);
        json.member("scorer", entry.scorer);
        json.member("player", entry.focus.player);
      });
      json.key("warnings").array(task.report.warnings);
    });
  }

  const ScenarioCommand& command_;
  Destination destination_;
  bool follows_marks_;
  std::array<std::size_t, 3> counts_{};  // by WriteOutcome
};

}  // namespace

void run_scenario(const ScenarioCommand& command, Console& console) {
  ScenarioCommand resolved = command;
  if (command.frames) std::tie(resolved.clip.first_frame, resolved.frame) = *command.frames;
  if (command.install) resolved.output = inputs::plugin_scenario_folder();
  ScenarioRun(resolved).run(console);
}

}  // namespace runback::cli
