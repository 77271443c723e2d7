#include "store/progress_file.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <utility>

#include "inputs/file_finder.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "os/platform.hpp"

namespace runback::practice {
namespace {

void apply_to(Progress& progress, const ProgressFile::Change& change) {
  Progress::Drill drill = progress.of(change.id).value_or(change.drill);
  drill.title = change.drill.title;
  drill.moved_start = change.drill.moved_start;
  if (change.success) {
    drill.failed_last = !*change.success;
    drill.add({change.date, 1, *change.success ? 1 : 0});
  }
  progress.put(change.id, std::move(drill));
}

constexpr std::string_view damaged_progress_name = "damaged-progress";

Warnings write_changes(const Home& home, const std::vector<ProgressFile::Change>& changes) {
  const LockedHome locked = home.lock();
  Warnings messages;
  Progress progress = mended_progress(locked, messages);
  for (const ProgressFile::Change& change : changes) apply_to(progress, change);
  write_new_file(progress_path(home), scenario_format::to_json(progress), true);
  return messages;
}

}  // namespace

std::filesystem::path progress_path(const Home& home) {
  return home.drills() / progress_file_name;
}

Progress read_progress(const Home& home) {
  const std::optional<Buffer> file = read_file_if_any(progress_path(home));
  if (!file) return {};
  return naming_file(progress_path(home), [&] { return scenario_format::parse_progress(*file); });
}

Progress mended_progress(const LockedHome& home, Warnings& messages) {
  const std::filesystem::path path = progress_path(home);
  const std::optional<Buffer> file = read_file_if_any(path);
  if (!file) return {};
  auto [progress, damage] =
      naming_file(path, [&] { return scenario_format::rescue_progress(*file); });
  if (!damage) return progress;
  const std::filesystem::path aside = write_under_free_name(
      home.root() / formatted("{}-{}.txt", damaged_progress_name, platform::today()), *file);
  write_new_file(path, scenario_format::to_json(progress), true);
  messages.push_back(formatted(
      "your progress file was damaged. The attempts at {} could be read and are kept, and new "
      "attempts count as before. The damaged file is now {}",
      counted(progress.drills.size(), "drill"), to_utf8(aside)));
  return progress;
}

std::vector<std::filesystem::path> damaged_progress_files(const Home& home) {
  std::vector<std::filesystem::path> files = inputs::contents_of(home.root());
  std::erase_if(files, [](const std::filesystem::path& path) {
    return !to_utf8(path.filename()).starts_with(damaged_progress_name);
  });
  return files;
}

ProgressFile::ProgressFile(Home home) : home_(std::move(home)) {
  try {
    progress_ = read_progress(home_);
  } catch (const Error&) {
    return;  // the first write mends or reports it
  }
}

ProgressFile::~ProgressFile() {
  try {
    flush();
  } catch (const std::exception&) {
    return;  // nobody is left to tell
  }
}

void ProgressFile::add(Change change) {
  apply_to(progress_, change);
  unwritten_.push_back(std::move(change));
  has_new_change_ = true;
}

/// Changes that could not be written go out with the next one.
void ProgressFile::collect() {
  try {
    std::ranges::move(writing_.get(), std::back_inserter(problems_));
    unwritten_.erase(unwritten_.begin(),
                     unwritten_.begin() + static_cast<std::ptrdiff_t>(being_written_));
  } catch (const Error& error) {
    if (std::exchange(last_problem_, error.what()) != error.what())
      problems_.push_back("progress is not being saved: " + last_problem_);
  }
}

Warnings ProgressFile::poll() {
  using namespace std::chrono_literals;
  if (writing_.valid() && writing_.wait_for(0s) == std::future_status::ready) collect();
  if (!writing_.valid() && std::exchange(has_new_change_, false)) {
    being_written_ = unwritten_.size();
    writing_ = std::async(std::launch::async, write_changes, home_, unwritten_);
  }
  return std::exchange(problems_, {});
}

Warnings ProgressFile::flush() {
  if (writing_.valid()) collect();
  has_new_change_ = !unwritten_.empty();
  problems_ = poll();
  if (writing_.valid()) collect();
  return std::exchange(problems_, {});
}

}  // namespace runback::practice
