#include "store/earlier_folders.hpp"

#include <algorithm>
#include <iterator>

#include "inputs/file_finder.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "store/drill_files.hpp"
#include "store/plugin_installation.hpp"
#include "store/progress_file.hpp"

namespace runback {
namespace {

namespace fs = std::filesystem;

/// It has an empty file for each that has come, and the progress as it was when it was last added.
fs::path brought_in_folder(const Home& home) {
  return home.root() / "brought-in";
}

/// Runs `work` on the file's content, unless that has been done for the same name and content.
void once_for(const Home& home, const fs::path& file, Warnings& problems, auto work) {
  try {
    const Buffer content = naming_file(file, [&] { return read_file(file); });
    const std::string name = to_utf8(file.parent_path().filename() / file.filename());
    const fs::path done =
        brought_in_folder(home) / (fingerprint_of(slug(name, 200)) + '-' + fingerprint_of(content));
    if (std::error_code absent; exists(done, absent)) return;
    work(content);
    write_new_file(done, "", true);
  } catch (const Error& error) {
    problems.push_back(
        formatted("a file of an earlier version could not be brought in: {}", error.what()));
  }
}

/// Installing the plugin used to copy the home's progress, so the two files can share attempts.
/// From then on, what an earlier plugin adds is told from a copy of its file.
void add_progress(const LockedHome& home, const fs::path& file, Warnings& problems) {
  const fs::path counted_file = brought_in_folder(home) / "progress.txt";
  const std::optional<Buffer> counted_bytes = read_file_if_any(counted_file);
  const std::optional<Buffer> bytes = read_file_if_any(file);
  // The sum waits under this name, so that a kill neither loses it nor has it added twice.
  const auto sum_for = [&](Bytes added) {
    return brought_in_folder(home) / ("sum-" + fingerprint_of(added));
  };
  const auto finish = [&](Bytes added) {
    std::error_code absent;
    fs::rename(sum_for(added), practice::progress_path(home), absent);
  };
  if (counted_bytes) finish(*counted_bytes);
  if (!bytes || bytes == counted_bytes) return;

  Progress ours = practice::mended_progress(home, problems);
  const auto theirs = naming_file(file, [&] { return scenario_format::rescue_progress(*bytes); });
  if (theirs.damage) {
    problems.push_back(
        formatted("{} is damaged, so only what could be read of it was added to your progress",
                  to_utf8(file)));
  }
  const Progress counted =
      counted_bytes ? scenario_format::rescue_progress(*counted_bytes).progress : ours;
  ours.add(theirs.progress.goes_on_from(counted) ? theirs.progress.without(counted)
                                                 : theirs.progress);
  std::error_code failed;  // which the next write reports
  fs::create_directories(home.drills(), failed);
  write_new_file(sum_for(*bytes), scenario_format::to_json(ours), true);
  write_new_file(counted_file, *bytes, true);
  finish(*bytes);
}

/// Removed packs used to be moved to a folder of their own. Installing the plugin had copied the
/// home's packs and left them there, so one that was removed later is still in the home.
void list_removed_packs(const LockedHome& home, const std::optional<fs::path>& plugin_folder,
                        Warnings& problems) {
  for (const fs::path& file :
       inputs::files_below(home.root() / "removed", {inputs::pack_extension})) {
    once_for(home, file, problems, [&](const Buffer& content) {
      const fs::path original = home.drills() / file.filename();
      const bool is_left_over = plugin_folder && read_file_if_any(original) == content &&
                                read_file_if_any(*plugin_folder / file.filename()) != content;
      const Loss loss{
          .label = "Removed " + to_utf8(file.filename()), .file = original, .content = content};
      change_undoably(home, loss, [&] {
        if (is_left_over) remove_file(original);
      });
    });
  }
}

}  // namespace

Warnings bring_in(const LockedHome& home, const fs::path& plugin_folder) {
  Warnings problems;
  for (const fs::path& file :
       inputs::files_below(plugin_folder, {inputs::pack_extension, inputs::scenario_extension})) {
    if (file.filename() == practice::progress_file_name) continue;
    once_for(home, file, problems, [&](const Buffer& content) {
      write_under_free_name(home.drills() / file.lexically_relative(plugin_folder), content);
    });
  }
  try {
    add_progress(home, plugin_folder / practice::progress_file_name, problems);
  } catch (const Error& error) {
    problems.push_back(
        formatted("the progress of an earlier version could not be brought in: {}", error.what()));
  }
  return problems;
}

Warnings tidy_up(const Home& home, const std::optional<fs::path>& bakkesmod_folder) {
  std::optional<fs::path> plugin_folder;
  if (bakkesmod_folder) plugin_folder = PluginInstallation(*bakkesmod_folder).data_folder();
  Warnings problems;
  try {
    const LockedHome locked = home.lock();
    clear_drafts(locked);
    list_removed_packs(locked, plugin_folder, problems);
    if (plugin_folder)
      std::ranges::move(bring_in(locked, *plugin_folder), std::back_inserter(problems));
    practice::mended_progress(locked, problems);
  } catch (const Error& error) {
    problems.emplace_back(error.what());
  }
  return problems;
}

}  // namespace runback
