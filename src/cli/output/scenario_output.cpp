#include "cli/output/scenario_output.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "store/drill_files.hpp"

namespace runback::cli {
namespace {

using Destination = ScenarioOutput::Destination;

Destination destination_of(const std::filesystem::path& output) {
  if (output == "-") return Destination::standard_output;
  std::error_code absent;
  if (is_directory(output, absent)) return Destination::folder;
  if (inputs::has_extension(output, inputs::pack_extension)) return Destination::pack;
  return inputs::has_extension(output, inputs::scenario_extension) || exists(output, absent)
             ? Destination::file
             : Destination::folder;
}

/// A valid scenario lists every player that it names.
const std::string& name_in(const Scenario& scenario, PlayerId player) {
  return std::ranges::find(scenario.players, player, &Player::id)->name;
}

std::optional<std::string> scorer_in(const Scenario& scenario) {
  for (const Scenario::TimedEvent& event : scenario.events) {
    if (event.type == EventType::goal && event.player) {
      return name_in(scenario, *event.player);
    }
  }
  return std::nullopt;
}

std::string one_line_about(const Scenario& scenario) {
  const Scenario::Focus& focus = scenario.focus;
  const std::string whom = focus.player ? " as " + name_in(scenario, *focus.player) : "";
  const std::string length = formatted(", {:.1f} s{}", scenario.frames.back().time, whom);
  if (scenario.drill && !focus.goal && scenario.drill->kind != MomentKind::mark)
    return scenario.drill->title + length;

  const Scoreboard& board =
      *std::ranges::lower_bound(scenario.frames, focus.frame, {}, &Scenario::Frame::frame);
  std::string text = focus.goal ? formatted("goal {}", *focus.goal) : "moment";
  if (board.clock)
    text += " at " + to_string(rocket_league::ClockTime{*board.clock, board.overtime});
  if (const auto scorer = scorer_in(scenario)) {
    text += formatted(", {} by {}", focus.goal ? "scored" : "then a goal", *scorer);
  }
  return text + length;
}

}  // namespace

ScenarioOutput::ScenarioOutput(const ScenarioCommand& command)
    : command_(command),
      destination_(command.training ? Destination::training : destination_of(command.output)) {
  if (command.training) {
    if (destination_of(command.output) != Destination::folder ||
        inputs::has_extension(command.output, inputs::training_pack_extension))
      throw UsageError("with --training, -o names a folder, since the game names a pack's file");
    training_.emplace(command);
    return;
  }
  pack_.title = command.title.value_or(to_utf8(command.output.stem()));
  if (command.title && destination_ != Destination::pack)
    throw UsageError("--title is for a pack; let -o name a .runback file");
}

void ScenarioOutput::put(Scenario scenario, rocket_league::Naming naming, FileTask& task,
                         std::vector<Written>& written) const {
  Warnings& warnings = task.report.warnings;
  for (const std::string& warning : scenario.warnings) {
    if (std::ranges::find(warnings, warning) == warnings.end()) warnings.push_back(warning);
  }
  if (command_.note) {
    if (!scenario.drill) scenario.drill = {.title = one_line_about(scenario)};
    scenario.drill->note = command_.note;
  }
  if (training_) {
    const auto& drill = scenario.drill;
    const bool is_titled = drill && drill->kind != MomentKind::mark;
    written.emplace_back().shot =
        TrainingOutput::fit(scenario, is_titled ? drill->title : one_line_about(scenario));
    return;
  }
  if (destination_ == Destination::standard_output) {
    std::string json = to_json(scenario, JsonLayout::one_line);
    std::string& result = task.report.result;
    result = result.empty() ? std::move(json) : std::move(result) + json;
    return;
  }

  const std::filesystem::path path =
      destination_ == Destination::folder
          ? command_.output / to_path(scenario_file_name(scenario, naming))
          : command_.output;
  Written entry{to_utf8(path), WriteOutcome::written, scenario.focus, scorer_in(scenario)};
  if (destination_ == Destination::pack) {
    entry.packed.emplace(scenario);
    written.push_back(std::move(entry));
    return;
  }
  const std::string json = to_json(scenario);
  const IfDifferent if_different = command_.force ? IfDifferent::replace : IfDifferent::keep;
  entry.outcome = command_.install ? put_file(Home::of_user().lock(), path, json, if_different)
                                   : write_file(path, json, if_different);
  if (entry.outcome == WriteOutcome::kept_different) {
    const std::string reason = exists_with_other_content(path);
    if (destination_ == Destination::file || task.strict) throw Error(reason);
    warnings.push_back(reason);
  }
  if (!command_.run.json) {
    const char* verb = entry.outcome == WriteOutcome::written ? "wrote  " : "skipped";
    task.report.result +=
        printable(formatted("{}  {}  ({})", verb, entry.path, one_line_about(scenario))) + '\n';
  }
  written.push_back(std::move(entry));
}

void ScenarioOutput::report(std::vector<Written> written, FileTask& task) {
  if (training_) {
    std::vector<TrainingOutput::Entry> entries;
    for (Written& entry : written) {
      if (entry.shot) entries.push_back(std::move(*entry.shot));
    }
    return training_->report(std::move(entries), task);
  }
  constexpr std::array statuses{"written", "unchanged", "kept"};
  if (command_.run.json && !written.empty()) {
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
  task.report.collect = [this, written = std::move(written)] {
    for (const Written& entry : written) {
      ++counts_[static_cast<std::size_t>(entry.outcome)];
      if (!entry.packed) continue;
      if (!packed_ids_.insert(entry.packed->id()).second) {
        ++repeats_;
      } else if (pack_.drills.size() == limits::pack_drills) {
        fail("a pack holds at most {} drills; choose fewer with --kind, --since or --last",
             limits::pack_drills);
      } else {
        pack_.drills.push_back(*entry.packed);
      }
    }
  };
}

void ScenarioOutput::install(const Pack& pack, FileTask& task) {
  const std::string path = to_utf8(add_pack(Home::of_user().lock(), pack));
  task.report.collect = [this] { has_installed_pack_ = true; };
  if (command_.run.json)
    return task.json_line([&](JsonWriter& json) { json.member("pack", path); });
  task.report.result =
      printable(formatted("wrote    {}  ({})", path, counted(pack.drills.size(), "drill"))) + '\n';
}

void ScenarioOutput::finish(RunTotals totals, Console& console) {
  if (training_) return training_->finish(console);
  if (destination_ == Destination::pack) return write_pack(totals, console);
  if (command_.run.json || destination_ != Destination::folder || totals.files == totals.failed)
    return;
  if (has_installed_pack_ && counts_ == decltype(counts_){}) return;
  const auto [written, already_there, kept] = counts_;
  console.note(formatted("Wrote {} from {}{}.", counted(written, "scenario"),
                         counted(totals.files - totals.failed, "replay"),
                         already_there + kept > 0
                             ? formatted(", and skipped {} already there", already_there + kept)
                             : ""));
}

void ScenarioOutput::write_pack(RunTotals totals, Console& console) {
  const std::string name = to_utf8(command_.output);
  if (pack_.drills.empty()) fail("there is no drill to put in {}, so it was not written", name);
  if (std::error_code absent;
      totals.failed > 0 && command_.force && exists(command_.output, absent)) {
    fail("{} was not replaced, since {} failed and the new pack would lack their drills", name,
         counted(totals.failed, "input"));
  }
  if (repeats_ > 0)
    console.warning(formatted("left out {} that the pack already has", counted(repeats_, "drill")));
  const Buffer file = naming_file(command_.output, [&] { return to_bytes(pack_); });
  write_new_file(command_.output, file, command_.force);
  if (command_.run.json) return;
  console.result(printable(formatted("wrote    {}  ({}, {} KB)", name,
                                     counted(pack_.drills.size(), "drill"), file.size() / 1'000)) +
                 '\n');
}

}  // namespace runback::cli
