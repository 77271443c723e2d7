#include "rocket_league/wire/check.hpp"

#include <string>

#include "cli/commands/commands.hpp"
#include "cli/output/descriptions.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "rocket_league/engine/playback.hpp"
#include "rocket_league/scenario/pack_drills.hpp"
#include "uoservice/world/json.hpp"

namespace runback::cli {
namespace {

void report_sound(FileTask& task, bool as_json, const std::string& details, auto write_details) {
  if (!as_json) {
    task.report.result = formatted("ok  {}  ({})\n", printable(task.report.file), details);
    return;
  }
  task.json_line([&](JsonWriter& json) {
    json.member("ok", true);
    write_details(json);
    json.key("warnings").array(task.report.warnings);
  });
}

void check_replay(Bytes file, FileTask& task, bool as_json) {
  const auto report = rocket_league::wire::check(file);
  const auto& repairs = report.repairs;
  for (const std::string& row : repairs.table_rows)
    task.report.warnings.push_back("to make it known, add to " + row);
  Warnings faults = report.warnings;
  faults.insert(faults.end(), repairs.warnings.begin(), repairs.warnings.end());
  // Only a guess that fits passes with a warning.
  const bool has_lost_data = report.is_damaged || !missing_runs(repairs.segments).empty();
  if (has_lost_data || task.strict) require_none(faults);
  task.report.warnings.insert(task.report.warnings.begin(), faults.begin(), faults.end());
  const auto [engine, licensee, net] = report.version;
  const std::string version = formatted("{}.{}.{}", engine, licensee, net);
  const std::string details = formatted("version {}, {}", version, counted(report.frames, "frame"));
  report_sound(task, as_json, details, [&](JsonWriter& json) {
    json.member("game", "rocket-league");
    json.member("version", version);
    json.member("frames", report.frames);
    json.member("values", report.values);
  });
}

void check_recording(Bytes file, FileTask& task, bool as_json) {
  const uoservice::History history(file);
  const uoservice::Streams& streams = history.streams;
  require_none(streams.bad_checksums);
  task.note_damage(streams.defects);
  const std::string details = formatted("UoService {}, {}", name_of(streams.generation),
                                        counted(static_cast<std::size_t>(streams.steps), "step"));
  report_sound(task, as_json, details, [&](JsonWriter& json) { write_summary(json, history); });
}

/// What it warns of itself, and why practice would refuse it.
Warnings faults_of(const Scenario& scenario) {
  Warnings faults = scenario.warnings;
  try {
    const practice::Playback playback(scenario);
  } catch (const Error& error) {
    faults.push_back(formatted("it cannot be practised: {}", error.what()));
  }
  return faults;
}

void check_pack(Bytes file, FileTask& task, bool as_json) {
  const Pack pack = parse_pack(file);
  for (int number = 1; number <= std::ssize(pack.drills); ++number) {
    for (const std::string& fault : faults_of(drill_of(pack, number)))
      task.note_damage({formatted("drill {}: {}", number, fault)});
  }
  report_sound(task, as_json, "pack, " + counted(pack.drills.size(), "drill"),
               [&](JsonWriter& json) { write_pack_summary(json, pack); });
}

void check_training_pack(Bytes file, FileTask& task, bool as_json) {
  const training::TrainingPack pack = training::parse_training_pack(file);
  report_sound(task, as_json, "training pack, " + counted(pack.shots.size(), "shot"),
               [&](JsonWriter& json) { write_description(json, pack); });
}

void check_scenario(Bytes file, FileTask& task, bool as_json) {
  const Scenario scenario = parse_scenario(file);
  task.note_damage(faults_of(scenario));
  const std::size_t frames = scenario.frames.size();
  report_sound(task, as_json, "scenario, " + counted(frames, "frame"), [&](JsonWriter& json) {
    json.member("game", "rocket-league");
    json.member("format", "runback.scenario");
    json.member("frames", frames);
  });
}

}  // namespace

void run_check(const RunOptions& options, Console& console) {
  const auto check_file = [&](FileTask& task) {
    const Bytes file = task.read();
    switch (inputs::kind_of(file, task.input.path)) {
      case inputs::FileKind::rocket_league: return check_replay(file, task, options.json);
      case inputs::FileKind::scenario: return check_scenario(file, task, options.json);
      case inputs::FileKind::pack: return check_pack(file, task, options.json);
      case inputs::FileKind::training_pack: return check_training_pack(file, task, options.json);
      case inputs::FileKind::uoservice: return check_recording(file, task, options.json);
    }
  };
  const auto report_failure = [&](FileTask& task) {
    if (!options.json) return;
    task.json_line([&](JsonWriter& json) {
      json.member("ok", false);
      json.member("error", task.report.errors.front());
    });
  };
  const RunTotals totals =
      run_over_files(options, inputs::all_extensions(), console, check_file, report_failure);
  if (!options.json && totals.files > 1) {
    console.note(formatted("Checked {}: {} failed.", counted(totals.files, "file"), totals.failed));
  }
}

}  // namespace runback::cli
