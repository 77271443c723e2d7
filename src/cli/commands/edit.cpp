#include "cli/commands/commands.hpp"
#include "os/output_file.hpp"

namespace runback::cli {

void run_edit(const EditCommand& command, Console& console) {
  const auto& edits = command.edits;
  if (edits.added_marks.empty() && edits.removed_marks.empty() && !edits.clear_marks &&
      !edits.name) {
    throw UsageError("say what to change: --add-mark, --remove-mark, --clear-marks or --name");
  }
  require_other_file(command.run, command.output);
  run_on_file(command.run, console, [&](FileTask& task) {
    const Buffer file = edited(task.read(), edits);
    command.output == "-" ? console.result(file)
                          : write_new_file(command.output, file, command.force);
  });
}

}  // namespace runback::cli
