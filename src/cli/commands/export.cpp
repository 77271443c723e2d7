#include "cli/commands/commands.hpp"
#include "core/format.hpp"
#include "inputs/file_kind.hpp"
#include "os/output_file.hpp"
#include "rocket_league/analysis/tables.hpp"
#include "rocket_league/read/usual_player.hpp"
#include "uoservice/world/tables.hpp"

namespace runback::cli {
namespace {

void require_among(const std::string& name, const std::vector<std::string_view>& names) try {
  require_table(name, names);
} catch (const Error& error) {
  throw UsageError(error.what());
}

Table read_table(const ExportCommand& command, FileTask& task) {
  const Bytes file = task.read();
  if (inputs::kind_of(file, task.input.path) != inputs::FileKind::uoservice) {
    const rocket_league::Match match = rocket_league::UsualPlayer({task.input.path}).read(file);
    require_among(command.table, rocket_league::table_names());
    task.note_damage(match.warnings);
    for (const std::string& doubt : match.contradictions) task.remark(doubt);
    if (!rocket_league::is_sampled(command.table)) {
      const std::string reason = formatted("the table {} has no row for each frame", command.table);
      if (command.sampling.fps) task.remark(ignored("--fps", reason));
      if (command.sampling.live_only) task.remark(ignored("--live", reason));
    }
    return table_of(match, command.table, command.sampling);
  }
  const uoservice::History history(file);
  require_among(command.table, uoservice::table_names());
  if (command.sampling.fps || command.sampling.live_only) {
    throw UsageError("--fps and --live are for Rocket League; a UoService step has no duration");
  }
  task.note_damage(history.warnings());
  return table_of(history, command.table);
}

}  // namespace

void run_export(const ExportCommand& command, Console& console) {
  require_other_file(command.run, command.output);
  if (command.force && command.output == "-")
    console.warning(ignored("--force", "-o names no file"));
  run_on_file(command.run, console, [&](FileTask& task) {
    const Table table = read_table(command, task);
    if (command.output == "-") {
      write_table(table, command.format, [&](Bytes text) { console.result(text); });
      return;
    }
    Buffer whole;
    write_table(table, command.format, [&](Bytes text) { whole += text; });
    write_new_file(command.output, whole, command.force);
  });
}

}  // namespace runback::cli
