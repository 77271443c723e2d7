// What every command that takes PATHs does around its work on one file.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/output/console.hpp"
#include "core/json_writer.hpp"
#include "inputs/batch.hpp"
#include "runback/error.hpp"

namespace runback::cli {

/// A mistake on the command line that only the command itself can see.
class UsageError : public Error {
 public:
  using Error::Error;
};

struct RunOptions {
  std::vector<std::filesystem::path> paths;
  unsigned jobs = 0;
  bool json = false;
  bool strict = false;
};

/// One file's turn. The work fills it in; it is shown once the files before it have been.
struct FileTask {
  const inputs::Input& input;
  inputs::Workspace& workspace;
  bool strict;

  struct Report {
    std::string file;  ///< as the user would type it
    std::string result{};
    Warnings warnings{};
    std::vector<std::string> errors{};
    bool skipped = false;
    /// Runs in turn, so it may touch what the files share.
    std::function<void()> collect{};
  } report;

  /// The whole file, in the workspace.
  Bytes read();
  /// Warns of damage in a file that can still be read. Under --strict it throws instead.
  void note_damage(const Warnings& damage);
  /// Warns of something that is no damage, and that --strict lets pass.
  void remark(const std::optional<std::string>& warning);

  /// Appends one line: an object with the file's name and the members that `write` adds.
  void json_line(auto write) {
    JsonWriter json(report.result);
    json.object([&] {
      json.member("file", report.file);
      write(json);
    });
    report.result += '\n';
  }
};

/// The warning for an option that does not apply.
std::string ignored(std::string_view option, std::string_view reason);

/// Throws the damage, if there is any.
void require_none(const Warnings& damage);

struct RunTotals {
  std::size_t files = 0;
  std::size_t failed = 0;
};

/// An Error from `work` fails that file alone; `after_error` may then add to its report.
RunTotals run_over_files(const RunOptions& options, std::vector<std::string_view> extensions,
                         Console& console, const std::function<void(FileTask&)>& work,
                         const std::function<void(FileTask&)>& after_error = {});

/// For the commands that take exactly one file. The work may write to the console.
void run_on_file(const RunOptions& options, Console& console,
                 const std::function<void(FileTask&)>& work);
void require_other_file(const RunOptions& options, const std::filesystem::path& output);

/// With no paths given, takes the game's own folders and says which.
RunOptions with_default_folders(RunOptions options, Console& console);

}  // namespace runback::cli
