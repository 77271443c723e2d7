#include "cli/file_run.hpp"

#include <new>
#include <utility>

#include "app/game_folders.hpp"
#include "core/format.hpp"
#include "core/input_file.hpp"
#include "core/text.hpp"

namespace runback::cli {
namespace {

void show(const FileTask::Report& report, Console& console) {
  console.result(report.result);
  for (const std::string& text : report.warnings) console.warning(report.file + ": " + text);
  for (const std::string& text : report.errors) console.error(report.file + ": " + text);
  if (report.collect) report.collect();
}

}  // namespace

Bytes FileTask::read() {
  read_all(input.open(), workspace.file);
  return workspace.file;
}

void FileTask::note_damage(const Warnings& damage) {
  if (strict && !damage.empty()) {
    std::string all;
    for (const std::string& text : damage) all += (all.empty() ? "" : "; ") + text;
    throw Error(all);
  }
  report.warnings.insert(report.warnings.end(), damage.begin(), damage.end());
}

RunTotals run_over_files(const RunOptions& options, std::vector<std::string_view> extensions,
                         Console& console, const std::function<void(FileTask&)>& work,
                         const std::function<void(FileTask&)>& after_error) {
  RunTotals totals;
  app::FileFinder files(options.paths, std::move(extensions));
  app::run_batch(files, options.jobs, [&](const app::Input& input, app::Workspace& workspace) {
    FileTask task{input, workspace, options.strict, {to_utf8(input.path)}};
    try {
      work(task);
    } catch (const std::bad_alloc&) {
      task.report.errors.emplace_back("there is not enough memory to read it");
    } catch (const std::exception& error) {
      task.report.errors.emplace_back(error.what());
    }
    if (after_error && !task.report.errors.empty()) after_error(task);

    return [&, report = std::move(task.report)] {
      show(report, console);
      if (!report.errors.empty()) ++totals.failed;
      console.progress(++totals.files);
    };
  });
  if (totals.files == 0) console.warning("no replays were found");
  return totals;
}

RunOptions with_default_folders(RunOptions options, Console& console) {
  if (!options.paths.empty()) return options;
  const auto candidates = app::replay_folder_candidates();
  for (const std::filesystem::path& folder : candidates) {
    if (std::error_code absent; std::filesystem::is_directory(folder, absent)) {
      console.note("Looking in " + to_utf8(folder));
      options.paths.push_back(folder);
    }
  }
  if (options.paths.empty()) {
    for (const auto& folder : candidates) console.note("Looked in " + to_utf8(folder));
    fail("Rocket League's replay folder was not found; name a folder or a file after the command");
  }
  return options;
}

}  // namespace runback::cli
