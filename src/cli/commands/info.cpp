#include "cli/commands/commands.hpp"
#include "cli/output/descriptions.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "rocket_league/read/usual_player.hpp"
#include "rocket_league/replay/summary.hpp"

namespace runback::cli {
namespace {

using rocket_league::Summary;

/// Of a file whose end is lost, whatever can still be read.
Summary summary_of(Bytes file, const rocket_league::UsualPlayer& usual_player, FileTask& task) {
  rocket_league::Match match;
  try {
    match = usual_player.read(file);
  } catch (const Error&) {
    const auto remains = rocket_league::wire::remains_of(file);
    if (!remains) throw;
    task.note_damage(remains->damage);
    return rocket_league::summarise(*remains);
  }
  task.note_damage(match.warnings);
  for (const std::string& remark : match.remarks()) task.remark(remark);
  return summarise(match);
}

void report(const auto& subject, FileTask& task, bool as_json) {
  if (as_json) {
    task.json_line([&](JsonWriter& json) {
      write_description(json, subject);
      json.key("warnings").array(task.report.warnings);
    });
  } else {
    task.report.result = printable(task.report.file) + '\n' + describe(subject) + '\n';
  }
}

}  // namespace

void run_info(const RunOptions& options, Console& console) {
  const rocket_league::UsualPlayer usual_player(options.paths);
  run_over_files(options, inputs::all_extensions(), console, [&](FileTask& task) {
    const Bytes file = task.read();
    const inputs::FileKind kind = inputs::kind_of(file, task.input.path);
    if (kind == inputs::FileKind::uoservice) {
      const uoservice::History history(file);
      task.note_damage(history.warnings());
      report(history, task, options.json);
    } else if (kind == inputs::FileKind::scenario) {
      const Scenario scenario = parse_scenario(file);
      task.note_damage(scenario.warnings);
      report(scenario, task, options.json);
    } else if (kind == inputs::FileKind::pack) {
      report(parse_pack(file), task, options.json);
    } else if (kind == inputs::FileKind::training_pack) {
      report(training::parse_training_pack(file), task, options.json);
    } else {
      report(summary_of(file, usual_player, task), task, options.json);
    }
  });
}

}  // namespace runback::cli
