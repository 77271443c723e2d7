#include "store/progress_file.hpp"

#include <chrono>
#include <utility>

#include "os/input_file.hpp"
#include "os/output_file.hpp"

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

void write_changes(const std::filesystem::path& path,
                   const std::vector<ProgressFile::Change>& changes) {
  Progress progress = read_progress(path);
  for (const ProgressFile::Change& change : changes) apply_to(progress, change);
  write_new_file(path, scenario_format::to_json(progress), true);
}

}  // namespace

Progress read_progress(const std::filesystem::path& path) {
  if (std::error_code absent; !exists(path, absent)) return {};
  return naming_file(path, [&] { return scenario_format::parse_progress(read_file(path)); });
}

ProgressFile::ProgressFile(std::filesystem::path path) : path_(std::move(path)) {
  try {
    progress_ = read_progress(path_);
  } catch (const Error&) {
    return;  // the first write reports it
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
    writing_.get();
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
    writing_ = std::async(std::launch::async, write_changes, path_, unwritten_);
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
