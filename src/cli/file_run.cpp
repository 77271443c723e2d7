#include "cli/file_run.hpp"

#include <new>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/game_folders.hpp"
#include "os/input_file.hpp"
#include "os/platform.hpp"
#include "uoservice/recording/generation.hpp"

namespace runback::cli {
namespace {

void show(const FileTask::Report& report, Console& console) {
  console.result(report.result);
  for (const std::string& text : report.warnings) console.warning(report.file + ": " + text);
  for (const std::string& text : report.errors) console.error(report.file + ": " + text);
  if (report.collect) report.collect();
}

/// A failure of the work goes into the task's report.
void attempt(FileTask& task, const std::function<void(FileTask&)>& work) {
  try {
    work(task);
  } catch (const UsageError&) {
    throw;
  } catch (const uoservice::NeverFilled& error) {
    task.report.skipped = task.input.from_folder;
    if (!task.report.skipped) task.report.errors.emplace_back(error.what());
  } catch (const std::bad_alloc&) {
    task.report.errors.emplace_back("there is not enough memory to read it");
  } catch (const std::exception& error) {
    task.report.errors.emplace_back(error.what());
  }
}

}  // namespace

std::string ignored(std::string_view option, std::string_view reason) {
  return formatted("{} was ignored, since {}", option, reason);
}

void require_none(const Warnings& damage) {
  if (!damage.empty()) throw Error(joined(damage, "; "));
}

Bytes FileTask::read() {
  input.open().read_all(workspace.file);
  return workspace.file;
}

void FileTask::note_damage(const Warnings& damage) {
  if (strict) require_none(damage);
  report.warnings.insert(report.warnings.end(), damage.begin(), damage.end());
}

void FileTask::remark(const std::optional<std::string>& warning) {
  if (warning) report.warnings.push_back(*warning);
}

RunTotals run_over_files(const RunOptions& options, std::vector<std::string_view> extensions,
                         Console& console, const std::function<void(FileTask&)>& work,
                         const std::function<void(FileTask&)>& after_error) {
  RunTotals totals;
  std::size_t skipped = 0;
  inputs::FileFinder files(options.paths, std::move(extensions));
  inputs::run_batch(files, options.jobs,
                    [&](const inputs::Input& input, inputs::Workspace& workspace) {
                      FileTask task{input, workspace, options.strict, {to_utf8(input.path)}};
                      attempt(task, work);
                      if (after_error && !task.report.errors.empty()) after_error(task);

                      return [&, report = std::move(task.report)] {
                        show(report, console);
                        if (!report.errors.empty()) ++totals.failed;
                        ++(report.skipped ? skipped : totals.files);
                        console.progress(totals.files + skipped);
                      };
                    });
  if (skipped > 0) {
    console.note(
        formatted("Skipped {} that UoService never filled.", counted(skipped, "empty archive")));
  }
  if (totals.files == 0) console.warning("no replays were found");
  return totals;
}

void run_on_file(const RunOptions& options, Console& console,
                 const std::function<void(FileTask&)>& work) {
  const inputs::Input input = inputs::one_file_in(options.paths.at(0));
  if (std::error_code absent; std::filesystem::is_directory(input.path, absent)) {
    throw UsageError(to_utf8(input.path) + " is a folder, and this command takes one file");
  }
  inputs::Workspace workspace;
  FileTask task{input, workspace, options.strict, {to_utf8(input.path)}};
  attempt(task, work);
  show(task.report, console);
}

void require_other_file(const RunOptions& options, const std::filesystem::path& output) {
  const std::filesystem::path& named = options.paths.at(0);
  const std::filesystem::path input =
      named == "-" ? platform::standard_input_path() : file_on_disk(named);
  if (std::error_code absent; output != "-" && std::filesystem::equivalent(input, output, absent)) {
    throw UsageError("-o names the replay itself, and runback never changes its input");
  }
}

RunOptions with_default_folders(RunOptions options, Console& console) {
  if (!options.paths.empty()) return options;
  const auto candidates = inputs::replay_folder_candidates();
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
