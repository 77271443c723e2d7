#include <algorithm>

#include "cli/commands.hpp"
#include "core/format.hpp"
#include "core/output_file.hpp"
#include "uoservice/world/tables.hpp"

namespace runback::cli {
namespace {

void require_table(std::string_view name, const std::vector<std::string_view>& names) {
  if (std::ranges::find(names, name) != names.end()) return;
  throw UsageError(
      formatted("there is no table \"{}\"; this game has: {}", name, joined(names, ", ")));
}

Table read_table(const ExportCommand& command, FileTask& task) {
  const uoservice::History history(task.read());
  require_table(command.table, uoservice::table_names());
  task.note_damage(history.warnings());
  return table_of(history, command.table);
}

}  // namespace

void run_export(const ExportCommand& command, Console& console) {
  require_other_file(command.run, command.output);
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
