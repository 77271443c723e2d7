#include "rocket_league/dump/dump.hpp"

#include <algorithm>
#include <utility>

#include "cli/commands/commands.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "os/output_file.hpp"
#include "rocket_league/wire/check.hpp"

namespace runback::cli {
namespace {

namespace dump = rocket_league::dump;
namespace wire = rocket_league::wire;

void dump_file(const DumpCommand& command, FileTask& task, Console& console) {
  const wire::Container container = wire::read_container(task.read());
  if (command.check_crc) require_none(container.damage);
  task.note_damage(container.warnings());
  // What has been printed cannot be refused any more.
  if (command.frames && (task.strict || command.dry_run))
    task.note_damage(wire::check(container).repairs.warnings);
  if (command.dry_run) {
    if (command.multiple)
      task.report.result = formatted("Parsed: {}\n", printable(task.report.file));
    return;
  }

  const auto write = [&](const ByteSink& sink) {
    const auto frames = command.frames ? dump::Frames::include : dump::Frames::leave_out;
    task.note_damage(write_document(
        container, frames, command.pretty && !command.lines ? dump::indenting(sink) : sink));
  };
  if (command.multiple && !command.lines && task.input.path != "-") {
    Buffer whole;
    write([&](Bytes text) { whole += text; });
    write_new_file(std::filesystem::path(task.input.path) += ".json", whole, command.force);
    return;
  }
  // Held back, so that a file that fails at once prints nothing.
  std::string opening;
  if (command.lines) {
    opening = R"({"file":)";
    JsonWriter(opening).value(task.report.file);
    opening += R"(,"replay":)";
  }
  write([&](Bytes text) {
    console.result(std::exchange(opening, {}));
    console.result(text);
  });
  if (command.lines) console.result("}\n");
}

}  // namespace

void run_dump(const DumpCommand& command, Console& console) {
  RunOptions options = command.run;
  if (options.paths.empty()) options.paths = {"-"};
  if (command.pretty && command.lines)
    console.warning(ignored("--pretty", "--json-lines gives each replay one line"));
  if (command.force && (!command.multiple || command.lines))
    console.warning(ignored("--force", "no file is written"));
  const auto work = [&](FileTask& task) { dump_file(command, task, console); };
  if (!command.multiple && !command.lines) {
    if (options.paths.size() > 1)
      throw UsageError("for several replays, add --multiple or --json-lines");
    return run_on_file(options, console, work);
  }
  // A document goes straight to the console, as it is too large to wait for its turn.
  const bool reads_input = std::ranges::find(options.paths, "-") != options.paths.end();
  if ((command.lines || reads_input) && !command.dry_run) options.jobs = 1;
  run_over_files(options, {inputs::rocket_league_extension}, console, work);
}

}  // namespace runback::cli
